#include "spaces/mesh/commands/idle_standards.h"

#include <fmt/format.h>

#include <array>
#include <tuple>

#include "command/command.h"

namespace pathproof::mesh {

std::optional<IdleStandard> find_idle_standard(const Standard& standard) {
  const std::array<std::tuple<bool, std::string_view, std::string_view>, 3> standards{
      {{standard.straight_lines, "straight_lines", "a path must be taut, which is more"},
       {standard.style != PathStyle::cells, "path_style", "a path runs straight from each point to the next"},
       {standard.shortest_bound.has_value(), "shortest_bound",
        "the optimum is the true shortest, and --bound limits it"}}};
  for (const auto& [is_given, key, why] : standards) {
    if (is_given) return IdleStandard{key, fmt::format("{} has no meaning on a mesh: {}", flag_of(key), why)};
  }
  return std::nullopt;
}

}  // namespace pathproof::mesh
