#include "port/protocol.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "port/answers.h"

namespace pathproof::inline port {
namespace {

using Json = nlohmann::json;

/// The ids of recorded requests are hashes of this text, so it must stay the same to the byte.
template <class WriteMembers>
std::string request(std::string_view type, WriteMembers write_members) {
  return json_line([&](JsonWriter& json) { write_members(json.member("type", type)); });
}

std::string why_not_json(std::string_view line) {
  // Python's json module writes this for an infinite distance.
  return line.find("Infinity") == std::string_view::npos
             ? "the answer is not valid JSON: "
             : "the answer is not valid JSON, which has no Infinity; write null: ";
}

std::vector<std::string> words_in(const Json* list) {
  std::vector<std::string> words;
  for (const Json& word : list == nullptr ? Json() : *list) {
    if (word.is_string()) words.push_back(word.get<std::string>());
  }
  return words;
}

}  // namespace

std::string hello_request() {
  return request("hello", [](JsonWriter& json) { json.member("protocol", 1); });
}

std::string map_request(const Map& map) {
  return request(map.space().map_noun, [&](JsonWriter& json) { map.write_request(json); });
}

std::string map_identity(const Map& map) {
  return request(map.space().map_noun, [&](JsonWriter& json) { map.write_identity(json); });
}

std::string edit_request(const Space& space, const std::vector<Edit>& edits) {
  return request("edit", [&](JsonWriter& json) { json.member(space.places_noun, space.json(edits)); });
}

std::string query_request(const Space& space, std::int64_t id, const Query& query, bool asks_for_trace) {
  return request(query.task() == Task::path ? "query" : kTaskNames[query.task()], [&](JsonWriter& json) {
    space.write_question(json.member("id", id), query);
    if (asks_for_trace) json.member("trace", true);
  });
}

Reply parse_reply(std::string_view line, std::optional<Asked> asked, bool complete) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  line = trimmed(line);
  if (!line.starts_with('{')) return {};
  // The parser would take a zero byte for the end of the line.
  const bool readable = complete && line.find('\0') == std::string_view::npos;
  const Json message = readable ? Json::parse(line, nullptr, false) : Json();
  if (!message.is_object()) {
    if (line.find("\"id\"") == std::string_view::npos) return {};
    return {Reply::Kind::answer, std::nullopt,
            unreadable((complete ? why_not_json(line) : "the answer is too long for this map: ") + in_quotes(line))};
  }
  const Json* type = member(message, "type");
  if (type != nullptr && *type == "hello") {
    return {.kind = Reply::Kind::hello,
            .number = whole_number(member(message, "protocol")),
            .supports = words_in(member(message, "supports"))};
  }
  const std::vector<const char*> keys = answer_keys(asked ? std::optional(asked->task) : std::nullopt);
  const bool answers =
      message.contains("error") || std::ranges::any_of(keys, [&](const char* key) { return message.contains(key); });
  if (!message.contains("id") || (type != nullptr && !answers)) return {};
  const std::optional<std::int64_t> id = whole_number(member(message, "id"));
  // A structured log line can have an id and a path of its own.
  const bool has_route = std::ranges::any_of(keys, [&](const char* key) {
    return message.contains(key) && (message[key].is_array() || message[key].is_null());
  });
  const Reply::Kind kind = has_route || message.contains("error") ? Reply::Kind::answer : Reply::Kind::stray;
  if (id) return {kind, id, asked ? read_answer(message, line, *asked->space, asked->task) : Answer{}};
  if (!has_route) return {};
  return {Reply::Kind::answer, std::nullopt, unreadable("\"id\" is not a whole number: " + in_quotes(line))};
}

}  // namespace pathproof::port
