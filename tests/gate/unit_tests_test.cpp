#include <filesystem>
#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/gate.h"

// `convert --to FRAMEWORK`, with each test run by its own framework.

namespace pathproof {
namespace {

/// Under its turn cost, the one best path from (0,0) to (2,1) goes down first.
constexpr const char* kEveryTask = R"({"grid": ["..2", "..."], "rules": {"turn_cost": 1}, "queries": [
  {"start": [0, 0], "goal": [2, 1]}, {"start": [1, 0], "goals": [[2, 0], [0, 0]]}, {"start": [0, 0], "budget": 1},
  {"edits": [[0, 1, 0], [1, 1, 0], [2, 1, 0]], "goals": [[0, 0]]}]})";

struct FrameworkCase {
  std::string name;
  /// Succeeds where the framework is installed.
  std::string is_installed;
  std::string file;
  std::string build;
  std::string run;
  /// Returns the second value if the variable WRONG is the first, and otherwise the third.
  std::string choice;
  /// How it writes a list of places, a place, the two lists of a field, and one of those.
  std::string places;
  std::string place;
  std::string field;
  std::string list;
};

class ExportedTest : public testing::TestWithParam<FrameworkCase> {
 protected:
  static std::string places(const std::vector<std::pair<int, int>>& cells) {
    std::vector<std::string> items;
    items.reserve(cells.size());
    for (const auto& [x, y] : cells) items.push_back(fmt::format(fmt::runtime(GetParam().place), x, y));
    return fmt::format(fmt::runtime(GetParam().places), fmt::join(items, ", "));
  }

  static std::string field(const char* next_places) {
    const auto list = [](const char* numbers) { return fmt::format(fmt::runtime(GetParam().list), numbers); };
    return fmt::format(fmt::runtime(GetParam().field), list("0, 1, 2, -1, -1, -1"), list(next_places));
  }
};

TEST_P(ExportedTest, IsRedOnAWrongAnswerAndGreenOnTheRightOnes) {
  const Sandbox box;
  const FrameworkCase& framework = GetParam();
  if (box.shell(framework.is_installed).exit != 0) GTEST_SKIP() << "needs " << framework.name;
  box.write("package.json", "{}");
  box.write("fixture.json", kEveryTask);
  std::string test = box.run("convert fixture.json --to " + framework.name).out;
  // In the order of the tasks, a wrong answer and the right one.
  const std::vector<std::array<std::string, 3>> answers{
      {"path", places({{0, 0}, {1, 0}, {1, 1}, {2, 1}}), places({{0, 0}, {0, 1}, {1, 1}, {2, 1}})},
      {"nearest", places({{1, 0}, {2, 0}}), places({{1, 0}, {0, 0}})},
      {"range", places({{1, 0}}), places({{0, 0}, {1, 0}, {0, 1}})},
      {"field", field("-1, 2, 1, -1, -1, -1"), field("-1, 0, 1, -1, -1, -1")}};
  for (const auto& [task, wrong, right] : answers) {
    test = std::regex_replace(test, std::regex("(raise|throw) .*FILL IN.*"),
                              fmt::format(fmt::runtime(framework.choice), task, wrong, right),
                              std::regex_constants::format_first_only);
  }
  box.write(framework.file, test);
  const Outcome built = box.shell(framework.build);
  ASSERT_EQ(built.exit, 0) << built.out << built.err << test;
  const Outcome green = box.shell("WRONG=none " + framework.run);
  EXPECT_EQ(green.exit, 0) << green.out << green.err;
  for (const auto& answer : answers)
    EXPECT_EQ(box.shell(fmt::format("WRONG={} {}", answer[0], framework.run)).exit, 1) << answer[0];
}

INSTANTIATE_TEST_SUITE_P(
    Frameworks, ExportedTest,
    testing::Values(
        FrameworkCase{"pytest", "/usr/bin/python3 -m pytest --version", "test_case.py", "true",
                      "/usr/bin/python3 -m pytest -q",
                      R"(return {1} if __import__("os").environ["WRONG"] == "{0}" else {2})", "[{}]", "({}, {})",
                      "({}, {})", "[{}]"},
        FrameworkCase{"jest", "test -d '" PATHPROOF_NODE_MODULES "/jest'", "case.test.js", "true",
                      "node '" PATHPROOF_NODE_MODULES "/jest/bin/jest.js' --cacheDirectory cache",
                      R"(return process.env.WRONG === "{}" ? {} : {};)", "[{}]", "[{}, {}]", "[{}, {}]", "[{}]"},
        FrameworkCase{"gtest", "command -v g++", "case.cpp",
                      "g++ -std=c++17 -Wall -Werror case.cpp -lgtest -lgtest_main -pthread -o case", "./case",
                      R"(return getenv("WRONG") == std::string("{}") ? {} : {};)", "std::vector<Place>{{{}}}",
                      "Place{{{}, {}}}", "Table{{{}, {}}}", "{{{}}}"},
        FrameworkCase{"nunit", "command -v nunit-console mcs", "Case.cs",
                      "mcs -target:library -r:/usr/lib/cli/nunit.framework-2.6.3/nunit.framework.dll Case.cs",
                      "nunit-console Case.dll",
                      R"(return Environment.GetEnvironmentVariable("WRONG") == "{}" ? {} : {};)",
                      "new List<(int X, int Y)> {{{}}}", "({}, {})", "new[] {{{}, {}}}", "new double[] {{{}}}"},
        FrameworkCase{
            "junit", "test -f /usr/share/java/junit-platform-console.jar && command -v javac", "Case.java",
            "ls /usr/share/java/junit-jupiter-api.jar /usr/share/java/junit-jupiter-engine.jar "
            "/usr/share/java/junit-platform-[celr]*[a-z].jar /usr/share/java/o*4j.jar "
            "/usr/share/java/opentest4j-reporting-*[a-z].jar /usr/share/java/picocli.jar "
            "/usr/share/java/apiguardian-api.jar | paste -sd: >jars; javac -cp $(cat jars) -d classes Case.java",
            "java -cp $(cat jars):classes org.junit.platform.console.ConsoleLauncher --fail-if-no-tests "
            "--scan-classpath classes",
            R"(return System.getenv("WRONG").equals("{}") ? {} : {};)", "Arrays.<int[]>asList({})",
            "new int[] {{{}, {}}}", "new double[][] {{{}, {}}}", "{{{}}}"}),
    [](const auto& framework) { return framework.param.name; });

TEST(Export, IsOfferedByTheGateAndRefusesWhatNoOneWouldRead) {
  const Sandbox box;
  EXPECT_THAT(box.run("gate --diagonal --cases 0 --save saved" + planted("one-corner")).out,
              testing::HasSubstr("pathproof convert saved/illegal-1.json --to pytest"));
  EXPECT_THAT(box.run("convert saved/illegal-1.json --to jest").out, testing::HasSubstr("FILL IN"));
  ASSERT_EQ(box.run("generate --size 100x100 > large.json").exit, 0);
  EXPECT_THAT(box.run("convert large.json --to pytest").err, testing::HasSubstr("over 4000 numbers"));
  box.write("bare.txt", "...\n");
  EXPECT_EQ(box.run("convert bare.txt --to gtest").exit, 2);
}

}  // namespace

}  // namespace pathproof
