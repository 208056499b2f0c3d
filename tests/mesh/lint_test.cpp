#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "mesh/lattice.h"
#include "spaces/mesh/level/lint.h"
#include "support/program.h"

namespace pathproof::mesh {
namespace {

using testing::HasSubstr;

/// Each polygon with vertices of its own, as modelling tools write them.
Mesh mesh_of_shapes(const std::vector<Path>& shapes, std::vector<Link> links = {}) {
  Mesh mesh{.links = std::move(links)};
  for (const Path& shape : shapes) {
    Polygon& polygon = mesh.polygons.emplace_back();
    for (const Place point : shape) {
      polygon.push_back(static_cast<Index>(mesh.vertices.size()));
      mesh.vertices.push_back(point);
    }
  }
  return mesh;
}

Path slab(double left, double top, double right, double bottom, double height = 0) {
  return {{left, height, top}, {right, height, top}, {right, height, bottom}, {left, height, bottom}};
}

struct LintRun {
  std::vector<Query> queries;
  std::optional<double> radius;
  std::optional<double> weld;
};

Findings findings_on(const Mesh& mesh, const LintRun& run = {}) {
  Findings findings;
  lint(Level(mesh, run.weld), run.queries, run.radius, findings);
  return findings;
}

/// As in "seam 0 1; island 1".
std::string kinds_on(const Mesh& mesh, const LintRun& run = {}) {
  std::vector<std::string> items;
  for (const Finding& finding : findings_on(mesh, run).list)
    items.push_back(fmt::format("{} {}", finding.kind.name, fmt::join(finding.numbers.value(), " ")));
  return fmt::format("{}", fmt::join(items, "; "));
}

TEST(MeshLint, NamesEachKindOfBadPolygonByItsNumberInTheFile) {
  const Path room = slab(0, 0, 4, 4);
  const Path line{{0, 0, 0}, {2, 0, 0}, {4, 0, 0}};
  const Path beside{{4, 0, 0}, {6, 0, 2}, {4, 0, 4}};
  const std::vector<std::pair<std::vector<Path>, std::string>> cases{
      {{room, beside}, ""},
      {{line, room, {{4, 0, 0}, {8, 0, 0}, {5, 0, 1}, {4, 0, 4}}}, "concave 2; zero_area 0"},
      {{room, {{4, 0, 0}, {2, 0, 2}, {4, 0, 4}}}, "flipped 0 1"},
      {{room, beside, {{4, 0, 0}, {6, 3, 2}, {4, 0, 4}}}, "crowded_edge 0 1 2"},
      {{room, beside, room}, "repeated 2"},
      {{room, slab(-4, 0, 0, 4), {beside.rbegin(), beside.rend()}}, "winding 2"},
      {{room, slab(1, 1, 2, 2)}, "overlap 0 1; island 1"},
      {{room, slab(1, 1, 2, 2, 3)}, "island 1"},
      {{room, slab(4, 0, 6, 2), slab(4, 2, 6, 4)}, "t_junction 0 1; island 1 2"},
      {{room, slab(4, 0, 6, 2, 3)}, "island 1"},
      {{room, slab(4.5, 0, 6, 4)}, "island 1"}};
  for (const auto& [shapes, expected] : cases) EXPECT_EQ(kinds_on(mesh_of_shapes(shapes)), expected);
}

TEST(MeshLint, SaysWhichWeldClosesASeam) {
  const Mesh mesh = mesh_of_shapes({slab(0, 0, 4, 4), slab(4.003, 0, 6, 4)});
  EXPECT_EQ(kinds_on(mesh), "seam 0 1; island 1");
  EXPECT_THAT(findings_on(mesh).list.at(0).message, HasSubstr("--weld 0.005 closes it"));
  EXPECT_EQ(kinds_on(mesh, {.weld = 0.005}), "");
  EXPECT_EQ(kinds_on(mesh_of_shapes({slab(0, 0, 4, 4), slab(3.997, 0, 6, 4)})), "overlap 0 1; seam 0 1; island 1");
  EXPECT_EQ(kinds_on(mesh_of_shapes({slab(0, 0, 4, 0.01), slab(0, 0.01, 4, 0.02)})), "");
  EXPECT_THAT(findings_on(mesh_of_shapes({slab(0, 0, 4, 4), slab(4.003, 1, 6, 3)})).list.at(0).message,
              HasSubstr("cannot close"));
}

TEST(MeshLint, FollowsLinksInTheirDirection) {
  const Place here{1, 0, 1};
  const Place there{7, 0, 1};
  const auto kinds = [&](const std::vector<Link>& links, Place goal) {
    return kinds_on(mesh_of_shapes({slab(0, 0, 4, 4), slab(6, 0, 8, 2)}, links), {{{here, goal}}});
  };
  EXPECT_EQ(kinds({{here, there}, {there, here}}, there), "");
  EXPECT_EQ(kinds({{here, there}}, there), "trap 1");
  EXPECT_EQ(kinds({{there, here}}, there), "cut_off_query 1; one_way 1");
  EXPECT_EQ(kinds({{here, {5, 0, 1}}, {{5, 0, 1}, here}}, {5, 0, 1}), "dead_link ; cut_off_query ; island 1");
}

TEST(MeshLint, FindsPassagesButNotCornersOrNotches) {
  const Path room{{0, 0, 0}, {4, 0, 0}, {4, 0, 1.5}, {4, 0, 2.5}, {4, 0, 4}, {0, 0, 4}};
  const Path hall{{7, 0, 0}, {11, 0, 0}, {11, 0, 4}, {7, 0, 4}, {7, 0, 2.5}, {7, 0, 1.5}};
  const Mesh corridor = mesh_of_shapes({room, slab(4, 1.5, 7, 2.5), hall});
  EXPECT_EQ(kinds_on(corridor, {.radius = 0.5}), "");
  const Findings findings = findings_on(corridor, {.radius = 0.51});
  ASSERT_EQ(findings.list.size(), 1U);
  EXPECT_THAT(findings.list[0].message, HasSubstr("is 1 wide, but the body needs 1.02"));
  EXPECT_EQ(kinds_on(mesh_of_shapes({room, slab(4, 1.5, 4.2, 2.5)}), {.radius = 0.6}), "");
  EXPECT_EQ(kinds_on(mesh_of_shapes({{{0, 0, 0}, {20, 0, 0}, {20, 0, 3}}}), {.radius = 0.6}), "");
  EXPECT_EQ(kinds_on(mesh_of_shapes({slab(0, 0, 20, 1)}), {.radius = 0.6}), "body_size 0");
  EXPECT_EQ(kinds_on(corridor, {.radius = 50}), "body_size 0 1 2");
  EXPECT_EQ(kinds_on(spiral_ramp(12, 1), {.radius = 1}), "");
}

TEST(MeshLint, RaisesNoErrorOnSoundMeshes) {
  Random random(8, 0);
  for (int round = 0; round < 60; ++round) {
    const Mesh mesh = awkward_lattice(random, 6);
    EXPECT_TRUE(findings_on(mesh).passed()) << round << ": " << kinds_on(mesh);
  }
  if (std::getenv("PATHPROOF_CASES") == nullptr) return;
  const Outcome outcome =
      Sandbox().shell(R"(for f in "$PATHPROOF_CASES"/meshes/*.json; do pathproof lint "$f" || exit 1; done)");
  EXPECT_EQ(outcome.exit, 0) << outcome.last_line();
}

TEST(MeshLint, ReportsAsForOtherSpaces) {
  const Sandbox box;
  box.write("dent.json", R"({"format": 1, "vertices": [[0, 0], [4, 0], [1, 1], [0, 4]], "polygons": [[0, 1, 2, 3]]})");
  const Outcome outcome = box.run("lint dent.json --format json --svg dent.svg");
  EXPECT_EQ(outcome.exit, 1);
  const nlohmann::json finding = nlohmann::json::parse(outcome.out)["findings"].at(0);
  EXPECT_EQ(finding["polygons"].dump() + finding["at"].dump(), "[0][1,0,1]");
  EXPECT_THAT(box.read("dent.svg"), HasSubstr("C: concave"));
  box.write("two.obj", "v 0 0 0\nv 4 0 0\nv 0 0 4\nv 9 0 0\nv 9 0 1\nv 8 0 1\nf 1 2 3\nf 4 5 6\n");
  EXPECT_EQ(box.run("lint two.obj").exit, 0);
  EXPECT_EQ(box.run("lint two.obj --fail-on warning").exit, 1);
  box.write("line.json", R"({"format": 1, "vertices": [[0, 0], [1, 0], [2, 0]], "polygons": [[0, 1, 2]]})");
  EXPECT_THAT(box.run("lint line.json").err, HasSubstr("nothing was judged"));
}

}  // namespace
}  // namespace pathproof::mesh
