#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/os/shell.h"
#include "base/text.h"
#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/combinations.h"
#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

/// Larger maps are slow to judge again, and say nothing new about rules.
constexpr std::size_t kLargestReread = 5000;
constexpr std::size_t kMostReread = 6000;

struct Theory {
  Reading reading;
  Cause cause = kCostCause;
  std::vector<std::string> flags;
  /// Completes "the answers are right ...", where flags do not say it all.
  std::string words;
  /// It changes what steps cost, beside what its cause says.
  bool changes_costs_too = false;
};

std::vector<Rules> other_rules(const Rules& given, std::optional<double> claimed_length) {
  std::vector<double> lengths{given.diagonal_cost};
  if (claimed_length) lengths.push_back(*claimed_length);
  lengths.insert(lengths.end(), kCommonDiagonalCosts.begin(), kCommonDiagonalCosts.end());
  std::vector<Rules> all;
  Rules rules = given;
  for (const Charge charge : {Charge::entered, Charge::left, Charge::mean}) {
    std::tie(rules.charge, rules.cost_model, rules.diagonal) = std::tuple(charge, given.cost_model, false);
    for (const Hex hex : {Hex::odd_r, Hex::even_r, Hex::odd_q, Hex::even_q, Hex::none}) {
      rules.hex = hex;
      if (!conflict_in(rules, false)) all.push_back(rules.in_force());
    }
    rules.diagonal = true;
    for (const CostModel model : {CostModel::multiply, CostModel::add}) {
      for (const Corners corners : {Corners::forbid, Corners::one_side, Corners::allow}) {
        for (const double length : lengths) {
          std::tie(rules.cost_model, rules.corners, rules.diagonal_cost) = std::tie(model, corners, length);
          all.push_back(rules);
        }
      }
    }
  }
  return all;
}

bool has_long_step(const Observation& seen) {
  Point last = seen.start;
  return std::ranges::any_of(seen.answer.path, [&](Point point) {
    const Point from = std::exchange(last, point);
    return std::max(std::abs(point.x - from.x), std::abs(point.y - from.y)) > 1;
  });
}

/// The given one, and each looser one that some failed path looks like.
std::vector<PathStyle> styles_to_try(const Evidence& evidence, PathStyle given) {
  std::vector<PathStyle> styles{given};
  for (const PathStyle style : {PathStyle::waypoints, PathStyle::any_angle}) {
    if (style > given && count_where(evidence.failures, has_long_step) > 0) styles.push_back(style);
  }
  const CaseOptions& cases = cases_of(evidence);
  const bool are_maps_plain = cases.terrain == Terrain::none && !cases.heights && !cases.links && !cases.thin_walls;
  if (given != PathStyle::continuous && are_maps_plain && count_where(evidence.failures, leaves_the_centres) > 0)
    styles.push_back(PathStyle::continuous);
  return styles;
}

bool is_worth_trying(const Rules& rules, PathStyle style, const Rules& given) {
  if (!is_any_angle(style)) return true;
  // Lines can beat a 4-way optimum, so that reading would excuse any 8-way path.
  if (!rules.diagonal && given.diagonal) return false;
  return !why_no_lines(rules) && (style != PathStyle::continuous || rules.corners != Corners::allow);
}

/// Every mix of rules, terrain and path style that flags can ask for, the fewest flags first.
Cause cause_of_difference(const Rules& given, const Rules& other) {
  if (other.hex != given.hex) return kNeighboursCause;
  return other.diagonal && (!given.diagonal || other.corners != given.corners) ? kCornerCause : kCostCause;
}

void add_other_flags(std::vector<Theory>& theories, const Evidence& evidence, const Reading& given) {
  const std::ptrdiff_t first = std::ssize(theories);
  const std::vector<PathStyle> styles = styles_to_try(evidence, given.style);
  for (const Rules& rules : other_rules(given.rules, claimed_diagonal_cost(evidence.failures))) {
    for (const PathStyle style : styles) {
      if (!is_worth_trying(rules, style, given.rules)) continue;
      Theory theory{{rules, style}, cause_of_difference(given.rules, rules), flags_between(given.rules, rules)};
      if (style != given.style) {
        theory.cause = kOutputCause;
        theory.flags.insert(theory.flags.end(), {"--path-style", std::string(kPathStyleNames[style])});
      }
      const bool charges_otherwise = rules.charge != given.rules.charge || rules.cost_model != given.rules.cost_model;
      theory.changes_costs_too =
          charges_otherwise ||
          (given.rules.diagonal && rules.diagonal_cost != given.rules.diagonal_cost && rules.diagonal);
      if (!theory.flags.empty()) theories.push_back(theory);
      if (cases_of(evidence).terrain == Terrain::none || charges_otherwise) continue;
      theory.changes_costs_too = true;
      theory.reading.tile_cost = [](double) { return 1.0; };
      theory.flags.insert(theory.flags.end(), {"--terrain", "none"});
      theory.words = "if terrain is ignored, as under " + shell_words(theory.flags);
      theories.push_back(theory);
    }
  }
  std::ranges::stable_sort(theories.begin() + first, theories.end(), {},
                           [](const Theory& one) { return one.flags.size(); });
}

