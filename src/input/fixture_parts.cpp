#include "input/fixture_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "input/values.h"

namespace pathproof::inline input {

void allow_only(const JsonValue& object, const std::vector<std::string_view>& keys,
                const std::vector<std::string_view>& rule_keys) {
  for (const auto& [key, member] : object.members()) {
    const bool is_note = key == "name" || key == "comment" || key == "$schema";
    if (is_note || std::ranges::count(keys, key) > 0) continue;
    BadValue unknown = unknown_word(key, "key", keys);
    if (near_miss(key, rule_keys)) unknown.fix = "rules go inside the \"rules\" object";
    throw member.key_error(unknown);
  }
}

void require_format_one(const JsonValue& root) {
  const std::optional<JsonValue> format = root.find("format");
  if (!format || format->number() == 1) return;
  throw format->error({"unknown format version " + format->scalar_text(),
                       "this pathproof reads format 1; a later file needs a later pathproof"});
}

Expectation expect_cost(double cost) {
  if (cost < 0)
    throw BadValue("an expected cost cannot be negative", "for an unreachable goal, expect the status no_path");
  return {.kind = Expectation::Kind::cost, .cost = cost, .margin = usual_margin(cost)};
}

Expectation expect_status(std::string_view name) {
  for (const Expectation::Kind kind : {Expectation::Kind::unreachable, Expectation::Kind::waived}) {
    if (name == status_word({kind})) return {kind};
  }
  // The reference has no budget and draws no line, so the last two statuses are never its own.
  const std::vector<std::string_view> known(kStatusNames.words.begin(), kStatusNames.words.end() - 2);
  if (std::ranges::count(known, name) == 0) throw unknown_word(name, "expected status", known);
  return {.kind = Expectation::Kind::status, .status = parse_name(name, "status", kStatusNames)};
}

bool read_goals(const JsonValue& object, const std::function<Place(const JsonValue&)>& read_place, Query& query) {
  const std::optional<JsonValue> one = object.find("goal");
  const std::optional<JsonValue> several = object.find("goals");
  if (one && several) throw several->key_error({R"(a query has either a "goal" or "goals")", "keep one of the two"});
  if (one) query.goal = read_place(*one);
  if (!several) return one.has_value();
  const std::vector<JsonValue> items = several->items();
  if (items.empty() || items.size() > kMaxGoals)
    throw several->error({fmt::format("a query has from 1 to {} goals", kMaxGoals), "list that many places"});
  Path goals;
  for (const JsonValue& item : items) goals.push_back(read_place(item));
  query.set_goals(goals);
  return true;
}

Query read_question(const JsonValue& object, const std::function<Place(const JsonValue&)>& read_place,
                    const SharedEnds& shared) {
  Query query{.is_for_a_field = !shared.start && !object.find("start") && object.find("goals")};
  if (query.has_start())
    query.start = shared.start && !object.find("start") ? *shared.start : read_place(object.at("start"));
  const bool has_goals = read_goals(object, read_place, query);
  if (const std::optional<JsonValue> budget = object.find("budget")) {
    if (has_goals)
      throw budget->key_error(
          {"a query has either goals or a budget", "for a range, keep only the start and the budget"});
    if (budget->number() < 0)
      throw budget->error({"a budget cannot be negative", "give the most that a place may cost"});
    query = Query::for_range(query.start, budget->number());
  } else if (!has_goals) {
    query.set_goals(shared.goals.empty() ? Path{read_place(object.at("goal"))} : shared.goals);
  }
  query.expect = read_expectation(object);
  if (query.expect.places && query.is_for_a_path())
    throw object.at("expect").error({"only a range or a field has a number of places", "expect a cost or a status"});
  if (const std::optional<JsonValue> name = object.find("name")) query.name = name->scalar_text();
  return query;
}

Expectation read_expectation(const JsonValue& owner) {
  const std::optional<JsonValue> object = owner.find("expect");
  if (!object) return {};
  const BadValue empty("this is not an expectation", R"(write {"cost": 12.5} or {"status": "no_path"})");
  if (!object->is_object()) throw object->error(empty);
  allow_only(*object, {"cost", "margin", "status", "places"});
  const std::optional<JsonValue> status = object->find("status");
  const std::optional<JsonValue> cost = object->find("cost");
  const std::optional<JsonValue> places = object->find("places");
  if (!status && !cost && !places) throw object->error(empty);
  Expectation expect{.kind = Expectation::Kind::status};
  if (status) expect = status->parse_here([&] { return expect_status(status->string()); });
  const std::optional<JsonValue> margin = object->find("margin");
  if (margin && !cost) throw margin->key_error({"a margin needs a cost", "add the cost, or remove the margin"});
  if (cost && status && status->string() != kStatusNames[Status::found])
    throw cost->error({"only a path that is found has a cost", "remove the cost or the status"});
  if (cost) expect = cost->parse_here([&] { return expect_cost(cost->number()); });
  if (places)
    expect.places = places->parse_here(
        [&] { return parse_whole(places->scalar_text(), "the number of places", 0, 1'000'000'000); });
  if (margin)
    expect.margin = margin->parse_here(
        [&] { return parse_number(margin->scalar_text(), "a margin", 0, std::numeric_limits<double>::infinity()); });
  return expect;
}

bool read_switch(const JsonValue& value) {
  const std::string text = value.is_array() || value.is_object() ? "" : value.scalar_text();
  value.require(text == "true" || text == "false", "true or false");
  return text == "true";
}

std::vector<Query> read_queries(const JsonValue& root, const std::function<Place(const JsonValue&)>& read_place) {
  const std::optional<JsonValue> list = root.find("queries");
  if (!list) {
    if (!root.find("start") && !root.find("goal") && !root.find("goals") && !root.find("expect")) return {};
    return {read_question(root, read_place, {})};
  }
  if (const auto stray = root.find("expect"))
    throw stray->key_error({"this expectation belongs to no query", "move it into one of the queries"});
  SharedEnds shared;
  if (const std::optional<JsonValue> start = root.find("start")) shared.start = read_place(*start);
  if (Query marked; read_goals(root, read_place, marked))
    shared.goals.assign(marked.all_goals().begin(), marked.all_goals().end());
  const std::vector<std::string_view> keys{"start", "goal", "goals", "budget", "expect"};
  std::vector<Query> queries;
  for (const JsonValue& object : list->items()) {
    allow_only(object, keys);
    queries.push_back(read_question(object, read_place, shared));
    queries.back().number = queries.size();
  }
  return queries;
}

}  // namespace pathproof::input
