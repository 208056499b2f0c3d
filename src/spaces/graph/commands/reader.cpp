#include <fmt/format.h>

#include <algorithm>

#include "command/output/log.h"
#include "input/files.h"
#include "input/values.h"
#include "spaces/graph/commands/parts.h"
#include "spaces/graph/commands/path_file.h"
#include "spaces/graph/commands/read_flags.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

/// Passing over one of these would make a check seem stricter, or looser, than it is.
void refuse_grid_standards(const CheckOptions& options, const std::string& name) {
  const auto refuse = [&](bool is_given, std::string_view key, std::string_view why) {
    if (!is_given) return;
    throw file_error(name, fmt::format("{} has no meaning on a graph: {}", flag_of(key), why),
                     fmt::format("leave it out, and keep \"{}\" out of any pathproof.json above the graph", key));
  };
  refuse(options.straight_lines, "straight_lines", "a path keeps to the edges");
  refuse(options.path_style != PathStyle::cells, "path_style", "a path lists every node that it passes");
  refuse(options.shortest_bound.has_value(), "shortest_bound",
         "the optimum is the true shortest, and --bound limits it");
  refuse(options.allows_partial, "partial", "a node need not have a position, so none is nearest to the goal");
}

/// Leaves the query that a recorded path answers. A graph with no query borrows the path's ends.
void choose_answered_query(GraphScenario& scenario, const Path& path, const FixtureReader::Request& request) {
  const QueryFlags& flags = request.queries;
  std::vector<Query>& queries = scenario.queries;
  const bool borrows = queries.empty() && !path.empty() && !flags.random_count && (!flags.start || flags.goals.empty());
  choose_queries(scenario, flags, request.input.name(),
                 borrows ? MarkedEnds{path.front(), {path.back()}} : MarkedEnds{});
  if (borrows) {
    const Query& query = queries.front();
    if (query.start == query.goal && std::ranges::all_of(path, [&](Place place) { return place == query.start; })) {
      throw file_error(name_of(request.path_file),
                       "nothing was judged: the path goes nowhere, and the graph does not give both ends",
                       "pass --start NODE and --goal NODE");
    }
    log_notice("the graph does not give both ends, so what it lacks is taken from the path");
  }
  if (queries.size() == 1) return;
  keep_queries(queries, [&](const Query& query) {
    return !path.empty() && path.front() == query.start && query.has_goal(path.back());
  });
  if (queries.empty()) {
    throw file_error(request.input.name(), "the graph has several queries, and none has this path's ends",
                     "choose with --query N, or --start NODE and --goal NODE");
  }
}

/// Whether a path ends at a goal that is asked for, or nothing says where it should end.
bool may_be_meant(const Path& path, const GraphScenario& scenario, const QueryFlags& flags) {
  if (path.empty()) return false;
  const auto named = [&](std::string_view text) { return place_of(scenario.graph.node_named(text)); };
  const auto is_end = [&](const std::string& goal) { return place_from_flag("--goal", goal, named) == path.back(); };
  if (!flags.goals.empty()) return std::ranges::any_of(flags.goals, is_end);
  return scenario.queries.empty() ||
         std::ranges::any_of(scenario.queries, [&](const Query& query) { return query.has_goal(path.back()); });
}

class GraphReader final : public FixtureReader {
 public:
  Flags flags(Job job) override {
    if (job == Job::serve) return {};
    if (job != Job::verify) return {read_.flags()};
    const Flag index_base{"--index-base", "N", "The path counts nodes from 0 (the default) or 1",
                          [this](Text v) { index_base_ = static_cast<int>(parse_whole(v, "the base", 0, 1)); }};
    return {{"Path", {index_base}}, read_.flags()};
  }

  std::vector<SolverSpec> solvers() const override { return built_in_solvers(); }

  Result read(const Request& request) const override {
    refuse_grid_standards(request.options, request.input.name());
    GraphScenario scenario = read_.read(request.input).scenario;
    Result result{.queries_in_file = scenario.queries.size()};
    if (request.job == Job::verify) {
      result.recorded = read_answer(scenario, request);
    } else {
      choose_queries(scenario, request.queries, request.input.name());
    }
    result.scenario = to_model(std::move(scenario));
    return result;
  }

 private:
  Answer read_answer(GraphScenario& scenario, const Request& request) const {
    RecordedPath recorded = read_recorded_path(Source::read(request.path_file), scenario.graph, index_base_);
    if (may_be_meant(recorded.by_names, scenario, request.queries)) {
      throw file_error(name_of(request.path_file),
                       "these may be the nodes' names or their numbers, and the two give different paths",
                       "write names as strings, as in [\"1\", \"2\"]; or for numbers, pass --index-base 0 or 1");
    }
    for (const std::string& warning : recorded.warnings) log_warning(warning);
    Answer answer = std::move(recorded.answer);
    choose_answered_query(scenario, answer.path, request);
    if (!answer.path.empty() && answer.path.front() != scenario.queries.front().start) {
      log_notice(
          "the path does not begin at the start, which may have been left out; if it counts nodes from 1, see "
          "--index-base");
    }
    return answer;
  }

  ReadFlags read_;
  std::optional<int> index_base_;
};

}  // namespace

std::unique_ptr<FixtureReader> make_reader() {
  return std::make_unique<GraphReader>();
}

}  // namespace pathproof::graph