/// Each alone, since a mix of these with the others would be too many to try.
void add_other_turns_and_ends(std::vector<Theory>& theories, const Reading& given) {
  const auto add = [&](Cause cause, const Rules& rules) {
    if (rules.in_force() == given.rules || conflict_in(rules, false) ||
        (is_any_angle(given.style) && why_no_lines(rules)))
      return;
    theories.push_back({{rules.in_force(), given.style}, cause, flags_between(given.rules, rules.in_force())});
  };
  Rules rules = given.rules;
  for (const AllowBlocked ends : {AllowBlocked::none, AllowBlocked::start, AllowBlocked::goal, AllowBlocked::both}) {
    rules.allow_blocked = ends;
    add(kEndpointCause, rules);
  }
  rules = given.rules;
  for (const double cost : {given.rules.turn_cost, 0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0}) {
    for (const TurnCharge charge : {TurnCharge::flat, TurnCharge::angle}) {
      std::tie(rules.turn_cost, rules.turn_charge) = std::tie(cost, charge);
      add(kCostCause, rules);
    }
  }
}

void add_misread_thin_walls(std::vector<Theory>& theories, const Reading& given) {
  const auto only = [&](const char* words, bool (*is_blocked)(const Grid&, Cell from, Cell to)) {
    const auto fix = [is_blocked](Grid& grid) {
      std::vector<ThinWall> walls;
      for (const auto& [from, to] : grid.thin_walls()) {
        if (is_blocked(grid, from, to)) walls.push_back({from, to});
        if (is_blocked(grid, to, from)) walls.push_back({to, from});
      }
      grid.set_thin_walls(walls);
    };
    theories.push_back({{.rules = given.rules, .style = given.style, .reread_map = fix}, kNeighboursCause, {}, words});
  };
  only("if thin walls are ignored", [](const Grid&, Cell, Cell) { return false; });
  only("if a one-way wall blocks both ways", [](const Grid&, Cell, Cell) { return true; });
  only("if a one-way wall blocks the other way",
       [](const Grid& grid, Cell from, Cell to) { return grid.has_thin_wall(to, from); });
  only("if a thin wall is seen only from its left or upper side",
       [](const Grid& grid, Cell from, Cell to) { return from < to && grid.has_thin_wall(from, to); });
  only("if a thin wall is seen only from its right or lower side",
       [](const Grid& grid, Cell from, Cell to) { return to < from && grid.has_thin_wall(from, to); });
}

void add_slips(std::vector<Theory>& theories, const Reading& given) {
  const auto path_is = [&](Cause cause, const char* words, std::function<void(Path&, const Observation&)> fix) {
    theories.push_back({{given.rules, given.style, {}, std::move(fix), true}, cause, {}, words});
  };
  const auto points_are = [&](const char* words, Point (*fix)(Point, const Grid&)) {
    path_is(kAxesCause, words, [fix](Path& path, const Observation& seen) {
      for (Point& point : path) point = fix(point, grid_of(seen));
    });
  };
  const auto tiles_are = [&](const char* words, double (*cost)(double)) {
    theories.push_back({{given.rules, given.style, cost, {}, true}, kCostCause, {}, words});
  };
  path_is(kOutputCause, "when read backwards", [](Path& path, const Observation&) { std::ranges::reverse(path); });
  path_is(kOutputCause, "with the goal added at the end",
          [](Path& path, const Observation& seen) { path.push_back(seen.goal); });
  points_are("with x and y swapped", [](Point p, const Grid&) { return Point{p.y, p.x}; });
  points_are("when counted from 1", [](Point p, const Grid&) { return Point{p.x - 1, p.y - 1}; });
  points_are("with y running upwards", [](Point p, const Grid& grid) { return Point{p.x, grid.height() - 1 - p.y}; });
  points_are("when cell centres are at halves", [](Point p, const Grid&) { return Point{p.x - 0.5, p.y - 0.5}; });
  tiles_are("if tile costs are rounded down to whole numbers",
            [](double cost) { return std::max(std::floor(cost), 1.0); });
  tiles_are("if tile costs are rounded to whole numbers", [](double cost) { return std::max(std::round(cost), 1.0); });
  tiles_are("if tile costs are rounded up to whole numbers", [](double cost) { return std::ceil(cost); });
  tiles_are("if no tile costs under 1", [](double cost) { return std::max(cost, 1.0); });
  tiles_are("if each tile's cost is squared", [](double cost) { return cost * cost; });
  tiles_are("if each tile costs 1 more", [](double cost) { return cost + 1; });
}

