#include "command/command.h"

#include <algorithm>

#include "base/text.h"
#include "input/files.h"

namespace pathproof::inline command {

std::string Flag::full_help() const {
  return choices.empty() || help_lists_choices ? help : help + ": " + alternatives({choices.begin(), choices.end()});
}

Flags::Flags(const std::string& group, std::vector<Flag> flags) : list(std::move(flags)) {
  for (Flag& flag : list) flag.group = group;
}

Flags::Flags(std::initializer_list<Flags> parts) {
  for (const Flags& part : parts) {
    for (const Flag& flag : part.list) add(flag);
  }
}

void Flags::add(Flag flag) {
  const auto last_of_group = std::ranges::find(list.rbegin(), list.rend(), flag.group, &Flag::group);
  list.insert(last_of_group == list.rend() ? list.end() : last_of_group.base(), std::move(flag));
}

Flag* Flags::find(std::string_view name) {
  const auto found = std::ranges::find(list, name, &Flag::long_name);
  return found == list.end() ? nullptr : &*found;
}

void Flags::remove(std::string_view name) {
  std::erase_if(list, [&](const Flag& flag) { return flag.long_name() == name; });
}

Setter append_to(std::vector<std::string>& values) {
  return [&values](Text v) { values.push_back(v); };
}

Flag path_flag(Text names, Text value, Text help, std::string& target) {
  return {names, value, help, [&target](Text path) {
            if (path.empty()) throw BadValue("the path is empty", "name a file or a folder");
            target = path;
          }};
}

Flag task_flag(Text help, Task& task) {
  return choice_flag("--task", "TASK", help, task, "task", kTaskNames);
}

Flag seed_flag(Text purpose, std::uint64_t& seed) {
  return {"--seed", "N", purpose + " (default 1)", set_whole(seed, "the seed", 0, 1'000'000'000'000'000)};
}

Flag cases_flag(Text help, std::optional<std::size_t>& count) {
  return {"--cases", "N", help, set_whole(count, "the number", 0, 1'000'000'000)};
}

std::string flag_of(std::string_view key) {
  std::string name = "--" + std::string(key);
  std::ranges::replace(name, '_', '-');
  return name;
}

InputError usage_error(std::string_view problem, std::string_view fix) {
  return file_error("pathproof", problem, fix);
}

}  // namespace pathproof::command
