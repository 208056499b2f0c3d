#include "model/scenario.h"

#include <algorithm>
#include <sstream>

namespace pathproof::inline model {
namespace {

void write_expectation(JsonWriter& json, const Expectation& expect) {
  if (expect.kind == Expectation::Kind::unstated) return;
  json.key("expect").open_object();
  if (expect.kind != Expectation::Kind::cost) {
    json.member("status", status_word(expect));
  } else {
    json.member("cost", expect.cost);
    if (expect.margin != usual_margin(expect.cost)) json.member("margin", expect.margin);
  }
  if (expect.places) json.member("places", expect.places);
  json.close();
}

}  // namespace

SharedMap Scenario::map_for(const Query& query) const {
  std::vector<Edit> edits;
  for (const Query& asked : queries) {
    if (asked.number <= query.number) edits.insert(edits.end(), asked.edits.begin(), asked.edits.end());
  }
  return with_edits(map, edits);
}

void write_fixture(JsonWriter& json, const Scenario& scenario, const std::string& comment) {
  const Space& space = scenario.map->space();
  json.member("format", 1);
  if (!comment.empty()) json.new_line().member("comment", comment);
  if (scenario.wants_fresh_process || !scenario.before.empty())
    json.objects("before", scenario.before, [&](const Scenario& earlier) { write_fixture(json, earlier); });
  scenario.map->write_fixture(json);
  json.objects("queries", scenario.queries, [&](const Query& query) {
    if (!query.name.empty()) json.member("name", query.name);
    if (!query.edits.empty()) json.member("edits", space.json(query.edits));
    space.write_question(json, query);
    write_expectation(json, query.expect);
  });
}

std::string fixture_text(const Scenario& scenario, const std::string& comment) {
  std::ostringstream text;
  write_json_object(text, [&](JsonWriter& json) { write_fixture(json, scenario, comment); });
  return std::move(text).str();
}

void add_expectations(Scenario& scenario) {
  for (Scenario& earlier : scenario.before) add_expectations(earlier);
  for (Query& query : scenario.queries) query.expect = {};
  fill_in_expectations(*scenario.map, scenario.queries);
}

std::size_t fill_in_expectations(const Map& map, std::vector<Query>& queries) {
  const auto is_unstated = [](const Query& query) { return query.expect.kind == Expectation::Kind::unstated; };
  if (std::ranges::none_of(queries, is_unstated)) return 0;
  std::size_t without_path = 0;
  const auto receive = [&](std::size_t index, const ReferenceResult& reference) {
    if (!is_unstated(queries[index])) return;
    const double cost = reference.cost.value_or(0);
    const Expectation::Kind kind = reference.cost ? Expectation::Kind::cost : Expectation::Kind::status;
    queries[index].expect = {kind, reference.status, cost, usual_margin(cost), reference.places};
    if (!reference.cost) ++without_path;
  };
  map.make_oracle(PathStyle::cells, has_edits(queries))->ask_all(queries, false, 0, receive);
  return without_path;
}

}  // namespace pathproof::model
