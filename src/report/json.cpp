#include "report/json.h"

#include <fmt/core.h>

#include "grid/json_text.h"

namespace pathproof {

JsonReport::JsonReport(std::ostream& out, bool all_paths) : out_(out), all_paths_(all_paths) {
  out_ << "{\"format\": 1,\n \"maps\": [";
}

void JsonReport::add(const MapResult& map) {
  out_ << (maps_++ == 0 ? "\n" : ",\n") << "  {\"file\": " << json_string(map.file);
  if (!map.error.empty()) {
    ++errors_;
    out_ << ", \"error\": " << json_string(map.error) << '}';
    return;
  }
  out_ << fmt::format(R"(, "width": {}, "height": {}, "open_cells": {},)", map.width, map.height, map.open_cells)
       << "\n   \"rules\": " << json_rules(map.rules) << ",\n   \"prepare_micros\": {";
  for (const SolverRun& solver : map.solvers) {
    out_ << fmt::format("{}{}: {:.3f}", &solver == map.solvers.data() ? "" : ", ", json_string(solver.name),
                        solver.prepare_micros);
  }
  out_ << "},\n   \"queries\": [";
  for (const QueryResult& query : map.queries) {
    out_ << (&query == map.queries.data() ? "\n" : ",\n");
    write_query(map, query);
  }
  out_ << "]}";
}

void JsonReport::write_query(const MapResult& map, const QueryResult& query) {
  const ReferenceResult& reference = query.reference;
  ++(query.passed() ? passed_ : failed_);
  if (reference.certified) ++certified_;
  out_ << fmt::format(R"(    {{"number": {}, )", query.query.number);
  if (!query.query.name.empty()) out_ << "\"name\": " << json_string(query.query.name) << ", ";
  out_ << fmt::format(R"("start": {}, "goal": {}, "pass": {})", json_cell(query.query.start),
                      json_cell(query.query.goal), query.passed());
  if (query.query.expect.kind == Expectation::Kind::waived) out_ << ", \"expectation_waived\": true";
  if (const std::string& reason = reference.error.empty() ? query.unmet : reference.error; !reason.empty()) {
    out_ << ", \"reason\": " << json_string(reason);
  }
  out_ << ",\n"
       << fmt::format(
              R"(     "reference": {{"status": "{}", "cost": {}, "expanded": {}, "micros": {:.3f}, "certified": {}}},)",
              kStatusNames[reference.status], json_number(reference.cost), reference.expanded, reference.micros,
              reference.certified)
       << "\n     \"results\": [";
  for (std::size_t i = 0; i < query.results.size(); ++i) {
    out_ << (i == 0 ? "\n" : ",\n");
    write_result(map.solvers[i], query.results[i]);
  }
  out_ << "]}";
}

void JsonReport::write_result(const SolverRun& solver, const SolverResult& result) {
  out_ << fmt::format(
      R"(      {{"solver": {}, "status": {}, "verdict": "{}", "pass": {}, "cost": {}, "reference_cost": {}, )"
      R"("ratio": {}, "bound": {}, "expanded": {}, "micros": {:.3f})",
      json_string(solver.name), is_breakdown(result.verdict) ? "null" : json_string(kStatusNames[result.status]),
      kVerdictNames[result.verdict], result.passed(), json_number(result.cost), json_number(result.reference_cost),
      json_number(result.ratio()), json_number(solver.bound),
      result.expanded ? std::to_string(*result.expanded) : "null", result.micros);
  if (!result.passed()) {
    out_ << ", \"reason\": " << json_string(result.reason);
    if (result.fails_alone) out_ << fmt::format(", \"fails_alone\": {}", *result.fails_alone);
    if (!result.log.empty()) out_ << ", \"log\": " << json_strings(result.log);
    if (result.mark) out_ << ", \"bad_cell\": " << json_cell(*result.mark);
    if (!result.witness.empty()) out_ << ", \"reference_path\": " << json_path(result.witness);
  }
  if (all_paths_ || !result.passed())
    out_ << ", \"path\": " << (result.status == Status::found ? json_path(result.path) : "null");
  out_ << '}';
}

void JsonReport::finish(bool passed) {
  out_ << "],\n"
       << fmt::format(R"( "summary": {{"passed": {}, "failed": {}, "skipped": 0, "errors": {}}},)", passed_, failed_,
                      errors_)
       << '\n'
       << fmt::format(R"( "certified": {}, "pass": {}}})", certified_ > 0 && certified_ == passed_ + failed_, passed)
       << '\n';
}

}  // namespace pathproof
