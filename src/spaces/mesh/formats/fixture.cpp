#include "spaces/mesh/formats/fixture.h"

#include <fmt/format.h>

#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/mesh/formats/json_outline.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/readers.h"
#include "spaces/mesh/formats/walkable.h"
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

void check_mesh_list(const JsonList& list) {
  if (list.key == "vertices") check_vertex_count(list.items);
  if (list.key == "links") check_link_count(list.items);
  if (list.key == "queries") check_query_count(list.items);
  if (list.key != "polygons") return;
  check_polygon_count(list.items);
  if (list.longest_item > kMaxSides) check_side_count(list.longest_item);
}

/// Other programs' meshes in JSON differ from ours in little more than this.
void refuse_foreign_faces(const JsonValue& root) {
  for (const std::string_view key : {"faces", "triangles", "indices"}) {
    const std::optional<JsonValue> faces = root.find(key);
    if (!faces || root.find("polygons")) continue;
    throw faces->key_error({R"(a mesh lists its faces under "polygons")",
                            R"(write "polygons": [[0, 1, 2], [0, 2, 3]], with the vertices numbered from 0)"});
  }
}

std::size_t numbers_in(const JsonValue& point) {
  return point.items().size();
}

/// Reads one mesh with its queries. It holds every point to the form of the vertices, since a missing or a stray number
/// would move the point unseen.
class MeshObjectReader {
 public:
  MeshObjectReader(const JsonValue& root, Up up) : root_(root), up_(up) {}

  MeshScenario read() {
    require_format_one(root_);
    refuse_foreign_faces(root_);
    allow_only(
        root_,
        {"format", "rules", "vertices", "polygons", "links", "start", "goal", "goals", "expect", "queries", "before"},
        {"precision", "allow_slack"});
    for (const JsonValue& vertex : root_.at("vertices").items()) add_vertex(vertex);
    is_flat_ = builder_.mesh().is_flat();
    const JsonValue polygons = root_.at("polygons");
    for (const JsonValue& polygon : polygons.items()) add_polygon(polygon);
    if (builder_.mesh().polygons.empty()) throw polygons.error({"the mesh has no polygons", "list at least one"});
    for (const JsonValue& link : root_.items_at("links")) add_link(link);
    MeshScenario scenario{builder_.take(), read_queries(root_, [&](const JsonValue& end) { return read_end(end); })};
    scenario.mesh.up = up_;
    if (const auto rules = root_.find("rules")) scenario.mesh.rules = read_rules(*rules);
    return scenario;
  }

 private:
  void add_vertex(const JsonValue& vertex) {
    const Place point = read_point(vertex, up_);
    if (builder_.vertex_count() == 0) numbers_per_vertex_ = numbers_in(vertex);
    if (numbers_in(vertex) != numbers_per_vertex_) {
      throw vertex.error(
          {fmt::format("this vertex has {} numbers, but the first has {}", numbers_in(vertex), numbers_per_vertex_),
           "give every vertex a height, or none"});
    }
    vertex.parse_here([&] { builder_.add_vertex(point); });
  }

  void add_polygon(const JsonValue& list) {
    list.require(list.is_array(), "a polygon, such as [0, 1, 2]");
    if (builder_.vertex_count() == 0) throw list.error({"the mesh has no vertices", R"(list them under "vertices")"});
    const auto last = static_cast<std::int64_t>(builder_.vertex_count()) - 1;
    Polygon polygon;
    for (const JsonValue& vertex : list.items()) {
      vertex.require(vertex.is_number(), "the number of a vertex");
      polygon.push_back(static_cast<Index>(
          vertex.parse_here([&] { return parse_whole(vertex.scalar_text(), "the vertex", 0, last); })));
    }
    list.parse_here([&] { builder_.add_polygon(std::move(polygon)); });
  }

  void add_link(const JsonValue& object) {
    allow_only(object, {"from", "to", "cost", "both_ways"});
    const Place from = read_end(object.at("from"));
    const Place to = read_end(object.at("to"));
    const std::optional<JsonValue> stated = object.find("cost");
    const double cost = stated ? read_number_within(*stated, "the cost", 0, kMaxLinkCost) : distance_in_plan(from, to);
    const std::optional<JsonValue> both_ways = object.find("both_ways");
    object.parse_here([&] {
      builder_.add_link({from, to, cost});
      if (both_ways && read_switch(*both_ways)) builder_.add_link({to, from, cost});
    });
  }

  Place read_end(const JsonValue& value) const {
    const Place point = read_point(value, up_);
    if (numbers_in(value) == 2 && !is_flat_)
      throw value.error(
          {"this point has no height, but the mesh has heights", "give it three numbers, as a vertex has"});
    if (numbers_per_vertex_ == 2 && point.y != 0)
      throw value.error(
          {"this point has a height, but the vertices have none", "give it two numbers, as a vertex has"});
    return point;
  }

  JsonValue root_;
  Up up_;
  /// read_point() has already turned the points that it is given.
  MeshBuilder builder_{Up::y};
  std::size_t numbers_per_vertex_ = 0;
  bool is_flat_ = true;
};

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
  MeshScenario scenario = MeshObjectReader(root, up).read();
  scenario.wants_fresh_process = root.find("before").has_value();
  for (const JsonValue& earlier : root.items_at("before")) {
    if (const auto nested = earlier.find("before"))
      throw nested->key_error({"an earlier mesh cannot have its own", "list them all in the outer \"before\""});
    scenario.before.push_back(MeshObjectReader(earlier, up).read());
  }
  return scenario;
}

bool is_fixture(const FileHead& head) {
  const JsonOutline keys(head);
  if (keys.has_any({"grid", "matrix", "layers", "jsonVersion", "layerInstances"})) return false;
  if (keys.has("vertices") && keys.has("polygons")) return true;
  // With one of the two it is a mesh with a slip in it, unless it is a graph, whose nodes some programs call vertices.
  return keys.has_any({"vertices", "polygons"}) && !keys.has_any({"nodes", "edges", "links", "arcs", "adjacency"});
}

MeshFile read_fixture_file(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  return read_mesh_text(std::move(bytes), path, [&](const Source& source) {
    MeshFile file{read_fixture(JsonDocument(source, check_mesh_list).root(), options.up)};
    warn_of_wrong_axis(file, source.name());
    return file;
  });
}

}  // namespace pathproof::mesh
