#include "spaces/grid/draw/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "spaces/grid/clearance.h"
#include "spaces/grid/draw/sides.h"

namespace pathproof::grid {
namespace {

constexpr std::size_t kMostLinksListed = 6;

Glyph glyph_of_cost(double cost) {
  if (cost == kWall) return {'#', Ink::wall};
  if (cost == 1) return {'.', Ink::faint};
  if (cost < 1) return {',', Ink::cheap};
  return {cost >= 9.5 ? U'+' : static_cast<char32_t>('0' + std::max(2L, std::lround(cost))), Ink::costly};
}

/// The file's own character, unless the overlay gives that a meaning.
Glyph glyph_of_cell(const Grid& grid, std::string_view tiles, Cell cell) {
  Glyph glyph = glyph_of_cost(grid.cost(cell));
  const char tile = tiles.empty() ? '\0' : tiles[grid.index(cell)];
  const bool marker = glyph.symbol == '.' && (tile == 's' || tile == 'g');
  const std::string_view taken = grid.links().empty() ? "*oXSG:[" : "*oXSG:[@%";
  if (tile >= ' ' && tile <= '~' && !marker && taken.find(tile) == std::string_view::npos)
    glyph.symbol = static_cast<unsigned char>(tile);
  return glyph;
}

/// The mean of `value` over the open cells of a block. None where most of it is wall.
template <class Value>
std::optional<double> mean_over(const Grid& grid, const Rect& block, Value value) {
  int open = 0;
  double total = 0;
  for_each_cell(block, [&](Cell cell) {
    open += grid.is_open(cell) ? 1 : 0;
    total += grid.is_open(cell) ? value(cell) : 0;
  });
  return 2 * open > block.width * block.height ? std::optional(total / open) : std::nullopt;
}

}  // namespace

Canvas::Canvas(const Grid& grid, const Viewport& view)
    : view_(view), glyphs_(view.rows(), std::vector<Glyph>(view.columns())) {
  if (view.shows_sides()) draw_sides(grid, view, [&](Cell spot, Glyph glyph) { glyphs_[spot.y][spot.x] = glyph; });
}

Canvas Canvas::of_ground(const Grid& grid, const Rules& rules, std::string_view tiles, const Viewport& view) {
  Canvas canvas(grid, view);
  for_each_block(view, [&](const Rect& block) {
    const auto cost = [&](Cell cell) { return grid.cost(cell); };
    canvas.put(block.origin, view.is_scaled() ? glyph_of_cost(mean_over(grid, block, cost).value_or(kWall))
                                              : glyph_of_cell(grid, tiles, block.origin));
  });
  // Among the sides of the cells, dots for plain ground would hide the path.
  for_each_cell(view.shows_sides() ? view.area : Rect{}, [&](Cell cell) {
    if (canvas.at(cell).symbol == '.' && grid.cost(cell) == 1) canvas.put(cell, {});
  });
  if (rules.agent_size > 1 && !view.is_scaled()) {
    const Grid standable = with_clearance(grid, rules.agent_size);
    for_each_cell(view.area, [&](Cell cell) {
      if (grid.is_open(cell) && !standable.is_open(cell)) canvas.put(cell, {':', Ink::wall});
    });
  }
  for (const Link& link : grid.links()) canvas.put(link.to, {'%', Ink::link});
  for (const Link& link : grid.links()) canvas.put(link.from, {'@', Ink::link});
  return canvas;
}

Canvas Canvas::of_heights(const Grid& grid, const Viewport& view) {
  const auto [lowest, highest] = elevation_range(grid, view.area);
  // The finest of the usual units in which the range fits one digit.
  const auto fits_in = [&, low = lowest, high = highest](double unit) {
    bool whole = high - low < 9.5 * unit;
    for_each_cell(view.area, [&](Cell cell) {
      whole = whole && (!grid.is_open(cell) || std::abs(std::remainder(grid.elevation(cell) - low, unit)) < 1e-6);
    });
    return whole;
  };
  constexpr std::array kUnits{1.0, 0.5, 0.25, 0.1};
  const auto* const usual = std::ranges::find_if(kUnits, fits_in);
  const double unit = usual == kUnits.end() ? (highest - lowest) / 9 : *usual;
  Canvas canvas(grid, view);
  canvas.title = "heights";
  if (lowest != 0) canvas.title += fmt::format(" from {:.4g}", lowest);
  if (unit != 1) canvas.title += fmt::format(" in steps of {:.3g}", unit);
  for_each_block(view, [&, low = lowest](const Rect& block) {
    const std::optional<double> mean = mean_over(grid, block, [&](Cell cell) { return grid.elevation(cell); });
    const long level = std::lround((mean.value_or(low) - low) / unit);
    canvas.put(block.origin, mean ? Glyph{static_cast<char32_t>('0' + level), level == 0 ? Ink::faint : Ink::plain}
                                  : glyph_of_cost(kWall));
  });
  return canvas;
}

Glyph& Canvas::at(Cell in_view) {
  const Cell spot = view_.spot_of(in_view);
  return glyphs_[spot.y][spot.x];
}

void print_picture(std::ostream& out, std::span<const Canvas> canvases, const Grid& grid, const Rules& rules,
                   const Screen& screen, const std::string& remark) {
  std::vector<TextPicture> pictures;
  pictures.reserve(canvases.size());
  for (const Canvas& canvas : canvases) pictures.push_back({canvas.title, canvas.glyphs()});
  print_side_by_side(out, pictures, screen);
  const Viewport& view = canvases.front().view();
  const auto note = [&](const std::string& text) {
    if (!text.empty()) out << screen.paint(text, Ink::faint) << '\n';
  };
  note(remark);
  note(describe(view, grid));
  note(key_to_sides(grid, view));
  if (rules.agent_size > 1 && !view.is_scaled())
    note(fmt::format(": is open, but the {0}x{0} agent does not fit with its top-left cell there", rules.agent_size));
  std::size_t in_view = 0;
  for (const Link& link : grid.links()) {
    const bool both_ways = grid.link_cost(link.to, link.from) == link.cost;
    if ((both_ways && link.to < link.from) || !(view.area.contains(link.from) || view.area.contains(link.to)) ||
        ++in_view > kMostLinksListed)
      continue;
    note(fmt::format("link @{} {}{}, cost {:g}", to_string(link.from), both_ways ? "and back from @" : "to %",
                     to_string(link.to), link.cost));
  }
  if (in_view > kMostLinksListed) note(fmt::format("and {} more from @ to %", in_view - kMostLinksListed));
  out << '\n';
}

}  // namespace pathproof::grid
