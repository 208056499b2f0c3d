#include "spaces/grid/gate/probe/probe.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <limits>

#include "base/text.h"
#include "gate/hints/evidence.h"
#include "spaces/grid/cases/rule_cases.h"
#include "spaces/grid/gate/grid_gate.h"
#include "spaces/grid/gate/probe/pricing.h"
#include "spaces/grid/model/grid_oracle.h"
#include "verify/check.h"

namespace pathproof::grid {
namespace {

constexpr int kMostDeaths = 3;
constexpr int kMostRefits = 20;
constexpr std::size_t kSeededMaps = 60;
constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

std::vector<GridScenario> seeded_maps(const CaseOptions& options) {
  std::vector<GridScenario> cases;
  for (std::size_t i = 0; i < kSeededMaps; ++i) {
    const Family family =
        options.terrain == Terrain::none ? std::array{Family::noise, Family::field}[i % 2] : Family::patches;
    const Cell size{4 + static_cast<int>(i % 5), 4 + static_cast<int>(i % 4)};
    cases.push_back(seeded_case(options, i, family, size).scenario);
  }
  return cases;
}

/// Whether a query has a path under the strictest rules, once its ends are ground. Many ports that break without a path
/// have rules all the same. The queries on 2x2 cells tell the corner rule, and are always asked.
bool is_worth_asking(const Grid& grid, const Query& query) {
  if (query.start == query.goal) return false;
  return grid.costs().size() == 4 ||
         GridOracle(grid, {.allow_blocked = AllowBlocked::both}).ask(query.start, query.goal, false).cost;
}

/// Something that a port need not know, and that the gate asks only under a flag.
struct Extra {
  const char* topic;
  /// What is found of a port that knows it, and of one that does not.
  const char* with;
  const char* without;
  void (*turn)(CaseOptions&, bool on);
  bool (*is_in)(const Observation&);
};

void allow_ends(Rules& rules, bool start, bool goal) {
  rules.allow_blocked = static_cast<AllowBlocked>((start ? 1 : 0) + (goal ? 2 : 0));
}

constexpr std::array<Extra, 4> kExtras{
    {{"terrain", "fractional", "whole",
      [](CaseOptions& cases, bool on) { cases.terrain = on ? Terrain::fractional : Terrain::whole; },
      [](const Observation& seen) {
        return std::ranges::any_of(grid_of(seen).costs(), [](double cost) { return cost != std::floor(cost); });
      }},
     {"thin walls", "yes", "no", [](CaseOptions& cases, bool on) { cases.thin_walls = on; },
      [](const Observation& seen) { return grid_of(seen).has_thin_walls(); }},
     {"blocked start", "allowed", "no",
      [](CaseOptions& cases, bool on) { allow_ends(cases.rules, on, cases.rules.allows_blocked_goal()); },
      [](const Observation& seen) { return !grid_of(seen).is_open(start_of(seen)); }},
     {"blocked goal", "allowed", "no",
      [](CaseOptions& cases, bool on) { allow_ends(cases.rules, cases.rules.allows_blocked_start(), on); },
      [](const Observation& seen) { return !grid_of(seen).is_open(goal_of(seen)); }}}};

/// It finds how the port moves, then what it pays, then which extras it knows. Last, it puts the port through the
/// gate's maps. A failure there is more evidence, under which other costs may fit.
class Prober {
 public:
  Prober(Port& port, std::size_t seeded_cases, const std::function<void(double)>& on_progress)
      : port_(port), seeded_cases_(seeded_cases), on_progress_(on_progress) {}

  ProbeResult run() {
    if (find_movement() && find_costs_on_plain_ground() && find_terrain()) {
      for (const Extra& extra : kExtras) try_extra(extra);
      confirm();
    }
    if (has_costs_) note_costs();
    result_.findings.insert(result_.findings.end(), extras_.begin(), extras_.end());
    if (!result_.error.empty()) {
      result_.log = port_.log_tail();
      return result_;
    }
    std::vector<std::string>& flags = result_.flags = flags_between({}, cases_.rules);
    if (cases_.terrain != Terrain::whole)
      flags.insert(flags.end(), {"--terrain", std::string(kTerrainNames[cases_.terrain])});
    if (cases_.thin_walls) flags.emplace_back("--thin-walls");
    if (standard_.style != PathStyle::cells)
      flags.insert(flags.end(), {"--path-style", std::string(kPathStyleNames[standard_.style])});
    if (standard_.allows_partial) flags.emplace_back("--partial");
    return result_;
  }

