#include "command/flags/query_flags.h"

#include <fmt/format.h>
#include <algorithm>

#include "command/output/log.h"
#include "input/files.h"
#include "input/values.h"

namespace pathproof::inline command {
namespace {

void keep_only(std::vector<Query>& queries, std::size_t number, const std::string& name) {
  if (number > queries.size()) {
    throw file_error(name, fmt::format("there is no query {}: the file has {}", number, queries.size()),
                     "pass a lower --query");
  }
  queries = chosen_queries(queries, {number - 1});
}

/// Evenly spaced, since scenarios run from short to long.
void keep_sample(std::vector<Query>& queries, std::size_t count) {
  if (queries.size() <= count) return;
  std::vector<std::size_t> kept(count);
  for (std::size_t i = 0; i < count; ++i) kept[i] = (2 * i + 1) * queries.size() / (2 * count);
  queries = chosen_queries(queries, kept);
}

/// A range keeps its task under --start alone, and a field under --goal alone.
bool move_range_or_field(Query& query, std::optional<Place> start, const Path& goals) {
  const Path before = query.ends();
  if (query.budget && start && goals.empty()) {
    query.start = query.goal = *start;
  } else if (query.is_for_a_field && !start && !goals.empty()) {
    query.set_goals(goals);
  } else {
    return false;
  }
  if (query.ends() != before) query.expect = {};
  return true;
}

void choose_ends(std::vector<Query>& queries, std::optional<Place> start, Path goals, bool is_picked,
                 const MarkedEnds& marked, const std::function<InputError(std::string_view)>& lack) {
  if (!start && goals.empty() && !queries.empty()) return;
  // A query that is only given another end is still asked after its edits.
  const Query altered = queries.size() == 1 && (is_picked || !start || goals.empty()) ? queries.front() : Query();
  if (queries.size() == 1 && move_range_or_field(queries.front(), start, goals)) return;
  if (!start) start = queries.size() == 1 && queries.front().has_start() ? queries.front().start : marked.start;
  if (goals.empty() && queries.size() == 1) goals.assign(altered.all_goals().begin(), altered.all_goals().end());
  if (goals.empty()) goals = marked.goals;
  if (!start && goals.empty()) throw lack("the map has no query: no start and no goal");
  if (!start || goals.empty()) throw lack(start ? "the map has no goal" : "the map has no start");

  Query wanted{.start = *start,
               .expect = queries.empty() ? marked.expect : Expectation{},
               .edits = altered.edits,
               .map_version = altered.map_version};
  wanted.set_goals(goals);
  keep_queries(queries, [&](const Query& query) {
    return query.is_for_a_path() && query.start == wanted.start &&
           std::ranges::is_permutation(query.all_goals(), wanted.all_goals());
  });
  if (queries.empty()) queries.push_back(std::move(wanted));
}

}  // namespace

Flags QueryFlags::flags() {
  return {
      "Map",
      {{"--start", "PLACE", "Start here, instead of the file's queries: X,Y, or a name", [this](Text v) { start = v; }},
       {"--goal", "PLACE", "End here, instead of the file's queries. Repeat it for the nearest of several",
        append_to(goals)},
       {"--random-queries", "N", "Ask N seeded queries, from short to long, instead of the file's",
        set_whole(random_count, "the number", 1, kMaxQueries)},
       seed_flag("For --random-queries", seed),
       {"--query", "N", "Check only the file's Nth query, from 1",
        set_whole(only_query, "the number", 1, 1'000'000'000)},
       {"--sample", "N", "Check at most N evenly spaced queries", set_whole(sample, "the number", 1, 1'000'000'000)}}};
}

void QueryFlags::choose(std::vector<Query>& queries, const MarkedEnds& marked, const Chooser& chooser,
                        const std::string& name) const {
  if (goals.size() > kMaxGoals) throw usage_error(fmt::format("a query may have {} goals", kMaxGoals), "give fewer");
  const bool had_edits = has_edits(queries);
  if (random_count && !(random_is_default && (gives_an_end() || !queries.empty()))) {
    if (gives_an_end())
      throw usage_error("--random-queries chooses its own ends", "leave out --start and --goal, or --random-queries");
    queries = chooser.random_queries(*random_count, seed);
  }
  if (only_query) keep_only(queries, *only_query, name);
  if (needs_query || gives_an_end()) {
    std::optional<Place> from;
    if (start) from = place_from_flag("--start", *start, chooser.place_named);
    Path to;
    for (const std::string& goal : goals) to.push_back(place_from_flag("--goal", goal, chooser.place_named));
    choose_ends(queries, from, std::move(to), only_query.has_value(), marked,
                [&](std::string_view problem) { return file_error(name, problem, chooser.how_to_give_ends); });
  }
  if (had_edits && !has_edits(queries) && !only_query)
    log_notice(name + ": the map is taken as it is before its edits; --query N asks on it as that query finds it");
  if (sample) keep_sample(queries, *sample);
}

Place place_from_flag(std::string_view flag, const std::string& text,
                      const std::function<Place(std::string_view)>& place_named) {
  try {
    return place_named(text);
  } catch (const BadValue& bad) {
    throw usage_error(fmt::format("{}: {}", flag, bad.what()), bad.fix);
  }
}

}  // namespace pathproof::command
