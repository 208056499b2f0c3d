#include "spaces/mesh/model/mesh_json.h"

#include <nlohmann/json.hpp>

#include "port/answers.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

void write_link(JsonWriter& json, const Link& link) {
  json.member("from", kSpace.json(link.from)).member("to", kSpace.json(link.to)).key("cost").plain(link.cost);
}

Place point_in_request(const nlohmann::json& value) {
  const std::optional<Place> point = place_in(value, kSpace);
  require_of_request(point && std::max({std::abs(point->x), std::abs(point->y), std::abs(point->z)}) <= kMaxCoordinate,
                     "a point is not three numbers within the limits");
  return point.value();
}

Polygon polygon_in_request(const nlohmann::json& value, std::size_t vertices) {
  require_of_request(value.is_array() && value.size() >= 3 && value.size() <= kMaxSides,
                     "a polygon is not a list of 3 to 1024 vertices");
  Polygon polygon;
  for (const nlohmann::json& item : value) {
    const std::int64_t vertex = whole_number(&item).value_or(-1);
    require_of_request(vertex >= 0 && std::cmp_less(vertex, vertices), "a polygon names a vertex that does not exist");
    polygon.push_back(static_cast<Index>(vertex));
  }
  return polygon;
}

}  // namespace

void write_mesh_fixture(JsonWriter& json, const Mesh& mesh) {
  if (mesh.rules != Rules{}) {
    json.new_line().key("rules").open_object();
    if (mesh.rules.precision) json.member("precision", mesh.rules.precision);
    if (mesh.rules.allows_slack) json.member("allow_slack", true);
    json.close();
  }
  json.new_line().key("vertices").open_list();
  for (const Place vertex : mesh.vertices) kSpace.write(json.new_line(), vertex);
  json.close().new_line().key("polygons").open_list();
  for (const Polygon& polygon : mesh.polygons) json.new_line().value(polygon);
  json.close();
  if (!mesh.links.empty()) json.objects("links", mesh.links, [&](const Link& link) { write_link(json, link); });
}

void write_mesh_request(JsonWriter& json, const Mesh& mesh) {
  json.member("vertices", kSpace.json(mesh.vertices)).member("polygons", mesh.polygons);
  if (mesh.links.empty()) return;
  json.key("links").list(mesh.links, [&](const Link& link) {
    write_link(json.open_object(), link);
    json.close();
  });
}

SharedMap read_map_request(const nlohmann::json& message) {
  const nlohmann::json& vertices = message.at("vertices");
  const nlohmann::json& polygons = message.at("polygons");
  const nlohmann::json links = message.value("links", nlohmann::json::array());
  require_of_request(vertices.is_array() && polygons.is_array() && links.is_array(),
                     "the vertices, the polygons and the links must be lists");
  require_of_request(vertices.size() <= kMaxVertices && polygons.size() <= kMaxPolygons && links.size() <= kMaxLinks,
                     "the size is outside the limits");
  Mesh mesh;
  for (const nlohmann::json& vertex : vertices) mesh.vertices.push_back(point_in_request(vertex));
  for (const nlohmann::json& polygon : polygons) mesh.polygons.push_back(polygon_in_request(polygon, vertices.size()));
  for (const nlohmann::json& link : links) {
    const auto cost = link.at("cost").get<double>();
    require_of_request(cost >= 0 && cost <= kMaxLinkCost, "a cost is not from 0 to 1e12");
    mesh.links.push_back({point_in_request(link.at("from")), point_in_request(link.at("to")), cost});
  }
  // The sender has welded it, perhaps more finely than the default would.
  Conformed conformed = conform(std::move(mesh), 0);
  require_of_request(conformed.flaws.empty(), "a polygon is concave or flipped, or three share an edge");
  require_of_request(!conformed.mesh.polygons.empty(), "no polygon has an area");
  return make_map(std::move(conformed.mesh));
}

}  // namespace pathproof::mesh
