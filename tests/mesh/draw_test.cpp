#include <gmock/gmock.h>

#include <sstream>

#include "base/text.h"
#include "mesh/lattice.h"
#include "spaces/mesh/draw/draw.h"
#include "spaces/mesh/draw/scene.h"

namespace pathproof::mesh {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The floors that a path is drawn on, in turn.
std::vector<Index> floors_along(const Mesh& mesh, Place start, Place goal, const Path& path) {
  Path focus{start, goal};
  focus.insert(focus.end(), path.begin(), path.end());
  std::vector<Index> floors;
  for (const Stride& stride : Scene(mesh, focus, 9).strides_of(path))
    floors.insert(floors.end(), {stride.storey, stride.last_storey});
  floors.erase(std::unique(floors.begin(), floors.end()), floors.end());
  return floors;
}

Mesh drawn_squares(Index side, double offset) {
  Mesh mesh;
  for (Index i = 0; i < (side + 1) * (side + 1); ++i) {
    const Index row = i / (side + 1);
    mesh.vertices.push_back({offset + i % (side + 1), 0, offset + row});
    if (row < side && i % (side + 1) < side && i % 7 != 3)
      mesh.polygons.push_back({i, i + 1, i + side + 2, i + side + 1});
  }
  return mesh;
}

TEST(MeshPicture, GivesASpiralAPanelForEachTurnThatIsUsed) {
  EXPECT_EQ(Scene(spiral_ramp(4, 1), {}, 9).floors().size(), 1U);
  const Mesh spiral = spiral_ramp(12, 1);
  const Scene whole(spiral, {}, 9);
  ASSERT_EQ(whole.floors().size(), 3U);
  EXPECT_EQ(whole.floors()[1].label, "heights 4 to 8");
  EXPECT_EQ(whole.floors()[1].thresholds.size(), 2U);
  EXPECT_EQ(whole.floors()[1].walls.size(), 8U);
  EXPECT_EQ(Scene(spiral, Path{{1, 0.5, 1}, {1, 8.5, 1}}, 9).floors().size(), 2U);
  EXPECT_THAT(Scene(spiral, {}, 2).floors()[0].label, HasSubstr("2 storeys"));
}

TEST(MeshPicture, FollowsAPathWithNoHeightsFromStoreyToStorey) {
  Path path;
  for (int i = 0; i < 9; ++i)
    path.push_back(std::array<Place, 4>{{{2, 0, 1}, {-2, 0, 1}, {-2, 0, -1}, {2, 0, -1}}}[i % 4]);
  const Mesh spiral = spiral_ramp(12, 0.5);
  EXPECT_THAT(floors_along(spiral, {2, 0.3, 1}, {2, 8.3, 1}, path), ElementsAre(0, 1, 2));
  Mesh ladder{{{0, 0, 0}, {4, 0, 0}, {0, 0, 4}, {0, 3, 0}, {4, 3, 0}, {0, 3, 4}}, {{0, 1, 2}, {3, 4, 5}}};
  ladder.links.push_back({{1, 3, 1}, {1, 0, 1}, 5});
  EXPECT_THAT(floors_along(ladder, {2, 3, 1}, {1, 0, 2}, {{2, 0, 1}, {1, 0, 1}, {1, 0, 1}, {1, 0, 2}}),
              ElementsAre(1, 0));
}

TEST(MeshPicture, IsTheSameFarFromTheOriginAndBoundedForALargeMesh) {
  const auto shapes = [](Index side, double offset) {
    const Mesh mesh = drawn_squares(side, offset);
    const std::string ground = sketch_of(mesh, {})->ground();
    return ground.substr(0, ground.rfind("<text"));
  };
  EXPECT_EQ(shapes(7, 0), shapes(7, 1 << 28));
  EXPECT_LT(shapes(200, 0).size(), 2'000'000U);
}

TEST(MeshPicture, TakesAnyNumbersInAPathAndFitsTheScreen) {
  const std::array<double, 8> numbers{-1, 0.5, 3, 1e300, -1e12, 1e-300, std::nan(""), HUGE_VAL};
  Random random(3, 0);
  for (int round = 0; round < 40; ++round) {
    const Mesh mesh = round % 2 == 0 ? spiral_ramp(9, 1) : drawn_squares(round, 0);
    const Query query{centre_of(mesh, mesh.polygons.front()), centre_of(mesh, mesh.polygons.back())};
    Path path{query.start};
    for (int left = random.below(9); left > 0; --left)
      path.push_back({random.pick(numbers), random.pick(numbers), random.pick(numbers)});
    Path focus = query.ends();
    focus.insert(focus.end(), path.begin(), path.end());
    const std::unique_ptr<Sketch> sketch = sketch_of(mesh, focus);
    EXPECT_THAT(sketch->line(path, "red", 1, 1) + sketch->areas(path, "red") + sketch->ring(path.back(), "red", 1),
                Not(testing::ContainsRegex("nan|inf|e\\+|[ ML][0-9]{4}")));
    const Screen screen{false, random.between(30, 130), 40};
    std::ostringstream out;
    draw_routes(out, mesh, query, std::array<Panel, 2>{{{"port", path, {}, path.back()}, {"optimal"}}}, screen);
    const std::string text = out.str();
    EXPECT_THAT(text, HasSubstr("S"));
    for (const std::string_view line : split(text, '\n')) ASSERT_LE(std::ssize(line), screen.columns) << text;
  }
}

TEST(MeshPicture, ListsAndLabelsOnlyASmallMesh) {
  const Mesh elbow{{{0, 0, 0}, {4, 0, 0}, {4, 0, 1}, {1, 0, 1}, {1, 0, 4}, {0, 0, 4}},
                   {{0, 1, 2, 3}, {0, 3, 4, 5}},
                   {{{3, 0, 1}, {1, 0, 3}, 9}}};
  std::ostringstream out;
  list_polygons(out, elbow);
  list_polygons(out, drawn_squares(6, 0));
  EXPECT_EQ(out.str(),
            "polygon 0: (0, 0) (4, 0) (4, 1) (1, 1); joins 1\npolygon 1: (0, 0) (1, 1) (1, 4) (0, 4); joins 0\n"
            "link (3, 1) -> (1, 3), cost 9\n\n");
  EXPECT_THAT(sketch_of(elbow, {})->ground(), testing::AllOf(HasSubstr(">(4, 1)<"), HasSubstr(">1<")));
  EXPECT_THAT(sketch_of(drawn_squares(6, 0), {})->ground(), Not(HasSubstr(">(4, 1)<")));
}

}  // namespace
}  // namespace pathproof::mesh
