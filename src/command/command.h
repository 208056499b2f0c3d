#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/non_copyable.h"
#include "input/values.h"
#include "model/query.h"

namespace pathproof::inline command {

/// A flag's value, as typed.
using Text = const std::string&;
/// May throw BadValue.
using Setter = std::function<void(Text)>;

/// A flag; a positional argument, when its name has no dash; or, named "--", each word after that.
struct Flag {
  /// Separated by commas, the long one last.
  std::string names;
  /// What to call its value in help. Empty for a switch; a positional argument that ends in "..." may repeat.
  std::string value;
  std::string help;
  /// Called for each use, in order.
  Setter set;
  std::vector<std::string> choices;
  bool help_lists_choices = false;
  /// Its heading in the help.
  std::string group;

  bool is_positional() const { return !names.starts_with('-'); }
  std::string full_help() const;
  std::string long_name() const { return names.substr(names.rfind(',') + 1); }
};

/// Flags in the order that they were added, except that those of one group are kept together.
struct Flags {
  Flags(const std::string& group, std::vector<Flag> flags);
  Flags(std::initializer_list<Flags> parts = {});

  void add(Flag flag);
  /// By its long name. Null if there is none.
  Flag* find(std::string_view name);
  void remove(std::string_view name);

  std::vector<Flag> list;
};

/// Where several apply, the highest wins.
enum class Exit { passed = 0, failed = 1, bad_input = 2, no_port = 3 };

inline constexpr std::string_view kExitCodes =
    "Exit codes: 0 passed; 1 a check failed, or there is no path and that was not expected;\n"
    "2 bad input or usage, or nothing judged; 3 the port could not be started or never said hello.\n";

/// Its flags write into it, so it must stay where it is made.
class Command : public Interface {
 public:
  virtual Flags flags() = 0;
  /// Called once they are all set. Throws InputError for flags that do not go together.
  virtual void check_flags() {}
  /// May throw InputError.
  virtual Exit run() = 0;
};

/// As the choices of a flag.
template <class Enum, std::size_t Count>
std::vector<std::string> choices_of(const Names<Enum, Count>& names) {
  return {names.words.begin(), names.words.end()};
}

// In these, `what` names the value in the message that refuses it. A target may be an optional.

template <class Target>
Setter set_number(Target& target, const char* what, double lowest, double highest) {
  return [=, &target](Text v) { target = parse_number(v, what, lowest, highest); };
}

template <class Target>
Setter set_whole(Target& target, const char* what, std::int64_t lowest, std::int64_t highest) {
  return [=, &target](Text v) { target = static_cast<Target>(parse_whole(v, what, lowest, highest)); };
}

template <class Target, class Enum, std::size_t Count>
Flag choice_flag(Text names, Text value, Text help, Target& target, const char* what, Names<Enum, Count> choices) {
  return {names, value, help, [=, &target](Text v) { target = parse_name(v, what, choices); }, choices_of(choices)};
}

template <class Target>
Flag switch_flag(Text names, Text help, Target& target, bool state = true) {
  return {names, "", help, [&target, state](Text) { target = state; }};
}

/// For a flag that may be repeated.
Setter append_to(std::vector<std::string>& values);
/// Takes the name of a file or a folder.
Flag path_flag(Text names, Text value, Text help, std::string& target);
Flag seed_flag(Text purpose, std::uint64_t& seed);
Flag task_flag(Text help, Task& task);
Flag cases_flag(Text help, std::optional<std::size_t>& count);

/// For a key of a map or of pathproof.json.
std::string flag_of(std::string_view key);

InputError usage_error(std::string_view problem, std::string_view fix);

}  // namespace pathproof::command
