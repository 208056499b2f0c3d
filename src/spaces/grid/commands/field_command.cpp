#include <fmt/format.h>

#include <iostream>
#include <set>

#include "command/flags/field_flags.h"
#include "command/output/log.h"
#include "spaces/grid/commands/findings_output.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/fields/field.h"
#include "spaces/grid/formats/answers/field_file.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/judge/nearest.h"
#include "spaces/grid/level/report/level.h"

namespace pathproof::grid {
namespace {

class FieldCommand final : public Command {
 public:
  explicit FieldCommand(MapInput& input) : input_(input) {}

  Flags flags() override {
    const Flags own{
        "Field",
        {switch_flag("--visible", "Show what can be seen in a straight line, not what can be walked", visible_),
         switch_flag("--snap", "Move a blocked goal to the nearest cell where the agent can stand", snap_)}};
    return {flags_.flags(input_), own, map_.rules.flags(), map_.reading_flags()};
  }

  void check_flags() override {
    flags_.check();
    if (visible_ && !flags_.verified_file.empty())
      throw usage_error("--verify judges a field that leads to goals", "leave out --visible");
  }

  Exit run() override {
    return flags_.run({input_.path(), flags_.verified_file}, [&] {
      const bool has_sources = !flags_.goals.empty() || !flags_.origins.empty();
      level_ = map_.load_level(input_, has_sources ? MapFlags::Need::ground : MapFlags::Need::ends);
      return flags_.verified_file.empty() ? show() : verify();
    });
  }

 private:
  /// From the flags, or else the map and the field's file, which must then agree.
  void choose_sources() {
    const std::vector<Query>& queries = level_.scenario.queries;
    std::set<Cell> marked;
    if (queries.size() == 1 && !queries.front().budget) {
      for (const Place goal : queries.front().all_goals()) marked.insert(cell_at(goal));
    } else {
      for (const Place goal : level_.marked_goals()) marked.insert(cell_at(goal));
    }
    if (const Path typed = flags_.typed_sources(map_.place_parser(level_.scenario)); !typed.empty()) {
      field_.sources.clear();
      std::ranges::transform(typed, std::back_inserter(field_.sources), cell_at);
    } else if (!marked.empty()) {
      if (!field_.sources.empty() && std::set(field_.sources.begin(), field_.sources.end()) != marked)
        throw usage_error(
            marked.size() > 1
                ? fmt::format("the map asks for the nearest of {} goals, and the field does not name just those",
                              marked.size())
                : "the field names other goals than the map's, " + to_string(*marked.begin()),
            "pass --goal X,Y for each goal that it should lead to");
      field_.sources.assign(marked.begin(), marked.end());
    } else {
      require_goals_of_the_map();
    }
    if (field_.sources.empty()) throw usage_error("the field has no goal", "pass --goal X,Y or --from X,Y");
    open_allowed_sources();
    Rules rules = level_.scenario.rules;
    if (visible_) rules.agent_size = 1;
    const Ground ground(level_.scenario.grid, rules);
    std::set<Cell> places;
    for (const Cell source : field_.sources) places.insert(standing_place(source, ground));
    field_.sources.assign(places.begin(), places.end());
    field_.max_distance = flags_.max_distance;
  }

  /// A map with no goal leaves the choice to the field's file.
  void require_goals_of_the_map() const {
    std::set<Cell> goals(level_.goal_choices.begin(), level_.goal_choices.end());
    for (const Query& query : level_.scenario.queries) {
      for (const Place goal : query.all_goals()) goals.insert(cell_at(goal));
    }
    for (const Cell source : field_.sources) {
      if (!goals.empty() && !goals.contains(source))
        throw usage_error("the field names the goal " + to_string(source) + ", which is none of the map's",
                          "pass --goal X,Y for each goal that it should lead to");
    }
    require_whole_sets_of_goals(level_.scenario.queries, centres_of(field_.sources));
  }

