#include "report/picture.h"

#include <fmt/core.h>

#include <cmath>

#include "report/cell_layer.h"
#include "report/table.h"
#include "report/viewport.h"

namespace pathproof {
namespace {

/// Floor, wall, cheap ground, then five shades of dear ground.
constexpr std::array<std::uint32_t, 8> kGround{0xfbfaf7, 0x3b4252, 0xd3ecc9, 0xf3e4c4,
                                               0xe9d0a0, 0xdcb87d, 0xcc9e5e, 0xb88445};
constexpr std::array<std::uint32_t, 2> kExpanded{0, 0x4aa3f0};
constexpr std::string_view kPassed = "#1552c9";
constexpr std::string_view kFailed = "#d41f2c";
constexpr std::string_view kOptimal = "#1a9850";
/// Maps up to this side are shown whole, with their grid lines; up to the smaller one, with their costs too.
constexpr int kWholeMapSide = 64;
constexpr int kLabelledSide = 16;

std::uint8_t shade_of(double cost) {
  if (cost == kWall) return 1;
  if (cost <= 1) return cost == 1 ? 0 : 2;
  return static_cast<std::uint8_t>(3 + std::min(4.0, std::floor((cost - 1) / 1.8)));
}

std::string draw_ground(const Grid& grid, Rect view) {
  const int side = std::max(view.width, view.height);
  std::vector<std::uint8_t> shades;
  std::string labels;
  for (int y = view.origin.y; y < view.origin.y + view.height; ++y) {
    for (int x = view.origin.x; x < view.origin.x + view.width; ++x) {
      shades.push_back(shade_of(grid.cost({x, y})));
      if (side <= kLabelledSide && shades.back() > 1)
        labels += fmt::format(R"(<text x="{}.07" y="{}.32">{:.3g}</text>)", x, y, grid.cost({x, y}));
    }
  }
  std::string shapes = fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="#{:06x}"/>)", view.origin.x,
                                   view.origin.y, view.width, view.height, kGround[0]) +
                       cell_layer(view, shades, kGround);
  if (side > kWholeMapSide) return shapes;
  shapes += R"(<path stroke="#000" stroke-opacity=".1" stroke-width=".04" d=")";
  for (int x = 0; x <= view.width; ++x)
    shapes += fmt::format("M{} {}v{}", view.origin.x + x, view.origin.y, view.height);
  for (int y = 0; y <= view.height; ++y)
    shapes += fmt::format("M{} {}h{}", view.origin.x, view.origin.y + y, view.width);
  return shapes + R"("/><g font-size=".3" font-family="sans-serif" fill="#4a3410">)" + labels + "</g>";
}

std::string draw_expanded(const std::vector<Cell>& cells, Rect view) {
  if (cells.empty()) return "";
  std::vector<std::uint8_t> marks(static_cast<std::size_t>(view.width) * view.height);
  for (const Cell cell : cells) {
    if (view.contains(cell))
      marks[static_cast<std::size_t>(cell.y - view.origin.y) * view.width + (cell.x - view.origin.x)] = 1;
  }
  return R"(<g opacity=".35">)" + cell_layer(view, marks, kExpanded) + "</g>";
}

/// Only its bends. A port's point can be anywhere, so it is held near the map.
std::string draw_path(const Path& path, std::string_view colour, double width, double opacity) {
  if (path.size() < 2) return "";
  const auto place = [](double value) { return std::clamp(value, -1e5, 1e5) + 0.5; };
  std::string points;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool straight_on = i > 0 && i + 1 < path.size() && 2 * path[i].x == path[i - 1].x + path[i + 1].x &&
                             2 * path[i].y == path[i - 1].y + path[i + 1].y;
    if (!straight_on) points += fmt::format("{:g},{:g} ", place(path[i].x), place(path[i].y));
  }
  return fmt::format(
      R"(<polyline fill="none" stroke="{}" stroke-opacity="{}" stroke-width="{:.3g}" stroke-linejoin="round" stroke-linecap="round" points="{}"/>)",
      colour, opacity, width, points);
}

std::string draw_end(Cell cell, char letter, double radius) {
  return fmt::format(
      R"svg(<g transform="translate({} {}) scale({:.3g})"><circle r="10" fill="#111" stroke="#fff" stroke-width="1.5"/>)svg"
      R"(<text y="4.5" font-size="13" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#fff">{}</text></g>)",
      cell.x + 0.5, cell.y + 0.5, radius / 10, letter);
}

