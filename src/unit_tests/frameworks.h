#pragma once

#include <string_view>

#include "base/names.h"

namespace pathproof::inline unit_tests {

enum class TestFramework { pytest, jest, gtest, nunit, junit };
inline constexpr Names<TestFramework, 5> kTestFrameworkNames{{"pytest", "jest", "gtest", "nunit", "junit"}};

/// How one framework's language writes a test. In each pattern, @ stands for what goes inside.
struct TestSyntax {
  /// The fixed text, in sections that each begin with a line "=== name". See the folder `templates`.
  std::string_view sections;
  /// Of the test's statements, and of each level inside them.
  std::string_view indent;
  std::string_view step;
  std::string_view comment;
  std::string_view statement;
  /// How the names of the two kinds of function begin, and whether the task's name then has a capital.
  std::string_view find;
  std::string_view check;
  bool capitalises_nouns = false;

  std::string_view new_level;
  std::string_view next_level;
  /// A key and a value.
  std::string_view entry;
  std::string_view table;
  std::string_view row;
  std::string_view pair;
  std::string_view places;
  std::string_view names;
  std::string_view step_costs;
};

const TestSyntax& syntax_of(TestFramework framework);

}  // namespace pathproof::unit_tests