void add_misread_layouts(std::vector<Theory>& theories, const Reading& given) {
  const auto cell_is = [&](const char* words, std::size_t (*index)(Cell, const Grid&)) {
    const auto fix = [index](Grid& grid) {
      const std::vector<double> costs = grid.costs();
      for_each_cell(grid, [&](Cell cell) { grid.set_cost(cell, costs[index(cell, grid)]); });
    };
    theories.push_back({{.rules = given.rules, .style = given.style, .reread_map = fix}, kAxesCause, {}, words});
  };
  cell_is("if the map's costs are read column after column",
          [](Cell cell, const Grid& grid) { return static_cast<std::size_t>(cell.x) * grid.height() + cell.y; });
  cell_is("if the map's rows are read from the bottom up", [](Cell cell, const Grid& grid) {
    return grid.index({cell.x, grid.height() - 1 - cell.y});
  });
}

void charge_costliest_covered(Grid& grid, int size) {
  const Grid original = grid;
  for_each_cell(original, [&](Cell cell) {
    for_each_cell(Rect{cell, size, size}.within(grid.area()), [&](Cell covered) {
      if (original.is_open(cell)) grid.set_cost(cell, std::max(grid.cost(cell), original.cost(covered)));
    });
  });
}

void add_misread_links(std::vector<Theory>& theories, const Reading& given) {
  using Links = std::vector<Link>;
  const auto each_is = [&](const char* words, const std::function<Links(const Link&, const Grid&)>& read) {
    const auto fix = [read](Grid& grid) {
      Links links;
      for (const Link& link : grid.links()) std::ranges::copy(read(link, grid), std::back_inserter(links));
      grid.set_links(std::move(links));
    };
    theories.push_back({{.rules = given.rules, .style = given.style, .reread_map = fix}, kCostCause, {}, words});
  };
  each_is("if links are ignored", [](const Link&, const Grid&) { return Links(); });
  each_is("if every link runs both ways", [](const Link& link, const Grid&) {
    return Links{link, {link.to, link.from, link.cost}};
  });
  each_is("if a link also costs the tile at its end", [](const Link& link, const Grid& grid) {
    return Links{{link.from, link.to, link.cost + grid.cost(link.to)}};
  });
  each_is("if link costs are rounded down to whole numbers", [](const Link& link, const Grid&) {
    return Links{{link.from, link.to, std::max(std::floor(link.cost), 1.0)}};
  });
  each_is("if the height limits apply to links too", [rules = given.rules](const Link& link, const Grid& grid) {
    const double rise = grid.elevation(link.to) - grid.elevation(link.from);
    return rise > rules.max_step || -rise > rules.drop_limit() ? Links() : Links{link};
  });
}

/// Misreadings of the agent's size and the height limits.
void add_misread_agents(std::vector<Theory>& theories, const Reading& given) {
  const auto agent_is = [&](std::string words, int size, double step, double drop) {
    Reading reading = given;
    std::tie(reading.rules.agent_size, reading.rules.max_step, reading.rules.max_drop) = std::tie(size, step, drop);
    if (reading.rules != given.rules) theories.push_back({reading, kClearanceCause, {}, std::move(words)});
  };
  const int size = given.rules.agent_size;
  const double step = given.rules.max_step;
  const double drop = given.rules.drop_limit();
  for (const int other : {1, std::max(size - 1, 1), size == 1 ? 1 : size + 1})
    agent_is(fmt::format("for an agent of size {}, where this one has size {}", other, size), other, step, drop);
  agent_is("if heights are ignored", size, kNoLimit, kNoLimit);
  agent_is("if any drop is allowed", size, step, kNoLimit);
  agent_is("if max_step limits drops too", size, step, step);
  agent_is("with max_step and max_drop swapped", size, drop, step);
  agent_is("if a step of exactly the limit is too steep", size, step * 0.999, drop * 0.999);
  if (size > 1) {
    Reading reading = given;
    reading.reread_map = [size](Grid& grid) { charge_costliest_covered(grid, size); };
    theories.push_back(
        {reading, kCostCause, {}, "if the costliest cell under the agent is charged, not its top-left one"});
  }
}

/// Whether it breaks ties at random.
bool is_fickle(Evidence& evidence, const Observation& seen) {
  for (int round = 0; round < 8; ++round) {
    const std::optional<Observation> again = evidence.experiments.run(seen.alone());
    if (!again || again->answer.path != seen.answer.path) return true;
  }
  return false;
}