 private:
  Reading reading() const {
    return {.rules = cases_.rules, .style = standard_.style, .allows_partial = standard_.allows_partial};
  }

  /// It gives up on a port that keeps dying. The answers include any breakdowns.
  Observations ask(const std::vector<GridScenario>& cases) {
    Observations asked;
    int deaths = 0;
    for (const GridScenario& one : cases) {
      const auto scenario = std::make_shared<const Scenario>(to_model(one));
      Observer observer(port_, scenario, standard_);
      for (const Query& query : scenario->queries) {
        if (!is_worth_asking(one.grid, query)) continue;
        asked.push_back(&observations_.emplace_back(observer.ask(query)));
        ++result_.queries;
        // A time-out is too slow to wait for again.
        if (asked.back()->answer.ended_process() &&
            (++deaths > kMostDeaths || asked.back()->judgement.verdict == Verdict::timeout))
          return asked;
      }
    }
    return asked;
  }

  void add_evidence(const Observations& more) { evidence_.insert(evidence_.end(), more.begin(), more.end()); }

  /// Takes the costs that fit all the evidence, if any do.
  bool refit() {
    const std::optional<Reading> found = PricingSearch(CheckOptions().port_standard()).fit(evidence_, reading());
    if (found)
      std::tie(cases_.rules, standard_.allows_partial, has_costs_) =
          std::tuple(found->rules, found->allows_partial, true);
    return found.has_value();
  }

  /// Returns false.
  bool give_up() {
    const Observations wrong = failures_under(evidence_, reading(), standard_, kAll);
    result_.unexplained = wrong.size();
    result_.error =
        fmt::format("no rules fit.{} To see why, run 'pathproof gate' with the rules that the port is meant to follow",
                    wrong.empty() ? "" : describe_wrong(*std::ranges::min(wrong, {}, &Observation::places)));
    return false;
  }

  std::string describe_wrong(const Observation& seen) const {
    GridOracle oracle(grid_of(seen), rules_for(standard_.style, cases_.rules));
    const Judgement judgement = judge_again(seen.answer, seen.query, oracle, standard_);
    return fmt::format(" Under those above, from {} to {} on a {} map, the answer is {}: {}.",
                       to_string(start_of(seen)), to_string(goal_of(seen)), seen.map->size_text(),
                       kVerdictNames[judgement.verdict], judgement.reason);
  }

  /// By legality alone, so that a port with a fault in its search still shows how it moves.
  bool find_movement() {
    std::vector<GridScenario> maps = exhaustive_cases(cases_);
    std::erase_if(maps, [](const GridScenario& one) { return one.grid.costs().size() > 4; });
    for (GridScenario& seeded : seeded_maps(cases_)) maps.push_back(std::move(seeded));
    evidence_ = ask(maps);
    Observations paths = evidence_;
    std::erase_if(paths, [](const Observation* seen) { return seen->answer.path.empty(); });

    Standard legal = standard_;
    legal.bound.reset();
    Reading best;
    std::size_t fewest = kAll;
    for (const Reading& candidate : ways_to_move(count_where(paths, leaves_the_centres) > 0)) {
      const std::size_t illegal = count_failures(paths, candidate, legal, fewest);
      if (illegal < fewest) std::tie(best, fewest) = std::tie(candidate, illegal);
    }
    if (const auto& breakdown = evidence_.back()->answer.breakdown;
        breakdown && (breakdown->ended_process || paths.empty())) {
      result_.error = "the port breaks down: " + breakdown->reason;
    } else if (2 * fewest >= paths.size()) {
      result_.error = "no rules fit: most of its answers are no legal paths under any; 'pathproof gate' will show why";
    }
    if (!result_.error.empty()) return false;

    std::tie(cases_.rules, standard_.style) = std::tie(best.rules, best.style);
    const std::string evidence =
        fmt::format("{} of {} answers are legal under this", paths.size() - fewest, paths.size());
    const Rules& rules = cases_.rules;
    result_.findings.push_back({"movement",
                                rules.has_hexes() ? fmt::format("hex {}", kHexNames[rules.hex])
                                : rules.diagonal  ? "8-way"
                                                  : "4-way",
                                evidence});
    if (rules.diagonal) result_.findings.push_back({"corners", std::string(kCornersNames[rules.corners]), evidence});
    result_.findings.push_back({"path style", std::string(kPathStyleNames[standard_.style]), evidence});
    return true;
  }

