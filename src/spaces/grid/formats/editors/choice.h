#pragma once

#include <fmt/ranges.h>

#include <functional>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "base/input_error.h"
#include "base/text.h"
#include "spaces/grid/cell.h"
#include "spaces/grid/formats/hints.h"
#include "spaces/grid/formats/map_file.h"

// Which level, layers and ends a user means. The functions that choose throw BadValue.

namespace pathproof::grid {

/// Of the layers, levels or properties that a message lists.
inline constexpr std::size_t kMostListed = 40;

/// The first few, each in quotes.
template <class Strings>
std::string quoted_list(const Strings& names) {
  const auto shown = names | std::views::take(kMostListed) | std::views::transform(in_quotes);
  const std::string text = fmt::to_string(fmt::join(shown, ", "));
  return names.size() > kMostListed ? fmt::format("{} and {} more", text, names.size() - kMostListed) : text;
}

/// The place of the level with this name, or this number from 1. With no name, there must be only one.
std::size_t choose_level(const std::vector<std::string>& names, const std::string& wanted);

/// Whether the name holds collision, wall or the like, and does not deny it.
bool is_named_like_walls(std::string_view name);
/// Also "blocked", "impassable" and the like, which are enough for a warning but not for a guess.
bool is_named_like_a_barrier(std::string_view name);

/// Whether the name says floor, walkable or the like, or denies that it is a wall.
bool is_named_like_floor(std::string_view name);
/// Whether a word of the name is shadow, decoration or the like.
bool is_named_like_art(std::string_view name);

struct LayerChoice {
  /// Places in the list of layers.
  std::vector<std::size_t> walls;
  std::vector<std::size_t> floors;
};

struct LayerChooser {
  /// Each is a layer's name after those of its groups, with '/' between.
  std::vector<std::string> paths;
  /// These two are for errors: what a layer holds, and lines on what else could be the walls.
  std::function<std::string(std::size_t layer)> describe;
  std::function<std::string()> other_sources;

  /// One name, or several with commas between.
  std::vector<std::size_t> named(const std::string& names) const;
  LayerChoice named_by(const Hints& hints) const { return {named(hints.wall_layers), named(hints.floor_layers)}; }
  std::vector<std::size_t> named_like_walls() const;
  /// Of those that the flags leave out, but that their user may take to be in.
  void warn_of_layers_left_out(const LayerChoice& choice, const Hints& hints, MapFile& file) const;
  /// The notice for a layer that was guessed.
  std::string guess_note(std::size_t layer) const;
  /// For when this many layers, and not one, are named like walls.
  BadValue cannot_guess(std::size_t likely) const;
  /// Lines to end an error with: all that could be the walls.
  std::string listing() const;
};

/// "start" or "goal" if the name is one of those, in any case. Otherwise empty.
std::string end_named(std::string_view name);
/// Sets an end from the cells that mark it, or lists them in `choices` if they differ.
void choose_end(const std::set<Cell>& marked, std::optional<Cell>& end, std::vector<Cell>& choices);

}  // namespace pathproof::grid
