#pragma once

#include <array>
#include <memory>
#include <ostream>
#include <string>

#include "base/screen.h"
#include "model/drawing.h"
#include "model/oracle.h"
#include "model/space.h"
#include "model/world_frame.h"

namespace pathproof::inline model {

/// A part of a map as rows of numbers, which any language can hold as a literal.
struct MapTable {
  std::string_view name;
  /// What a row holds.
  std::string_view meaning;
  std::vector<std::vector<double>> rows;
};

/// One map with its rules, as everything outside its space sees it. It never changes, so threads may share it.
class Map : public Interface {
 public:
  virtual const Space& space() const = 0;
  /// How many there are. Budgets, time-outs and shrinking take this as the map's size.
  virtual std::size_t places() const = 0;

  /// For paths of this style. The map must outlive it.
  virtual std::unique_ptr<Oracle> make_oracle(PathStyle style, bool takes_edits) const = 0;
  /// Whether paths of this style have other optima than plain ones, and so need an oracle of their own.
  virtual bool prices_differently(PathStyle /*style*/) const { return false; }
  /// A copy with these changes. Null in a space that has no edits.
  virtual std::shared_ptr<const Map> edited(std::span<const Edit> /*edits*/) const { return nullptr; }

  // In words. All of them are safe to print.

  /// Its size and rules, as in "12x8, 4-way".
  virtual std::string description() const = 0;
  /// Goes before the space's noun, as in "a 12x8 map".
  virtual std::string size_text() const = 0;
  /// Of the start, the goal or a mark of one of its queries.
  virtual std::string name_of(Place place) const = 0;
  /// What stays the same of a place when the map's file is edited, if its numbers may not. Baselines go by it.
  virtual std::string lasting_name_of(Place /*place*/) const { return ""; }
  /// What a status other than `found` means here, as in "the start is in a wall".
  virtual std::string why_no_path(Status status) const = 0;
  /// In a space that does not expect the optimum, what a longer path has been found to be, as in "legal and taut".
  virtual std::string_view claim_for_longer_paths() const { return ""; }

  /// Where its places lie in the world, if its file says.
  virtual std::optional<WorldFrame> frame() const { return std::nullopt; }

  // As members of a JSON object.

  /// For reports: its size and rules.
  virtual void write_facts(JsonWriter& json) const = 0;
  /// The two numbers that the gate's report gives as its size.
  virtual std::array<std::size_t, 2> dimensions() const = 0;
  /// For a fixture that reads back the same: all but the format, the queries and the earlier maps.
  virtual void write_fixture(JsonWriter& json) const = 0;
  /// For the message to a port, after its type.
  virtual void write_request(JsonWriter& json) const = 0;
  /// What the ids of recorded requests are made from. Stored answers must still fit, so for a map that an earlier
  /// release could read, this stays that release's message to the byte.
  virtual void write_identity(JsonWriter& json) const { write_request(json); }

  /// For a test in another language. With its description, they hold all of the map. Such a test lists
  /// the legal steps, so a space with no states has none.
  virtual std::vector<MapTable> tables() const { return {}; }

  // As pictures.

  /// Shows the routes side by side in the terminal, and then an empty line.
  virtual void draw_routes(std::ostream& out, const Query& query, std::span<const Panel> panels,
                           const Screen& screen) const = 0;
  /// What a reader needs beside those routes to work a shrunk failure out by hand. Nothing for a large map.
  virtual void list_costs(std::ostream& out) const = 0;
  /// A view that holds all of `focus`, or with none, the whole map. The map must outlive it.
  virtual std::unique_ptr<Sketch> sketch(std::span<const Place> focus) const = 0;
};

using SharedMap = std::shared_ptr<const Map>;

inline SharedMap with_edits(const SharedMap& map, std::span<const Edit> edits) {
  return edits.empty() ? map : map->edited(edits);
}

}  // namespace pathproof::model
