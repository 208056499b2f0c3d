#include "results/tally.h"

#include <cmath>

namespace pathproof {
namespace {

void count(SolverTally& tally, bool passed, double micros, std::optional<std::uint64_t> expanded,
           const ReferenceResult& reference) {
  ++tally.queries;
  if (!passed) ++tally.failed;
  tally.micros.push_back(static_cast<float>(micros));
  if (!expanded) return;
  tally.expanded = tally.expanded.value_or(0) + *expanded;
  tally.reference_expanded += reference.expanded;
}

}  // namespace

double SolverTally::quantile(double share) const {
  if (micros.empty()) return 0;
  std::vector<float> times = micros;
  const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(times.size())));
  const auto place = times.begin() + std::max<std::ptrdiff_t>(rank - 1, 0);
  std::nth_element(times.begin(), place, times.end());
  return *place;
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
      count(tally, result.passed(), result.micros, result.expanded, query.reference);
      tally.worst_ratio = std::max(tally.worst_ratio, result.ratio());
    }
  }
}

}  // namespace pathproof
