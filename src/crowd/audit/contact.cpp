#include "crowd/audit/contact.h"

#include <fmt/core.h>

#include "grid/geometry.h"
#include "judge/continuous.h"

namespace pathproof {
namespace {

/// Games log two or three decimals.
constexpr double kOverlapSlack = 0.01;
/// Samples on either side of a corner say nothing of the way between them, so their line may cut this much off it.
constexpr double kCornerCut = 0.25;
constexpr double kLinkReach = 1;

}  // namespace

Contact::Contact(const Grid& map, const Rules& rules)
    : map_(map),
      walls_(map, {}),
      link_offset_(middle_offset(rules.agent_size)),
      allows_squeezing_(rules.in_force().corners == Corners::allow) {}

bool Contact::is_beside(const Link& link, Point pos, double reach) const {
  return distance_to_line(pos - link_offset_, centre_of(link.from), centre_of(link.to)) <= reach;
}

const Link* Contact::link_taken(Point from, Point to, const Link* last) const {
  if (map_.links().empty()) return nullptr;
  const auto carries = [&](const Link& link) {
    return map_.is_open(link.from) && map_.is_open(link.to) && is_beside(link, to, kLinkReach) &&
           dot(to - from, centre_of(link.to - link.from)) >= 0;
  };
  const auto distance_to = [&](Cell end, Point pos) { return norm(pos - link_offset_ - centre_of(end)); };
  const auto is_under_way = [&](const Link& link) {
    return dot(centre_of(link.to) + link_offset_ - from, unit(centre_of(link.to - link.from))) > kOverlapSlack;
  };
  const Link* best = last != nullptr && is_under_way(*last) && carries(*last) ? last : nullptr;
  for_each_cell(cells_round(from - link_offset_, kLinkReach), [&](Cell cell) {
    for (const Link& link : map_.links_from(cell)) {
      if (distance_to(link.from, from) > kLinkReach || !carries(link)) continue;
      if (best == nullptr || distance_to(link.to, to) < distance_to(best->to, to)) best = &link;
    }
  });
  return best;
}

std::optional<std::string> Contact::overlap(Point pos, double radius, const Link* link) const {
  const Cell own = cell_under(pos);
  if (!map_.area().widened(1).contains(own)) return "it is off the map";
  Cell worst;
  double deepest = kOverlapSlack;
  for_each_cell(cells_round(pos, radius), [&](Cell cell) {
    if (map_.is_open(cell) || (link != nullptr && is_beside(*link, centre_of(cell), radius + 0.5))) return;
    const Point from_centre = pos - centre_of(cell);
    const double inside = std::max(0.5 - std::max(std::abs(from_centre.x), std::abs(from_centre.y)), 0.0);
    const double depth = radius - norm(pos - nearest_in(cell, pos)) + inside;
    if (depth > deepest) std::tie(deepest, worst) = std::tie(depth, cell);
  });
  if (deepest == kOverlapSlack) return std::nullopt;
  return fmt::format("its collider of radius {:g} is {:.2f} into {}", radius, deepest,
                     map_.contains(worst) ? "the wall at " + to_string(worst) : "the edge of the map");
}

std::optional<std::string> Contact::crossing(Point from, Point to) const {
  if (cell_under(from) == cell_under(to) || !map_.is_open(cell_under(from))) return std::nullopt;
  const std::optional<BadStep> bad = check_line(walls_, from, to, allows_squeezing_);
  if (!bad) return std::nullopt;
  for (const Cell diagonal : std::span(kCompass).last(4)) {
    const Point corner = centre_of(bad->mark) + centre_of(diagonal) * 0.5;
    const bool sticks_out = map_.is_open(bad->mark + diagonal) && map_.is_open(bad->mark + Cell{diagonal.x, 0}) &&
                            map_.is_open(bad->mark + Cell{0, diagonal.y});
    if (sticks_out && distance_to_line(corner, from, to) <= kCornerCut &&
        !check_line(walls_, from, corner, allows_squeezing_) && !check_line(walls_, corner, to, allows_squeezing_))
      return std::nullopt;
  }
  return fmt::format("its way from ({:g},{:g}) {}", from.x, from.y, bad->reason);
}

std::optional<std::string> Contact::blocked_sight(Point from, Point to) const {
  if (!map_.is_open(cell_under(from))) return std::nullopt;
  const std::optional<BadStep> bad = check_line(walls_, from, to, allows_squeezing_);
  // A wall itself can be seen.
  if (!bad || (bad->fault == PathFault::wall && nearest_in(bad->mark, to) == to)) return std::nullopt;
  return fmt::format("it saw ({:g},{:g}), but the line there {}", to.x, to.y, bad->reason);
}

}  // namespace pathproof
