#pragma once

#include <optional>
#include <string>

#include "model/standard.h"

namespace pathproof::mesh {

/// A flag that has no meaning on a mesh. Passing over it would make a check seem stricter, or looser, than it is.
struct IdleStandard {
  /// As in a pathproof.json.
  std::string_view key;
  std::string problem;
};

std::optional<IdleStandard> find_idle_standard(const Standard& standard);

}  // namespace pathproof::mesh
