#include "spaces/grid/field.h"

#include <cmath>

#include "base/arithmetic.h"
#include "spaces/grid/grid.h"

namespace pathproof::grid {

std::optional<Cell> offset_of_arrow(Place arrow) {
  const double x = arrow.x;
  const double y = arrow.y;
  if (std::abs(x) <= kMaxSide && std::abs(y) <= kMaxSide && x == std::floor(x) && y == std::floor(y))
    return cell_at(arrow);
  for (const Cell way : kCompass) {
    const double length = hypotenuse(way.x, way.y);
    if (hypotenuse(x - way.x / length, y - way.y / length) < 0.02) return way;
  }
  return std::nullopt;
}

FieldAnswer answer_of(const Field& field) {
  FieldAnswer answer{field.distances};
  for (const Cell arrow : field.arrows)
    answer.arrows.push_back(arrow == Cell{} ? std::nullopt : std::optional<Place>(arrow));
  return answer;
}

Field with_answer(Field field, const FieldAnswer& answer) {
  field.distances = answer.distances;
  field.arrows.clear();
  for (const std::optional<Place> arrow : answer.arrows)
    field.arrows.push_back(offset_of_arrow(arrow.value_or(Place{})).value_or(Cell{}));
  return field;
}

}  // namespace pathproof::grid