  /// The strictest first.
  static std::vector<Reading> ways_to_move(bool may_be_continuous) {
    std::vector<Reading> ways;
    for (const PathStyle style : {PathStyle::cells, PathStyle::waypoints, PathStyle::any_angle}) {
      const auto add = [&](const Rules& rules) {
        ways.push_back({.rules = rules, .style = style, .ignores_claims = true});
      };
      // Lines are diagonal on any map, so only their costs could tell 4-way from 8-way.
      if (style != PathStyle::any_angle) {
        add({});
        for (const Hex hex : kHexLayouts) add({.hex = hex});
      }
      for (const Corners corners : {Corners::forbid, Corners::one_side, Corners::allow}) add({true, corners});
    }
    if (may_be_continuous) ways.push_back({.rules = {true}, .style = PathStyle::continuous, .ignores_claims = true});
    return ways;
  }

  bool find_costs_on_plain_ground() {
    if (is_any_angle(standard_.style)) return refit() || give_up();
    if (cases_.rules.diagonal && !claimed_diagonal_cost(evidence_)) {
      for (const double length : {1.15, 1.4, 1.6, 1.85}) add_evidence(ask(diagonal_races(cases_.rules, length)));
    }
    add_evidence(ask(turn_races(cases_.rules, Terrain::none)));
    return refit() || give_up();
  }

  /// A port that only gets terrain wrong must not pass for one that ignores it.
  bool find_terrain() {
    if (standard_.style == PathStyle::continuous) return true;
    const Observations asked = ask(seeded_maps({cases_.rules, Terrain::whole}));
    const std::size_t earlier = evidence_.size();
    add_evidence(asked);
    if (refit()) {
      cases_.terrain = Terrain::whole;
      return true;
    }
    Reading blind = reading();
    blind.tile_cost = [](double) { return 1.0; };
    const std::size_t refused = count_where(asked, [](const Observation& seen) { return seen.answer.path.empty(); });
    const bool ignores_costs = count_failures(asked, blind, standard_, 1) == 0;
    if (!ignores_costs && refused * 4 <= asked.size()) return give_up();
    extras_.push_back({"terrain", "none",
                       ignores_costs ? fmt::format("all {} answers are optimal if costs are ignored", asked.size())
                                     : fmt::format("it gives no path in {} of {} queries over costly ground", refused,
                                                   asked.size())});
    evidence_.resize(earlier);
    return true;
  }

  void try_extra(const Extra& extra) {
    CaseOptions with = cases_;
    extra.turn(with, true);
    const bool is_about_costs = with.terrain != cases_.terrain;
    if (is_about_costs ? cases_.terrain == Terrain::none : with.thin_walls && standard_.style == PathStyle::continuous)
      return;
    // Its own rules are what is asked for, so the port is told none that it might just obey.
    std::vector<GridScenario> maps = seeded_maps({.rules = with.rules,
                                                  .terrain = is_about_costs ? with.terrain : Terrain::none,
                                                  .thin_walls = with.thin_walls && !cases_.thin_walls});
    for (GridScenario& map : maps) map.rules.allow_blocked = AllowBlocked::none;
    Observations asked = ask(maps);
    std::erase_if(asked, [&](const Observation* seen) { return !extra.is_in(*seen); });
    Reading extended = reading();
    extended.rules = with.rules;
    std::size_t wrong = count_failures(asked, extended, standard_, kAll);
    if (wrong > 0) {
      // These maps may tell apart two sets of costs that the earlier ones could not.
      Observations all = asked;
      all.insert(all.end(), evidence_.begin(), evidence_.end());
      const std::optional<Reading> other = PricingSearch(CheckOptions().port_standard()).fit(all, extended);
      if (other && other->allows_partial == extended.allows_partial)
        std::tie(with.rules, wrong) = std::tuple(other->rules, 0);
    }
    const bool is_known = wrong == 0 && !asked.empty();
    extras_.push_back({extra.topic, is_known ? extra.with : extra.without,
                       fmt::format("{} of {} answers with it are optimal", asked.size() - wrong, asked.size())});
    if (!is_known) return;
    cases_ = with;
    add_evidence(asked);
  }

