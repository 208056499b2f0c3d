#include <fmt/format.h>

#include <cmath>

#include "command/output/log.h"
#include "input/files.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/formats/answers/path_file.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/geometry.h"
#include "spaces/grid/judge/continuous.h"
#include "spaces/grid/model/built_in.h"

namespace pathproof::grid {
namespace {

void require_true_shortest(const GridScenario& scenario, const std::string& file) {
  if (std::ranges::any_of(scenario.queries, [](const Query& query) { return query.task() != Task::path; }))
    throw file_error(name_of(file), "--shortest-bound needs queries with one goal", "choose one with --goal X,Y");
  if (const std::optional<std::string> reason = why_not_continuous(scenario))
    throw file_error(name_of(file), "--shortest-bound needs a true shortest path, and there is none here: " + *reason,
                     "use a map of plain walls, or leave out --shortest-bound");
}

/// For a map that does not give both ends.
void lend_ends(const Path& path, MapFile& file, const FixtureReader::Request& request, const MapFlags& flags) {
  const auto is_near = [](Point point) { return std::abs(point.x) < 1e9 && std::abs(point.y) < 1e9; };
  if (!file.scenario.queries.empty() || path.empty() || !is_near(path.front()) || !is_near(path.back())) return;
  const QueryFlags& typed = request.queries;
  const bool lacks_an_end = (!file.start && !typed.start) || (!file.goal && typed.goals.empty());
  file.start = file.start.value_or(cell_under(path.front()));
  file.goal = file.goal.value_or(cell_under(path.back()));
  if (!lacks_an_end) return;
  const Place start =
      typed.start ? place_from_flag("--start", *typed.start, flags.place_parser(file.scenario)) : *file.start;
  const Place goal = typed.goals.empty()
                         ? *file.goal
                         : place_from_flag("--goal", typed.goals.front(), flags.place_parser(file.scenario));
  if (start == goal && std::ranges::all_of(path, [&](Point point) { return point == path.front(); })) {
    throw file_error(name_of(request.path_file),
                     "nothing was judged: the path goes nowhere, and the map does not give both ends",
                     "pass --start X,Y and --goal X,Y");
  }
  log_notice("the map does not give both ends, so what it lacks is taken from the path");
}

/// A planner's poses lie anywhere in their cells, so only a continuous path keeps its places within them.
void from_metres(Answer& recorded, const WorldFrame& frame, PathStyle style) {
  const auto without_rounding = [](double cells) {
    const double half = std::round(2 * cells) / 2;
    return std::abs(cells - half) < 1e-3 ? half : cells;
  };
  for (Point& point : recorded.path) {
    point = frame.from_metres(point);
    const bool takes_cell = style != PathStyle::continuous && std::abs(point.x) < 1e9 && std::abs(point.y) < 1e9;
    point = takes_cell ? cell_holding(point) : Point{without_rounding(point.x), without_rounding(point.y)};
  }
  if (recorded.claimed_cost) *recorded.claimed_cost /= frame.resolution;
}

/// Leaves the query that a recorded path answers.
void choose_query(const Path& path, std::vector<Query>& queries, const std::string& name) {
  if (queries.size() == 1) return;
  keep_queries(queries, [&](const Query& query) {
    const auto is_end = [&](Place goal) { return is_at(path.back(), cell_at(goal)); };
    return !path.empty() && is_at(path.front(), cell_at(query.start)) && std::ranges::any_of(query.all_goals(), is_end);
  });
  if (!queries.empty()) return;
  throw file_error(name, "the map has several queries, and none has this path's ends",
                   "choose with --query N, or --start X,Y and --goal X,Y");
}

class GridReader final : public FixtureReader {
 public:
  Flags flags(Job job) override {
    map_.is_for_suite = job == Job::run;
    if (job == Job::serve) return search_flags();
    return {map_.rules.flags(), job == Job::verify ? path_flags() : search_flags(), map_.flags()};
  }

  std::vector<SolverSpec> solvers() const override { return built_in_solvers(search_); }

