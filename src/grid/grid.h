#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "grid/cell.h"

namespace pathproof {

inline constexpr double kWall = 0.0;
inline constexpr double kMinCost = 1e-6;
inline constexpr double kMaxCost = 1e9;
inline constexpr int kMaxSide = 16384;
inline constexpr std::int64_t kMaxCells = std::int64_t{1} << 26;

/// A cost per cell. Readers enforce the limits above; everything else relies on them.
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, double fill = 1.0)
      : width_(width), height_(height), costs_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
  bool is_open(Cell cell) const { return contains(cell) && cost(cell) != kWall; }

  /// These three need a cell on the map.
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }
  double cost(Cell cell) const { return costs_[index(cell)]; }
  void set_cost(Cell cell, double cost) { costs_[index(cell)] = cost; }

  /// Row after row.
  const std::vector<double>& costs() const { return costs_; }
  std::int64_t open_cells() const { return std::ssize(costs_) - std::count(costs_.begin(), costs_.end(), kWall); }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<double> costs_;
};

}  // namespace pathproof
