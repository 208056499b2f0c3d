#include "spaces/mesh/formats/gltf/transform.h"

#include <fmt/format.h>

#include <algorithm>

namespace pathproof::mesh {
namespace {

/// The node's list of that name, which must be as long as the default.
std::vector<double> numbers_or(const JsonValue& node, std::string_view key, std::vector<double> numbers) {
  const std::optional<JsonValue> list = node.find_filled(key);
  if (!list) return numbers;
  const std::vector<JsonValue> items = list->items();
  list->require(items.size() == numbers.size(), fmt::format("a list of {} numbers", numbers.size()));
  std::ranges::transform(items, numbers.begin(), &JsonValue::number);
  return numbers;
}

NodeTransform from_matrix(const JsonValue& node) {
  // It is listed column by column.
  const std::vector<double> m = numbers_or(node, "matrix", std::vector<double>(16));
  if (m[3] != 0 || m[7] != 0 || m[11] != 0 || m[15] != 1) {
    throw node.at("matrix").error(
        {"this matrix does more than move, turn and scale", "list it column by column, with the translation last"});
  }
  return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

NodeTransform from_rotation(const JsonValue& node) {
  const std::vector<double> quaternion = numbers_or(node, "rotation", {0, 0, 0, 1});
  const double x = quaternion[0];
  const double y = quaternion[1];
  const double z = quaternion[2];
  const double w = quaternion[3];
  const double square = x * x + y * y + z * z + w * w;
  if (square == 0) throw node.at("rotation").error({"this is not a rotation", "write [0, 0, 0, 1] for none"});
  // Rounding leaves its length not quite 1, which would scale the mesh.
  const double two = 2 / square;
  return {{1 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)},
          {two * (x * y - z * w), 1 - two * (x * x + z * z), two * (y * z + x * w)},
          {two * (x * z + y * w), two * (y * z - x * w), 1 - two * (x * x + y * y)}};
}

}  // namespace

NodeTransform transform_of_node(const JsonValue& node) {
  if (node.find_filled("matrix")) return from_matrix(node);
  const std::vector<double> scale = numbers_or(node, "scale", {1, 1, 1});
  const std::vector<double> move = numbers_or(node, "translation", {0, 0, 0});
  NodeTransform transform = from_rotation(node).around({{scale[0], 0, 0}, {0, scale[1], 0}, {0, 0, scale[2]}});
  transform.origin = {move[0], move[1], move[2]};
  return transform;
}

}  // namespace pathproof::mesh
