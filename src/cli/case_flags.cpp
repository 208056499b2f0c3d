#include "cli/case_flags.h"

#include "cli/log.h"
#include "formats/values.h"

namespace pathproof {

FlagGroup CaseFlags::flags(const std::string& count_help) {
  using Text = const std::string&;
  return {"Maps",
          {{"--terrain", "KIND", "Tile costs of 1 to 9, fractions and costs under 1 too, or only walls",
            [this](Text v) { given.terrain = parse_name(v, "terrain", kTerrainNames); }, kTerrainNames.list()},
           switch_flag("--edge-cases", "Also ask for paths from and to walls", given.edge_cases),
           {"--max-size", "N", "No map has a side longer than N",
            [this](Text v) { given.max_side = static_cast<int>(parse_whole(v, "the size", 2, kMaxSide)); }},
           {"--seed", "N", "For the seeded maps (default 1)",
            [this](Text v) { given.seed = parse_whole(v, "the seed", 0, 1'000'000'000'000'000); }},
           {"--cases", "N", count_help, [this](Text v) { count = parse_whole(v, "the number", 0, 1'000'000'000); }}}};
}

CaseOptions CaseFlags::options() const {
  CaseOptions options = given;
  options.rules = rules.applied_to({});
  if (const auto warning = rules.idle_warning(options.rules)) log_warning(*warning);
  options.rules = options.rules.in_force();
  return options;
}

}  // namespace pathproof
