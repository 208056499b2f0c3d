#include "results/tally.h"

#include <cmath>

namespace pathproof {
namespace {

constexpr double kTimeStep = 1.01;

void count(SolverTally& tally, bool passed, double micros, std::optional<std::uint64_t> expanded,
           const ReferenceResult& reference) {
  ++tally.queries;
  if (!passed) ++tally.failed;
  ++tally.times[static_cast<int>(std::ceil(std::log(std::max(micros, 1e-3)) / std::log(kTimeStep)))];
  tally.worst_micros = std::max(tally.worst_micros, micros);
  if (!expanded) return;
  tally.expanded = tally.expanded.value_or(0) + *expanded;
  tally.reference_expanded += reference.expanded;
}

}  // namespace

double SolverTally::quantile(double share) const {
  std::size_t within = 0;
  for (const auto& [step, number] : times) {
    within += number;
    if (static_cast<double>(within) >= share * static_cast<double>(queries))
      return std::min(std::pow(kTimeStep, step), worst_micros);
  }
  return 0;
}

SolverTally& Tally::named(const std::string& name) {
  for (SolverTally& tally : solvers_) {
    if (tally.name == name) return tally;
  }
  return solvers_.emplace_back(SolverTally{name});
}

void Tally::add(const MapResult& map) {
  SolverTally& reference = named("reference");
  for (const QueryResult& query : map.queries) {
    const bool passed = query.unmet.empty() && query.reference.error.empty();
    count(reference, passed, query.reference.micros, query.reference.expanded, query.reference);
  }
  for (std::size_t i = 0; i < map.solvers.size(); ++i) {
    SolverTally& tally = named(map.solvers[i].name);
    tally.prepare_micros += map.solvers[i].prepare_micros;
    for (const QueryResult& query : map.queries) {
      const SolverResult& result = query.results[i];
      if (result.skipped()) {
        if (tally.skipped++ == 0) tally.skip_reason = result.reason;
        continue;
      }
      tally.worst_shortest_ratio = std::max(tally.worst_shortest_ratio, result.shortest_ratio());
      count(tally, result.passed(), result.micros, result.expanded, query.reference);
      tally.worst_ratio = std::max(tally.worst_ratio, result.ratio());
    }
  }
}

}  // namespace pathproof
