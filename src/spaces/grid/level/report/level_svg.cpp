#include <fmt/format.h>

#include <cmath>

#include "report/svg_page.h"
#include "spaces/grid/draw/svg_map.h"
#include "spaces/grid/level/report/level.h"

namespace pathproof::grid {
namespace {

/// From near to far, darker all the way, so that it reads without colour too.
constexpr std::array<std::uint32_t, 9> kHeat{0,        0xfff3a8, 0xfedc7a, 0xfdba5c, 0xf7954f,
                                             0xe87058, 0xcc5670, 0xa54a8a, 0x77489b};
constexpr int kBands = kHeat.size() - 1;
constexpr double kHeatOpacity = 0.85;

std::string draw_heat(const Grid& grid, Tiling tiling, const Field& field) {
  const double farthest = farthest_in(field);
  std::vector<std::uint8_t> bands;
  bands.reserve(field.distances.size());
  for (const double distance : field.distances)
    bands.push_back(static_cast<std::uint8_t>(distance == kNoLimit ? 0 : 1 + band_of(distance, farthest, kBands)));
  return fmt::format(R"(<g opacity="{}">{}</g>)", kHeatOpacity, cell_layer(tiling, grid.area(), bands, kHeat));
}

/// On a large map, only every so many.
std::string draw_arrows(const Grid& grid, Tiling tiling, const Field& field) {
  const int every = (std::max(grid.width(), grid.height()) + kWholeMapSide - 1) / kWholeMapSide;
  std::string lines;
  for_each_cell(grid, [&](Cell cell) {
    const Cell arrow = field.arrows[grid.index(cell)];
    if (arrow == Cell{} || !grid.is_open(cell) || cell.x % every != every / 2 || cell.y % every != every / 2) return;
    const Point centre = tiling.centre(cell);
    const Point half = unit(tiling.centre(cell + arrow) - centre) * (0.3 * every);
    const double x = half.x;
    const double y = half.y;
    lines += fmt::format("M{:.2f} {:.2f}l{:.2f} {:.2f}m{:.2f} {:.2f}l{:.2f} {:.2f} {:.2f} {:.2f}", centre.x - x,
                         centre.y - y, 2 * x, 2 * y, -0.7 * x + 0.5 * y, -0.7 * y - 0.5 * x, 0.7 * x - 0.5 * y,
                         0.7 * y + 0.5 * x, -0.7 * x - 0.5 * y, -0.7 * y + 0.5 * x);
  });
  return fmt::format(
      R"(<path fill="none" stroke="#1a1a1a" stroke-width="{:.3g}" stroke-linecap="round" stroke-linejoin="round" d="{}"/>)",
      0.06 * every, lines);
}

std::string arrows_and_sources(const GridMap& map, const Field& field) {
  const std::unique_ptr<Sketch> sketch = map.sketch({});
  std::string shapes = draw_arrows(map.grid, {map.rules.hex}, field);
  for (const Cell source : field.sources)
    shapes += sketch->sign(source, field.kind == Field::Kind::to_goal ? "G" : "S");
  return shapes;
}

}  // namespace

void write_field_svg(std::ostream& out, const std::string& file, const GridMap& map, const Field& field) {
  const Grid& grid = map.grid;
  Key key = key_to(grid, map.rules, HeightTint::left_out);
  for (int band = 0; band < kBands; ++band)
    key.push_back(key_block(kHeat.at(band + 1), kHeatOpacity,
                            fmt::format("to {:.3g}", farthest_in(field) * (band + 1) / kBands)));
  const std::string shapes = draw_ground(grid, map.rules, grid.area()) + draw_heat(grid, {map.rules.hex}, field) +
                             draw_features(grid, map.rules, grid.area(), HeightTint::left_out) +
                             arrows_and_sources(map, field);
  const Picture::Panel panel{describe(field), field.kind == Field::Kind::outward ? "arrows show the way back" : "",
                             true, shapes};
  write_svg_page(out, title_of(file, map), closing_line(field, grid), {map.sketch({})->view(), "", {panel}, key});
}

void write_level_svg(std::ostream& out, const GridMap& map, const Findings& findings, const Field* field) {
  if (field == nullptr) return write_findings_svg(out, map, findings, "lint");
  write_findings_svg(out, map, findings, describe(*field), arrows_and_sources(map, *field));
}

}  // namespace pathproof::grid
