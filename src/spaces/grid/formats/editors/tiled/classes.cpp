#include "spaces/grid/formats/editors/tiled/classes.h"

#include <fmt/format.h>

#include <algorithm>

#include "input/files.h"
#include "spaces/grid/formats/editors/choice.h"

namespace pathproof::grid {

void TiledClasses::read_file(const std::filesystem::path& path) {
  try {
    ClassDefaults read = read_class_file(path, warnings_);
    for (const auto& entry : read) group_of_.emplace(entry.first, groups_read_);
    defaults_.merge(read);
  } catch (const InputError& failure) {
    // Only the nearest project is surely the map's own.
    if (!wanted_.empty() && groups_read_ == 0 && path.extension() == ".tiled-project") throw;
    warnings_.push_back(
        fmt::format("left out a file of classes that cannot be read ({})", first_line_of(failure.what())));
  }
}

bool TiledClasses::is_defined(const std::string& name) {
  if (!groups_) groups_ = class_files_of(map_);
  for (; !defaults_.contains(name) && groups_read_ < groups_->size(); ++groups_read_) {
    for (const std::filesystem::path& path : groups_->at(groups_read_)) read_file(path);
  }
  return defaults_.contains(name);
}

const TiledElement::Properties* TiledClasses::defaults_of(const std::string& name, const std::string& use) {
  if (name.empty() || !is_defined(name)) return nullptr;
  groups_used_.insert(group_of_.at(name));
  const auto& uses = defaults_.at(name);
  const auto found = uses.find(use);
  return found == uses.end() ? nullptr : found->second.get();
}

void TiledClasses::add_members(const std::string& prefix, const TiledElement::Properties& members,
                               TileProperties& properties) {
  // Properties times members can be millions in a small file.
  constexpr std::size_t kMostKept = 256;
  for (auto member = members.begin(); member != members.end() && kept_members_.size() < kMostKept; ++member)
    kept_members_.insert(prefix + member->first);
  for (auto kept = kept_members_.lower_bound(prefix); kept != kept_members_.end() && kept->starts_with(prefix);
       ++kept) {
    if (const auto member = members.find(kept->substr(prefix.size())); member != members.end())
      properties.defaults.emplace(*kept, member->second);
  }
}

TileProperties TiledClasses::own_properties(const TiledElement& element) {
  TileProperties properties{element.properties()};
  for (const auto& [name, class_name] : element.property_classes()) {
    const std::string prefix = name + '.';
    const auto is_member = [&](const std::string& wanted) { return wanted.starts_with(prefix); };
    if (const TiledElement::Properties* members = defaults_of(class_name, kUseAsProperty); members != nullptr) {
      add_members(prefix, *members, properties);
    } else if (!class_name.empty() && std::ranges::any_of(wanted_, is_member)) {
      properties.unknown_classes.insert(class_name);
    }
  }
  return properties;
}

void TiledClasses::add_defaults(const std::string& name, const std::string& use, TileProperties& properties) {
  if (const TiledElement::Properties* defaults = defaults_of(name, use); defaults != nullptr) {
    properties.defaults.insert(defaults->begin(), defaults->end());
  } else if (!name.empty() && !is_defined(name)) {
    properties.unknown_classes.insert(name);
  }
}

void TiledClasses::add_class(const std::string& name, const std::string& use, TileProperties& properties) {
  if (!name.empty()) properties.own.emplace("class", name);
  add_defaults(name, use, properties);
}

void TiledClasses::report(MapFile& file) const {
  if (!groups_ || wanted_.empty()) return;
  if (groups_->empty()) file.note("found no .tiled-project beside the map or above it, so classes have no defaults");
  for (const std::string& warning : warnings_) file.warn("{}", warning);
  for (const std::size_t used : groups_used_) {
    const std::vector<std::filesystem::path>& group = groups_->at(used);
    if (group.size() == 1) {
      file.note("took the defaults of classes from {}", name_of(group.front()));
    } else {
      const auto file_name = [](const std::filesystem::path& project) { return project.filename().string(); };
      file.warn("took each class from the first of {} that has it; keep one project in {}",
                quoted_list(group | std::views::transform(file_name)), name_of(group.front().parent_path()));
    }
  }
}

}  // namespace pathproof::grid