  void open_allowed_sources() {
    Grid& grid = level_.scenario.grid;
    const Rules& rules = level_.scenario.rules;
    if (!(flags_.origins.empty() ? rules.allows_blocked_goal() : rules.allows_blocked_start())) return;
    for (const Cell source : field_.sources) {
      if (grid.contains(source) && !grid.is_open(source)) grid.set_cost(source, 1);
    }
  }

  Cell standing_place(Cell cell, const Ground& ground) const {
    const Grid& standable = ground.grid();
    if (standable.is_open(cell)) return cell;
    if (!standable.contains(cell))
      throw usage_error(fmt::format("{} is off the {}x{} map", to_string(cell), standable.width(), standable.height()),
                        "write x before y, and count both from 0");
    const std::optional<Cell> nearest = nearest_open_cell(ground, cell);
    if (!nearest) throw usage_error("the agent can stand nowhere on this map", "check the map and --agent-size");
    if (!snap_)
      throw usage_error("the agent cannot stand at " + to_string(cell), "add --snap to take " + to_string(*nearest));
    log_notice(fmt::format("--snap moved {} to {}", to_string(cell), to_string(*nearest)));
    return *nearest;
  }

  void show() {
    if (!flags_.origins.empty()) field_.kind = Field::Kind::outward;
    if (visible_) field_.kind = Field::Kind::sight;
    if (visible_ && level_.scenario.rules.has_hexes())
      throw usage_error("--visible needs square cells: there is no one rule for a line of sight on hexes",
                        "leave it out");
    choose_sources();
    const std::shared_ptr<const GridMap> shown = make_map(std::move(level_.scenario));
    const GridMap& map = *shown;
    field_ = compute_field(map.grid, map.rules, std::move(field_));
    const auto draw = [&](std::ostream& out) { write_field_svg(out, flags_.findings.file, map, field_); };
    flags_.write_reports(map, draw);
    switch (flags_.format) {
      case FieldFormat::text:
        write_field_text(std::cout, flags_.findings.file, map, field_, flags_.output.text_options());
        break;
      case FieldFormat::json: write_field_json(std::cout, flags_.findings.file, map, field_); break;
      case FieldFormat::csv: write_field_csv(std::cout, map.grid, field_); break;
      case FieldFormat::svg: draw(std::cout); break;
    }
  }

  void verify() {
    const GridScenario& map = level_.scenario;
    std::vector<std::string> warnings;
    field_ = read_field_file(Source::read(flags_.verified_file), map.grid, warnings);
    for (const std::string& warning : warnings) log_warning(flags_.verified_file + ": " + warning);
    choose_sources();
    const FieldAnswer given = answer_of(field_);
    flags_.judge(
        kSpace, field_.sources.size(),
        {.has_distances = !field_.distances.empty(), .has_arrows = !field_.arrows.empty()},
        [&](double bound, double tolerance) { return verify_field(map.grid, map.rules, field_, bound, tolerance); });
    if (!flags_.findings.passed()) {
      flags_.look_for_slip(given, compute_field(map.grid, map.rules, {.sources = field_.sources}).distances,
                           map.grid.width(), [&](const FieldAnswer& other, double bound, double tolerance) {
                             Field field = with_answer(field_, other);
                             return verify_field(map.grid, map.rules, field, bound, tolerance);
                           });
    }
    // Only what was judged is drawn.
    for_each_cell(map.grid, [&](Cell cell) {
      if (!map.grid.is_open(cell)) field_.arrows[map.grid.index(cell)] = {};
    });
    report_findings(flags_, *make_map(std::move(level_.scenario)), &field_);
  }

  MapInput& input_;
  MapFlags map_;
  FieldFlags flags_;
  bool visible_ = false;
  bool snap_ = false;

  MapFile level_;
  Field field_;
};

}  // namespace

std::unique_ptr<Command> make_field_command(MapInput& input) {
  return std::make_unique<FieldCommand>(input);
}

}  // namespace pathproof::grid
