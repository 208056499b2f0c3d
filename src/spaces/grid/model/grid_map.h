#pragma once

#include "model/scenario.h"
#include "spaces/grid/scenario.h"
#include "spaces/grid/space.h"

namespace pathproof::grid {

/// A grid and its rules, as the rest of pathproof sees them.
class GridMap final : public Map {
 public:
  /// Leaves out the queries and the earlier maps.
  explicit GridMap(GridScenario scenario)
      : grid(std::move(scenario.grid)),
        rules(scenario.rules),
        tiles(std::move(scenario.tiles)),
        origin(scenario.origin),
        world(scenario.frame) {}

  const Space& space() const override { return kSpace; }
  std::size_t places() const override { return grid.costs().size(); }

  std::unique_ptr<Oracle> make_oracle(PathStyle style, bool takes_edits) const override;
  bool prices_differently(PathStyle style) const override;
  SharedMap edited(std::span<const Edit> edits) const override;

  std::string description() const override;
  std::string size_text() const override;
  std::string name_of(Place place) const override;
  std::string why_no_path(Status status) const override;
  std::optional<WorldFrame> frame() const override { return world; }

  void write_facts(JsonWriter& json) const override;
  std::array<std::size_t, 2> dimensions() const override;
  void write_fixture(JsonWriter& json) const override;
  void write_request(JsonWriter& json) const override;
  void write_identity(JsonWriter& json) const override;
  std::vector<MapTable> tables() const override;

  void draw_routes(std::ostream& out, const Query& query, std::span<const Panel> panels,
                   const Screen& screen) const override;
  void list_costs(std::ostream& out) const override;
  std::unique_ptr<Sketch> sketch(std::span<const Place> focus) const override;

  /// As in GridScenario.
  Grid grid;
  Rules rules;
  std::string tiles;
  std::optional<Cell> origin;
  std::optional<WorldFrame> world;
};

inline std::shared_ptr<const GridMap> make_map(GridScenario scenario) {
  return std::make_shared<const GridMap>(std::move(scenario));
}
inline const GridMap& as_grid(const Map& map) {
  return dynamic_cast<const GridMap&>(map);
}

Scenario to_model(GridScenario scenario);
GridScenario from_model(const Scenario& scenario);

/// Any-angle paths are judged in true lengths.
inline Rules rules_for(PathStyle style, const Rules& rules) {
  return is_any_angle(style) ? rules.with_true_lengths() : rules;
}

}  // namespace pathproof::grid
