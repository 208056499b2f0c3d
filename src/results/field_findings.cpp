#include "results/field_findings.h"

#include <fmt/format.h>

namespace pathproof::inline results {

Judgement judgement_of(const Finding& finding, const std::string& place) {
  const std::optional<Verdict> namesake = kVerdictNames.parse(finding.kind.name);
  return {.verdict = namesake.value_or(Verdict::illegal),
          .reason = fmt::format("at {}, {}", place, finding.message),
          .mark = finding.places.front(),
          .fault = finding.kind.name};
}

Judgement judgement_of_a_pass(const FieldVerdict& verdict) {
  return {.verdict = Verdict::optimal,
          .worst_ratio = verdict.worst_ratio,
          .caveats = {verdict.needed_tolerance, verdict.worst_followed_ratio.value_or(1)}};
}

}  // namespace pathproof::results
