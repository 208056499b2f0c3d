#include "command/flags/unit_test_flags.h"

#include <algorithm>
#include <cmath>

#include "input/files.h"
#include "input/values.h"

namespace pathproof::inline command {

std::vector<Flag> UnitTestFlags::with_frameworks(Flag to) {
  const std::vector<std::string> frameworks = choices_of(kTestFrameworkNames);
  to.choices.insert(to.choices.end(), frameworks.begin(), frameworks.end());
  to.set = [this, set_own = to.set, choices = to.choices](Text format) {
    framework = kTestFrameworkNames.parse(format);
    const std::vector<std::string_view> known(choices.begin(), choices.end());
    const std::optional<std::string_view> meant = near_miss(format, known);
    if (!framework && meant && kTestFrameworkNames.parse(*meant)) throw unknown_word(format, "format", known);
    if (!framework) set_own(format);
  };
  return {std::move(to),
          {"--bound", "R", "In a test, allow a path R times the optimum", set_number(bound, "the bound", 1, 1e6)}};
}

void UnitTestFlags::check() const {
  if (bound && !framework)
    throw usage_error("--bound applies to a test", "add --to pytest, jest, gtest, nunit or junit");
}

std::string UnitTestFlags::test_of(const Scenario& scenario, const std::string& name) const {
  return about_file(name, [&] { return unit_test_of(scenario, framework.value(), bound.value_or(1)); });
}

}  // namespace pathproof::command
