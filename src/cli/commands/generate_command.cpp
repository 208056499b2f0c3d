#include <fmt/format.h>

#include <iostream>

#include "base/text.h"
#include "cli/commands.h"
#include "command/output/log.h"
#include "command/output/output_file.h"
#include "gate/task_cases.h"

namespace pathproof::inline cli {
namespace {

class GenerateCommand final : public Command {
 public:
  explicit GenerateCommand(const FrontEnd& front) : space_(*front.space), maker_(front.make_case_maker()) {}

  Flags flags() override {
    const Flag folder =
        path_flag("-o,--output", "DIR", "Write a file per map there, instead of one map to standard output", folder_);
    return {maker_->flags(CaseMaker::Job::generate),
            {"Maps",
             {task_flag("What the queries ask for", task_), seed_flag("For the seeded maps", seed_),
              cases_flag("How many maps (default 1)", count_)}},
            {"Output", {folder}}};
  }

  Exit run() override {
    require_task_of(space_, task_);
    const std::function<Case(std::size_t)> generate = maker_->generator(seed_);
    const std::size_t count = count_.value_or(1);
    if (folder_.empty() && count != 1) throw usage_error("standard output takes one map", "name a folder with -o DIR");
    for (std::size_t index = 0; index < count; ++index) {
      Case made = with_task(generate(index), task_);
      add_expectations(made.scenario);
      const std::string text =
          fixture_text(made.scenario, fmt::format("Generated: {}, seed {}, map {}", made.group, seed_, index + 1));
      if (folder_.empty()) {
        std::cout << text;
        return Exit::passed;
      }
      OutputFile file(std::filesystem::path(folder_) /
                      fmt::format("seed{}-{:05}-{}.json", seed_, index + 1, made.group));
      file.stream() << text;
      file.commit();
    }
    log_notice(fmt::format("wrote {} maps to {}", count, printable(folder_)));
    return Exit::passed;
  }

 private:
  const Space& space_;
  std::unique_ptr<CaseMaker> maker_;
  std::uint64_t seed_ = 1;
  Task task_ = Task::path;
  std::optional<std::size_t> count_;
  std::string folder_;
};

}  // namespace

void require_task_of(const Space& space, Task task) {
  if (task == Task::path || space.has_states) return;
  throw usage_error(fmt::format("--task {} is not offered on a {}", kTaskNames[task], space.map_noun), "leave it out");
}

std::unique_ptr<Command> make_generate_command(const FrontEnd& front) {
  return std::make_unique<GenerateCommand>(front);
}

}  // namespace pathproof::cli
