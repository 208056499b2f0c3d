#include <fmt/format.h>

#include "base/text.h"
#include "command/output/log.h"
#include "input/values.h"
#include "spaces/grid/combinations.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/gate/grid_gate.h"

namespace pathproof::grid {
namespace {

Cell parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, 'x');
  if (sides.size() > 2) throw BadValue(in_quotes(text) + " is not a size", "write WxH, such as 64x48");
  const Cell size{static_cast<int>(parse_whole(sides.front(), "a side", 1, kMaxSide)),
                  static_cast<int>(parse_whole(sides.back(), "a side", 1, kMaxSide))};
  check_grid_size(size.x, size.y);
  return size;
}

void require_plain(const CaseOptions& cases, const Standard& standard) {
  const bool needs_lines = is_any_angle(standard.style) || standard.shortest_bound;
  if (const std::optional<std::string> reason = needs_lines ? why_no_lines(cases.rules) : std::nullopt)
    throw usage_error(*reason, "use --path-style cells or waypoints, without --shortest-bound");
  // Whatever else is asked for, many of the maps have only walls, and the bound applies to those.
  if (standard.shortest_bound && cases.rules.corners == Corners::allow)
    throw usage_error("there is no true shortest path under --corners allow", "leave out that, or --shortest-bound");
  const bool is_plain = cases.terrain == Terrain::none && !cases.heights && !cases.links && !cases.thin_walls &&
                        cases.rules.corners != Corners::allow;
  if (standard.style == PathStyle::continuous && !is_plain) {
    throw usage_error("continuous paths are judged only on maps of plain walls",
                      "pass --terrain none, and leave out heights, --links, --thin-walls and --corners allow");
  }
}

class GridCaseMaker final : public CaseMaker {
 public:
  Flags flags(Job job) override {
    const Flags maps{
        "Maps",
        {choice_flag("--terrain", "KIND", "Tile costs of 1 to 9, fractions and costs under 1 too, or only walls",
                     given_.terrain, "terrain", kTerrainNames),
         switch_flag("--edge-cases", "Also ask for paths from and to walls", given_.edge_cases),
         switch_flag("--heights", "Give maps heights (with a --max-step of 1, unless a limit is set)", given_.heights),
         switch_flag("--links", "Give maps links, most of them cheap", given_.links),
         switch_flag("--thin-walls", "Give maps walls between cells, some of them one-way", given_.thin_walls),
         switch_flag("--edits", "Change maps between queries", given_.edits),
         {"--max-size", "N", "No map has a side longer than N", set_whole(given_.max_side, "the size", 2, kMaxSide)}}};
    if (job == Job::gate) return {rules_.flags(), maps};
    const Flag family = choice_flag("--family", "NAME", "Only this kind of map", family_, "family", kFamilyNames);
    const Flag size{"--size", "WxH", "Every map has this size", [this](Text v) { size_ = parse_size(v); }};
    return {rules_.flags(), maps, {"Maps", {family, size}}};
  }

  std::shared_ptr<const GateSpace> gate_space(std::uint64_t seed, const Standard& standard) const override {
    const CaseOptions options = options_for(seed);
    require_plain(options, standard);
    return std::make_shared<GridGate>(options, standard.style);
  }

  std::function<Case(std::size_t)> generator(std::uint64_t seed) const override {
    const CaseOptions options = options_for(seed);
    if (size_ && std::max(size_->x, size_->y) > options.max_side)
      throw usage_error("--size is over --max-size", "give one of the two");
    if (size_ && std::min(size_->x, size_->y) < options.rules.agent_size)
      throw usage_error("the agent does not fit on a map of that --size", "make each side at least --agent-size");
    if (size_ && options.rules.charges_turns() && std::int64_t{size_->x} * size_->y > kMaxCellsWithTurns)
      throw usage_error(fmt::format("with a turn cost, a map is limited to {} cells", kMaxCellsWithTurns),
                        "lower --size");
    return [this, options](std::size_t index) {
      GridCase made = seeded_case(options, index, family_, size_);
      return Case{made.group, to_model(std::move(made.scenario))};
    };
  }

 private:
  /// Warns of a rule that has no effect.
  CaseOptions options_for(std::uint64_t seed) const {
    CaseOptions options = given_;
    options.seed = seed;
    options.rules = rules_.applied_to({});
    if (const std::optional<BadValue> conflict = conflict_in(options.rules, options.thin_walls))
      throw usage_error(conflict->what(), conflict->fix);
    if (const auto warning = rules_.idle_warning(options.rules)) log_warning(*warning);
    options.rules = options.rules.in_force();
    if (options.heights && !options.rules.limits_heights())
      options.rules = rules_.applied_to({.max_step = 1}).in_force();
    // A limit on maps that are all flat would look tested, and not be.
    options.heights = options.heights || options.rules.limits_heights();
    if (options.rules.agent_size > kLargestAgent)
      throw usage_error(fmt::format("maps are made for agents of up to size {}", kLargestAgent), "lower --agent-size");
    if (2 * options.rules.agent_size > options.max_side)
      throw usage_error("--max-size leaves the agent no room to move", "make it at least twice --agent-size");
    return options;
  }

  RuleFlags rules_;
  CaseOptions given_;
  std::optional<Family> family_;
  std::optional<Cell> size_;
};

}  // namespace

std::unique_ptr<CaseMaker> make_case_maker() {
  return std::make_unique<GridCaseMaker>();
}

}  // namespace pathproof::grid
