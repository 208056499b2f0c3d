#include "spaces/grid/formats/editors/wall_mask.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"

namespace pathproof::grid {
namespace {

constexpr std::uint8_t kSliverMark = 1;
constexpr std::uint8_t kCutRightMark = 2;
constexpr std::uint8_t kCutBelowMark = 4;

template <class Test>
WallMask::Tally tally_open_cells(const Grid& grid, Test test) {
  WallMask::Tally tally;
  for_each_cell(grid, [&](Cell cell) {
    if (test(cell) && grid.is_open(cell) && tally.count++ == 0) tally.first = cell;
  });
  return tally;
}

}  // namespace

WallMask::WallMask(const Rect& area, std::string_view shapes, bool blocked)
    : area_(area), shapes_(shapes), blocked_(static_cast<std::size_t>(area.width) * area.height, blocked) {}

void WallMask::fill(Cell cell, bool blocked) {
  if (!area_.contains(cell)) return;
  blocked_[index(cell)] = blocked;
  if (blocked) return;
  whole_.resize(blocked_.size());
  whole_[index(cell)] = true;
}

void WallMask::fill(const Outline& outline, const CellCoverage& coverage, bool blocked) {
  if (blocked) return add(coverage);
  for (const CellRun run : coverage.runs) set(run, false);
  floor_rasterizer_.add_spans(outline, area_, floor_rows_);
  floor_rasterizer_.add_spans(outline.transposed(), {{}, area_.height, area_.width}, floor_columns_);
}

void WallMask::set(CellRun run, bool blocked) {
  constexpr std::size_t kCellsPerWord = 64;
  const Rect inside = Rect{run.first, run.count, 1}.within(area_);
  rasterizer_.spend(1 + inside.width / kCellsPerWord);
  const auto first = blocked_.begin() + static_cast<std::ptrdiff_t>(index(inside.origin));
  std::fill(first, first + inside.width, blocked);
}

void WallMask::mark(Cell cell, std::uint8_t kind) {
  rasterizer_.spend(1);
  if (!area_.contains(cell)) return;
  thin_.resize(blocked_.size());
  thin_[index(cell)] |= kind;
}

void WallMask::add(const CellCoverage& coverage, Cell shift) {
  for (const CellRun run : coverage.runs) set(CellRun{run.first + shift, run.count}, true);
  for (const Cell cell : coverage.cuts_right) mark(cell + shift, kCutRightMark);
  for (const Cell cell : coverage.cuts_below) mark(cell + shift, kCutBelowMark);
}

void WallMask::add_sliver(Cell cell) {
  mark(cell, kSliverMark);
}

void WallMask::apply_to(MapFile& file) const {
  Grid& grid = file.scenario.grid;
  Tally slivers;
  for_each_cell(grid, [&](Cell cell) {
    const bool by_sliver = has_mark(cell, kSliverMark) && !blocked_[index(cell)] && grid.is_open(cell);
    if (by_sliver && slivers.count++ == 0) slivers.first = cell;
    if (by_sliver || blocked_[index(cell)]) grid.set_cost(cell, kWall);
  });
  if (slivers.count == 0) return;
  file.warn(
      "some {} are too thin to cover the centre of a cell, so each blocks the whole cell in which it lies: {}, first "
      "at {}",
      shapes_, counted(slivers.count, "cell", "cells"), to_string(slivers.first));
}

WallMask::Tally WallMask::blocked_but_open(const Grid& grid) const {
  return tally_open_cells(grid, [&](Cell cell) { return blocked_[index(cell)] || has_mark(cell, kSliverMark); });
}

WallMask::Tally WallMask::leaks(const Grid& grid) const {
  if (thin_.empty()) return {};
  return tally_open_cells(grid, [&](Cell cell) {
    return (has_mark(cell, kCutRightMark) && grid.is_open(cell + Cell{1, 0})) ||
           (has_mark(cell, kCutBelowMark) && grid.is_open(cell + Cell{0, 1}));
  });
}

std::vector<Cell> WallMask::gaps_in(std::vector<RowSpan> spans, bool along_columns) const {
  const auto cell_at = [&](int along, int row) { return along_columns ? Cell{row, along} : Cell{along, row}; };
  // Only the whole cells near the end of a shape can border a thin gap, or fill one.
  for (std::size_t i = spans.size(); i-- > 0;) {
    const RowSpan span = spans[i];
    for (const int end : {whole_cells(span.from), whole_cells(span.to)}) {
      for (int along = end - 1; along <= end + 1; ++along) {
        if (is_whole(cell_at(along, span.row))) spans.push_back({span.row, along + 0.0, along + 1.0});
      }
    }
  }
  std::ranges::sort(
      spans, [](const RowSpan& a, const RowSpan& b) { return std::tie(a.row, a.from) < std::tie(b.row, b.from); });
  // Shapes that were drawn to touch may miss by the rounding in the file.
  constexpr double kTouching = 1e-3;
  std::vector<Cell> gaps;
  for (std::size_t i = 1; i < spans.size(); ++i) {
    if (spans[i].row != spans[i - 1].row) continue;
    const double reach = spans[i - 1].to;
    const int next = first_centre_from(reach);
    if (spans[i].from - reach > kTouching && first_centre_from(spans[i].from) == next)
      gaps.push_back(cell_at(next - 1, spans[i].row));
    spans[i].to = std::max(spans[i].to, reach);
  }
  return gaps;
}

void WallMask::warn_of_leaks(MapFile& file) const {
  if (const Tally found = leaks(file.scenario.grid); found.count > 0) {
    file.warn(
        "{} are too thin for the cells in {}, first at {}, so paths may pass through them; a shape blocks only the "
        "cells whose centres it covers",
        shapes_, counted(found.count, "place", "places"), to_string(found.first));
  }
  if (floor_rows_.empty() && floor_columns_.empty()) return;
  WallMask gaps(area_, "gaps in the floor");
  gaps.add({{}, gaps_in(floor_rows_, false), gaps_in(floor_columns_, true)});
  gaps.warn_of_leaks(file);
}

void WallMask::warn_of_leaving_out(MapFile& file) const {
  Tally open = blocked_but_open(file.scenario.grid);
  if (open.count == 0) open = leaks(file.scenario.grid);
  if (open.count == 0) return;
  file.warn("left out the collision shapes of tiles, which lie on {}, first at {}; {}",
            counted(open.count, "open cell", "open cells"), to_string(open.first), kShapeFlags);
}

}  // namespace pathproof::grid
