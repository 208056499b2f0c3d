#pragma once

#include <span>

#include "input/godot_file.h"
#include "spaces/grid/formats/editors/lattice.h"

// Godot's values as the grid's geometry. These throw InputError.

namespace pathproof::grid {

inline Point point_of(const GodotValue& value) {
  const std::vector<double> parts = value.exactly(2);
  return {parts[0], parts[1]};
}

inline Point point_in(const GodotSection& section, std::string_view key, Point fallback) {
  const std::optional<GodotValue> value = section.find(key);
  return value ? point_of(*value) : fallback;
}

inline Affine affine_of(std::span<const double> parts) {
  return {{parts[0], parts[1]}, {parts[2], parts[3]}, {parts[4], parts[5]}};
}

}  // namespace pathproof::grid
