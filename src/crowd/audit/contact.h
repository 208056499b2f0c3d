#pragma once

#include "judge/ground.h"

// What walls and links make of a body's place, its step and its line of sight. All that is off the map is wall.

namespace pathproof {

class Contact {
 public:
  /// The map must outlive it. Edits to the map are seen at once.
  Contact(const Grid& map, const Rules& rules);

  /// The link that an agent is on, if any, having moved from one place to another and been on `last` before.
  const Link* link_taken(Point from, Point to, const Link* last) const;

  /// Each of these says what is wrong, if anything is. A wall that the link crosses may be overlapped.
  std::optional<std::string> overlap(Point pos, double radius, const Link* link) const;
  std::optional<std::string> crossing(Point from, Point to) const;
  std::optional<std::string> blocked_sight(Point from, Point to) const;

 private:
  bool is_beside(const Link& link, Point pos, double reach) const;

  const Grid& map_;
  Ground walls_;
  Point link_offset_;
  bool allows_squeezing_;
};

}  // namespace pathproof
