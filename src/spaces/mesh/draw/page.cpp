#include "spaces/mesh/draw/page.h"

#include <fmt/format.h>

#include <unordered_set>

#include "spaces/mesh/draw/raster.h"
#include "spaces/mesh/draw/window.h"

namespace pathproof::mesh {
namespace {

constexpr double kPageWidth = 100;
constexpr double kPageHeight = 84;
constexpr double kPanelGap = 1.5;
constexpr double kLineOfText = 4.5;
/// Room for a panel's label, and for the line under them all.
constexpr double kNarrowestPanel = 30;
constexpr double kNarrowestPage = 70;
/// In all the panels together.
constexpr std::size_t kMostLines = 40'000;
constexpr std::size_t kMostCorners = 30'000;

}  // namespace

Page::Page(const Scene& scene, double margin)
    : scene_(scene), label_height_(scene.floors().front().label.empty() ? 0 : kLineOfText) {
  const auto floors = static_cast<Index>(scene.floors().size());
  const Flat size = scene.window().high - scene.window().low;
  for (Index columns = 1; columns <= std::min<Index>(floors, 3); ++columns) {
    const Index rows = (floors + columns - 1) / columns;
    const double scale = std::min((kPageWidth / columns - 2 * margin) / size.x,
                                  (kPageHeight / rows - 2 * margin - label_height_) / size.z);
    if (scale > scale_) std::tie(scale_, columns_) = std::pair(scale, columns);
  }
  const double narrowest = std::max(kNarrowestPanel, kNarrowestPage / columns_);
  const Flat padding{std::max(margin, (narrowest - size.x * scale_) / 2) / scale_, margin / scale_};
  shown_ = {scene.window().low - padding, scene.window().high + padding};
}

PagePoint Page::corner(Index floor) const {
  const Flat size = (shown_.high - shown_.low) * scale_;
  const Index row = floor / columns_;
  return {floor % columns_ * (size.x + kPanelGap), label_height_ + row * (size.z + label_height_ + kPanelGap)};
}

PageBox Page::frame(Index floor) const {
  const Flat size = (shown_.high - shown_.low) * scale_;
  return {corner(floor), corner(floor) + PagePoint{size.x, size.z}};
}

View Page::view() const {
  const auto last = static_cast<Index>(scene_.floors().size() - 1);
  return {0, 0, std::ceil(frame(columns_ - 1).high.x), std::ceil(frame(last).high.y + kLineOfText)};
}

PagePoint Page::at(Index floor, Flat point) const {
  const Flat offset = from_corner(shown_, nearest_in(shown_, point), scene_.mesh().up) * scale_;
  return corner(floor) + PagePoint{offset.x, offset.z};
}

std::optional<Curve> Page::line(Index floor, Segment segment) const {
  const std::optional<Segment> part = clipped(segment, shown_);
  if (!part) return std::nullopt;
  return Curve{at(floor, part->from), at(floor, part->to)};
}

std::string Page::lines(Index floor, const std::vector<Segment>& segments) const {
  // Keeps one line for each pair of squares that lines join, and widens the squares until few enough are left.
  for (double side = 0.02;; side *= 2) {
    std::unordered_set<std::uint64_t> joined;
    std::vector<Curve> kept;
    for (const Segment segment : segments) {
      const std::optional<Curve> curve = line(floor, segment);
      if (!curve) continue;
      const std::uint64_t a = square_of(curve->from, side);
      const std::uint64_t b = square_of(curve->to, side);
      if (joined.insert(std::min(a, b) << 32 | std::max(a, b)).second) kept.push_back(*curve);
    }
    if (kept.size() > kMostLines / scene_.floors().size()) continue;
    std::string data;
    for (const Curve& curve : kept) data += curve.whole();
    return data;
  }
}

std::string Page::areas(Index floor, const std::vector<Index>& polygons) const {
  const Mesh& mesh = scene_.mesh();
  std::size_t corners = 0;
  for (const Index polygon : polygons) corners += mesh.polygons[polygon].size();
  if (corners > kMostCorners / scene_.floors().size()) return areas_by_rows(floor, polygons);
  std::string data;
  for (const Index polygon : polygons) {
    const Outline outline = clipped(anticlockwise_outline(mesh, mesh.polygons[polygon]), shown_);
    for (std::size_t i = 0; i < outline.size(); ++i) data += (i == 0 ? move_to : line_to)(at(floor, outline[i]));
  }
  return data;
}

std::string Page::areas_by_rows(Index floor, const std::vector<Index>& polygons) const {
  constexpr double kCellsPerUnit = 4;
  const Raster raster = Raster::over(shown_, static_cast<int>(longer_side(shown_) * scale_ * kCellsPerUnit));
  std::vector<bool> is_covered(raster.cells());
  for (const Index polygon : polygons)
    raster.scan(scene_.mesh(), scene_.mesh().polygons[polygon], [&](Index cell, double) { is_covered[cell] = true; });
  const auto corner_of = [&](int column, int row) {
    return at(floor, shown_.low + Flat{column * raster.cell_size().x, row * raster.cell_size().z});
  };
  std::string data;
  for (int row = 0; row < raster.rows; ++row) {
    for (int column = 0; column < raster.columns; ++column) {
      const int first = column;
      while (column < raster.columns && is_covered[row * raster.columns + column]) ++column;
      if (column == first) continue;
      const PagePoint end = corner_of(column, row + 1);
      const PagePoint start = corner_of(first, row);
      data += fmt::format("M{0:.2f} {1:.2f}H{2:.2f}V{3:.2f}H{0:.2f}", start.x, start.y, end.x, end.y);
    }
  }
  return data;
}

}  // namespace pathproof::mesh
