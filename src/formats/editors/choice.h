#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/hints.h"

// Which level and which layers a user means. The functions that choose throw BadValue.

namespace pathproof {

/// The first few, each in quotes.
std::string quoted_list(const std::vector<std::string>& names);

/// The place of the level with this name, or this number from 1. With no name, there must be only one.
std::size_t choose_level(const std::vector<std::string>& names, const std::string& wanted);

struct LayerChoice {
  /// Places in the list of layers.
  std::vector<std::size_t> walls;
  std::vector<std::size_t> floors;
  /// Says what was assumed, when the hints did not name the walls.
  std::string note;
};

/// Each path is a layer's name after those of its groups, with '/' between. `describe` says what a layer holds.
LayerChoice choose_layers(const std::vector<std::string>& paths, const Hints& hints,
                          const std::function<std::string(std::size_t)>& describe);

}  // namespace pathproof
