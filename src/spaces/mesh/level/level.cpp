#include "spaces/mesh/level/level.h"

#include <fmt/format.h>

#include "base/text.h"

namespace pathproof::mesh {
namespace {

std::vector<Wall> walls_of(const Mesh& mesh) {
  std::vector<Wall> walls;
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    if (sides.size() == 1)
      walls.push_back({sides[0], mesh.vertices[start_of(mesh, sides[0])], mesh.vertices[end_of(mesh, sides[0])]});
  });
  std::ranges::sort(walls, {}, [](const Wall& wall) { return std::pair(wall.side.polygon, wall.side.number); });
  return walls;
}

std::vector<Box> boxes_of_walls(const std::vector<Wall>& walls) {
  std::vector<Box> boxes;
  boxes.reserve(walls.size());
  for (const Wall& wall : walls) boxes.push_back(wall.box());
  return boxes;
}

}  // namespace

Box Wall::box() const {
  Box box = Box::around(in_plan(from), 0);
  box.add(in_plan(to));
  return box;
}

Level::Level(Mesh file, std::optional<double> weld_distance)
    : as_read(std::move(file)),
      is_flat(as_read.is_flat()),
      weld(weld_distance),
      conformed(conform(as_read, weld)),
      mesh(conformed.mesh),
      scale(scale_of(mesh)),
      locator(mesh),
      is_flawed(as_read.polygons.size()),
      walls(walls_of(mesh)),
      wall_tree(boxes_of_walls(walls)) {
  for (const Flaw& flaw : conformed.flaws) {
    for (const Index number : flaw.polygons) is_flawed[number] = true;
  }
}

Finding Level::finding(const FindingKind& kind, Place at, std::vector<Index> numbers, std::string message) const {
  Path places{at};
  places.reserve(numbers.size() + 1);
  for (const Index number : numbers) places.push_back(centre_of(as_read, as_read.polygons[number]));
  return {kind, std::move(places), std::move(message), std::move(numbers)};
}

std::string name_polygons(const std::vector<Index>& numbers) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> words;
  for (const Index number : std::span(numbers).first(std::min(numbers.size(), kMostNamed)))
    words.push_back(std::to_string(number));
  if (numbers.size() > kMostNamed) words.push_back(fmt::format("{} more", numbers.size() - kMostNamed));
  return (numbers.size() == 1 ? "polygon " : "polygons ") + listed({words.begin(), words.end()});
}

}  // namespace pathproof::mesh