/// A search that goes by the number of steps may still heed terrain among routes of the same length, and then has
/// another fault. One that ignores terrain gives the same paths without it.
bool answers_otherwise_without_terrain(Evidence& evidence, const Theory& theory) {
  if (std::ranges::count(theory.flags, "--terrain") == 0) return false;
  return std::ranges::any_of(sample_of(of_size(evidence.failures, 10, kLargestExplained), 30),
                             [&](const Observation* seen) {
                               GridScenario plain = from_model(seen->alone());
                               plain.grid = recosted(plain.grid, theory.reading.tile_cost);

                               const std::optional<Observation> again = evidence.experiments.run(to_model(plain));
                               return again && again->answer.path != seen->answer.path && !is_fickle(evidence, *seen);
                             });
}

/// A port that reads the rules it is sent may answer otherwise under the flags, so ask it.
bool passes_when_asked_so(Evidence& evidence, const Theory& theory) {
  for (const Observation* seen : sample_of(evidence.failures, 12)) {
    GridScenario scenario = from_model(seen->alone());
    scenario.rules = theory.reading.rules;
    if (theory.reading.tile_cost) scenario.grid = recosted(scenario.grid, theory.reading.tile_cost);
    const std::optional<Observation> again = evidence.experiments.run(to_model(scenario));
    if (again && count_failures({&*again}, theory.reading, evidence.options().standard, 1) > 0) return false;
  }
  return true;
}

}  // namespace

void GridGate::reread_answers(Evidence& evidence) const {
  const Standard& standard = evidence.options().standard;
  const Observations failures = sample_of(of_size(evidence.failures, 1, kLargestReread), kMostReread);
  const Observations passes = sample_of(of_size(evidence.passes, 1, kLargestReread), kMostReread);
  if (failures.empty() || find_size_blind_corners(evidence) || find_paths_cut_at_zero(evidence)) return;
  // The failures go first, since they refute most theories at once.
  const auto fits = [&](const Reading& reading) {
    return count_failures(failures, reading, standard, 1) == 0 && count_failures(passes, reading, standard, 1) == 0;
  };
  const auto words_for = [&](const Theory& theory) {
    return fmt::format("all {} answers judged again, {} failures among them, are right {}",
                       failures.size() + passes.size(), failures.size(),
                       theory.words.empty() ? "under " + shell_words(theory.flags) : theory.words);
  };

  const Reading given{options_.rules.in_force(), standard.style};
  std::vector<Theory> theories;
  add_misread_agents(theories, given);
  if (options_.links) add_misread_links(theories, given);
  if (options_.thin_walls) add_misread_thin_walls(theories, given);
  theories.push_back(
      {{.rules = given.rules, .style = given.style, .allows_partial = true}, kEndpointCause, {"--partial"}});
  add_other_flags(theories, evidence, given);
  add_other_turns_and_ends(theories, given);
  // A slip's claims are not judged, so it would fit any port whose only fault is its claims.
  const bool only_claims =
      evidence.all_failures([](const Observation& seen) { return seen.judgement.verdict == Verdict::wrong_cost; });
  if (!only_claims) add_slips(theories, given);
  add_misread_layouts(theories, given);
  // Where a diagonal costs two steps, all staircases tie, so even a search by Manhattan distance may seem right.
  const bool claims_costs =
      std::ranges::any_of(failures, [](const Observation* seen) { return seen->answer.claimed_cost.has_value(); });
  std::erase_if(theories, [&](const Theory& theory) {
    const Rules& rules = theory.reading.rules;
    return !claims_costs && given.rules.diagonal && rules.diagonal && rules.diagonal_cost == 2 &&
           given.rules.diagonal_cost != 2;
  });

  for (const Theory& theory : theories) {
    if (!fits(theory.reading)) continue;
    if (answers_otherwise_without_terrain(evidence, theory)) return;
    const bool flags_help = !theory.flags.empty() && passes_when_asked_so(evidence, theory);
    evidence.add(theory.cause, 0.97, words_for(theory), flags_help ? theory.flags : std::vector<std::string>());
    if (theory.changes_costs_too && theory.cause != kCostCause)
      evidence.hints.emplace_back(Hint(evidence.hints.back())).cause = kCostCause;
    return;
  }
  if (only_claims) return;
  for (Theory& theory : theories) {
    theory.reading.ignores_claims = true;
    if (fits(theory.reading) && !answers_otherwise_without_terrain(evidence, theory))
      return evidence.add(theory.cause, 0.96, words_for(theory) + ", but for the costs that they claim");
  }
}

}  // namespace pathproof::grid