  /// The first failure on the gate's maps, under the rules so far.
  const Observation* first_failure_in_the_gate() {
    const GridGate gate(cases_, standard_.style);
    const std::size_t cases = gate.fixed_cases() + seeded_cases_;
    port_.restart();
    confirmed_ = 0;
    for (std::size_t index = 0; index < cases; ++index) {
      on_progress_(static_cast<double>(index) / static_cast<double>(cases));
      const auto scenario = std::make_shared<const Scenario>(gate.case_at(index).scenario);
      Observer observer(port_, scenario, standard_);
      for (const Query& query : scenario->queries) {
        Observation seen = observer.ask(query);
        ++result_.queries;
        if (!seen.passed()) return &observations_.emplace_back(std::move(seen));
        ++confirmed_;
      }
    }
    return nullptr;
  }

  void confirm() {
    int refits = 0;
    while (const Observation* failure = first_failure_in_the_gate()) {
      evidence_.push_back(failure);
      if (++refits <= kMostRefits && refit()) continue;
      const auto* const extra = std::ranges::find_if(kExtras, [&](const Extra& one) { return one.is_in(*failure); });
      if (extra == kExtras.end()) {
        give_up();
        return;
      }
      extra->turn(cases_, false);
      std::erase_if(evidence_, [&](const Observation* seen) { return extra->is_in(*seen); });
      *std::ranges::find(extras_, extra->topic, &ProbeResult::Finding::topic) = {
          extra->topic, extra->without, "the gate finds a wrong answer with it"};
    }
    extras_.push_back({"gate", "passed", fmt::format("all {} of its queries, under these flags", confirmed_)});
  }

  void note_costs() {
    const Rules& rules = cases_.rules;
    const std::string evidence = fmt::format("{} of {} answers are optimal under this",
                                             evidence_.size() - result_.unexplained, evidence_.size());
    const auto note = [&](const char* topic, std::string_view value) {
      result_.findings.push_back({topic, std::string(value), evidence});
    };
    if (rules.diagonal && !is_any_angle(standard_.style))
      note("diagonal cost", fmt::format("{:.6g}", rules.diagonal_cost));
    if (cases_.terrain != Terrain::none) note("charge", kChargeNames[rules.charge]);
    if (is_any_angle(standard_.style)) return;
    if (cases_.terrain != Terrain::none && rules.diagonal) note("cost model", kCostModelNames[rules.cost_model]);
    note("turn cost", fmt::format("{}", rules.turn_cost));
    if (rules.charges_turns()) note("turn charge", kTurnChargeNames[rules.turn_charge]);
  }

  Port& port_;
  std::size_t seeded_cases_;
  const std::function<void(double)>& on_progress_;
  /// These two are what has been found so far.
  CaseOptions cases_{{.diagonal = true}, Terrain::none};
  Standard standard_ = CheckOptions().port_standard();
  bool has_costs_ = false;
  std::deque<Observation> observations_;
  /// The answers that any rules must explain.
  Observations evidence_;
  std::size_t confirmed_ = 0;
  std::vector<ProbeResult::Finding> extras_;
  ProbeResult result_;
};

}  // namespace

ProbeResult run_probe(Port& port, std::size_t seeded_cases, const std::function<void(double)>& on_progress) {
  return Prober(port, seeded_cases, on_progress).run();
}

}  // namespace pathproof::grid
