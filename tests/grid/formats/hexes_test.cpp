#include <gmock/gmock.h>

#include "grid/formats/levels.h"

namespace pathproof::grid {
namespace {

MapFile staggered_level(const std::string& orientation, const std::string& axis, const std::string& index) {
  return read_text(tmx(layer("Walls", "0,1,0,0,0,0"), "orientation=\"" + orientation + "\" staggeraxis=\"" + axis +
                                                          "\" staggerindex=\"" + index + "\" hexsidelength=\"5\""));
}

TEST(HexFiles, TiledGivesTheLayoutByItsAxisAndIndex) {
  const std::vector<std::tuple<std::string, std::string, Hex>> layouts{
      {"y", "odd", Hex::odd_r}, {"y", "even", Hex::even_r}, {"x", "odd", Hex::odd_q}, {"x", "even", Hex::even_q}};
  for (const auto& [axis, index, hex] : layouts) {
    const MapFile file = staggered_level("hexagonal", axis, index);
    EXPECT_EQ(file.scenario.rules.hex, hex) << axis << ' ' << index;
    EXPECT_EQ(sketch_of(file), ".#./...");
  }
}

TEST(HexFiles, StaggeredDiamondsBecomeSquaresThatShareTheSameSides) {
  // Two staggered rows of three make one zigzag, and the wall is its third diamond.
  const MapFile file = staggered_level("staggered", "y", "odd");
  const Grid& grid = file.scenario.grid;
  EXPECT_EQ(file.scenario.rules.hex, Hex::none);
  EXPECT_EQ(grid.open_cells(), 5);
  int sides = 0;
  for_each_cell(grid, [&](Cell cell) {
    for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) sides += grid.is_open(cell) && grid.is_open(cell + way) ? 1 : 0;
  });
  EXPECT_EQ(sides, 3);
}

TEST(HexFiles, IndentedRowsAreHexes) {
  EXPECT_EQ(read_text("S . .\n . # .\n. . G\n").scenario.rules.hex, Hex::odd_r);
  EXPECT_EQ(read_text(" S . .\n. # .\n . . G\n").scenario.rules.hex, Hex::even_r);
  EXPECT_EQ(sketch_of(read_text("S . .\n . # .\n. . G\n")), "S../.#./..G");
  EXPECT_THAT(refusal_of("; hex: even-r\nS . .\n . # .\n"), testing::HasSubstr("indented as in odd-r"));
}

}  // namespace
}  // namespace pathproof::grid
