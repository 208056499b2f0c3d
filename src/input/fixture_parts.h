#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "input/json_document.h"
#include "model/expectation.h"
#include "model/query.h"

// The parts that the fixtures of every space share.

namespace pathproof::inline input {

/// A mistyped key would weaken a check unseen, so none is let by, but for name, comment and $schema. One that is like
/// one of `rule_keys` is told where rules go.
void allow_only(const JsonValue& object, const std::vector<std::string_view>& keys,
                const std::vector<std::string_view>& rule_keys = {});
void require_format_one(const JsonValue& root);

/// These two throw BadValue.
Expectation expect_cost(double cost);
Expectation expect_status(std::string_view name);
/// Sets a query's goal from the member "goal", or its several from "goals". False if the object has neither.
bool read_goals(const JsonValue& object, const std::function<Place(const JsonValue&)>& read_place, Query& query);
/// What a fixture marks for all its queries. Those that lack a start or a goal of their own take these.
struct SharedEnds {
  std::optional<Place> start;
  Path goals;
};

/// A query's task, ends, expectation and name. With a budget it is a range, and with goals but no start, a field.
Query read_question(const JsonValue& object, const std::function<Place(const JsonValue&)>& read_place,
                    const SharedEnds& shared);

/// The queries of a fixture that has no edits. A start or a goal beside them serves each that has none of its own.
std::vector<Query> read_queries(const JsonValue& root, const std::function<Place(const JsonValue&)>& read_place);

bool read_switch(const JsonValue& value);

/// From the member "expect", if there is one.
Expectation read_expectation(const JsonValue& owner);

}  // namespace pathproof::input
