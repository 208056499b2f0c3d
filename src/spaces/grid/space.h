#pragma once

#include <string>

#include "model/space.h"
#include "spaces/grid/rules.h"

namespace pathproof::grid {

inline constexpr Space kSpace{
    .name = "grid", .map_noun = "map", .places_noun = "cells", .is_known_to_every_port = true};

/// As in "8-way, corners forbid".
std::string describe(const Rules& rules);

/// Whom the rules are written for, which decides how many of their defaults are left out.
enum class RulesFor {
  /// Has the defaults of the first four rules only.
  fixture,
  /// Leaves out only an agent size of 1 and absent height limits.
  report,
  /// Has them all.
  port,
  /// For Map::write_identity: a port's, less the defaults of the rules that the first release lacked.
  identity,
};

/// The rules in force, as one value.
void write_rules(JsonWriter& json, const Rules& rules, RulesFor reader);

}  // namespace pathproof::grid
