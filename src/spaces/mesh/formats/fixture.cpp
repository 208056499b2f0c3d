#include "spaces/mesh/formats/fixture.h"

#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/mesh/plan.h"

namespace pathproof::mesh {
namespace {

double read_number_within(const JsonValue& value, std::string_view what, double lowest, double highest) {
  value.require(value.is_number(), "a number");
  return value.parse_here([&] { return parse_number(value.scalar_text(), what, lowest, highest); });
}

Rules read_rules(const JsonValue& object) {
  allow_only(object, {"precision", "allow_slack"});
  Rules rules;
  if (const auto precision = object.find("precision"))
    rules.precision = read_number_within(*precision, "the precision", 0, kMaxCoordinate);
  if (const auto allows = object.find("allow_slack")) rules.allows_slack = read_switch(*allows);
  return rules;
}

MeshScenario read_fixture_object(const JsonValue& root, Up up) {
  require_format_one(root);
  allow_only(
      root,
      {"format", "rules", "vertices", "polygons", "links", "start", "goal", "goals", "expect", "queries", "before"},
      {"precision", "allow_slack"});
  Mesh mesh{.up = up};
  if (const auto rules = root.find("rules")) mesh.rules = read_rules(*rules);
  for (const JsonValue& vertex : root.at("vertices").items()) mesh.vertices.push_back(read_point(vertex, up));
  for (const JsonValue& list : root.at("polygons").items()) {
    Polygon& polygon = mesh.polygons.emplace_back();
    for (const JsonValue& vertex : list.items()) {
      polygon.push_back(static_cast<Index>(vertex.parse_here(
          [&] { return parse_whole(vertex.scalar_text(), "the vertex", 0, std::ssize(mesh.vertices) - 1); })));
    }
    list.require(polygon.size() >= 3 && polygon.size() <= kMaxSides, "a list of 3 to 1024 vertices");
  }
  for (const JsonValue& object : root.items_at("links")) {
    allow_only(object, {"from", "to", "cost", "both_ways"});
    Link link{read_point(object.at("from"), up), read_point(object.at("to"), up)};
    const std::optional<JsonValue> cost = object.find("cost");
    link.cost = cost ? read_number_within(*cost, "the cost", 0, kMaxLinkCost) : distance_in_plan(link.from, link.to);
    mesh.links.push_back(link);
    if (const auto both = object.find("both_ways"); both && read_switch(*both))
      mesh.links.push_back({link.to, link.from, link.cost});
  }
  return {std::move(mesh), read_queries(root, [&](const JsonValue& end) { return read_point(end, up); })};
}

}  // namespace

Place read_point(const JsonValue& value, Up up) {
  const std::vector<JsonValue> items = value.is_array() ? value.items() : std::vector<JsonValue>();
  value.require(items.size() == 2 || items.size() == 3, "a point: [x, y] or [x, y, z]");
  const auto coordinate = [&](std::size_t axis) {
    const double number = items[axis].number();
    items[axis].require(std::abs(number) <= kMaxCoordinate, "a number from -1e9 to 1e9");
    return number;
  };
  if (items.size() == 2) return {coordinate(0), 0, coordinate(1)};
  return with_up(up, {coordinate(0), coordinate(1), coordinate(2)});
}

MeshScenario read_fixture(const JsonValue& root, Up up) {
  MeshScenario scenario = read_fixture_object(root, up);
  scenario.wants_fresh_process = root.find("before").has_value();
  for (const JsonValue& earlier : root.items_at("before")) {
    if (const auto nested = earlier.find("before"))
      throw nested->key_error({"an earlier mesh cannot have its own", "list them all in the outer \"before\""});
    scenario.before.push_back(read_fixture_object(earlier, up));
  }
  return scenario;
}

}  // namespace pathproof::mesh
