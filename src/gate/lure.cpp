#include "gate/lure.h"

#include <algorithm>

namespace pathproof::inline gate {

Path steps_along(std::span<const Place> corners) {
  Path path{corners.front()};
  for (const Place corner : corners) {
    while (path.back() != corner) {
      const Place here = path.back();
      path.push_back(
          {here.x + std::clamp(corner.x - here.x, -1.0, 1.0), here.y + std::clamp(corner.y - here.y, -1.0, 1.0)});
    }
  }
  return path;
}

}  // namespace pathproof::gate
