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

}  // namespace pathproof::results
