#include "gate/hints/evidence.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>

namespace pathproof::inline gate {

bool Evidence::all_failures(const Test& holds) const {
  return count_where(failures, holds) == failures.size();
}

std::string Evidence::the_failures() const {
  return failures.size() == 1 ? "the one failure" : fmt::format("all {} failures", failures.size());
}

std::size_t count_where(const Observations& observations, const Evidence::Test& holds) {
  return std::ranges::count_if(observations, [&](const Observation* seen) { return holds(*seen); });
}

Observations of_size(Observations observations, std::size_t fewest, std::size_t most) {
  std::erase_if(observations,
                [&](const Observation* seen) { return seen->places() < fewest || seen->places() > most; });
  return observations;
}

Observations sample_of(const Observations& observations, std::size_t count) {
  if (observations.size() <= count) return observations;
  Observations sample;
  for (std::size_t i = 0; i < count; ++i) sample.push_back(observations[i * observations.size() / count]);
  return sample;
}

std::optional<Observation> ask_trip(ExperimentRunner& experiments, const SharedMap& map, Place from, Place to) {
  return experiments.run({map, {{from, to}}});
}

bool lacks_step(ExperimentRunner& experiments, const Map& map, Place from, Place to) {
  const SharedMap bare = experiments.options().with_states().only_routes(map, std::array{Path{from, to}});
  const std::optional<Observation> step = ask_trip(experiments, bare, from, to);
  return step && !step->passed();
}

bool lacks_a_step(ExperimentRunner& experiments, const Observation& failure) {
  const Path& route = failure.reference.path;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (lacks_step(experiments, *failure.map, route[i - 1], route[i])) return true;
  }
  return false;
}

bool may_misread_the_map(const Observations& all_failures) {
  return std::ranges::any_of(all_failures, [](const Observation* seen) {
    const Verdict verdict = seen->judgement.verdict;
    return seen->reference.cost > 0 && (verdict == Verdict::missed_path || verdict == Verdict::illegal);
  });
}

void only_where(Evidence& evidence, Cause cause, double strength, std::string_view where, const Evidence::Test& trait) {
  if (!evidence.all_failures(trait)) return;
  const std::size_t others = evidence.passes.size() - count_where(evidence.passes, trait);
  const double share =
      1 - static_cast<double>(others) / static_cast<double>(evidence.passes.size() + evidence.failures.size());
  // A map's queries fail together, so maps are what count.
  double maps = 0;
  for (std::size_t i = 0; i < evidence.failures.size(); ++i)
    maps += i == 0 || evidence.failures[i]->scenario != evidence.failures[i - 1]->scenario ? 1 : 0;
  if (std::pow(share, maps) > 0.1) return;
  evidence.add(cause, strength,
               fmt::format("{} came {}; {} queries without that passed", evidence.the_failures(), where, others));
}

void find_limit(Evidence& evidence, Cause cause, double strength, std::string_view what, double least,
                const std::function<double(const Observation&)>& measure) {
  // Any slow search runs out of time on the largest map first.
  if (evidence.kind().verdict == Verdict::timeout) return;
  double threshold = measure(evidence.example.failure);
  for (const Observation* seen : evidence.failures) threshold = std::min(threshold, measure(*seen));
  if (threshold < least) return;
  const std::size_t failures = evidence.failures.size();
  const std::size_t above =
      failures + count_where(evidence.passes, [&](const Observation& seen) { return measure(seen) >= threshold; });
  const double rate = static_cast<double>(failures) / static_cast<double>(above);
  if (rate < 0.05) return;
  evidence.add(cause, strength * (0.7 + 0.3 * rate),
               fmt::format("it fails only where {} is {:.0f} or more, and there on {} of {} queries", what,
                           std::floor(threshold), failures, above));
}

}  // namespace pathproof::gate
