#include <fmt/format.h>

#include "spaces/mesh/cases/cases.h"
#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/commands/idle_standards.h"
#include "spaces/mesh/commands/parts.h"
#include "spaces/mesh/commands/read_flags.h"
#include "spaces/mesh/gate/mesh_gate.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

class MeshCaseMaker final : public CaseMaker {
 public:
  Flags flags(Job job) override {
    Flags group{
        {"Meshes",
         {switch_flag("--triangles", "Every polygon is a triangle", given_.triangles),
          switch_flag("--heights", "Add slopes, bridges and spirals", given_.heights),
          switch_flag("--links", "Add off-mesh links", given_.links),
          switch_flag("--edge-cases", "Add collinear vertices, and ends on edges and vertices", given_.edge_cases),
          {"--max-size", "N", "No mesh has more than N polygons",
           set_whole(given_.max_polygons, "the number of polygons", 2, kMaxPolygons)}}},
        rule_flags(given_.rules)};
    if (job == Job::gate) return group;
    const Flag family = choice_flag("--family", "NAME", "Only this kind of mesh", family_, "family", kFamilyNames);
    const Flag size{"--size", "N", "Every mesh has N polygons",
                    set_whole(polygons_, "the number of polygons", 1, kMostSeededPolygons)};
    return {group, {"Meshes", {family, size}}};
  }

  std::shared_ptr<const GateSpace> gate_space(std::uint64_t seed, const Standard& standard) const override {
    if (const std::optional<IdleStandard> idle = find_idle_standard(standard))
      throw usage_error(idle->problem, "leave it out");
    return make_gate_space(checked_options(seed));
  }

  std::function<Case(std::size_t)> generator(std::uint64_t seed) const override {
    if (polygons_ > given_.max_polygons) throw usage_error("--size is over --max-size", "give one of the two");
    if (family_ && has_storeys(*family_) && !given_.heights)
      throw usage_error(fmt::format("{} are not flat", kFamilyNames[*family_]), "add --heights");
    return [options = checked_options(seed), family = family_, polygons = polygons_](std::size_t index) {
      SeededCase made = seeded_case(options, index, family, polygons);
      return Case{kFamilyNames[made.family], to_model(std::move(made.scenario))};
    };
  }

 private:
  CaseOptions checked_options(std::uint64_t seed) const {
    if (given_.rules.precision > kCoarsestPrecision) {
      throw usage_error("so large a --precision would pass wrong paths: these meshes have corridors that are 1 wide",
                        fmt::format("give {} at most", kCoarsestPrecision));
    }
    CaseOptions options = given_;
    options.seed = seed;
    return options;
  }

  CaseOptions given_;
  std::optional<Family> family_;
  std::optional<std::size_t> polygons_;
};

}  // namespace

std::unique_ptr<CaseMaker> make_case_maker() {
  return std::make_unique<MeshCaseMaker>();
}

}  // namespace pathproof::mesh
