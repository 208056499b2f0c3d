#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/fixture_flags.h"

namespace pathproof::inline cli {
namespace {

class CommandBySpace final : public Command {
 public:
  explicit CommandBySpace(std::string_view name) : name_(name) {
    for (const FrontEnd& front : all_spaces()) {
      std::unique_ptr<Command>& command = commands_.emplace_back();
      if (name == "gate") command = make_gate_command(front);
      if (name == "generate") command = make_generate_command(front);
      if (front.commands.contains(name)) command = front.commands.at(name)(input_);
    }
  }

  Flags flags() override {
    Flags merged;
    for (std::size_t space = 0; space < commands_.size(); ++space) {
      if (commands_[space]) flags_.merge(space, commands_[space]->flags(), merged);
    }
    takes_map_ = merged.find("MAP") != nullptr;
    return takes_map_ ? merged : Flags{merged, {"Maps", {space_flag("The kind of map", space_)}}};
  }

  void check_flags() override {
    const bool is_sure = !takes_map_ || find_space_of_map();
    const std::string_view space = all_spaces()[space_].space->name;
    if (!commands_[space_])
      throw usage_error(fmt::format("{} does not work on a {}", name_, space), "see 'pathproof --help'");
    if (is_sure) flags_.require_accepted(space_);
    if (const std::optional<std::string> idle = flags_.idle_flag(space_); idle && is_sure)
      throw usage_error(*idle, takes_map_ ? "leave it out" : "leave it out, or name its space with --space");
    commands_[space_]->check_flags();
  }

  Exit run() override { return commands_[space_]->run(); }

 private:
  /// False for a file that cannot be read. The default space's command then says so, in all its reports.
  bool find_space_of_map() {
    try {
      space_ = flags_.space_of(input_);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  std::string_view name_;
  FolderConfigs folders_{config_keys()};
  MapInput input_{folders_};
  /// One for each space, or null.
  std::vector<std::unique_ptr<Command>> commands_;
  SpaceFlags flags_;
  bool takes_map_ = false;
  std::size_t space_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_command_by_space(std::string_view name) {
  return std::make_unique<CommandBySpace>(name);
}

}  // namespace pathproof::cli
