#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/json_writer.h"
#include "model/place.h"
#include "model/query.h"

namespace pathproof::inline model {

/// A kind of map. Each has one of these, and a folder in `spaces`.
struct Space {
  /// As in `--space`, and in a port's list of what it supports.
  std::string_view name;
  /// What one of its maps is called. It is also the type of the message that takes one to a port.
  std::string_view map_noun;
  /// What its places are called, in the plural.
  std::string_view places_noun;
  /// In JSON, a place of one number is that number, and any other is a list.
  int numbers_per_place = 2;
  /// Its queries begin and end only at whole numbers.
  bool has_whole_ends = true;
  /// A port need not list it in its hello.
  bool is_known_to_every_port = false;
  /// Its places can be listed, as a StateSpace. Ranges, fields, traces and models of a search all need that.
  bool has_states = true;
  /// A port is held to the optimum unless a flag says otherwise. No engine finds the shortest path on a mesh.
  bool expects_optimum = true;

  void write(JsonWriter& out, Place place) const;
  void write(JsonWriter& out, const Edit& edit) const;
  /// Those of the members "start", "goal", "goals" and "budget" that its task has.
  void write_question(JsonWriter& out, const Query& query) const;
  /// As in "1 cell" or "2 cells".
  std::string count_of(std::size_t places) const;

  /// These are values for a JsonWriter, and must not outlive their argument.
  auto json(Place place) const {
    return [this, place](JsonWriter& out) { write(out, place); };
  }
  template <class Item>
  auto json(const std::vector<Item>& items) const {
    return [this, &items](JsonWriter& out) { out.list(items, [&](const Item& item) { write(out, item); }); };
  }
};

}  // namespace pathproof::model
