#include "spaces/mesh/formats/objects.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::mesh {
namespace {

bool answers_to(const MeshObject& object, const std::string& name) {
  return std::ranges::count(object.names, name) + std::ranges::count(object.outer_names, name) > 0;
}

BadValue no_such_object(const std::vector<MeshObject>& objects, const std::string& name) {
  std::vector<std::string_view> known;
  for (const MeshObject& object : objects) known.insert(known.end(), object.names.begin(), object.names.end());
  const std::string names = names_of(objects);
  std::string fix =
      names.empty() ? "leave out --object, since nothing in this file has a name" : "choose from " + names;
  if (const auto meant = near_miss(name, known); meant && !meant->empty())
    fix = "did you mean " + in_quotes(*meant) + "?";
  return {"no object with polygons is named " + in_quotes(name), fix};
}

}  // namespace

bool is_named_like_a_navmesh(const std::string& name) {
  const std::string words = spaced_words(name);
  const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  // Engines name the things that shape a navigation mesh after it.
  if (has(" obstacle") || has(" link") || has(" modifier") || has(" volume") || has(" bounds") || has(" agent"))
    return false;
  return has("navmesh") || has(" nav mesh") || has(" navigation mesh") || has(" navigationmesh") ||
         words.ends_with(" nav ") || words == " navigation ";
}

void check_object_count(std::size_t count) {
  constexpr std::size_t kMaxObjects = 1U << 16;
  if (count <= kMaxObjects) return;
  throw BadValue(fmt::format("the file is over the limit of {} objects", kMaxObjects),
                 "export the navigation mesh alone, as one object");
}

std::string kept_name(std::string_view name) {
  constexpr std::size_t kLongestName = 256;
  return std::string(name.substr(0, kLongestName));
}

std::string names_of(const std::vector<MeshObject>& objects) {
  constexpr std::size_t kMostShown = 8;
  std::set<std::string_view> seen;
  std::vector<std::string> shown;
  for (const MeshObject& object : objects) {
    const auto name = std::ranges::find_if_not(object.names, &std::string::empty);
    if (name != object.names.end() && seen.insert(*name).second && shown.size() < kMostShown)
      shown.push_back(in_quotes(*name));
  }
  if (seen.size() > shown.size()) shown.push_back(fmt::format("{} more", seen.size() - shown.size()));
  return shown.empty() ? "" : listed({shown.begin(), shown.end()});
}

std::vector<bool> choose_objects(const std::vector<MeshObject>& objects, const ReadOptions& options,
                                 const std::string& file_name, std::vector<std::string>& notes) {
  for (const std::string& name : options.objects) {
    if (std::ranges::none_of(objects, [&](const MeshObject& object) { return answers_to(object, name); }))
      throw no_such_object(objects, name);
  }
  const bool was_told = !options.objects.empty();
  // A parent's name counts for less, since a node called "Navigation" often holds the level too.
  const bool has_telling_name = std::ranges::any_of(
      objects, [](const MeshObject& object) { return std::ranges::any_of(object.names, is_named_like_a_navmesh); });
  std::vector<bool> is_chosen;
  std::vector<MeshObject> chosen;
  is_chosen.reserve(objects.size());
  for (const MeshObject& object : objects) {
    const auto is_its_name = [&](const std::string& name) { return answers_to(object, name); };
    const std::vector<std::string>& names = has_telling_name ? object.names : object.outer_names;
    const auto telling = std::ranges::find_if(names, is_named_like_a_navmesh);
    if (telling != names.end()) chosen.push_back({{*telling}});
    is_chosen.push_back(was_told ? std::ranges::any_of(options.objects, is_its_name) : telling != names.end());
  }
  if (was_told || chosen.size() == objects.size()) return is_chosen;
  if (!chosen.empty()) {
    notes.push_back(fmt::format("{}: took {} for the navigation mesh, and left out {}; --object chooses", file_name,
                                names_of(chosen),
                                counted(objects.size() - chosen.size(), "other object", "other objects")));
    return is_chosen;
  }
  if (const std::string names = names_of(objects); objects.size() > 1 && !names.empty())
    notes.push_back(fmt::format("{}: took all {} objects ({}); --object chooses", file_name, objects.size(), names));
  is_chosen.flip();
  return is_chosen;
}

}  // namespace pathproof::mesh
