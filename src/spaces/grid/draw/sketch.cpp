#include "spaces/grid/draw/sketch.h"

#include <fmt/format.h>
#include <cmath>

#include "report/picture.h"
#include "spaces/grid/draw/svg_map.h"
#include "spaces/grid/draw/viewport.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {
namespace {

/// More would be finer than the picture's pixels.
constexpr std::size_t kMostPolygonsDrawn = 20'000;

/// Only its bends. A port's point can be anywhere, so it is held near the map. A hop by a link is dotted.
std::string draw_path(const Path& path, const Grid& grid, Tiling tiling, std::string_view colour, double width,
                      double opacity) {
  if (path.size() < 2) return "";
  const auto held = [](Point point) { return Point{std::clamp(point.x, -1e5, 1e5), std::clamp(point.y, -1e5, 1e5)}; };
  const auto place = [&](std::size_t i) {
    const Point centre = tiling.centre(held(path[i]));
    return fmt::format("{:g},{:g} ", centre.x, centre.y);
  };
  const auto is_link_to = [&](std::size_t i) {
    return grid.link_cost(cell_at(held(path[i - 1])), cell_at(held(path[i]))).has_value();
  };
  std::string walked = place(0);
  std::string linked;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool straight_on = tiling.hex == Hex::none && i + 1 < path.size() &&
                             2 * path[i].x == path[i - 1].x + path[i + 1].x &&
                             2 * path[i].y == path[i - 1].y + path[i + 1].y && !is_link_to(i + 1);
    if (is_link_to(i)) {
      linked += "M" + place(i - 1) + place(i);
      walked += R"("/><polyline points=")" + place(i);
    } else if (!straight_on) {
      walked += place(i);
    }
  }
  if (!linked.empty()) linked = fmt::format(R"(<path stroke-dasharray="0 {:.3g}" d="{}"/>)", 2 * width, linked);
  return fmt::format(
      R"(<g fill="none" stroke="{}" stroke-opacity="{}" stroke-width="{:.3g}" stroke-linejoin="round" stroke-linecap="round"><polyline points="{}"/>{}</g>)",
      colour, opacity, width, walked, linked);
}

Rect area_around(const Grid& grid, std::span<const Place> focus) {
  std::vector<Cell> cells;
  for (const Point point : focus) {
    if (std::abs(point.x) <= 1e9 && std::abs(point.y) <= 1e9) cells.push_back(cell_at(point));
  }
  return focus.empty() ? grid.area() : fit_viewport(grid, cells, {kWholeMapSide, kWholeMapSide}).area;
}

class GridSketch final : public Sketch {
 public:
  GridSketch(const Grid& grid, const Rules& rules, Rect area) : grid_(grid), rules_(rules), area_(area), pen_(area) {}

  View view() const override { return tiling_.view_of(area_); }
  std::string ground() const override {
    return draw_ground(grid_, rules_, area_) + draw_features(grid_, rules_, area_);
  }
  Key key() const override { return key_to(grid_, rules_); }

  std::string areas(std::span<const Place> places, std::string_view colour) const override {
    std::vector<std::uint8_t> marks(static_cast<std::size_t>(area_.width) * area_.height);
    for (const Place place : places) {
      const Cell inside = cell_at(place) - area_.origin;
      if (area_.contains(cell_at(place))) marks[static_cast<std::size_t>(inside.y) * area_.width + inside.x] = 1;
    }
    const auto rgb = static_cast<std::uint32_t>(std::stoul(std::string(colour.substr(1)), nullptr, 16));
    return cell_layer(tiling_, area_, marks, std::array<std::uint32_t, 2>{0, rgb});
  }

  std::string line(const Path& path, std::string_view colour, double thickness, double opacity) const override {
    return draw_path(path, grid_, tiling_, colour, thickness * pen_.line, opacity);
  }

  /// The grid's polygons are rectangles, each from its top-left corner.
  std::string outlines(const std::vector<Path>& polygons, std::string_view colour) const override {
    std::string shapes;
    std::size_t count = 0;
    for (const Path& corners : polygons) {
      const Cell first = cell_at(corners.at(0));
      const Cell size = cell_at(corners.at(2)) - first;
      if (Rect{first, size.x, size.y}.within(area_).width == 0) continue;
      if (++count > kMostPolygonsDrawn) return "";
      shapes += fmt::format("M{} {}h{}v{}h-{}z", first.x, first.y, size.x, size.y, size.x);
    }
    if (count == 0) return "";
    return fmt::format(R"(<path class="mesh" fill="none" stroke="{}" stroke-width="{:.3g}" d="{}"/>)", colour,
                       0.3 * pen_.line, shapes);
  }

  std::string sign(Place place, std::string_view letter) const override {
    const Point centre = tiling_.centre(cell_at(place));
    return sign_at(centre.x, centre.y, pen_.radius, letter);
  }
  std::string ring(Place place, std::string_view colour, double size) const override {
    const Point centre = tiling_.centre(cell_at(place));
    return ring_at(centre.x, centre.y, 1.3 * size * pen_.radius, colour);
  }

 private:
  const Grid& grid_;
  const Rules& rules_;
  Tiling tiling_{rules_.hex};
  Rect area_;
  Pen pen_;
};

}  // namespace

std::unique_ptr<Sketch> sketch_of(const Grid& grid, const Rules& rules, std::span<const Place> focus) {
  return std::make_unique<GridSketch>(grid, rules, area_around(grid, focus));
}

}  // namespace pathproof::grid
