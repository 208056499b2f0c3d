#include "spaces/grid/draw/svg_map.h"

#include <fmt/format.h>

#include <cmath>

#include "spaces/grid/clearance.h"
#include "spaces/grid/draw/viewport.h"

namespace pathproof::grid {
namespace {

/// Floor, wall, cheap ground, five shades of costly ground, and ground where the agent does not fit.
constexpr std::array<std::uint32_t, 9> kGround{0xfbfaf7, 0x3b4252, 0xd3ecc9, 0xf3e4c4, 0xe9d0a0,
                                               0xdcb87d, 0xcc9e5e, 0xb88445, 0xb9bec9};
constexpr std::uint8_t kTooTight = 8;
constexpr std::array<std::uint32_t, 6> kHigher{0, 0xcfe3e6, 0xa5c9cf, 0x78abb5, 0x4d8b98, 0x276b7a};
constexpr double kHeightOpacity = 0.4;
constexpr std::string_view kLedge = "#7a3b00";
constexpr std::string_view kLink = "#9b2fae";
constexpr std::string_view kThinWall = "#14171f";
/// Up to this side, cells show their costs and heights as numbers.
constexpr int kLabelledSide = 16;
constexpr int kLongestSideWithLedges = 256;

std::uint8_t shade_of(double cost) {
  if (cost == kWall) return 1;
  if (cost <= 1) return cost == 1 ? 0 : 2;
  return static_cast<std::uint8_t>(3 + std::min(4.0, std::floor((cost - 1) / 1.8)));
}

/// `offset` is from the cell's centre. The corners of a square are outside a hexagon, so there it is shortened.
std::string label(Tiling tiling, Cell cell, Point offset, const std::string& text) {
  const Point at = tiling.centre(cell) + offset * (tiling.hex == Hex::none ? 1 : 0.75);
  return fmt::format(R"(<text x="{:g}" y="{:g}">{}</text>)", at.x, at.y, text);
}

std::string draw_heights(const Grid& grid, Tiling tiling, const Rect& view, HeightTint tint) {
  const std::pair<double, double> range = elevation_range(grid, view);
  if (range.first == range.second) return "";
  std::vector<std::uint8_t> shades;
  std::string labels;
  for_each_cell(view, [&](Cell cell) {
    const double share = grid.is_open(cell) ? (grid.elevation(cell) - range.first) / (range.second - range.first) : 0;
    shades.push_back(static_cast<std::uint8_t>(std::ceil(share * (kHigher.size() - 1))));
    if (std::max(view.width, view.height) <= kLabelledSide && grid.is_open(cell) && grid.elevation(cell) != 0)
      labels += label(tiling, cell, {0.43, 0.42}, fmt::format("{:+.3g}", grid.elevation(cell)));
  });
  return fmt::format(
      R"(<g opacity="{}">{}</g><g font-size=".28" font-family="sans-serif" text-anchor="end" fill="#123f49">{}</g>)",
      kHeightOpacity, tint == HeightTint::shown ? cell_layer(tiling, view, shades, kHigher) : "", labels);
}

/// Between neighbours that cannot be crossed one way, dashed, or either way.
std::string draw_ledges(const Grid& grid, const Rules& rules, const Rect& view) {
  if (std::max(view.width, view.height) > kLongestSideWithLedges) return "";
  std::array<std::string, 3> lines;
  for_each_cell(view, [&](Cell cell) {
    for_each_side(rules.hex, cell, [&](Cell next) {
      if (next < cell || !grid.is_open(cell) || !grid.is_open(next)) return;
      const double difference = std::abs(grid.elevation(next) - grid.elevation(cell)) - kHeightSlack;
      lines.at((difference > rules.max_step ? 1 : 0) + (difference > rules.drop_limit() ? 1 : 0)) +=
          Tiling{rules.hex}.side(cell, next);
    });
  });
  return fmt::format(
      R"(<g fill="none" stroke="{}" stroke-width="{:.3g}"><path stroke-dasharray=".15 .1" d="{}"/><path d="{}"/></g>)",
      kLedge, 0.7 * Pen(view).line, lines[1], lines[2]);
}

/// One that blocks a single direction is dashed, and has an arrowhead for the way through it.
std::string draw_thin_walls(const Grid& grid, Tiling tiling, const Rect& view) {
  std::string solid;
  std::string dashed;
  std::string heads;
  for (const auto& [from, to] : grid.thin_walls()) {
    if (!view.contains(from) && !view.contains(to)) continue;
    if (grid.has_thin_wall(to, from)) {
      if (from < to) solid += tiling.side(from, to);
      continue;
    }
    dashed += tiling.side(from, to);
    const Point way = (tiling.centre(from) - tiling.centre(to)) * 0.2;
    const Point tip = (tiling.centre(from) + tiling.centre(to)) * 0.5 + way;
    const Point wing = to_the_right(way) * 0.7;
    heads += fmt::format("M{:.2f} {:.2f}l{:.2f} {:.2f} {:.2f} {:.2f}z", tip.x, tip.y, wing.x - way.x, wing.y - way.y,
                         -2 * wing.x, -2 * wing.y);
  }
  return fmt::format(
      R"(<g class="thin-walls" fill="none" stroke="{0}" stroke-width="{1:.3g}"><path stroke-linecap="round" d="{2}"/>)"
      R"(<path stroke-dasharray=".12 .08" d="{3}"/></g><path fill="{0}" d="{4}"/>)",
      kThinWall, std::min(0.8 * Pen(view).line, 0.25), solid, dashed, heads);
}

/// An arc, so that it is not taken for a path, with a head at its end.
std::string draw_link(Point from, Point to, const Pen& pen) {
  const Point bend = (from + to) * 0.5 - to_the_right(to - from) * 0.15;
  const double heading = std::atan2(to.y - bend.y, to.x - bend.x) * 180 / std::numbers::pi;
  return fmt::format(
      R"svg(<path fill="none" stroke="{0}" stroke-width="{1:.3g}" d="M{2} {3}Q{4:.2f} {5:.2f} {6} {7}"/>)svg"
      R"svg(<circle cx="{2}" cy="{3}" r="{8:.3g}" fill="{0}"/>)svg"
      R"svg(<path fill="{0}" transform="translate({6} {7}) rotate({9:.0f}) scale({10:.3g})" d="M.3 0L-1.2 .6V-.6z"/>)svg",
      kLink, 0.6 * pen.line, from.x, from.y, bend.x, bend.y, to.x, to.y, 0.45 * pen.radius, heading, pen.radius);
}

/// The data of a path along every side.
std::string grid_lines(Tiling tiling, const Rect& view) {
  std::string lines;
  if (tiling.hex != Hex::none) {
    for_each_cell(view, [&](Cell cell) { lines += tiling.hexagon(cell); });
    return lines;
  }
  for (int x = 0; x <= view.width; ++x)
    lines += fmt::format("M{} {}v{}", view.origin.x + x, view.origin.y, view.height);
  for (int y = 0; y <= view.height; ++y)
    lines += fmt::format("M{} {}h{}", view.origin.x, view.origin.y + y, view.width);
  return lines;
}

}  // namespace

Pen::Pen(const Rect& view) {
  const double side = std::max(view.width, view.height);
  line = std::max(side / 190, std::min(0.2, 0.06 + side / 160));
  radius = std::max(side / 50, std::min(0.48, 0.2 + side / 60));
}

std::string draw_ground(const Grid& grid, const Rules& rules, const Rect& view) {
  const Grid standable = rules.agent_size > 1 ? with_clearance(grid, rules.agent_size) : Grid();
  const Tiling tiling{rules.hex};
  const int side = std::max(view.width, view.height);
  std::vector<std::uint8_t> shades;
  std::string labels;
  for_each_cell(view, [&](Cell cell) {
    const bool too_tight = rules.agent_size > 1 && grid.is_open(cell) && !standable.is_open(cell);
    shades.push_back(too_tight ? kTooTight : shade_of(grid.cost(cell)));
    if (side <= kLabelledSide && shades.back() > 1 && !too_tight)
      labels += label(tiling, cell, {-0.43, -0.18}, fmt::format("{:.3g}", grid.cost(cell)));
  });
  const View box = tiling.view_of(view);
  std::string shapes = fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="#{:06x}"/>)", box.x, box.y,
                                   box.width, box.height, kGround[0]) +
                       cell_layer(tiling, view, shades, kGround);
  if (side > kWholeMapSide) return shapes;
  shapes += R"(<path fill="none" stroke="#000" stroke-opacity=".1" stroke-width=".04" d=")" + grid_lines(tiling, view);
  return shapes + R"("/><g font-size=".3" font-family="sans-serif" fill="#4a3410">)" + labels + "</g>";
}

