#include "cli/spaces.h"

#include "input/values.h"
#include "spaces/graph/commands/front_end.h"
#include "spaces/grid/commands/front_end.h"
#include "spaces/mesh/commands/front_end.h"

namespace pathproof::inline cli {

const std::vector<FrontEnd>& all_spaces() {
  static const std::vector<FrontEnd> spaces{grid::front_end(), graph::front_end(), mesh::front_end()};
  return spaces;
}

Flag space_flag(const std::string& help, std::size_t& index) {
  std::vector<std::string_view> names;
  for (const FrontEnd& front : all_spaces()) names.push_back(front.space->name);
  const auto set = [names, &index](Text name) {
    index = std::ranges::find(names, name) - names.begin();
    if (index == names.size()) throw unknown_word(name, "space", names);
  };
  return {
      "--space", "SPACE", help + " (default " + std::string(names.front()) + ")", set, {names.begin(), names.end()}};
}

FileKind kind_in_any_space(const std::filesystem::path& path) {
  FileKind surest = FileKind::other;
  for (const FrontEnd& front : all_spaces()) surest = std::min(surest, front.kind_of_file(path));
  return surest;
}

std::optional<std::filesystem::path> companion_in_any_space(FrontEnd::Companion FrontEnd::*kind,
                                                            const std::filesystem::path& path) {
  for (const FrontEnd& front : all_spaces()) {
    if (auto found = front.*kind != nullptr ? (front.*kind)(path) : std::nullopt) return found;
  }
  return std::nullopt;
}

}  // namespace pathproof::cli
