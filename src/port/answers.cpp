#include "port/answers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace pathproof::inline port {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kLongestError = 300;

/// Some serialisers write an unset field as false or "".
bool is_error(const Json* error) {
  if (error == nullptr) return false;
  return error->is_string() ? !error->get_ref<const std::string&>().empty() : *error != false;
}

/// Reads the parts of one answer. Each throws std::invalid_argument, which says what is wrong.
class AnswerReader {
 public:
  AnswerReader(const Json& message, std::string_view line, const Space& space)
      : message_(message), line_(line), space_(space) {}

  Path places(const char* key) const {
    Path places;
    places.reserve(list(key).size());
    for (const Json& item : list(key)) places.push_back(place(item, "point", places.size(), key));
    return places;
  }

  FieldAnswer field() const {
    FieldAnswer field;
    for (const Json& item : list("distances")) {
      if (!item.is_null() && !item.is_number()) refuse("item", field.distances.size(), "distances", "a number or null");
      field.distances.push_back(item.is_null() ? kNoRoute : stated_distance(item.get<double>()));
    }
    for (const Json& item : list("arrows"))
      field.arrows.push_back(item.is_null() ? std::nullopt
                                            : std::optional(place(item, "item", field.arrows.size(), "arrows")));
    return field;
  }

  Trace trace() const {
    Trace trace;
    for (const Json& item : list("trace")) {
      const bool has_form = item.is_array() && item.size() == 3 && item[1].is_number() && item[2].is_number();
      const std::optional<Place> at = has_form ? place_in(item[0], space_) : std::nullopt;
      if (!at) refuse("item", trace.size(), "trace", "[place, cost so far, priority]");
      trace.push_back({*at, item[1].get<double>(), item[2].get<double>()});
    }
    return trace;
  }

 private:
  /// Null, which has no items, if it is left out.
  const Json& list(const char* key) const {
    static const Json none;
    const Json* const value = member(message_, key);
    if (value != nullptr && !value->is_array())
      throw std::invalid_argument(fmt::format("\"{}\" is neither a list nor null: {}", key, in_quotes(line_)));
    return value == nullptr ? none : *value;
  }

  Place place(const Json& item, const char* noun, std::size_t index, const char* key) const {
    const std::optional<Place> found = place_in(item, space_);
    constexpr std::array kForms{"a number", "[x, y]", "[x, y, z]"};
    if (!found) refuse(noun, index, key, kForms.at(space_.numbers_per_place - 1));
    return *found;
  }

  [[noreturn]] void refuse(const char* noun, std::size_t index, const char* key, const char* form) const {
    throw std::invalid_argument(
        fmt::format("{} {} of \"{}\" is not {}: {}", noun, index + 1, key, form, in_quotes(line_)));
  }

  const Json& message_;
  std::string_view line_;
  const Space& space_;
};

void read_path_and_trace(const Json& message, const AnswerReader& reader, Answer& answer) {
  try {
    answer.trace = reader.trace();
  } catch (const std::invalid_argument& fault) {
    answer.trace_fault = fault.what();
  }
  answer.status = member(message, "path") == nullptr ? Status::no_path : Status::found;
  answer.path = reader.places("path");
  const Json* const cost = member(message, "cost");
  if (cost == nullptr || answer.status != Status::found) return;
  if (!cost->is_number()) throw std::invalid_argument("\"cost\" is not a number");
  answer.claimed_cost = cost->get<double>();
}

}  // namespace

Answer unreadable(std::string reason) {
  return {.breakdown = Breakdown{Verdict::protocol, std::move(reason)}};
}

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

std::optional<Place> place_in(const Json& value, const Space& space) {
  if (space.numbers_per_place == 1) return value.is_number() ? std::optional(Place{value.get<double>()}) : std::nullopt;
  if (!value.is_array() || std::ssize(value) != space.numbers_per_place ||
      !std::all_of(value.begin(), value.end(), [](const Json& number) { return number.is_number(); }))
    return std::nullopt;
  return Place{value[0].get<double>(), value[1].get<double>(), value.size() == 3 ? value[2].get<double>() : 0};
}

std::vector<const char*> answer_keys(std::optional<Task> task) {
  if (!task) return {"path", "cells", "distances", "arrows"};
  if (task == Task::field) return {"distances", "arrows"};
  return {task == Task::range ? "cells" : "path"};
}

Answer read_answer(const Json& message, std::string_view line, const Space& space, Task task) {
  if (const Json* error = member(message, "error"); is_error(error)) {
    const std::string_view text = error->is_string() ? std::string_view(error->get_ref<const std::string&>()) : line;
    return {.breakdown =
                Breakdown{Verdict::crash,
                          "the port reported: " + printable(text.substr(0, std::min(text.find('\n'), kLongestError)))}};
  }
  const std::vector<const char*> keys = answer_keys(task);
  if (std::ranges::none_of(keys, [&](const char* key) { return message.contains(key); }))
    return unreadable(
        fmt::format(R"(the answer has neither "{}" nor "error": {})", fmt::join(keys, R"(", ")"), in_quotes(line)));
  Answer answer{Status::found};
  if (const Json* expanded = member(message, "expanded")) {
    const std::optional<std::int64_t> count = whole_number(expanded);
    if (count.value_or(-1) < 0) return unreadable("\"expanded\" is not a whole number of 0 or more");
    answer.expanded = count;
  }
  try {
    const AnswerReader reader(message, line, space);
    if (task == Task::range) answer.range = reader.places("cells");
    if (task == Task::field) answer.field = reader.field();
    if (is_answered_by_a_path(task)) read_path_and_trace(message, reader, answer);
  } catch (const std::invalid_argument& fault) {
    return unreadable(fault.what());
  }
  return answer;
}

void write_answer(JsonWriter& json, const Answer& answer, const Space& space, Task task) {
  if (task == Task::range) {
    json.member("cells", space.json(answer.range));
  } else if (task == Task::field) {
    json.member("distances", answer.field.distances)
        .key("arrows")
        .list(answer.field.arrows, [&](std::optional<Place> arrow) {
          json.value(arrow ? std::optional(space.json(*arrow)) : std::nullopt);
        });
  } else {
    json.member("path", answer.status == Status::found ? std::optional(space.json(answer.path)) : std::nullopt);
    json.member("cost", answer.claimed_cost);
  }
  json.member("expanded", answer.expanded.value_or(0));
}

}  // namespace pathproof::port
