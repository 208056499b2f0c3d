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
/// Its type is "query" for a path to one goal, and otherwise the name of the task.
std::string query_request(const Space& space, std::int64_t id, const Query& query, bool asks_for_trace = false);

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

/// What an answer is read as.
struct Asked {
  const Space* space = nullptr;
  Task task = Task::path;
};

/// `complete` is false for the start of a line that was too long to keep. Without `asked`, an answer to any task is
/// recognised, and what it holds is left out.
Reply parse_reply(std::string_view line, std::optional<Asked> asked, bool complete = true);

}  // namespace pathproof::port
