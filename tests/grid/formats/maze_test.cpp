#include <gmock/gmock.h>

#include <cstdlib>

#include "support/maps.h"
#include "support/program.h"

namespace pathproof::grid {
namespace {

const std::string kPostMaze =
    "+---+---+---+\n"
    "| S |     G |\n"
    "+   +   +---+\n"
    "|     3   G |\n"
    "+---+---+---+\n";

double optimum_of(const MapFile& file) {
  return check_scenario(file.scenario, every_solver()).queries.at(0).reference.cost.value();
}

TEST(Maze, IsReadAsThinWallsWithTheNearestGoal) {
  const MapFile file = read_text(kPostMaze);
  EXPECT_EQ(sketch_of(file), "S.G/.3.");
  EXPECT_THAT(file.scenario.grid.thin_walls(),
              testing::UnorderedElementsAre(ThinWall{{0, 0}, {1, 0}}, ThinWall{{1, 0}, {0, 0}},
                                            ThinWall{{2, 0}, {2, 1}}, ThinWall{{2, 1}, {2, 0}}));
  EXPECT_EQ(file.scenario.queries.at(0).goals.size(), 2);
  EXPECT_EQ(optimum_of(file), 5);
}

TEST(Maze, IsTheSameWithOtherPostsPitchAndLineEnds) {
  const std::string narrow = "; saved by hand\r\n  o-o-o-o\r\n  |S|  G|\r\n  o o o-o\r\n  |  3 G|\r\n  o-o-o-o\r\n\r\n";
  EXPECT_EQ(read_text(narrow).scenario.grid, read_text(kPostMaze).scenario.grid);
}

TEST(Maze, WithoutMarksRunsBetweenItsTwoGaps) {
  const MapFile file = read_text("+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n");
  EXPECT_EQ(sketch_of(file), "S./G.");
  EXPECT_EQ(optimum_of(file), 3);
}

TEST(Maze, KeepsACellForEachCharacterUnderALegendThatNamesThem) {
  const MapFile file = read_text("+--+\n|SG|\n+--+\n", {.legend = {{'+', kWall}, {'-', kWall}, {'|', kWall}}});
  EXPECT_EQ(sketch_of(file), "####/#SG#/####");
}

TEST(Maze, ThatIsMisdrawnIsRefused) {
  EXPECT_THAT(refusal_of("+---+---+\n| S|  G |\n+---+---+\n"), testing::HasSubstr("does not line up"));
  EXPECT_THAT(refusal_of("+---+---+\n| S   G |\n+- -+---+\n"), testing::HasSubstr("neither a wall nor a gap"));
  EXPECT_THAT(refusal_of("+---+\n| S |\n| G |\n+---+\n"), testing::HasSubstr("posts is missing"));
}

TEST(Maze, SurvivesConversionToAscii) {
  const Sandbox box;
  box.write("a.maze", kPostMaze);
  const MapFile again = read_text(box.run("convert a.maze --to ascii").out);
  EXPECT_EQ(again.scenario.grid, read_text(kPostMaze).scenario.grid);
  EXPECT_EQ(optimum_of(again), 5);
}

TEST(Maze, ContestMazesHaveTheirLengths) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  const std::vector<std::pair<std::string, double>> mazes{
      {"kerikun/04_test_01.maze", 15}, {"kerikun/09MM2019C_Cheese.maze", 25},  {"kerikun/16MM2017CX.maze", 99},
      {"kerikun/16MM2019CX.maze", 75}, {"kerikun/21MM2018HX_Taiwan.maze", 94}, {"kerikun/32MM2019HX.maze", 181},
      {"mazetool/apec2010.txt", 108},  {"mazetool/japan2007ef.txt", 71}};
  for (const auto& [name, length] : mazes)
    EXPECT_EQ(optimum_of(read_map(std::filesystem::path(data) / "mazes" / name, {})), length) << name;
}

}  // namespace
}  // namespace pathproof::grid
