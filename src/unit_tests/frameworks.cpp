#include "unit_tests/frameworks.h"

#include <array>

namespace pathproof::inline unit_tests {

const TestSyntax& syntax_of(TestFramework framework) {
  static constexpr std::array<TestSyntax, kTestFrameworkNames.words.size()> kSyntaxes{{
      {
#include "embedded/pytest.txt.inc"
          , "    ", "    ", "#", "@", "find_", "check_", false, "level = {@}", "level = {@}", "@: @", "[@]", "[@]",
          "(@)", "[@]", "[@]", "{@}"},
      {
#include "embedded/jest.txt.inc"
          , "  ", "  ", "//", "@;", "find", "check", true, "let level = {@};", "level = {@};", "@: @", "[@]", "[@]",
          "[@]", "[@]", "[@]", "{@}"},
      {
#include "embedded/gtest.txt.inc"
          , "  ", "    ", "//", "@;", "find_", "check_", false, "Level level{@};", "level = Level{@};", "{@, @}",
          "Table{@}", "{@}", "{@}", "std::vector<Place>{@}", "Names{@}", "{@}"},
      {
#include "embedded/nunit.txt.inc"
          , "        ", "    ", "//", "@;", "Find", "Check", true,
          "var level = new Dictionary<string, double[][]> {@};", "level = new Dictionary<string, double[][]> {@};",
          "{@, @}", "new double[][] {@}", "new double[] {@}", "(@)", "new List<$PLACE> {@}", "new string[] {@}",
          "new Dictionary<string, double> {@}"},
      {
#include "embedded/junit.txt.inc"
          , "        ", "    ", "//", "@;", "find", "check", true, "Map<String, double[][]> level = Map.ofEntries(@);",
          "level = Map.ofEntries(@);", "entry(@, @)", "new double[][] {@}", "{@}", "new int[] {@}", "new $PLACE[] {@}",
          "Set.of(@)", "Map.ofEntries(@)"},
  }};
  return kSyntaxes.at(static_cast<std::size_t>(framework));
}

}  // namespace pathproof::unit_tests
