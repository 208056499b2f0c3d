#pragma once

#include <functional>
#include <optional>
#include <string>

#include "command/command.h"
#include "model/query.h"

namespace pathproof::inline command {

/// The start and the goals that a file marks. With no list of queries, they make its one query.
struct MarkedEnds {
  std::optional<Place> start;
  Path goals;
  Expectation expect;
};

/// Which of a map's queries to ask, or which to ask instead.
struct QueryFlags {
  /// How a space takes part in that choice.
  struct Chooser {
    /// Throws BadValue.
    std::function<Place(std::string_view)> place_named;
    /// Seeded queries that have a path, from the shortest to the longest. Throws InputError if there are none.
    std::function<std::vector<Query>(std::size_t count, std::uint64_t seed)> random_queries;
    /// What to do about a map that lacks an end.
    std::string_view how_to_give_ends;
  };

  /// As typed.
  std::optional<std::string> start;
  std::vector<std::string> goals;
  std::optional<std::size_t> only_query;
  std::optional<std::size_t> sample;
  std::optional<std::size_t> random_count;
  /// That count is from a pathproof.json, so it is only for a map with no query.
  bool random_is_default = false;
  std::uint64_t seed = 1;
  bool needs_query = true;

  Flags flags();

  bool gives_an_end() const { return start || !goals.empty(); }
  /// False where the flags replace the file's queries, so that a companion file of them need not be found.
  bool wants_the_files() const {
    return (!random_count || random_is_default) && (!start || goals.empty() || only_query);
  }
  /// Turns a file's queries into those to ask. Throws InputError.
  void choose(std::vector<Query>& queries, const MarkedEnds& marked, const Chooser& chooser,
              const std::string& name) const;
};

/// Reads the value of a flag that names a place. Throws InputError.
Place place_from_flag(std::string_view flag, const std::string& text,
                      const std::function<Place(std::string_view)>& place_named);

}  // namespace pathproof::command
