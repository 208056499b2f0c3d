#include "spaces/mesh/draw/canvas.h"

#include <cmath>

#include "spaces/mesh/draw/window.h"

namespace pathproof::mesh {
namespace {

class Canvas {
 public:
  Canvas(const Scene& scene, const Raster& raster)
      : rows(raster.rows, std::vector<Glyph>(raster.columns)), scene_(scene), raster_(raster) {}

  void fill(Index polygon, Glyph glyph) {
    raster_.scan(scene_.mesh(), scene_.mesh().polygons[polygon], [&](Index cell, double /*height*/) {
      const std::size_t row = cell / raster_.columns;
      rows[scene_.mesh().up == Up::y ? row : rows.size() - 1 - row][cell % raster_.columns] = glyph;
    });
  }

  /// A point that is out of view is left out, unless it `must_show`, which puts it on the edge.
  void put(Place place, Glyph glyph, bool must_show = false) {
    const std::optional<Place> point = tamed(place, raster_.box);
    if (point && (must_show || raster_.box.meets(Box::around(in_plan(*point), 0))))
      at(in_cells(in_plan(*point))) = glyph;
  }

  void line(Segment segment, Glyph glyph) {
    const std::optional<Segment> part = clipped(segment, raster_.box);
    if (!part) return;
    const Flat from = in_cells(part->from);
    const Flat way = in_cells(part->to) - from;
    const int steps = 1 + static_cast<int>(std::max(std::abs(way.x), std::abs(way.z)));
    for (int i = 0; i <= steps; ++i) at(from + way * (static_cast<double>(i) / steps)) = glyph;
  }

  /// Walls that are shorter than a character would only be noise. The blanks between the ground show those.
  void wall(Segment segment) {
    const Flat way = in_cells(segment.to) - in_cells(segment.from);
    if (length(way) < 1.5) return;
    char32_t symbol = way.x * way.z > 0 ? '\\' : '/';
    if (std::abs(way.x) > 4 * std::abs(way.z)) symbol = '-';
    if (std::abs(way.z) > 1.2 * std::abs(way.x)) symbol = '|';
    line(segment, {symbol, Ink::wall});
  }

  /// Only where all of it fits on plain ground.
  void number(Index polygon) {
    const std::string digits = std::to_string(polygon);
    const Flat first = in_cells(in_plan(centre_of(scene_.mesh(), scene_.mesh().polygons[polygon])));
    const auto cell = [&](std::size_t i) -> Glyph& { return at(first + Flat{static_cast<double>(i), 0}); };
    for (std::size_t i = 0; i < digits.size(); ++i) {
      if (cell(i).symbol != '.') return;
    }
    for (std::size_t i = 0; i < digits.size(); ++i) cell(i) = {static_cast<char32_t>(digits[i])};
  }

  GlyphRows rows;

 private:
  Flat in_cells(Flat point) const {
    const Flat offset = from_corner(raster_.box, point, scene_.mesh().up);
    return {offset.x / raster_.cell_size().x, offset.z / raster_.cell_size().z};
  }
  Glyph& at(Flat cell) {
    return rows[static_cast<std::size_t>(std::clamp(cell.z, 0.0, raster_.rows - 1.0))]
               [static_cast<std::size_t>(std::clamp(cell.x, 0.0, raster_.columns - 1.0))];
  }

  const Scene& scene_;
  Raster raster_;
};

void paint_ground(Canvas& canvas, const Scene& scene, Index floor, std::span<const Place> expanded) {
  const Floor& ground = scene.floors()[floor];
  for (const Index polygon : ground.polygons) canvas.fill(polygon, {'.', Ink::faint});
  for (const Place place : expanded) {
    for (const Index polygon : scene.polygons_at(place)) {
      if (scene.floor_of(polygon) == floor) canvas.fill(polygon, {'o', Ink::expanded});
    }
  }
  for (const Segment wall : ground.walls) canvas.wall(wall);
  for (const Segment threshold : ground.thresholds) canvas.line(threshold, {'=', Ink::costly});
}

}  // namespace

GlyphRows floor_in_glyphs(const Scene& scene, Index floor, const Raster& raster, const Query& query, const Panel& panel,
                          const std::vector<Stride>& strides) {
  Canvas canvas(scene, raster);
  paint_ground(canvas, scene, floor, panel.expanded);
  for (const Stride& stride : strides) {
    if (stride.storey == floor && !stride.is_link)
      canvas.line({in_plan(stride.from), in_plan(stride.to)}, {'*', Ink::path});
  }
  if (scene.is_whole() && scene.mesh().polygons.size() <= kMostPolygonsListed) {
    for (const Index polygon : scene.floors()[floor].polygons) canvas.number(polygon);
  }
  const auto put_if_here = [&](Place place, Glyph glyph, bool must_show) {
    if (scene.floor_at(place) == floor) canvas.put(place, glyph, must_show);
  };
  for (const Link& link : scene.mesh().links) put_if_here(link.to, {'%', Ink::link}, false);
  for (const Link& link : scene.mesh().links) put_if_here(link.from, {'@', Ink::link}, false);
  const bool is_overview =
      raster.box.meets(Box::around(scene.window().low, 0)) && raster.box.meets(Box::around(scene.window().high, 0));
  for (const Place goal : query.all_goals()) put_if_here(goal, {'G', Ink::end}, is_overview);
  put_if_here(query.start, {'S', Ink::end}, is_overview);
  if (panel.mark && scene.floor_of_mark(*panel.mark) == floor) canvas.put(*panel.mark, {'X', Ink::mark}, true);
  return std::move(canvas.rows);
}

}  // namespace pathproof::mesh