  Result read(const Request& request) const override {
    Result result;
    GridScenario scenario =
        request.job == Job::verify ? load_with_path(request, result.recorded) : load(request, result.queries_in_file);
    if (request.options.shortest_bound) require_true_shortest(scenario, request.input.path());
    if (request.has_port) require_priceable(scenario, request.options.path_style, request.input.path());
    warn_about_heuristic(request.options, scenario.rules);
    result.scenario = to_model(std::move(scenario));
    return result;
  }

 private:
  Flags path_flags() {
    return {"Path",
            {{"--index-base", "N", "The path counts cells from 0 (the default) or 1",
              set_whole(index_base_, "the base", 0, 1)},
             switch_flag("--flip-y", "The path's y runs upwards", flips_y_)}};
  }

  Flags search_flags() {
    return {"Solvers",
            {choice_flag("--heuristic", "H", "For astar", search_.heuristic, "heuristic", kHeuristicNames),
             switch_flag("--smooth", "Shorten paths by line of sight", search_.smooth),
             {"--cluster-size", "N", "Side of an HPA* cluster (default 16)",
              set_whole(search_.cluster_size, "the size", 1, kMaxClusterSize)}}};
  }

  GridScenario load(const Request& request, std::size_t& queries_in_file) const {
    MapFile file = map_.load(request.input, request.queries);
    queries_in_file = file.scenario.queries.size();
    return map_.choose_queries(std::move(file), request.queries, request.input.name());
  }

  /// The map with only the query that the path answers. `recorded` is given the path, in our coordinates.
  GridScenario load_with_path(const Request& request, Answer& recorded) const {
    if (map_.in_metres && (index_base_ != 0 || flips_y_))
      throw usage_error("--index-base and --flip-y are for a path in cells", "leave them out, or --metres");
    std::vector<std::string> warnings;
    recorded = read_path_file(Source::read(request.path_file), warnings);
    for (const std::string& warning : warnings) log_warning(warning);
    MapFile file = map_.load(request.input, request.queries);
    Path& path = recorded.path;
    for (Point& point : path) {
      point = {point.x - index_base_, point.y - index_base_};
      if (flips_y_) point.y = file.scenario.grid.height() - 1 - point.y;
    }
    if (map_.in_metres) from_metres(recorded, file.scenario.frame.value(), request.options.path_style);
    lend_ends(path, file, request, map_);
    GridScenario scenario = map_.choose_queries(std::move(file), request.queries, request.input.name());
    choose_query(path, scenario.queries, request.input.name());
    const Place start = scenario.queries.front().start;
    if (path.empty() || path.front() == start) return scenario;
    if (scenario.origin && path.front() - Point(*scenario.origin) == start) {
      log_notice(
          fmt::format("the path seems to count cells as the editor does, but the map is cropped; subtract {} from each",
                      to_string(*scenario.origin)));
    } else {
      log_notice(
          "the path does not begin at the start, which is taken as left out; if it counts cells otherwise, see "
          "--index-base and --flip-y");
    }
    return scenario;
  }

  /// For one that is inadmissible under these rules, or that no chosen solver uses.
  void warn_about_heuristic(const CheckOptions& options, const Rules& rules) const {
    const Heuristic heuristic = search_.heuristic;
    if (heuristic == Heuristic::automatic) return;
    if (std::ranges::count(options.solvers, "astar", &SolverSpec::name) == 0) {
      log_warning("--heuristic applies to astar only, which is not among the solvers");
    } else if (!is_admissible(heuristic, search_.smooth ? rules.with_true_lengths() : rules)) {
      log_warning(
          fmt::format("the {} heuristic is inadmissible here: it overestimates diagonal steps, so astar may break its "
                      "bound; --heuristic {} is safe",
                      kHeuristicNames[heuristic], rules.has_hexes() ? "auto" : "octile"));
    }
  }

  MapFlags map_;
  double index_base_ = 0;
  bool flips_y_ = false;
  SearchOptions search_;
};

}  // namespace

std::unique_ptr<FixtureReader> make_reader() {
  return std::make_unique<GridReader>();
}

}  // namespace pathproof::grid
