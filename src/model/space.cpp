#include "model/space.h"
#include "base/text.h"

namespace pathproof::inline model {

void Space::write(JsonWriter& out, Place place) const {
  if (numbers_per_place == 1) {
    out.plain(place.x);
    return;
  }
  out.open_list().plain(place.x).plain(place.y);
  if (numbers_per_place == 3) out.plain(place.z);
  out.close();
}

void Space::write(JsonWriter& out, const Edit& edit) const {
  out.open_list().plain(edit.place.x);
  if (numbers_per_place > 1) out.plain(edit.place.y);
  out.plain(edit.cost).close();
}

void Space::write_question(JsonWriter& out, const Query& query) const {
  if (query.has_start()) write(out.key("start"), query.start);
  if (query.task() == Task::path) write(out.key("goal"), query.goal);
  if (query.task() == Task::range) out.key("budget").plain(query.budget.value());
  if (query.task() == Task::nearest || query.task() == Task::field)
    out.key("goals").list(query.all_goals(), [&](Place goal) { write(out, goal); });
}

std::string Space::count_of(std::size_t places) const {
  return counted(places, places_noun.substr(0, places_noun.size() - 1), places_noun);
}

}  // namespace pathproof::model
