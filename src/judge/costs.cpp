#include "judge/costs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pathproof::inline judge {

double with_tolerance(double cost, const Standard& standard) {
  return cost * (1 + std::max(standard.tolerance, kRounding));
}

std::pair<std::string, std::string> contrast(double first, double second) {
  for (int decimals = 3;; decimals += 3) {
    std::pair texts{fmt::format("{:.{}f}", first, decimals), fmt::format("{:.{}f}", second, decimals)};
    if (texts.first != texts.second || decimals >= 18) return texts;
  }
}

std::optional<Judgement> check_claim(double cost, std::optional<double> claimed, const Standard& standard) {
  if (!claimed || std::abs(*claimed - cost) <= cost * standard.claim_tolerance) return std::nullopt;
  const auto [said, real] = contrast(*claimed, cost);
  return Judgement{Verdict::wrong_cost, cost, fmt::format("claims a cost of {}, but the path costs {}", said, real)};
}

Judgement judge_refusal(Status reported, Status ends, std::optional<double> optimum) {
  if (optimum)
    return {Verdict::missed_path, std::nullopt, fmt::format("gave no path, but there is one of cost {:.3f}", *optimum)};
  if (reported == Status::no_path || reported == ends) return {Verdict::no_path};
  return {Verdict::illegal, std::nullopt,
          fmt::format("reported {}, but the status is {}", kStatusNames[reported],
                      kStatusNames[ends == Status::found ? Status::no_path : ends])};
}

Judgement judge_cost(double cost, std::optional<double> claimed, std::optional<double> reference_cost,
                     const Standard& standard) {
  if (!reference_cost) return {Verdict::reference_error, cost, our_bug("a legal path exists where it found none")};
  const double optimum = *reference_cost;
  // Fixed, so that no flag can hide a fault in the reference.
  constexpr double kReferenceTolerance = 1e-9;
  if (!is_any_angle(standard.style) && cost < optimum * (1 - kReferenceTolerance)) {
    const auto [found, best] = contrast(cost, optimum);
    return {Verdict::reference_error, cost, our_bug(fmt::format("a legal path costs {}, under its {}", found, best))};
  }
  const double limit = with_tolerance(optimum, standard);
  if (standard.bound && cost > limit * *standard.bound) {
    const auto [found, best] = contrast(cost, optimum);
    std::string reason = fmt::format("the path costs {}, but the optimum is {}", found, best);
    if (*standard.bound > 1)
      reason += fmt::format(" and the bound of {} allows {:.3f}", *standard.bound, optimum * *standard.bound);
    return {Verdict::suboptimal, cost, reason};
  }
  return check_claim(cost, claimed, standard)
      .value_or(Judgement{cost <= limit ? Verdict::optimal : Verdict::within_bound, cost});
}

std::optional<Judgement> check_budget(std::optional<std::uint64_t> expanded, const Standard& standard) {
  if (!standard.max_expansions) return std::nullopt;
  if (!expanded)
    return Judgement{Verdict::protocol, std::nullopt, "--max-expansions needs \"expanded\" in every answer"};
  if (*expanded <= *standard.max_expansions) return std::nullopt;
  return Judgement{Verdict::over_budget, std::nullopt,
                   fmt::format("expanded {}, over the budget of {}", *expanded, *standard.max_expansions)};
}

std::optional<std::string> check_expectation(const Expectation& expect, const ReferenceResult& reference) {
  const Status status = reference.status;
  const std::optional<double> cost = reference.cost;
  if (expect.places && expect.places != reference.places)
    return fmt::format("expected {} places, but the reference finds {}", *expect.places, reference.places.value_or(0));
  const auto differs = [&](std::string_view wanted) {
    return fmt::format(
        "expected {}, but the reference {}", wanted,
        cost ? fmt::format("found a path of cost {:.3f}", *cost) : fmt::format("says {}", kStatusNames[status]));
  };
  switch (expect.kind) {
    case Expectation::Kind::waived: break;
    case Expectation::Kind::unstated:
      if (!cost) return differs("a path");
      break;
    case Expectation::Kind::unreachable:
      if (cost) return differs("no path");
      break;
    case Expectation::Kind::status:
      if (status != expect.status) return differs(kStatusNames[expect.status]);
      break;
    case Expectation::Kind::cost:
      if (!cost) return differs(fmt::format("a cost of {:.3f}", expect.cost));
      if (!(std::abs(*cost - expect.cost) <= expect.margin)) {
        const auto [wanted, found] = contrast(expect.cost, *cost);
        return fmt::format("expected a cost of {}, but the optimum is {}", wanted, found);
      }
      break;
  }
  return std::nullopt;
}

std::string our_bug(const std::string& what) {
  return "the reference is wrong: " + what + ". This is a bug in pathproof; please report it with this map";
}

}  // namespace pathproof::judge
