#include <fmt/format.h>
#include "report/reporter.h"

namespace pathproof::inline report {
namespace {

JsonNumber as_micros(double micros) {
  return JsonNumber::with_decimals(micros, 3);
}

void write_failure_facts(JsonWriter& json, const Space& space, const SolverResult& result) {
  if (result.regressed()) json.member("regression", true);
  if (!result.other_failures.empty()) json.member("other_failures", result.other_failures);
  if (result.known) json.member("known_failure", true);
  if (result.fails_alone) json.member("fails_alone", result.fails_alone);
  if (!result.log.empty()) json.member("log", result.log);
  if (result.mark) json.member("bad_cell", space.json(*result.mark));
  if (!result.witness.empty()) json.member("reference_path", space.json(result.witness));
}

void write_result(JsonWriter& json, const Space& space, const SolverRun& solver, const SolverResult& result, Task task,
                  bool all_paths) {
  const bool has_status = !is_breakdown(result.verdict) && !result.skipped();
  json.member("solver", solver.name);
  json.member("status", has_status ? std::optional(kStatusNames[result.status]) : std::nullopt);
  json.member("verdict", kVerdictNames[result.verdict]).member("pass", result.passed()).member("cost", result.cost);
  json.member("reference_cost", result.reference_cost).member("ratio", result.ratio()).member("bound", solver.bound);
  json.member("expanded", result.expanded).member("micros", as_micros(result.micros));
  if (result.shortest)
    json.member("shortest_cost", result.shortest->cost).member("shortest_ratio", result.shortest->ratio);
  if (!result.passed() || result.skipped()) json.member("reason", result.reason);
  if (!result.passed()) write_failure_facts(json, space, result);
  if (result.places) json.member("places", result.places);
  if (result.fingerprint) json.member("hash", fmt::format("{:016x}", *result.fingerprint));
  if (!all_paths && passes(result.verdict)) return;
  if (task == Task::range && result.places) json.member("cells", space.json(result.area));
  if (is_answered_by_a_path(task))
    json.member("path", result.status == Status::found ? std::optional(space.json(result.path)) : std::nullopt);
}

void write_in_metres(JsonWriter& json, const Space& space, const WorldFrame& frame, const SolverResult& result,
                     bool all_paths) {
  if (result.cost) json.member("cost_metres", *result.cost * frame.resolution);
  if (result.mark && !result.passed()) json.member("bad_cell_metres", space.json(frame.to_metres(*result.mark)));
  if (result.status != Status::found || (!all_paths && passes(result.verdict))) return;
  json.key("path_metres").list(result.path, [&](Place place) { space.write(json, frame.to_metres(place)); });
}

void write_query(JsonWriter& json, const MapResult& map, const QueryResult& query, bool all_paths) {
  const Space& space = map.map->space();
  const Query& asked = query.query;
  json.member("number", asked.number);
  if (!asked.name.empty()) json.member("name", asked.name);
  const Place goal = query.reference.nearest_goal.value_or(asked.goal);
  space.write_question(json.member("task", kTaskNames[asked.task()]), asked);
  if (asked.is_for_the_nearest()) json.member("goal", space.json(goal));
  json.member("pass", query.passed());
  const std::optional<WorldFrame> frame = map.map->frame();
  if (frame && asked.has_start()) json.member("start_metres", space.json(frame->to_metres(asked.start)));
  if (frame && asked.is_for_a_path()) json.member("goal_metres", space.json(frame->to_metres(goal)));
  if (asked.blocked_start) json.member("start_snapped_from", space.json(*asked.blocked_start));
  if (asked.blocked_goal) json.member("goal_snapped_from", space.json(*asked.blocked_goal));
  if (query.known) json.member("known_failure", true);
  if (!query.replay.empty()) json.member("replay", query.replay);
  if (asked.expect.kind == Expectation::Kind::waived) json.member("expectation_waived", true);
  if (!query.reference_fault().empty()) json.member("reason", query.reference_fault());

  const ReferenceResult& reference = query.reference;
  json.new_line().key("reference").open_object().member("status", kStatusNames[reference.status]);
  json.member("cost", reference.cost).member("expanded", reference.expanded);
  if (reference.places) json.member("places", reference.places);
  if (frame && reference.cost) json.member("cost_metres", *reference.cost * frame->resolution);
  json.member("micros", as_micros(reference.micros)).member("certified", reference.certified).close();
  json.objects("results", query.results, [&](const SolverResult& result) {
    write_result(json, space, map.solvers[&result - query.results.data()], result, asked.task(), all_paths);
    if (frame) write_in_metres(json, space, *frame, result, all_paths);
  });
}

void write_map(JsonWriter& json, const MapResult& map, bool all_paths) {
  if (!map.needs_earlier.empty()) json.member("needs_earlier", map.needs_earlier);
  map.map->write_facts(json.member("space", map.map->space().name));
  const auto write_times = [&](std::string_view key, double SolverRun::*micros) {
    json.new_line().key(key).open_object();
    for (const SolverRun& solver : map.solvers) json.member(solver.name, as_micros(solver.*micros));
    json.close();
  };
  write_times("prepare_micros", &SolverRun::prepare_micros);
  if (!map.queries.empty() && map.queries.back().query.map_version > 0)
    write_times("repair_micros", &SolverRun::repair_micros);
  json.objects("queries", map.queries, [&](const QueryResult& query) { write_query(json, map, query, all_paths); });
}

/// Written a map at a time, so the totals come last.
class JsonReport final : public Reporter {
 public:
  JsonReport(std::ostream& out, bool all_paths) : out_(out), json_(out), all_paths_(all_paths) {
    json_.open_object().member("format", 1).new_line().key("maps").open_list();
  }

  void add(const MapResult& map) override {
    json_.new_line().open_object().member("file", map.file);
    if (map.error.empty()) {
      write_map(json_, map, all_paths_);
    } else {
      json_.member("error", map.error);
    }
    json_.close();
  }

  void finish(const RunSummary& summary) override {
    json_.close().new_line().key("summary").open_object();
    json_.member("passed", summary.passed).member("failed", summary.failed);
    json_.member("skipped", summary.known + summary.skipped).member("errors", summary.errors).close();
    if (const std::optional<BaselineCounts>& counts = summary.baseline) {
      json_.new_line().key("baseline").open_object();
      json_.member("compared", counts->compared).member("new", counts->unknown).close();
    }
    if (!summary.notes.empty()) json_.new_line().member("notes", summary.notes);
    if (!summary.problem.empty()) json_.new_line().member("problem", summary.problem);
    const bool certified =
        summary.certified > 0 && summary.certified == summary.passed + summary.failed + summary.known;
    json_.new_line().member("passed_over", summary.passed_over).member("certified", certified);
    json_.member("pass", summary.is_pass()).close();
    out_ << '\n';
  }

 private:
  std::ostream& out_;
  JsonWriter json_;
  bool all_paths_;
};

}  // namespace

std::unique_ptr<Reporter> make_json_reporter(std::ostream& out, bool all_paths) {
  return std::make_unique<JsonReport>(out, all_paths);
}

void write_json_failure(std::ostream& out, std::string_view error) {
  write_json_object(out,
                    [&](JsonWriter& json) { json.member("format", 1).member("error", error).member("pass", false); });
}

}  // namespace pathproof::report
