#include "report/gate/gate.h"

namespace pathproof::inline report {
namespace {

void write_failure_members(JsonWriter& json, const Space& space, const GateFailure& failure) {
  const SolverResult& result = failure.result;
  const auto path_or_null = [&](const Path& path) {
    return path.empty() ? std::nullopt : std::optional(space.json(path));
  };
  json.member("verdict", kVerdictNames[result.verdict]).member("reason", result.reason);
  json.member("reproduced", failure.reproduced).member("count", failure.count);
  write_fixture(json.new_line().key("fixture").open_object(), failure.fixture);
  json.close().new_line().member("cost", result.cost).member("reference_cost", result.reference_cost);
  json.member("path", path_or_null(result.path)).member("reference_path", path_or_null(result.witness));
  json.new_line().member("log", result.log);
  if (result.mark) json.member("bad_cell", space.json(*result.mark));
  if (failure.fixture.queries.back().budget)
    json.member("cells", space.json(result.area)).member("reference_cells", space.json(result.right_area));
  if (result.shortest)
    json.member("shortest_cost", result.shortest->cost).member("shortest_ratio", result.shortest->ratio);
  if (!failure.file.empty()) json.new_line().member("file", failure.file).member("replay", failure.replay);
  json.objects("hints", failure.hints, [&](const Hint& hint) {
    json.member("cause", hint.cause).member("evidence", hint.evidence).member("flags", hint.flags);
    json.member("proved", hint.proof.has_value());
    if (hint.proof) json.member("step", hint.proof->step);
  });
  if (const std::optional<Doubt>& doubt = failure.doubt) {
    json.new_line().key("undecided").open_object().member("causes", doubt->causes).member("evidence", doubt->evidence);
    json.member("to_decide", doubt->how_to_decide).close();
  }
  if (failure.trace.empty()) return;
  json.new_line().key("trace").list(failure.trace, [&](const Expansion& one) {
    json.open_list().value(space.json(one.place)).value(one.cost).value(one.priority).close();
  });
}

}  // namespace

void write_gate_json(std::ostream& out, const GateResult& result) {
  write_json_object(out, [&](JsonWriter& json) {
    json.member("format", 1).member("pass", result.failures.empty()).member("space", result.space->name);
    json.member("task", kTaskNames[result.task]).member("work_ratio", result.work_ratio);
    json.member("seed", result.cases.seed).member("queries", result.queries).member("worst_ratio", result.worst_ratio);
    json.member("micros", JsonNumber::with_decimals(result.micros, 0));
    json.new_line().member("cut_short", result.cut_short).member("rules", result.cases.write_rules);
    json.objects("coverage", result.coverage, [&](const Coverage& row) {
      json.member("group", row.group).member("maps", row.maps).member("queries", row.queries);
      json.member("unreachable", row.unreachable).member("largest", row.largest->dimensions());
      json.member("most_expanded", row.longest_search);
    });
    const PathQuality& quality = result.quality;
    json.new_line().member("worst_shortest_ratio", quality.compared_with_shortest > 0
                                                       ? std::optional(quality.worst_shortest_ratio)
                                                       : std::nullopt);
    json.objects("notes", result.notes, [&](const GateNote& note) {
      json.member("kind", note.kind)
          .member("evidence", note.evidence)
          .member("flag", note.flag.empty() ? std::nullopt : std::optional(note.flag));
    });
    json.objects("failures", result.failures,
                 [&](const GateFailure& failure) { write_failure_members(json, *result.space, failure); });
  });
}

}  // namespace pathproof::report
