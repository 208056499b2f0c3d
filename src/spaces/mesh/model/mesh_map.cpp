#include "spaces/mesh/model/mesh_map.h"

#include <fmt/format.h>

#include <cassert>
#include <mutex>

#include "base/text.h"
#include "spaces/mesh/draw/draw.h"
#include "spaces/mesh/model/mesh_json.h"
#include "spaces/mesh/model/mesh_oracle.h"

namespace pathproof::mesh {
namespace {

class MeshMap final : public Map {
 public:
  explicit MeshMap(Mesh mesh) : mesh_(std::move(mesh)), is_flat_(mesh_.is_flat()), locator_(mesh_) {
    assert(!mesh_.polygons.empty());
  }

  const Mesh& mesh() const { return mesh_; }
  const Locator& locator() const { return locator_; }

  const Space& space() const override { return kSpace; }
  std::size_t places() const override { return mesh_.polygons.size(); }
  std::unique_ptr<Oracle> make_oracle(PathStyle /*style*/, bool /*takes_edits*/) const override {
    std::call_once(is_prepared_, [&] {
      ground_.emplace(mesh_, locator_);
      triangles_.emplace(mesh_, locator_);
    });
    return std::make_unique<MeshOracle>(ground_.value(), triangles_.value());
  }

  std::string description() const override {
    return fmt::format("{}, {}{}, precision {:.2g}{}", kSpace.count_of(places()),
                       counted(mesh_.vertices.size(), "vertex", "vertices"),
                       mesh_.links.empty() ? "" : ", " + counted(mesh_.links.size(), "link", "links"),
                       locator_.precision(), mesh_.rules.allows_slack ? ", slack allowed" : "");
  }
  std::string size_text() const override { return fmt::format("{}-polygon", places()); }
  std::string name_of(Place place) const override { return name_of_point(place, is_flat_, mesh_.up); }
  std::string why_no_path(Status status) const override {
    if (status == Status::start_outside) return "the start is off the mesh (--snap moves it onto the nearest polygon)";
    if (status == Status::goal_outside) return "the goal is off the mesh (--snap moves it onto the nearest polygon)";
    return "the goal cannot be reached from the start";
  }
  std::string_view claim_for_longer_paths() const override {
    return mesh_.rules.allows_slack ? "legal" : "legal and taut";
  }

  void write_facts(JsonWriter& json) const override {
    json.member("polygons", places()).member("vertices", mesh_.vertices.size()).member("links", mesh_.links.size());
    json.key("rules").open_object().member("precision", locator_.precision());
    json.member("allow_slack", mesh_.rules.allows_slack).close();
  }
  std::array<std::size_t, 2> dimensions() const override { return {places(), mesh_.vertices.size()}; }
  void write_fixture(JsonWriter& json) const override { write_mesh_fixture(json, mesh_); }
  void write_request(JsonWriter& json) const override { write_mesh_request(json, mesh_); }

  void draw_routes(std::ostream& out, const Query& query, std::span<const Panel> panels,
                   const Screen& screen) const override {
    mesh::draw_routes(out, mesh_, query, panels, screen);
  }
  void list_costs(std::ostream& out) const override { list_polygons(out, mesh_); }
  std::unique_ptr<Sketch> sketch(std::span<const Place> focus) const override { return sketch_of(mesh_, focus); }

 private:
  Mesh mesh_;
  bool is_flat_;
  Locator locator_;
  /// Every oracle of the map shares these, and converting a mesh needs neither.
  mutable std::once_flag is_prepared_;
  mutable std::optional<Ground> ground_;
  mutable std::optional<Triangles> triangles_;
};

const MeshMap& as_mesh_map(const Map& map) {
  assert(&map.space() == &kSpace);
  return static_cast<const MeshMap&>(map);
}

}  // namespace

SharedMap make_map(Mesh mesh) {
  return std::make_shared<const MeshMap>(std::move(mesh));
}

const Mesh& as_mesh(const Map& map) {
  return as_mesh_map(map).mesh();
}

const Locator& locator_of(const Map& map) {
  return as_mesh_map(map).locator();
}

Scenario to_model(MeshScenario scenario) {
  Scenario result{make_map(std::move(scenario.mesh)), std::move(scenario.queries), {}, scenario.wants_fresh_process};
  for (MeshScenario& earlier : scenario.before) result.before.push_back(to_model(std::move(earlier)));
  return result;
}

MeshScenario from_model(const Scenario& scenario) {
  MeshScenario result{as_mesh(*scenario.map), scenario.queries, {}, scenario.wants_fresh_process};
  for (const Scenario& earlier : scenario.before) result.before.push_back(from_model(earlier));
  return result;
}

}  // namespace pathproof::mesh
