#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/query.h"
#include "spaces/grid/cell.h"

namespace pathproof::grid {

inline constexpr double kWall = 0.0;
inline constexpr double kMinCost = 1e-6;
inline constexpr double kMaxCost = 1e9;
inline constexpr int kMaxSide = 16384;
inline constexpr std::int64_t kMaxCells = std::int64_t{1} << 26;
/// A search under turn costs keeps nine states for each cell.
inline constexpr std::int64_t kMaxCellsWithTurns = std::int64_t{1} << 24;

inline constexpr double kMaxElevation = 1e6;

/// A jump, ladder, door or teleporter: a way from one cell to another, usable while both are open.
struct Link {
  Cell from;
  Cell to;
  double cost = 1;

  friend bool operator==(const Link&, const Link&) = default;
};

/// Blocks the step from one cell to its neighbour. An ordinary wall is two of these, one for each direction.
struct ThinWall {
  Cell from;
  Cell to;

  friend bool operator==(const ThinWall&, const ThinWall&) = default;
};

/// A cost per cell, and perhaps heights, links and thin walls. Readers enforce the limits above; everything else relies
/// on them.
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, double fill = 1.0)
      : width_(width), height_(height), costs_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Rect area() const { return {{}, width_, height_}; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
  bool is_open(Cell cell) const { return contains(cell) && cost(cell) != kWall; }

  /// These three need a cell on the map.
  std::size_t index(Cell cell) const {
    assert(contains(cell));
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }
  double cost(Cell cell) const { return costs_[index(cell)]; }
  void set_cost(Cell cell, double cost) { costs_[index(cell)] = cost; }

  /// Row after row.
  const std::vector<double>& costs() const { return costs_; }
  std::int64_t open_cells() const { return std::ssize(costs_) - std::count(costs_.begin(), costs_.end(), kWall); }

  void apply(std::span<const Edit> edits) {
    for (const Edit& edit : edits) set_cost(cell_at(edit.place), edit.cost);
  }

  /// The heights of the ground, row after row. Empty on a flat map.
  const std::vector<double>& elevations() const { return elevations_; }
  double elevation(Cell cell) const { return elevations_.empty() ? 0 : elevations_[index(cell)]; }
  void set_elevation(Cell cell, double elevation) {
    elevations_.resize(costs_.size());
    elevations_[index(cell)] = elevation;
  }
  void flatten() { elevations_.clear(); }

  /// Sorted by their ends, with only the cheapest between any two. Each joins two different cells on the map.
  const std::vector<Link>& links() const { return links_; }
  void set_links(std::vector<Link> links);
  std::span<const Link> links_from(Cell cell) const;
  /// Whether or not its ends are open.
  std::optional<double> link_cost(Cell from, Cell to) const;

  bool has_thin_walls() const { return !thin_walls_.empty(); }
  /// `from` is on the map.
  bool has_thin_wall(Cell from, Cell to) const {
    return has_thin_walls() && (thin_walls_[index(from)] >> compass_index(to - from) & 1) != 0;
  }
  /// In the order of the cells that they lead from.
  std::vector<ThinWall> thin_walls() const;
  /// Each is between two cells of the map that are a step of kCompass apart.
  void set_thin_walls(std::span<const ThinWall> walls);
  void add_thin_wall(ThinWall wall);

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<double> costs_;
  std::vector<double> elevations_;
  std::vector<Link> links_;
  /// A bit for each step of kCompass from each cell. Empty when there are none.
  std::vector<std::uint8_t> thin_walls_;
};

template <class Visit>
void for_each_cell(const Grid& grid, Visit visit) {
  for_each_cell(grid.area(), visit);
}

}  // namespace pathproof::grid
