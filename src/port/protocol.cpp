#include "port/protocol.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace pathproof::inline port {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kLongestError = 300;

Answer unreadable(std::string reason) {
  return {.breakdown = Breakdown{Verdict::protocol, std::move(reason)}};
}

/// Null counts as absent.
const Json* member(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::int64_t> whole_number(const Json* value) {
  if (value == nullptr || !value->is_number()) return std::nullopt;
  const auto number = value->get<double>();
  if (number != std::floor(number) || std::abs(number) > 9e15) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

/// Some serialisers write an unset field as false or "".
bool is_error(const Json* error) {
  if (error == nullptr) return false;
  return error->is_string() ? !error->get_ref<const std::string&>().empty() : *error != false;
}

/// The ids of recorded requests are hashes of this text, so it must stay the same to the byte.
template <class WriteMembers>
std::string request(std::string_view type, WriteMembers write_members) {
  return json_line([&](JsonWriter& json) { write_members(json.member("type", type)); });
}

std::vector<std::string> words_in(const Json* list) {
  std::vector<std::string> words;
  for (const Json& word : list == nullptr ? Json() : *list) {
    if (word.is_string()) words.push_back(word.get<std::string>());
  }
  return words;
}

Answer read_answer(const Json& message, std::string_view line, const Space* space) {
  if (const Json* error = member(message, "error"); is_error(error)) {
    const std::string_view text = error->is_string() ? std::string_view(error->get_ref<const std::string&>()) : line;
    return {.breakdown =
                Breakdown{Verdict::crash,
                          "the port reported: " + printable(text.substr(0, std::min(text.find('\n'), kLongestError)))}};
  }
  if (!message.contains("path")) return unreadable("the answer has neither \"path\" nor \"error\": " + in_quotes(line));
  Answer answer;
  if (const Json* expanded = member(message, "expanded")) {
    const std::optional<std::int64_t> count = whole_number(expanded);
    if (count.value_or(-1) < 0) return unreadable("\"expanded\" is not a whole number of 0 or more");
    answer.expanded = count;
  }
  const Json* path = member(message, "path");
  if (path == nullptr || space == nullptr) return answer;
  if (!path->is_array()) return unreadable("\"path\" is neither a list nor null: " + in_quotes(line));
  answer.status = Status::found;
  answer.path.reserve(path->size());
  for (const Json& point : *path) {
    const std::optional<Place> place = place_in(point, *space);
    if (!place) {
      return unreadable(fmt::format("point {} of \"path\" is not {}: {}", answer.path.size() + 1,
                                    space->numbers_per_place == 1 ? "a number" : "[x, y]", in_quotes(line)));
    }
    answer.path.push_back(*place);
  }
  if (const Json* cost = member(message, "cost")) {
    if (!cost->is_number()) return unreadable("\"cost\" is not a number");
    answer.claimed_cost = cost->get<double>();
  }
  return answer;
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

std::string query_request(const Space& space, std::int64_t id, Place start, std::span<const Place> goals) {
  return request(goals.size() > 1 ? "nearest" : "query",
                 [&](JsonWriter& json) { space.write_ends(json.member("id", id), start, goals); });
}

std::optional<Place> place_in(const Json& value, const Space& space) {
  if (space.numbers_per_place == 1) return value.is_number() ? std::optional(Place{value.get<double>()}) : std::nullopt;
  if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number()) return std::nullopt;
  return Place{value[0].get<double>(), value[1].get<double>()};
}

Reply parse_reply(std::string_view line, const Space* space, bool complete) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  line = trimmed(line);
  if (!line.starts_with('{')) return {};
  // The parser would take a zero byte for the end of the line.
  const bool readable = complete && line.find('\0') == std::string_view::npos;
  const Json message = readable ? Json::parse(line, nullptr, false) : Json();
  if (!message.is_object()) {
    if (line.find("\"id\"") == std::string_view::npos) return {};
    return {Reply::Kind::answer, std::nullopt,
            unreadable((complete ? "the answer is not valid JSON: " : "the answer is too long for this map: ") +
                       in_quotes(line))};
  }
  const Json* type = member(message, "type");
  if (type != nullptr && *type == "hello") {
    return {.kind = Reply::Kind::hello,
            .number = whole_number(member(message, "protocol")),
            .supports = words_in(member(message, "supports"))};
  }
  const bool answers = message.contains("path") || message.contains("error");
  if (!message.contains("id") || (type != nullptr && !answers)) return {};
  const std::optional<std::int64_t> id = whole_number(member(message, "id"));
  // A structured log line can have an id and a path of its own.
  const bool has_route = message.contains("path") && (message["path"].is_array() || message["path"].is_null());
  const Reply::Kind kind = has_route || message.contains("error") ? Reply::Kind::answer : Reply::Kind::stray;
  if (id) return {kind, id, read_answer(message, line, space)};
  if (!has_route) return {};
  return {Reply::Kind::answer, std::nullopt, unreadable("\"id\" is not a whole number: " + in_quotes(line))};
}

}  // namespace pathproof::port
