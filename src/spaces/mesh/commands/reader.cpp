#include <fmt/format.h>

#include "command/output/log.h"
#include "input/files.h"
#include "spaces/mesh/commands/idle_standards.h"
#include "spaces/mesh/commands/parts.h"
#include "spaces/mesh/commands/queries.h"
#include "spaces/mesh/commands/read_flags.h"
#include "spaces/mesh/formats/path_file.h"
#include "spaces/mesh/model/mesh_map.h"
#include "spaces/mesh/visibility/visibility_graph.h"

namespace pathproof::mesh {
namespace {

void refuse_idle_standards(const CheckOptions& options, const std::string& name) {
  const std::optional<IdleStandard> idle = find_idle_standard(options.port_standard());
  if (!idle) return;
  throw file_error(name, idle->problem,
                   fmt::format("leave it out, and keep \"{}\" out of any pathproof.json above the mesh", idle->key));
}

/// A mesh with no query borrows the ends of the recorded path.
MarkedEnds ends_from_path(const Scenario& scenario, const Path& path, const FixtureReader::Request& request) {
  const QueryFlags& flags = request.queries;
  if (!scenario.queries.empty() || path.empty() || flags.random_count || (flags.start && !flags.goals.empty()))
    return {};
  const std::string name = name_of(request.path_file);
  if (!flags.gives_an_end() && std::ranges::all_of(path, [&](Place point) { return point == path.front(); })) {
    throw file_error(name, "nothing was judged: the path goes nowhere, and the mesh does not give both ends",
                     "pass --start X,Y,Z and --goal X,Y,Z");
  }
  log_notice("the mesh does not give both ends, so what it lacks is taken from the path");
  // A path in plan does not say which storey it is on.
  const bool has_heights = std::ranges::any_of(path, [](Place point) { return point.y != 0; });
  const auto end_at = [&](Place point, bool is_typed) {
    if (has_heights || is_typed || locator_of(*scenario.map).storeys_at(in_plan(point)).size() > 1) return point;
    return on_the_only_storey(*scenario.map, point.x, point.z);
  };
  return {end_at(path.front(), flags.start.has_value()), {end_at(path.back(), !flags.goals.empty())}};
}

/// Of several queries, leaves the one that a recorded path answers.
void keep_answered_query(Scenario& scenario, const Path& path, const std::string& name) {
  if (scenario.queries.size() == 1) return;
  const Locator& locator = locator_of(*scenario.map);
  const auto has_ends = [&](const Query& query, bool heeds_heights) {
    const auto is_at = [&](Place point, Place end) {
      return distance_in_plan(point, end) <= locator.precision() &&
             (!heeds_heights || locator.polygons_at({end.x, point.y, end.z}) == locator.polygons_at(end));
    };
    return !path.empty() && is_at(path.front(), query.start) &&
           std::ranges::any_of(query.all_goals(), [&](Place goal) { return is_at(path.back(), goal); });
  };
  keep_queries(scenario.queries, [&](const Query& query) { return has_ends(query, false); });
  if (scenario.queries.size() > 1)
    keep_queries(scenario.queries, [&](const Query& query) { return has_ends(query, true); });
  if (scenario.queries.empty()) {
    throw file_error(name, "the mesh has several queries, and none has this path's ends",
                     "choose with --query N, or --start X,Y,Z and --goal X,Y,Z");
  }
}

class MeshReader final : public FixtureReader {
 public:
  Flags flags(Job job) override {
    if (job == Job::serve) return {};
    return {{"Map", {snap_flag(snaps_)}}, read_.flags(), rule_flags(read_.rules)};
  }

  std::vector<SolverSpec> solvers() const override { return built_in_solvers(); }

  Result read(const Request& request) const override {
    const std::string name = request.input.name();
    refuse_idle_standards(request.options, name);
    Result result{to_model(read_.read(request.input, request.queries.wants_the_files()))};
    Scenario& scenario = result.scenario;
    const Mesh& mesh = as_mesh(*scenario.map);
    result.queries_in_file = scenario.queries.size();
    MarkedEnds marked;
    if (request.job == Job::verify) {
      std::vector<std::string> warnings;
      result.recorded = read_recorded_path(Source::read(request.path_file), mesh.up, warnings);
      for (const std::string& warning : warnings) log_warning(warning);
      marked = ends_from_path(scenario, result.recorded.path, request);
    }
    choose_queries(scenario, request.queries, name, marked);
    if (snaps_) snap_ends(scenario, name);
    if (request.job == Job::verify) keep_answered_query(scenario, result.recorded.path, name);
    if (request.options.certify && mesh.vertices.size() > kMostCertifiedVertices) {
      log_notice(
          fmt::format("{}: the reference is not certified, since the mesh has over {} vertices; the judge still "
                      "walks its paths",
                      name, kMostCertifiedVertices));
    }
    return result;
  }

 private:
  ReadFlags read_;
  bool snaps_ = false;
};

}  // namespace

std::unique_ptr<FixtureReader> make_reader() {
  return std::make_unique<MeshReader>();
}

}  // namespace pathproof::mesh
