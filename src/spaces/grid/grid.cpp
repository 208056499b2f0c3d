#include "spaces/grid/grid.h"

#include <tuple>

namespace pathproof::grid {

void Grid::set_links(std::vector<Link> links) {
  std::ranges::sort(links, {}, [](const Link& link) { return std::tie(link.from, link.to, link.cost); });
  const auto same_ends = [](const Link& a, const Link& b) { return a.from == b.from && a.to == b.to; };
  links.erase(std::unique(links.begin(), links.end(), same_ends), links.end());
  links_ = std::move(links);
}

std::span<const Link> Grid::links_from(Cell cell) const {
  return std::ranges::equal_range(links_, cell, {}, &Link::from);
}

std::optional<double> Grid::link_cost(Cell from, Cell to) const {
  for (const Link& link : links_from(from)) {
    if (link.to == to) return link.cost;
  }
  return std::nullopt;
}

std::vector<ThinWall> Grid::thin_walls() const {
  std::vector<ThinWall> walls;
  for_each_cell(has_thin_walls() ? area() : Rect{}, [&](Cell cell) {
    for (const Cell way : kCompass) {
      if (has_thin_wall(cell, cell + way)) walls.push_back({cell, cell + way});
    }
  });
  return walls;
}

void Grid::set_thin_walls(std::span<const ThinWall> walls) {
  thin_walls_.clear();
  for (const ThinWall& wall : walls) add_thin_wall(wall);
}

void Grid::add_thin_wall(ThinWall wall) {
  assert(contains(wall.to) && compass_index(wall.to - wall.from) < std::ssize(kCompass));
  thin_walls_.resize(costs_.size());
  thin_walls_[index(wall.from)] |= static_cast<std::uint8_t>(1 << compass_index(wall.to - wall.from));
}

}  // namespace pathproof::grid
