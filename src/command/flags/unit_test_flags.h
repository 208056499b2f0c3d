#pragma once

#include <optional>
#include <string>

#include "command/command.h"
#include "unit_tests/unit_test.h"

namespace pathproof::inline command {

/// `convert --to FRAMEWORK`, which is the same in every space.
struct UnitTestFlags {
  std::optional<TestFramework> framework;
  std::optional<double> bound;

  /// The flag --to of a space's own formats, which then takes the frameworks too, and --bound.
  std::vector<Flag> with_frameworks(Flag to);
  /// Throws InputError for a bound without a framework.
  void check() const;
  /// `name` is that of the scenario's file. Throws InputError.
  std::string test_of(const Scenario& scenario, const std::string& name) const;
};

}  // namespace pathproof::command
