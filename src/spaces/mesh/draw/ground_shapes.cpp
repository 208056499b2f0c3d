#include "spaces/mesh/draw/ground_shapes.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "report/caption_placer.h"
#include "spaces/mesh/draw/window.h"

namespace pathproof::mesh {
namespace {

constexpr std::string_view kVoidColour = "#dfe2e8";
constexpr std::string_view kOtherStoreyColour = "#c3c9d4";
constexpr std::string_view kGroundColour = "#fbfaf7";
constexpr std::string_view kWallColour = "#2b303b";
constexpr std::string_view kInnerEdgeColour = "#c9c3b4";
constexpr std::string_view kThresholdColour = "#0b9aa8";
constexpr std::string_view kLinkColour = "#b5359c";

constexpr std::size_t kMostVerticesNamed = 48;
constexpr std::size_t kMostPolygonsNumbered = 40;
constexpr std::size_t kMostInnerEdges = 12'000;
constexpr std::size_t kMostLinksDrawn = 1000;

/// A link between two storeys is in the panels of both, with a dot where it begins and a head where it ends.
std::string link_arrows(const Scene& scene, const Page& page, double pen) {
  std::string shafts;
  std::string heads;
  std::vector<PagePoint> tails;
  std::size_t drawn = 0;
  for (const Link& link : scene.mesh().links) {
    const Segment segment{in_plan(link.from), in_plan(link.to)};
    if (!page.line(0, segment) || ++drawn > kMostLinksDrawn) continue;
    const Index first = scene.floor_at(link.from);
    const Index last = scene.floor_at(link.to);
    for (const Index floor : std::set{first, last}) {
      if (floor == kNone) continue;
      const Curve curve = page.line(floor, segment).value();
      shafts += curve.whole();
      if (floor == first) tails.push_back(curve.from);
      if (floor != last) continue;
      // A ladder has no length in plan.
      const PagePoint way = (curve.to - curve.from).unit();
      heads += Curve{curve.to - way * 20, curve.to}.arrowhead(1.2 + 3 * pen, 0);
    }
  }
  return stroked(shafts, kLinkColour, 0.8 * pen) + filled(heads, kLinkColour) + dots(tails, 1.6 * pen, kLinkColour);
}

std::string floor_captions(const Scene& scene, const Page& page, Index floor, double font_size, const Path& signs) {
  const Mesh& mesh = scene.mesh();
  if (!scene.is_whole() || mesh.polygons.size() > kMostPolygonsNumbered) return "";
  const double size = font_size * (scene.floors().size() > 1 || !shows_coordinates(scene) ? 0.8 : 1);
  CaptionPlacer placer(page.frame(floor));
  for (const Place sign : signs) placer.avoid(page.at(floor, in_plan(sign)), 2.2);
  for (const Segment wall : scene.floors()[floor].walls)
    placer.avoid({page.at(floor, wall.from), page.at(floor, wall.to)});
  const auto place = [&](const std::string& text, Place point, std::initializer_list<double> distances) {
    std::vector<CaptionSide> sides;
    for (const double distance : distances) {
      for (const PagePoint way : kEightWays)
        sides.push_back({page.at(floor, in_plan(point)) + way.unit() * distance, way});
    }
    return placer.place(text, size, sides);
  };
  std::string numbers;
  std::set<Index> vertices;
  for (const Index polygon : scene.floors()[floor].polygons) {
    numbers += place(std::to_string(polygon), centre_of(mesh, mesh.polygons[polygon]), {-size / 2, 1.2});
    if (shows_coordinates(scene)) vertices.insert(mesh.polygons[polygon].begin(), mesh.polygons[polygon].end());
  }
  std::string names;
  std::vector<PagePoint> corners;
  corners.reserve(vertices.size());
  for (const Index vertex : vertices) {
    names += place(name_of_point(mesh.vertices[vertex], mesh.is_flat(), mesh.up), mesh.vertices[vertex], {1, 2.6});
    corners.push_back(page.at(floor, in_plan(mesh.vertices[vertex])));
  }
  return dots(corners, 0.5, kWallColour) + caption_group(numbers, size, R"(fill="#8a5a1c" font-weight="bold")") +
         caption_group(names, size, R"(fill="#1b1f24")");
}

std::string plain_text(PagePoint at, double size, const std::string& text) {
  if (text.empty()) return "";
  return fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-family="sans-serif" font-size="{}" fill="#444">{}</text>)",
                     at.x, at.y, size, text);
}

}  // namespace

bool shows_coordinates(const Scene& scene) {
  std::set<Index> vertices;
  if (!scene.is_whole() || scene.mesh().polygons.size() > kMostPolygonsListed) return false;
  for (const Polygon& polygon : scene.mesh().polygons) vertices.insert(polygon.begin(), polygon.end());
  return vertices.size() <= kMostVerticesNamed;
}

std::string ground_shapes(const Scene& scene, const Page& page, double pen, const Path& signs) {
  std::vector<Index> everything(scene.mesh().polygons.size());
  std::iota(everything.begin(), everything.end(), Index{0});
  std::string shapes;
  std::string captions;
  // A picture with no ends is of a whole level, and is shown twice as large.
  const double font_size = signs.empty() ? 1.6 : 2.7;
  for (Index i = 0; i < scene.floors().size(); ++i) {
    const Floor& floor = scene.floors()[i];
    const PageBox frame = page.frame(i);
    shapes += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}"/>)", frame.low.x,
                          frame.low.y, frame.size().x, frame.size().y, kVoidColour);
    if (!floor.label.empty()) shapes += filled(page.areas(i, everything), kOtherStoreyColour);
    shapes += filled(page.areas(i, floor.polygons), kGroundColour);
    if (floor.inner_edges.size() * scene.floors().size() <= kMostInnerEdges)
      shapes += stroked(page.lines(i, floor.inner_edges), kInnerEdgeColour, 0.5 * pen);
    shapes += stroked(page.lines(i, floor.thresholds), kThresholdColour, 1.2 * pen);
    shapes += stroked(page.lines(i, floor.walls), kWallColour, pen);
    captions += floor_captions(scene, page, i, font_size, signs) +
                plain_text(frame.low - PagePoint{0, 1.1}, font_size, floor.label);
  }
  return shapes + link_arrows(scene, page, pen) + captions +
         plain_text({0, page.view().height - 1.3}, font_size,
                    describe_window(scene.window(), scene.mesh().is_flat(), scene.mesh().up));
}

Key key_to_ground(const Scene& scene) {
  using enum KeyEntry::Sample;
  Key key{{stroke, std::string(kWallColour), "wall"}, {stroke, std::string(kInnerEdgeColour), "shared edge"}};
  if (!scene.floors().front().label.empty()) {
    key.insert(key.end(), {{block, std::string(kOtherStoreyColour), "another storey"},
                           {stroke, std::string(kThresholdColour), "way to another storey"}});
  }
  if (!scene.mesh().links.empty()) key.push_back({stroke, std::string(kLinkColour), "link"});
  return key;
}

}  // namespace pathproof::mesh
