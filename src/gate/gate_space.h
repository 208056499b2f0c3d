#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/non_copyable.h"
#include "base/random.h"
#include "gate/models/known_mistakes.h"
#include "model/built_in.h"
#include "results/gate_results.h"

namespace pathproof::inline gate {

class GateSpaceWithStates;
class Shrinker;
struct Evidence;

/// One map with its queries, in the order that they are asked.
struct Case {
  std::string_view group;
  Scenario scenario;
};

/// What shrinking lessens, once it cannot lessen a map's places or queries.
struct Intricacy {
  /// How many things on the map are not as plain as they could be.
  std::size_t features = 0;
  double costs = 0;
};

/// Pairs of scenarios on which a sound port takes about the same time for the last query.
struct GrowthCases {
  /// Each must be searched whole. The open list stays short on the first, and grows long on the second.
  Scenario narrow;
  Scenario wide;
  /// The same few steps.
  Scenario short_on_small;
  Scenario short_on_large;
};

/// All that the gate needs of a space, under one set of flags: maps to ask on, ways to make a map simpler, and hints.
class GateSpace : public Interface {
 public:
  using ShrinkingStep = std::function<void(Shrinker&)>;

  virtual const Space& space() const = 0;
  virtual CaseFacts facts() const = 0;
  /// What the flags ask for, but none of the first so many cases has, as entries for CaseFacts::untried.
  virtual std::vector<std::string_view> missing_from(std::size_t /*cases*/) const { return {}; }

  /// The cases are the group "traps", then the exhaustive ones, then any number of seeded ones. This counts the first
  /// two.
  virtual std::size_t fixed_cases() const = 0;
  /// The same for the same index, whatever was made before.
  virtual Case case_at(std::size_t index) const = 0;
  /// A seeded map of at most so many places, for the search after a smaller failure. None where none fits.
  virtual std::optional<Scenario> small_case(std::size_t index, std::size_t most_places, Random& random) const = 0;
  /// Whether the user's flags let the port be given this map.
  virtual bool allows(const Map& map) const = 0;

  /// A person reads a map of this many places at a glance, so the search after a smaller failure stops there.
  virtual std::size_t small_enough() const = 0;
  virtual Intricacy intricacy_of(const Map& map) const = 0;
  /// Adds to the map's Intricacy::costs, where one end can be harder to read than another.
  virtual double intricacy_of_ends(const Query& /*query*/) const { return 0; }
  /// The quickest first. Each is tried only when those before it no longer help.
  virtual std::vector<ShrinkingStep> shrinking_steps() const = 0;

  /// A hint for all these failures at once: the same answers, judged as if the port had misread the map.
  virtual void reread_answers(Evidence& evidence) const = 0;
  /// Hints for one kind of failure, beside those that the gate finds in any space.
  virtual void find_hints(Evidence& evidence) const = 0;

  /// What `check` must be told to fail a saved failure in the same way.
  virtual Standard standard_for_replay(const Scenario& /*failure*/, const Standard& standard) const { return standard; }

  /// Null unless Space::has_states.
  virtual const GateSpaceWithStates* with_states() const { return nullptr; }
};

/// Where places can be listed, the gate also looks into the port's search: it replays traces, fits models, lays lures
/// and measures work.
class GateSpaceWithStates : public GateSpace {
 public:
  const GateSpaceWithStates* with_states() const final { return this; }

  /// What searches in this space are known to get wrong, beside what those in any space do.
  virtual KnownMistakes known_mistakes() const = 0;
  /// The same query where the best route is the same, but any heuristic is next to nothing beside the costs. Without
  /// `is_silenced` it is the control: changed in every other way. None where the flags rule that out.
  virtual std::optional<Scenario> without_heuristic(const Scenario& one_query, bool is_silenced) const = 0;
  /// The map with nothing but what these paths need.
  virtual SharedMap only_routes(const Map& map, std::span<const Path> routes) const = 0;
  /// The same query on a map where a wrong stride, bound or direction of an edge cannot show.
  virtual Scenario hard_to_misread(const Scenario& one_query) const = 0;
  /// The lure of `gate/lure.h` in each orientation, with its query. Empty where the flags rule it out.
  virtual std::vector<Scenario> lures(bool with_diagonals) const = 0;

  /// The built-in A*, against which a port's work is measured.
  virtual SolverSpec astar() const = 0;
  /// None where the flags rule out maps of that size.
  virtual std::optional<GrowthCases> growth_cases() const = 0;
};

}  // namespace pathproof::gate
