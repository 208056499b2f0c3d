#include "cli/space_flags.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.h"

namespace pathproof::inline cli {
namespace {

void add_help(Flag& merged, const Flag& other, const Space& space) {
  if (other.full_help() == merged.full_help()) return;
  const bool differs_only_in_choices = merged.help.starts_with(other.help) && !other.choices.empty();
  // Each space's choices are spelled out with its own words, and all of them are kept for completion.
  merged.help = fmt::format(
      "{}. On a {}: {}", merged.full_help(), space.name,
      differs_only_in_choices ? alternatives({other.choices.begin(), other.choices.end()}) : other.full_help());
  merged.help_lists_choices = true;
  for (const std::string& choice : other.choices) {
    if (std::ranges::count(merged.choices, choice) == 0) merged.choices.push_back(choice);
  }
}

std::string advice_of_spaces(std::string_view text) {
  std::string advice;
  for (const FrontEnd& front : all_spaces()) advice += front.advice_on != nullptr ? front.advice_on(text) : "";
  return advice;
}

}  // namespace

void SpaceFlags::merge(std::size_t space, const Flags& own, Flags& merged) {
  for (Flag flag : own.list) {
    const std::string name = flag.long_name();
    setters_[name][space] = std::exchange(flag.set, [this, name](Text value) { set(name, value); });
    if (Flag* known = merged.find(name)) {
      add_help(*known, flag, *all_spaces()[space].space);
    } else {
      merged.add(std::move(flag));
    }
  }
}

void SpaceFlags::set(const std::string& name, Text value) {
  used_.insert(name);
  std::vector<BadValue> refusals;
  for (const auto& [space, setter] : setters_[name]) {
    try {
      setter(value);
    } catch (const BadValue& bad) {
      refusals_.try_emplace({name, space}, refusals.emplace_back(bad));
    }
  }
  if (refusals.size() == setters_[name].size()) throw BadValue(refusals.front());
}

std::size_t SpaceFlags::space_of(MapInput& input) const {
  input.advice_on = advice_of_spaces;
  // An --input-format that a space does not know rules that space out.
  std::vector<std::size_t> candidates;
  for (std::size_t space = 0; space < all_spaces().size(); ++space) {
    if (!refusals_.contains({"--input-format", space})) candidates.push_back(space);
  }
  if (candidates.size() < 2) return candidates.empty() ? 0 : candidates.front();
  const auto claims = [&](std::size_t space) {
    return all_spaces()[space].recognises != nullptr && all_spaces()[space].recognises(input);
  };
  const auto found = std::ranges::find_if(candidates, claims);
  return found == candidates.end() ? candidates.front() : *found;
}

void SpaceFlags::require_accepted(std::size_t space) const {
  for (const auto& [where, bad] : refusals_) {
    if (where.second == space) throw usage_error(where.first + ": " + bad.what(), bad.fix);
  }
}

std::optional<std::string> SpaceFlags::idle_flag(std::size_t space) const {
  for (const std::string& name : used_) {
    if (!setters_.at(name).contains(space))
      return fmt::format("{} has no meaning on a {}", name, all_spaces()[space].space->name);
  }
  return std::nullopt;
}

}  // namespace pathproof::cli
