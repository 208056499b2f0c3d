#include "spaces/graph/draw/route_rows.h"

#include <algorithm>
#include <bit>

#include "spaces/graph/draw/steps.h"

namespace pathproof::graph {
namespace {

using RowKind = RouteRow::Kind;

/// Unlike the numbers themselves, these can be sorted whatever they are.
std::uint64_t bits_of(Place place) {
  return std::bit_cast<std::uint64_t>(place.x + 0.0);
}

/// Walks along one route.
class RouteCursor {
 public:
  explicit RouteCursor(std::span<const Place> path) : size(path.size()) {
    for (std::size_t i = 0; i < size; ++i) visits_.emplace_back(bits_of(path[i]), i);
    std::ranges::sort(visits_);
  }

  std::optional<std::size_t> next_visit(Place place) const {
    const auto visit = std::ranges::lower_bound(visits_, std::pair(bits_of(place), next));
    return visit != visits_.end() && visit->first == bits_of(place) ? std::optional(visit->second) : std::nullopt;
  }

  std::size_t size;
  std::size_t next = 0;

 private:
  std::vector<std::pair<std::uint64_t, std::size_t>> visits_;
};

/// The rows for all that comes before `ends`, and then the row of those, unless every route has ended.
void add_rows_up_to(const std::vector<std::optional<std::size_t>>& ends, bool are_compared,
                    std::vector<RouteCursor>& cursors, std::vector<RouteRow>& rows) {
  const std::size_t before = rows.size();
  while (true) {
    RouteRow row{RowKind::apart, std::vector<std::optional<std::size_t>>(cursors.size())};
    for (std::size_t i = 0; i < cursors.size(); ++i) {
      if (cursors[i].next < ends[i].value_or(cursors[i].size)) row.steps[i] = cursors[i].next++;
    }
    if (row.steps == decltype(row.steps)(cursors.size())) break;
    if (are_compared && before > 0 && rows.size() == before) rows.push_back({RowKind::parting});
    rows.push_back(std::move(row));
  }
  if (std::ranges::none_of(ends, [](auto end) { return end.has_value(); })) return;
  if (rows.size() > before) rows.push_back({RowKind::meeting});
  rows.push_back({RowKind::shared, ends});
  for (RouteCursor& cursor : cursors) ++cursor.next;
}

bool has_bad_step(const RouteRow& row, std::span<const PricedRoute> routes) {
  for (std::size_t i = 0; i < row.steps.size(); ++i) {
    if (row.steps[i] && row.steps[i] == routes[i].bad_step) return true;
  }
  return false;
}

/// The rows in the middle of long shared stretches.
std::vector<bool> dull_rows(const std::vector<RouteRow>& rows, std::span<const PricedRoute> routes,
                            std::size_t longest_shared) {
  constexpr std::size_t kContext = 2;
  std::vector<bool> dull(rows.size());
  for (std::size_t first = 0, end = 0; first < rows.size(); first = ++end) {
    while (end < rows.size() && rows[end].kind == RowKind::shared && !has_bad_step(rows[end], routes)) ++end;
    if (end - first <= longest_shared) continue;
    for (std::size_t i = first + kContext; i + kContext < end; ++i) dull[i] = true;
  }
  return dull;
}

/// For each index, how far it is from the nearest that is flagged.
std::vector<std::size_t> distances_to_flags(const std::vector<bool>& flags) {
  std::vector<std::size_t> distances(flags.size());
  std::size_t distance = flags.size();
  for (std::size_t i = 0; i < flags.size(); ++i) distances[i] = distance = flags[i] ? 0 : distance + 1;
  for (std::size_t i = flags.size(); i-- > 1;) distances[i - 1] = std::min(distances[i - 1], distances[i] + 1);
  return distances;
}

template <class IsKept>
std::vector<RouteRow> rows_with_folds(const std::vector<RouteRow>& rows, std::size_t give_up_after, IsKept is_kept) {
  std::vector<RouteRow> kept;
  for (std::size_t i = 0; i < rows.size() && kept.size() <= give_up_after; ++i) {
    const auto shows = [&](std::size_t row) { return row >= rows.size() || is_kept(row); };
    // A fold in place of one row would save nothing.
    if (shows(i) || (shows(i - 1) && shows(i + 1))) {
      kept.push_back(rows[i]);
      continue;
    }
    if (shows(i - 1)) kept.push_back({RowKind::shared_fold});
    if (rows[i].kind != RowKind::shared) kept.back().kind = RowKind::fold;
    if (!rows[i].steps.empty()) ++kept.back().hidden;
  }
  return kept;
}

}  // namespace

PricedRoute::PricedRoute(const Graph& graph, const Query& query, const Panel& panel) : path(panel.path) {
  if (path.empty()) return;
  const std::vector<std::optional<double>> steps = step_costs(graph, path);
  if (graph.node_at(path[0])) costs_so_far.push_back(0);
  for (std::size_t i = 1; i < path.size() && steps[i]; ++i) costs_so_far.push_back(costs_so_far.back() + *steps[i]);
  if (!panel.mark) return;
  const auto is_mark = [&](std::size_t i) { return i < path.size() && bits_of(path[i]) == bits_of(*panel.mark); };
  const std::size_t legal = costs_so_far.size();
  if (path[0] != query.start && is_mark(0)) {
    bad_step = 0;
  } else if (is_mark(legal) || (legal < path.size() && !graph.node_at(path[legal]) && is_mark(legal - 1))) {
    // The judge marks a step to what is no node at the node before.
    bad_step = legal;
  } else if (!query.has_goal(path.back()) && is_mark(path.size() - 1)) {
    bad_step = path.size() - 1;
  }
  // No step leads to the first place, so that is tried last.
  for (std::size_t i = 1; i <= path.size() && !bad_step; ++i) {
    if (is_mark(i % path.size())) bad_step = i % path.size();
  }
}

std::vector<RouteRow> aligned_rows(std::span<const PricedRoute> routes) {
  std::vector<RouteCursor> cursors;
  std::span<const Place> guide;
  std::size_t with_a_path = 0;
  for (const PricedRoute& route : routes) {
    cursors.emplace_back(route.path);
    if (route.path.empty()) continue;
    // The last is the reference's in a failure, and so the least likely to wander.
    guide = route.path;
    ++with_a_path;
  }
  const bool are_compared = with_a_path > 1;
  std::vector<RouteRow> rows;
  std::vector<std::optional<std::size_t>> visits(routes.size());
  for (const Place place : are_compared ? guide : std::span<const Place>()) {
    std::ranges::transform(cursors, visits.begin(), [&](const RouteCursor& c) { return c.next_visit(place); });
    const auto visitors = std::ranges::count_if(visits, [](auto visit) { return visit.has_value(); });
    if (static_cast<std::size_t>(visitors) == with_a_path) add_rows_up_to(visits, true, cursors, rows);
  }
  add_rows_up_to(decltype(visits)(routes.size()), are_compared, cursors, rows);
  return rows;
}

std::vector<RouteRow> folded_rows(const std::vector<RouteRow>& rows, std::span<const PricedRoute> routes,
                                  std::size_t longest_shared, std::size_t most_rows) {
  if (rows.empty()) return {};
  const std::vector<bool> dull = dull_rows(rows, routes, longest_shared);
  std::vector<bool> is_key(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) is_key[i] = has_bad_step(rows[i], routes);
  is_key.front() = is_key.back() = true;
  const auto parting = std::ranges::find(rows, RowKind::parting, &RouteRow::kind);
  if (parting != rows.end()) is_key[parting - rows.begin()] = true;
  const std::vector<std::size_t> distances = distances_to_flags(is_key);
  const auto within = [&](std::size_t radius, std::size_t give_up_after) {
    return rows_with_folds(rows, give_up_after, [&](std::size_t i) { return !dull[i] && distances[i] <= radius; });
  };
  std::size_t fits = 0;
  for (std::size_t step = std::bit_ceil(rows.size()); step > 0; step /= 2) {
    if (within(fits + step, most_rows).size() <= most_rows) fits += step;
  }
  return within(fits, rows.size());
}

}  // namespace pathproof::graph
