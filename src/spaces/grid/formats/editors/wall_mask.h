#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "spaces/grid/formats/editors/coverage.h"
#include "spaces/grid/formats/map_file.h"

namespace pathproof::grid {

inline constexpr std::string_view kShapeFlags =
    "--wall-shapes adds them to the walls, and --no-wall-shapes ignores them";

/// The cells that some source of walls blocks, and the places where its shapes are too thin to block a cell.
/// What lies off the map is dropped. The functions that take shapes throw BadValue at the limit of work.
class WallMask {
 public:
  struct Tally {
    std::size_t count = 0;
    Cell first;
  };

  /// `shapes` says what they are in warnings, such as "objects". Where there are floors, every cell starts `blocked`.
  WallMask(const Rect& area, std::string_view shapes, bool blocked = false);

  /// It counts all the work on this mask's shapes.
  Rasterizer& rasterizer() { return rasterizer_; }
  CellCoverage cover(const Outline& outline) { return rasterizer_.cover(outline, area_); }

  /// These two lay a wall, or else floor.
  void fill(Cell cell, bool blocked);
  void fill(const Outline& outline, const CellCoverage& coverage, bool blocked);
  void add(const CellCoverage& coverage, Cell shift = {});
  /// For a shape that covers no centre, and is to block the cell in which it lies.
  void add_sliver(Cell cell);

  /// Sets the walls in the file's grid, and warns of the cells that only a sliver blocks.
  void apply_to(MapFile& file) const;
  /// Of thin walls, and of thin gaps in the floor. Call it once the grid has all its walls.
  void warn_of_leaks(MapFile& file) const;
  /// For collision shapes that were not applied, if they would have changed the grid.
  void warn_of_leaving_out(MapFile& file) const;
  /// Needs a cell on the map.
  bool blocks(Cell cell) const { return blocked_[index(cell)]; }
  /// The cells that it blocks, but that are open in the grid.
  Tally blocked_but_open(const Grid& grid) const;
  /// The open cells from which a step to an open cell goes through a shape.
  Tally leaks(const Grid& grid) const;

 private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * area_.width + cell.x; }
  bool has_mark(Cell cell, std::uint8_t kind) const { return !thin_.empty() && (thin_[index(cell)] & kind) != 0; }
  bool is_whole(Cell cell) const { return !whole_.empty() && area_.contains(cell) && whole_[index(cell)]; }
  void set(CellRun run, bool blocked);
  void mark(Cell cell, std::uint8_t kind);
  /// The cells after which the floor has a gap that lies between two centres, and that the grid therefore closes.
  std::vector<Cell> gaps_in(std::vector<RowSpan> spans, bool along_columns) const;

  Rect area_;
  std::string_view shapes_;
  Rasterizer rasterizer_{area_};
  std::vector<bool> blocked_;
  /// Bits for a sliver and for the two cuts. Empty until there is one.
  std::vector<std::uint8_t> thin_;
  /// The cells that are floor all over, and the spans of the floor's shapes, which have a limit of work of their own.
  std::vector<bool> whole_;
  std::vector<RowSpan> floor_rows_;
  std::vector<RowSpan> floor_columns_;
  Rasterizer floor_rasterizer_{area_};
};

}  // namespace pathproof::grid
