#include "spaces/mesh/formats/godot/placement.h"

#include <cmath>
#include <numbers>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {
namespace {

/// A node follows its parent only if that has a place of the same kind. Godot 3 has no suffix for its 3D types, so this
/// names the others that are used to group nodes.
bool passes_its_place_on(const SceneNode& node, bool is_2d) {
  constexpr auto kPlaceless = std::to_array<std::string_view>(
      {"Node", "CanvasLayer", "ParallaxBackground", "Viewport", "SubViewport", "Window", "WorldEnvironment",
       "AnimationPlayer", "AnimationTree", "Timer", "AudioStreamPlayer"});
  if (std::ranges::count(kPlaceless, node.type) > 0) return false;
  return is_2d ? !node.type.ends_with("3D") && node.type != "Spatial"
               : !node.type.ends_with("2D") && node.type != "Control";
}

NodeTransform own_transform_2d(const GodotSection& node) {
  const std::array<double, 6> m = node.transform_2d();
  // A Control, such as a panel, is placed by its edges.
  const double left = node.number("offset_left", node.number("margin_left", 0));
  const double top = node.number("offset_top", node.number("margin_top", 0));
  return {{m[0], 0, m[1]}, {0, 1, 0}, {m[2], 0, m[3]}, {m[4] + left, 0, m[5] + top}};
}

/// Godot turns round z first, then x, and then y.
NodeTransform from_euler_angles(Place angles) {
  const auto [x, y, z] = angles;
  const NodeTransform round_x{{1, 0, 0}, {0, std::cos(x), std::sin(x)}, {0, -std::sin(x), std::cos(x)}};
  const NodeTransform round_y{{std::cos(y), 0, -std::sin(y)}, {0, 1, 0}, {std::sin(y), 0, std::cos(y)}};
  const NodeTransform round_z{{std::cos(z), std::sin(z), 0}, {-std::sin(z), std::cos(z), 0}};
  return round_y.around(round_x).around(round_z);
}

/// The editor saves one matrix, row by row. A scene that was typed may give its parts instead, or as well.
NodeTransform own_transform_3d(const GodotSection& node) {
  NodeTransform own;
  if (const std::optional<GodotValue> matrix = node.find("transform")) {
    const std::vector<double> m = matrix->exactly(12);
    own = {{m[0], m[3], m[6]}, {m[1], m[4], m[7]}, {m[2], m[5], m[8]}, {m[9], m[10], m[11]}};
  }
  const auto scaling = [](Place by) { return NodeTransform{{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; };
  const auto size = [&](Place axis) { return distance_in_space({}, axis) * (own.mirrors() ? -1 : 1); };
  const Place had{size(own.x_axis), size(own.y_axis), size(own.z_axis)};
  const Place scale = godot_point(node, "scale", false, had);
  if (node.find("rotation") || node.find("rotation_degrees")) {
    constexpr double kDegree = std::numbers::pi / 180;
    const Place degrees = godot_point(node, "rotation_degrees", false);
    const Place angles =
        godot_point(node, "rotation", false, {degrees.x * kDegree, degrees.y * kDegree, degrees.z * kDegree});
    own = NodeTransform{.origin = own.origin}.around(from_euler_angles(angles)).around(scaling(scale));
  } else if (scale != had) {
    own = own.around(scaling({scale.x / had.x, scale.y / had.y, scale.z / had.z}));
  }
  own.origin = godot_point(node, "position", false, godot_point(node, "translation", false, own.origin));
  return own;
}

}  // namespace

NodeTransform placement_of(const SceneNode& node, bool is_2d) {
  NodeTransform placement;
  for (const SceneNode* at = &node; at != nullptr && passes_its_place_on(*at, is_2d); at = at->parent) {
    placement = (is_2d ? own_transform_2d : own_transform_3d)(at->settings).around(placement);
    if (at->settings.is_on("top_level", false)) break;
  }
  return placement;
}

std::vector<Place> godot_points(const GodotValue& value, bool is_2d) {
  const std::size_t size = is_2d ? 2 : 3;
  const std::string_view type = value.written().substr(0, value.written().find('('));
  if (type.find(is_2d ? "Vector2" : "Vector3") == std::string_view::npos)
    throw value.error(
        {is_2d ? "this is not made of Vector2" : "this is not made of Vector3", "save it again in Godot"});
  const std::vector<double> numbers = value.numbers(size);
  std::vector<Place> points;
  points.reserve(numbers.size() / size);
  for (std::size_t i = 0; i < numbers.size(); i += size)
    points.push_back({numbers[i], is_2d ? 0 : numbers[i + 1], numbers[i + size - 1]});
  return points;
}

Place godot_point(const GodotSection& section, std::string_view key, bool is_2d, Place fallback) {
  const std::optional<GodotValue> value = section.find(key);
  if (!value) return fallback;
  value->exactly(is_2d ? 2 : 3);
  return godot_points(*value, is_2d).front();
}

}  // namespace pathproof::mesh
