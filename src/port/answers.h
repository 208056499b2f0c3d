#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "model/answer.h"
#include "model/space.h"

namespace pathproof::inline port {

// What an answer holds in JSON, for each task.

/// The keys of which an answer has at least one, unless it has "error". Without a task, those of every task.
std::vector<const char*> answer_keys(std::optional<Task> task);

/// `line` is the message's text. An answer that cannot be read has a breakdown.
Answer read_answer(const nlohmann::json& message, std::string_view line, const Space& space, Task task);
/// Its members but for the id.
void write_answer(JsonWriter& json, const Answer& answer, const Space& space, Task task);

Answer unreadable(std::string reason);
/// Null counts as absent.
const nlohmann::json* member(const nlohmann::json& object, const char* key);
std::optional<std::int64_t> whole_number(const nlohmann::json* value);
/// None unless it is in the space's notation.
std::optional<Place> place_in(const nlohmann::json& value, const Space& space);

}  // namespace pathproof::port
