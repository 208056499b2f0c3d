#include "model/space.h"

namespace pathproof::inline model {

void Space::write(JsonWriter& out, Place place) const {
  if (numbers_per_place == 1) {
    out.plain(place.x);
  } else {
    out.open_list().plain(place.x).plain(place.y).close();
  }
}

void Space::write(JsonWriter& out, const Edit& edit) const {
  out.open_list().plain(edit.place.x);
  if (numbers_per_place > 1) out.plain(edit.place.y);
  out.plain(edit.cost).close();
}

void Space::write_ends(JsonWriter& out, Place start, std::span<const Place> goals) const {
  write(out.key("start"), start);
  if (goals.size() == 1) return write(out.key("goal"), goals.front());
  out.key("goals").list(goals, [&](Place goal) { write(out, goal); });
}

}  // namespace pathproof::model
