#include "spaces/mesh/level/lint.h"

#include <fmt/format.h>

#include <array>
#include <set>

#include "spaces/mesh/level/checks.h"
#include "spaces/mesh/slivers.h"

namespace pathproof::mesh {
namespace {

constexpr std::array kMeshFindingKinds{kConcave,  kFlipped,     kCrowdedEdge, kOverlap,  kTJunction,
                                       kDeadLink, kCutOffQuery, kTrap,        kBodySize, kSeam,
                                       kIsland,   kOneWay,      kZeroArea,    kRepeated, kWinding};

void add_flaws(const Level& level, std::vector<Finding>& findings) {
  for (const Flaw& flaw : level.conformed.flaws) {
    const auto add = [&](const FindingKind& kind, std::string_view words) {
      findings.push_back(
          level.finding(kind, flaw.at, flaw.polygons, fmt::format("{} {}", name_polygons(flaw.polygons), words)));
    };
    if (flaw.kind == Flaw::Kind::concave) add(kConcave, "is not convex, so a straight line across it can leave it");
    if (flaw.kind == Flaw::Kind::flipped)
      add(kFlipped, "lie on the same side of their edge, so one is folded over the other");
    if (flaw.kind == Flaw::Kind::crowded_edge) add(kCrowdedEdge, "all share this edge, which can join only two");
  }
}

void add_polygons_left_out(const Level& level, std::vector<Finding>& findings) {
  const auto add = [&](const FindingKind& kind, Index number, std::string_view words) {
    findings.push_back(level.finding(kind, centre_of(level.as_read, level.as_read.polygons[number]), {number},
                                     fmt::format("polygon {} {}", number, words)));
  };
  for (const Index number : level.conformed.without_area) add(kZeroArea, number, "has no area as seen from above");
  for (const Index number : level.conformed.repeated) add(kRepeated, number, "has the same vertices as an earlier one");
}

void add_dead_links(const Level& level, std::vector<Finding>& findings) {
  for (const Place start : level.unattached_links)
    findings.push_back(
        level.finding(kDeadLink, start, {}, "an end of this link is too far from the mesh, so the engine ignores it"));
  // The two directions of a link are one finding.
  std::set<std::pair<Place, Place>> told;
  for (const Index number : level.conformed.dead_links) {
    const Link& link = level.as_read.links[number];
    if (!told.insert(std::minmax(link.from, link.to)).second) continue;
    const bool begins_off = level.locator.polygons_at(link.from).empty();
    const bool ends_off = level.locator.polygons_at(link.to).empty();
    const std::string_view verb = begins_off ? "begins" : "ends";
    findings.push_back(
        level.finding(kDeadLink, begins_off ? link.from : link.to, {},
                      fmt::format("the link from {} to {} {} off the mesh", level.name_of(link.from),
                                  level.name_of(link.to), begins_off && ends_off ? "begins and ends" : verb)));
  }
}

/// Either winding is allowed, but an engine that expects one takes the other for a ceiling. One finding holds them all.
void find_odd_winding(const Level& level, std::vector<Finding>& findings) {
  std::vector<Index> clockwise;
  std::vector<Index> anticlockwise;
  for (const Index number : level.conformed.origins) {
    const Polygon& polygon = level.as_read.polygons[number];
    if (level.is_flawed[number] || is_sliver(level.as_read, polygon, level.scale.precision)) continue;
    (signed_area(level.as_read, polygon) < 0 ? clockwise : anticlockwise).push_back(number);
  }
  const std::vector<Index>& odd = clockwise.size() <= anticlockwise.size() ? clockwise : anticlockwise;
  if (odd.empty()) return;
  findings.push_back(level.finding(
      kWinding, centre_of(level.as_read, level.as_read.polygons[odd.front()]), odd,
      fmt::format("{} {} wound against the other {}; pathproof takes either winding, but an engine may not",
                  name_polygons(odd), odd.size() == 1 ? "is" : "are",
                  std::max(clockwise.size(), anticlockwise.size()))));
}

FindingCheck check_for(const FindingKind& kind, const Level& level, const std::vector<Query>& queries, bool has_body) {
  if (kind.name == kCutOffQuery.name)
    return {kind, std::ranges::any_of(queries, expects_a_path), "no query expects a path"};
  if (kind.name == kDeadLink.name)
    return {kind, !level.as_read.links.empty() || !level.unattached_links.empty(), "the mesh has no links"};
  if (kind.name != kBodySize.name) return {kind};
  return {kind, has_body && level.conformed.flaws.empty(),
          has_body ? "the mesh has concave or flipped polygons, or crowded edges" : "no --body-radius was given"};
}

}  // namespace

void lint(const Level& level, const std::vector<Query>& queries, std::optional<double> body_radius,
          Findings& findings) {
  std::vector<Finding>& list = findings.list;
  add_flaws(level, list);
  add_polygons_left_out(level, list);
  add_dead_links(level, list);
  find_odd_winding(level, list);
  find_overlaps(level, list);
  findings.hint = find_cracks(level, list);
  find_cut_off_ground(level, queries, list);
  if (body_radius && level.conformed.flaws.empty()) find_narrow_gaps(level, *body_radius, list);
  std::ranges::stable_sort(list, {}, [](const Finding& finding) {
    return std::ranges::find(kMeshFindingKinds, finding.kind.name, &FindingKind::name);
  });
  for (const FindingKind& kind : kMeshFindingKinds)
    findings.checks.push_back(check_for(kind, level, queries, body_radius.has_value()));
  if (2 * level.conformed.without_area.size() > level.as_read.polygons.size() && !level.is_flat)
    findings.hint = "most polygons stand upright; check which axis is the height, and pass it with --up";
}

}  // namespace pathproof::mesh
