#include <fmt/format.h>

#include "base/text.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"
#include "spaces/grid/draw/sides.h"
#include "spaces/grid/level/report/level.h"

namespace pathproof::grid {
namespace {

constexpr std::size_t kMostSourcesNamed = 4;

Ink heat_of(double distance, double farthest) {
  return static_cast<Ink>(static_cast<int>(Ink::heat0) + band_of(distance, farthest, 6));
}

/// The cell that speaks for a block: the nearest to a source. None where the field leaves out most of the block.
std::optional<Cell> speaker_of(const Rect& block, const Grid& grid, const Field& field) {
  const auto distance = [&](Cell cell) { return field.distances.empty() ? 0 : field.distances[grid.index(cell)]; };
  std::optional<Cell> best;
  int covered = 0;
  for_each_cell(block, [&](Cell cell) {
    const bool has_value =
        field.arrows[grid.index(cell)] != Cell{} || (!field.distances.empty() && distance(cell) != kNoLimit);
    if (!has_value || !grid.is_open(cell)) return;
    ++covered;
    if (!best || distance(cell) < distance(*best)) best = cell;
  });
  return 2 * covered > block.width * block.height ? best : std::nullopt;
}

void put_sources(Canvas& canvas, const Field& field) {
  for (const Cell source : field.sources)
    canvas.put(source, {field.kind == Field::Kind::to_goal ? U'G' : U'S', Ink::end});
}

Canvas heat_map(const Viewport& view, const Grid& grid, const Field& field) {
  Canvas canvas = Canvas::of_ground(grid, {}, {}, view);
  const double farthest = farthest_in(field);
  canvas.title = fmt::format("distance in steps of {:.3g}", farthest / 10);
  for_each_block(view, [&](const Rect& block) {
    if (const std::optional<Cell> cell = speaker_of(block, grid, field)) {
      const double distance = field.distances[grid.index(*cell)];
      canvas.put(*cell, {static_cast<char32_t>('0' + band_of(distance, farthest, 10)), heat_of(distance, farthest)});
    } else if (canvas.at(block.origin).ink != Ink::wall) {
      canvas.put(block.origin, {'.', Ink::faint});
    }
  });
  put_sources(canvas, field);
  return canvas;
}

void put_arrows(Canvas& canvas, const Grid& grid, const Field& field) {
  const double farthest = farthest_in(field);
  for_each_block(canvas.view(), [&](const Rect& block) {
    const std::optional<Cell> cell = speaker_of(block, grid, field);
    if (!cell || field.arrows[grid.index(*cell)] == Cell{}) return;
    const Ink ink = field.distances.empty() ? Ink::plain : heat_of(field.distances[grid.index(*cell)], farthest);
    const Cell next = *cell + field.arrows[grid.index(*cell)];
    const char32_t link_end = field.kind == Field::Kind::to_goal ? U'@' : U'%';
    canvas.put(*cell, {arrow_between(canvas.view().hex, *cell, next).value_or(link_end), ink});
  });
  put_sources(canvas, field);
}

void draw_findings(std::ostream& out, const GridMap& map, const Findings& findings, const Field* field,
                   const Screen& screen) {
  std::vector<Cell> focus;
  for (const Finding& finding : findings.list)
    std::ranges::transform(finding.places, std::back_inserter(focus), cell_at);
  const Viewport view = fit_viewport(map.grid, map.rules.hex, focus, room_on(screen));
  std::vector<Canvas> canvases(field == nullptr ? 1 : 2, Canvas::of_ground(map.grid, map.rules, {}, view));
  canvases[0].title = "findings";
  for (auto finding = findings.list.rbegin(); finding != findings.list.rend(); ++finding) {
    for (const Place place : finding->places)
      canvases[0].put(cell_at(place), {static_cast<char32_t>(finding->kind.letter), ink_of(finding->kind.severity)});
  }
  if (field != nullptr) {
    canvases[1].title = "arrows";
    put_arrows(canvases[1], map.grid, *field);
  }
  if (!map.grid.elevations().empty()) canvases.push_back(Canvas::of_heights(map.grid, view));
  print_picture(out, canvases, map.grid, map.rules, screen);
}

}  // namespace

double farthest_in(const Field& field) {
  double farthest = 0;
  for (const double distance : field.distances)
    farthest = distance == kNoLimit ? farthest : std::max(farthest, distance);
  return farthest;
}

int band_of(double distance, double farthest, int bands) {
  return distance >= farthest ? bands - 1 : static_cast<int>(distance / farthest * bands);
}

std::string describe(const Field& field) {
  constexpr std::array kOpenings{"cost to ", "cost from ", "seen from "};
  std::vector<std::string> places;
  for (std::size_t i = 0; i < std::min(field.sources.size(), kMostSourcesNamed); ++i)
    places.push_back(to_string(field.sources[i]));
  if (field.sources.size() > places.size())
    places.push_back(fmt::format("{} more", field.sources.size() - places.size()));
  return kOpenings.at(static_cast<std::size_t>(field.kind)) + alternatives({places.begin(), places.end()}) +
         (field.max_distance == kNoLimit ? "" : fmt::format(", up to {:g}", field.max_distance));
}

std::string closing_line(const Field& field, const Grid& grid) {
  const auto covered = field.distances.size() - std::ranges::count(field.distances, kNoLimit);
  return fmt::format("the field covers {} of {}; the farthest is at {}", covered,
                     counted(grid.open_cells(), "open cell", "open cells"), format_cost(farthest_in(field)));
}

void write_field_text(std::ostream& out, const std::string& file, const GridMap& map, const Field& field,
                      const TextOptions& options) {
  const Grid& grid = map.grid;
  out << fmt::format("field {}, {}\n\n", title_of(file, map), describe(field));
  if (options.overlay) {
    std::vector<Cell> focus;
    for_each_cell(grid, [&](Cell cell) {
      if (field.distances[grid.index(cell)] != kNoLimit) focus.push_back(cell);
    });
    const Viewport view = fit_viewport(grid, map.rules.hex, focus, room_on(options.screen));
    std::vector<Canvas> canvases;
    if (field.kind != Field::Kind::sight) {
      Canvas& arrows = canvases.emplace_back(Canvas::of_ground(grid, map.rules, map.tiles, view));
      arrows.title = field.kind == Field::Kind::to_goal ? "arrows" : "the way back";
      put_arrows(arrows, grid, field);
    }
    canvases.push_back(heat_map(view, grid, field));
    if (!grid.elevations().empty()) canvases.push_back(Canvas::of_heights(grid, view));
    print_picture(out, canvases, grid, field.kind == Field::Kind::sight ? Rules{} : map.rules, options.screen);
  }
  if (options.overlay && map.rules.charges_turns() && field.kind == Field::Kind::to_goal)
    out << "each arrow is the first move from a standstill; an agent that is under way may do better by going straight "
           "on\n";
  out << closing_line(field, grid) << '\n';
}

void write_level_text(std::ostream& out, const GridMap& map, const Findings& findings, const Field* field,
                      const TextOptions& options) {
  out << (field == nullptr ? "lint " : "field ") << title_of(findings.file, map)
      << (field == nullptr ? "" : ", " + describe(*field)) << "\n\n";
  if (options.overlay && !findings.list.empty()) draw_findings(out, map, findings, field, options.screen);
  write_findings_text(out, map, findings, options.screen);
}

}  // namespace pathproof::grid
