#include <fmt/format.h>

#include <iostream>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/spaces.h"
#include "command/output/output_file.h"
#include "input/files.h"

namespace pathproof::inline cli {
namespace {

Language parse_language(std::string_view name) {
  if (name == "py") return Language::python;
  if (name == "js") return Language::javascript;
  if (name == "cs") return Language::csharp;
  return parse_name(name, "language", kLanguageNames);
}

Flag language_argument(Language& language) {
  return {.names = "LANG",
          .value = "LANG",
          .help = fmt::format("The language or engine: {}. py, js and cs also work. gdscript is for Godot 3",
                              alternatives(kLanguageNames.list())),
          .set = [&language](Text name) { language = parse_language(name); },
          .choices = choices_of(kLanguageNames),
          .help_lists_choices = true};
}

/// A starter for several tasks has blocks between the comments "<<< TASK..." and ">>>". Those for other tasks go, and
/// so do the comments. Empty if the starter has nothing for this task.
std::string for_task(std::string_view starter, Task task) {
  std::string text;
  bool is_kept = true;
  bool has_task = task == Task::path;
  for (std::size_t end = starter.find('\n'); !starter.empty(); end = starter.find('\n')) {
    const std::string_view line = starter.substr(0, std::min(end, starter.size() - 1) + 1);
    starter.remove_prefix(line.size());
    const std::vector<std::string_view> words = words_of(line.substr(0, line.find_first_of("\r\n")));
    if (words.size() < 2 || (words[1] != "<<<" && words[1] != ">>>")) {
      if (is_kept) text += line;
      continue;
    }
    const bool names_task = std::ranges::count(words, kTaskNames[task]) > 0;
    has_task = has_task || names_task;
    is_kept = words[1] == ">>>" || names_task;
  }
  return has_task ? text : "";
}

class AdapterCommand final : public Command {
 public:
  Flags flags() override {
    return {{"", {language_argument(language_)}},
            {"Options",
             {space_flag("The kind of map that it takes", space_), task_flag("What it answers", task_),
              path_flag("-o,--output", "FILE", "Write this new file, instead of to standard output", output_)}}};
  }

  Exit run() override {
    const FrontEnd& front = all_spaces()[space_];
    std::vector<std::string_view> offered = kLanguageNames.list();
    std::erase_if(offered, [&](std::string_view name) {
      return for_task(front.starter(*kLanguageNames.parse(name)), task_).empty();
    });
    const std::string starter = for_task(front.starter(language_), task_);
    if (starter.empty()) {
      throw usage_error(fmt::format("there is no {} starter for a {}{}", kLanguageNames[language_], front.space->name,
                                    task_ == Task::path ? "" : fmt::format(" and --task {}", kTaskNames[task_])),
                        "translate the one for " + alternatives(offered));
    }
    if (output_.empty()) {
      std::cout << starter;
      return Exit::passed;
    }
    if (is_file(output_) && is_replaceable(output_))
      throw file_error(printable(output_), "the file exists, and may hold your own work", "name a new file");
    OutputFile file(output_);
    file.stream() << starter;
    file.commit();
    return Exit::passed;
  }

 private:
  Language language_ = Language::python;
  std::size_t space_ = 0;
  Task task_ = Task::path;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> make_adapter_command() {
  return std::make_unique<AdapterCommand>();
}

}  // namespace pathproof::cli