std::string draw_features(const Grid& grid, const Rules& rules, const Rect& view, HeightTint tint) {
  const Tiling tiling{rules.hex};
  std::string shapes =
      grid.elevations().empty() ? "" : draw_heights(grid, tiling, view, tint) + draw_ledges(grid, rules, view);
  if (grid.has_thin_walls()) shapes += draw_thin_walls(grid, tiling, view);
  for (const Link& link : grid.links()) {
    if (view.contains(link.from) || view.contains(link.to))
      shapes += draw_link(tiling.centre(link.from), tiling.centre(link.to), Pen(view));
  }
  return shapes;
}

KeyEntry key_block(std::uint32_t colour, double opacity, std::string words) {
  return {KeyEntry::Sample::block, fmt::format("#{:06x}", colour), std::move(words), opacity};
}

Key key_to(const Grid& grid, const Rules& rules, HeightTint tint) {
  Key key{key_block(kGround[1], 1, "wall")};
  if (std::ranges::any_of(grid.costs(), [](double cost) { return shade_of(cost) > 1; }))
    key.insert(key.end(), {key_block(kGround[5], 1, "costly"), key_block(kGround[2], 1, "cheap")});
  if (rules.agent_size > 1) key.push_back(key_block(kGround[kTooTight], 1, "agent does not fit"));
  if (!grid.elevations().empty()) {
    if (tint == HeightTint::shown) key.push_back(key_block(kHigher[4], kHeightOpacity, "higher"));
    key.push_back({KeyEntry::Sample::stroke, std::string(kLedge), "ledge (dashed: one way)"});
  }
  if (grid.has_thin_walls())
    key.push_back({KeyEntry::Sample::stroke, std::string(kThinWall), "thin wall (dashed: one way)"});
  if (!grid.links().empty()) key.push_back({KeyEntry::Sample::stroke, std::string(kLink), "link"});
  return key;
}

}  // namespace pathproof::grid
