#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/map.h"

// Version 1 of the port protocol, from pathproof's side. Each request ends in a newline.

namespace pathproof::inline port {

std::string hello_request();
std::string map_request(const Map& map);
/// What the ids of recorded requests are made from.
std::string map_identity(const Map& map);
std::string edit_request(const Space& space, const std::vector<Edit>& edits);
/// Of the type "query", or for several goals, "nearest".
std::string query_request(const Space& space, std::int64_t id, Place start, std::span<const Place> goals);

/// One line of a port's output.
struct Reply {
  enum class Kind {
    log,
    hello,
    answer,
    /// It has an id but is no answer. A debug print can look like this, so only the id that was asked makes it a fault.
    stray,
  };

  Kind kind = Kind::log;
  /// The id of an answer, where it could be read, or the version of a hello.
  std::optional<std::int64_t> number;
  /// An unreadable answer has a breakdown.
  Answer answer;
  /// Of a hello.
  std::vector<std::string> supports;
};

/// `complete` is false for the start of a line that was too long to keep. A path is read in the notation of `space`,
/// and is left out without one.
Reply parse_reply(std::string_view line, const Space* space, bool complete = true);

/// None unless it is in the space's notation.
std::optional<Place> place_in(const nlohmann::json& value, const Space& space);

}  // namespace pathproof::port
