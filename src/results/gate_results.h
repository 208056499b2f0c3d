#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/path_quality.h"
#include "results/results.h"

namespace pathproof::inline results {

/// The word for a way in which real pathfinders go wrong. The gate has those of every space, and a space adds its own.
using Cause = std::string_view;

/// The first step of a port's trace that no correct search could take.
struct Proof {
  /// From 0.
  std::size_t step = 0;
  /// Beside each expansion of the trace, the true cost from there to the goal, in the trace's units.
  std::vector<double> costs_to_go;
};

struct Hint {
  Cause cause;
  std::string evidence;
  /// Arguments under which the port would pass, where there are such.
  std::vector<std::string> flags;
  /// From 0 to 1. Of the hints that fit a failure, the most specific is shown.
  double strength = 0;
  std::optional<Proof> proof;
};

/// Several causes fit a failure, and no experiment told them apart.
struct Doubt {
  std::vector<Cause> causes;
  std::string evidence;
  /// Completes "to decide,".
  std::string how_to_decide;
};

/// Something that a port with right answers does, and that may still break a game.
struct GateNote {
  std::string_view kind;
  std::string evidence;
  /// Makes it a failure, if any flag does.
  std::string_view flag;
};

struct GateFailure {
  /// Its last query is the one that fails. Every query has its expectation.
  Scenario fixture;
  SolverResult result;
  ReferenceResult reference;
  /// It failed again in a fresh process.
  bool reproduced = false;
  /// How many queries failed in this way, and the map of the first.
  std::size_t count = 0;
  SharedMap found_on;
  /// That count, for each group of maps that has a share in it.
  std::map<std::string_view, std::size_t> count_by_group;
  std::vector<Hint> hints;
  std::optional<Doubt> doubt;
  /// The port's expansions, where it gives them, or why they could not be read.
  Trace trace;
  /// For a port that did too much work in all: what this one query may take.
  std::optional<std::uint64_t> most_expansions;
  /// Set once it is saved.
  std::string file;
  std::string replay;

  QueryResult failing_query() const {
    return {.query = fixture.queries.back(), .reference = reference, .results = {result}};
  }

  /// The one that pictures show. Null if no hint has one.
  const Proof* first_proof() const {
    for (const Hint& hint : hints) {
      if (hint.proof) return &*hint.proof;
    }
    return nullptr;
  }
};

/// The groups of maps that every space has, ahead of its seeded ones.
inline constexpr std::string_view kTrapsGroup = "traps";
inline constexpr std::string_view kExhaustiveGroup = "exhaustive";

struct Coverage {
  std::string group;
  std::size_t maps = 0;
  std::size_t queries = 0;
  std::size_t unreachable = 0;
  SharedMap largest;
  /// The most places that the reference expanded for one query.
  std::uint64_t longest_search = 0;
  /// False if the gate stopped early, and may have left some of its queries out.
  bool is_finished = true;
};

/// Which maps the gate made, in its space's words.
struct CaseFacts {
  std::uint64_t seed = 1;
  /// As in "4-way, terrain whole".
  std::string description;
  /// What flags could have added, each with its flag.
  std::vector<std::string_view> untried;
  /// Writes the value of "rules" in the JSON report.
  std::function<void(JsonWriter&)> write_rules;
  /// Every group of maps that the space has, whatever the flags.
  std::vector<std::string_view> groups{kTrapsGroup, kExhaustiveGroup};
};

struct GateResult {
  const Space* space = nullptr;
  CaseFacts cases;
  Task task = Task::path;
  PathStyle style = PathStyle::cells;
  std::optional<double> bound = 1.0;
  std::optional<double> shortest_bound;
  /// Under --straight-lines, the paths that it could have failed.
  std::optional<std::size_t> straight_line_tests;

  std::vector<Coverage> coverage;
  std::size_t queries = 0;
  /// The time ran out before the seeded maps.
  bool cut_short = false;
  std::optional<double> worst_ratio;
  PathQuality quality;
  double micros = 0;
  std::vector<GateFailure> failures;
  std::vector<GateNote> notes;
  /// Under --max-work, the port's expansions over those of the built-in A*.
  std::optional<double> work_ratio;
  /// Under --deterministic, how many queries were asked again.
  std::optional<std::size_t> repeated;
};

}  // namespace pathproof::results