std::string draw_mark(Point centre, double radius) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{:.3g}" fill="none" stroke="{}" stroke-width="{:.3g}"/>)", centre.x,
                     centre.y, radius, kFailed, radius / 4);
}

/// All the paths, and what the first solver expanded. A flow field would always need the whole map.
Rect view_of(const Grid& grid, const QueryResult& query) {
  std::vector<Cell> focus{query.query.start, query.query.goal};
  const auto add = [&](const Path& path) {
    for (const Point point : path) {
      if (std::abs(point.x) < kMaxSide && std::abs(point.y) < kMaxSide) focus.push_back(cell_at(point));
    }
  };
  add(query.reference.path);
  for (const SolverResult& result : query.results) add(result.path);
  if (!query.results.empty())
    focus.insert(focus.end(), query.results[0].expanded_cells.begin(), query.results[0].expanded_cells.end());
  return fit_viewport(grid, focus, kWholeMapSide, kWholeMapSide).area;
}

std::string figures_of(const SolverResult& result) {
  std::string text =
      result.cost ? "cost " + format_cost(result.cost) : std::string(result.path.empty() ? "no path" : "no cost");
  if (result.ratio() && format_cost(result.ratio()) != "1.000")
    text += fmt::format(" ({}x)", format_cost(result.ratio()));
  return result.expanded ? text + fmt::format(", {} expanded", *result.expanded) : text;
}

}  // namespace

std::string Picture::view_box() const {
  return fmt::format("{} {} {} {}", view.origin.x, view.origin.y, view.width, view.height);
}

Picture draw_query(const Scenario& scenario, const std::vector<SolverRun>& solvers, const QueryResult& query,
                   const std::string& id) {
  Picture picture{view_of(scenario.grid, query)};
  picture.definitions = fmt::format(R"(<g id="{}">{}</g>)", id, draw_ground(scenario.grid, picture.view));
  const double side = std::max(picture.view.width, picture.view.height);
  const double line = std::max(side / 190, std::min(0.2, 0.06 + side / 160));
  const double radius = std::max(side / 50, std::min(0.48, 0.2 + side / 60));
  const std::string ground = fmt::format(R"(<use href="#{}"/>)", id);
  const std::string ends = draw_end(query.query.goal, 'G', radius) + draw_end(query.query.start, 'S', radius);
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const SolverResult& result = query.results[i];
    std::string shapes = ground + draw_expanded(result.expanded_cells, picture.view);
    // Beside a path that is just as cheap, another optimal one would only distract.
    if (result.verdict != Verdict::optimal)
      shapes += draw_path(result.witness.empty() ? query.reference.path : result.witness, kOptimal, 2.2 * line, 0.55);
    shapes += draw_path(result.path, result.passed() ? kPassed : kFailed, line, 1) + ends;
    if (result.mark) shapes += draw_mark({result.mark->x + 0.5, result.mark->y + 0.5}, 1.3 * radius);
    picture.panels.push_back(
        {fmt::format("{}: {}", solvers[i].name, result.outcome()), figures_of(result), result.passed(), shapes});
  }
  const ReferenceResult& reference = query.reference;
  picture.panels.push_back(
      {"reference",
       reference.cost ? "cost " + format_cost(reference.cost) : std::string(kStatusNames[reference.status]),
       query.reference_fault().empty(), ground + draw_path(reference.path, kOptimal, 1.4 * line, 1) + ends});
  return picture;
}

std::string draw_key() {
  std::string shapes;
  int x = 0;
  const auto add = [&](const std::string& sample, std::string_view words) {
    shapes +=
        fmt::format(R"svg(<g transform="translate({} 2)">{}<text x="20" y="11">{}</text></g>)svg", x, sample, words);
    x += 36 + 6 * static_cast<int>(words.size());
  };
  const auto block = [](std::uint32_t colour, double opacity) {
    return fmt::format(R"(<rect width="14" height="14" fill="#{:06x}" opacity="{}"/>)", colour, opacity);
  };
  const auto stroke = [](std::string_view colour) {
    return fmt::format(R"(<rect y="5" width="14" height="4" fill="{}"/>)", colour);
  };
  add(block(kGround[1], 1), "wall");
  add(block(kGround[5], 1), "dear");
  add(block(kGround[2], 1), "cheap");
  add(block(kExpanded[1], 0.35), "expanded");
  add(stroke(kPassed), "path");
  add(stroke(kFailed), "failed path");
  add(stroke(kOptimal), "optimal");
  add(draw_mark({7, 7}, 6), "first bad step");
  return R"(<g font-family="sans-serif" font-size="12" fill="#444">)" + shapes + "</g>";
}

}  // namespace pathproof
