#include "spaces/graph/draw/captions.h"

#include <fmt/format.h>

#include "report/caption_placer.h"
#include "spaces/graph/draw/words.h"

namespace pathproof::graph {
namespace {

constexpr std::size_t kMostCostsShown = 30;
constexpr std::size_t kMostStrokesAvoided = 400;

CaptionPlacer placer_among(const Scene& scene, const Strokes& strokes) {
  CaptionPlacer placer(scene.frame);
  if (scene.in_view.size() > kMostNodesNamed) return placer;
  for (const Node node : scene.in_view) placer.avoid(*scene.points[node], 1.5 * scene.node_radius());
  for (const Stroke& stroke : std::span(strokes.list).first(std::min(strokes.list.size(), kMostStrokesAvoided)))
    placer.avoid(stroke.curve);
  return placer;
}

/// Far enough out that a sign on the node does not hide its name.
std::vector<CaptionSide> sides_of_node(PagePoint point, double radius) {
  std::vector<CaptionSide> sides;
  sides.reserve(kEightWays.size());
  for (const PagePoint way : kEightWays) sides.push_back({point + way.unit() * radius, way});
  return sides;
}

/// Beside the line, where a route that is drawn over it leaves the cost readable.
std::vector<CaptionSide> sides_of_stroke(const Stroke& stroke) {
  const Curve& curve = stroke.curve;
  if (stroke.is_loop()) return {{curve.to + curve.direction_at(1) * 0.4, curve.direction_at(1)}};
  std::vector<CaptionSide> sides;
  for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7}) {
    const PagePoint outward = curve.direction_at(share).turned() * (curve.bend > 0 ? 1 : -1);
    sides.push_back({curve.at(share) + outward * 0.8, outward});
    if (curve.bend == 0) sides.push_back({curve.at(share) - outward * 0.8, outward * -1});
  }
  return sides;
}

std::string costs_caption(const std::vector<double>& costs) {
  if (costs.size() == 1) return brief_number(costs[0]);
  return fmt::format("{} ({}{})", brief_number(costs[0]), brief_number(costs[1]), costs.size() > 2 ? ", ..." : "");
}

}  // namespace

bool has_room_for_costs(const Scene& scene, const Strokes& strokes) {
  return !strokes.are_merged && strokes.list.size() <= kMostCostsShown && scene.in_view.size() <= kMostCostsShown;
}

std::string captions_of(const Graph& graph, const Scene& scene, const Strokes& strokes) {
  constexpr std::string_view kNameStyle = R"(fill="#1b1f24" font-weight="bold")";
  const std::size_t count = scene.in_view.size();
  const double name_size = std::clamp(11 / std::sqrt(static_cast<double>(count + 1)), 1.6, 3.2);
  std::string names;
  CaptionPlacer placer = placer_among(scene, strokes);
  if (scene.stray) names = placer.place("not a node", 2.6, {{*scene.stray - PagePoint{3, 0}, {-1, 0}}});
  if (count > kMostNodesNamed) return caption_group(names, 2.6, kNameStyle);
  for (const Node node : scene.in_view)
    names += placer.place(short_name(graph, place_of(node), count <= 20 ? 18 : 12), name_size,
                          sides_of_node(*scene.points[node], scene.sign_radius() * (count <= 20 ? 1.15 : 0.9)));
  const double cost_size = 0.85 * name_size;
  std::string costs;
  if (has_room_for_costs(scene, strokes)) {
    for (const Stroke& stroke : strokes.list) {
      if (scene.frame.holds(stroke.curve.at(0.5)))
        costs += placer.place(costs_caption(stroke.costs), cost_size, sides_of_stroke(stroke));
    }
  }
  return caption_group(costs, cost_size, R"(fill="#8a5a1c")") + caption_group(names, name_size, kNameStyle);
}

}  // namespace pathproof::graph
