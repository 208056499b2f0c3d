#include <gmock/gmock.h>

#include "gate/gate.h"
#include "mesh/gate/fake_engine.h"
#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/gate/mesh_gate.h"
#include "verify/check.h"

namespace pathproof::mesh {
namespace {

GateResult gate_engine(Port& port, const CaseOptions& cases, std::size_t seeded, bool allows_partial = false) {
  CheckOptions held_to;
  held_to.expects_optimum = false;
  held_to.allows_partial = allows_partial;
  return run_gate(port, {make_gate_space(cases), held_to.port_standard(), seeded}, [](double) {});
}

std::string first_failure_of(const GateResult& result) {
  return result.failures.empty() ? "" : fixture_text(result.failures[0].fixture, result.failures[0].result.reason);
}

TEST(MeshGate, PassesASoundEngineUnderEveryFlag) {
  FakeEngine<double> exact;
  FakeEngine<float> single;
  const GateResult all = gate_engine(exact, {.heights = true, .links = true, .edge_cases = true}, 60);
  EXPECT_EQ(first_failure_of(all), "");
  EXPECT_GT(all.worst_ratio, 1.1);
  EXPECT_TRUE(all.notes.empty());
  const CaseOptions triangles{.triangles = true, .heights = true, .links = true, .edge_cases = true, .seed = 2};
  EXPECT_EQ(first_failure_of(gate_engine(single, triangles, 60)), "");
}

struct EngineFault {
  std::string name;
  Bug bug = Bug::none;
  CaseOptions cases;
  /// Of the first failure. Every other has that cause too, or none.
  Cause cause;
  std::vector<std::string> advice;
  void (*spoil)(Answer&, const Mesh&, const Query&) = nullptr;
};

class MeshPlanted : public testing::TestWithParam<EngineFault> {};

TEST_P(MeshPlanted, IsCaughtShrunkAndNamed) {
  const EngineFault& fault = GetParam();
  CaseOptions cases = fault.cases;
  // Small meshes keep this quick.
  cases.max_polygons = 20;
  FakeEngine<float> engine;
  engine.bug = fault.bug;
  engine.spoil = fault.spoil;
  const GateResult result = gate_engine(engine, cases, 12);
  ASSERT_FALSE(result.failures.empty());
  for (const GateFailure& failure : result.failures) {
    SCOPED_TRACE(fixture_text(failure.fixture, failure.result.reason));
    EXPECT_TRUE(failure.reproduced);
    EXPECT_LE(failure.fixture.map->places(), 6U);
    const MeshScenario shrunk = from_model(failure.fixture);
    EXPECT_TRUE(keeps_promises(shrunk, cases));
    EXPECT_TRUE(conform(shrunk.mesh).mesh == shrunk.mesh);
    EXPECT_FALSE(failure.doubt);
    for (const Hint& hint : failure.hints) EXPECT_EQ(hint.cause, fault.cause) << hint.evidence;
  }
  const std::vector<Hint>& hints = result.failures[0].hints;
  ASSERT_EQ(hints.size(), fault.cause.empty() ? 0U : 1U) << first_failure_of(result);
  EXPECT_EQ(hints.empty() ? std::vector<std::string>() : hints[0].flags, fault.advice);
}

void swap_y_and_z(Answer& answer, const Mesh& /*mesh*/, const Query& /*query*/) {
  for (Place& point : answer.path) std::swap(point.y, point.z);
}

void nudge_points(Answer& answer, const Mesh& /*mesh*/, const Query& /*query*/) {
  for (Place& point : answer.path) point.x += 0.004;
}

void claim_length_in_space(Answer& answer, const Mesh& /*mesh*/, const Query& /*query*/) {
  answer.claimed_cost = 0;
  for (std::size_t i = 1; i < answer.path.size(); ++i)
    *answer.claimed_cost += distance_in_space(answer.path[i - 1], answer.path[i]);
}

void lose_negative_starts(Answer& answer, const Mesh& /*mesh*/, const Query& query) {
  if (query.start.x < 0) answer = {};
}

void lose_trips_in_one_polygon(Answer& answer, const Mesh& mesh, const Query& query) {
  const Locator locator(mesh);
  if (locator.polygons_at(query.start) == locator.polygons_at(query.goal)) answer = {};
}

INSTANTIATE_TEST_SUITE_P(, MeshPlanted,
                         testing::ValuesIn(std::vector<EngineFault>{
                             {"SidesSwapped", Bug::sides_swapped, {}, "funnel"},
                             {"NoRestart", Bug::no_restart, {}, "funnel"},
                             {"NoStringPulling", Bug::no_string_pulling, {}, "funnel", {"--allow-slack"}},
                             {"LastPortalDropped", Bug::last_portal_dropped, {}, "funnel"},
                             {"TiedBendDropped", Bug::tied_bend_dropped, {}, "funnel"},
                             {"NearestCentre", Bug::nearest_centre, {}, "locate"},
                             {"FirstBoundingBox", Bug::first_bounding_box, {}, "locate"},
                             {"StoreyIgnored", Bug::storey_ignored, {.heights = true}, "locate"},
                             {"EdgesNotFound", Bug::edges_not_found, {.edge_cases = true}, "locate"},
                             {"OnlyThreeVertices", Bug::only_three_vertices, {}, "locate", {"--triangles"}},
                             {"JoinedAtVertices", Bug::joined_at_vertices, {}, "neighbours"},
                             {"LinksBackwards", Bug::links_backwards, {.links = true}, "direction"},
                             {"LinksBothWays", Bug::links_both_ways, {.links = true}, "direction"},
                             {"LinksIgnored", Bug::links_ignored, {.links = true}, "neighbours"},
                             {"GoalPolygonKept", Bug::goal_polygon_kept, {}, "stale_state"},
                             {"StopsShort", Bug::stops_short, {}, "endpoint", {"--partial"}},
                             {"ZIsUp", Bug::none, {}, "axes", {}, swap_y_and_z},
                             {"Imprecise", Bug::none, {}, "output", {"--precision", "0.01"}, nudge_points},
                             {"LengthInSpace", Bug::none, {.heights = true}, "cost", {}, claim_length_in_space},
                             {"NegativeStarts", Bug::none, {}, "axes", {}, lose_negative_starts},
                             {"OnePolygon", Bug::none, {}, "endpoint", {}, lose_trips_in_one_polygon},
                         }),
                         [](const auto& row) { return row.param.name; });

TEST(MeshGate, PassesUnderTheFlagsThatItAdvises) {
  FakeEngine<float> engine;
  engine.bug = Bug::no_string_pulling;
  engine.spoil = nudge_points;
  EXPECT_EQ(first_failure_of(gate_engine(engine, {.max_polygons = 5, .rules = {0.01, true}}, 12)), "");
  engine.bug = Bug::stops_short;
  engine.spoil = nullptr;
  EXPECT_EQ(first_failure_of(gate_engine(engine, {.max_polygons = 5}, 12, true)), "");
}

TEST(MeshGate, BlamesTheFunnelForRecordedSlackOnlyWhereNothingElseFails) {
  FakeEngine<float> recorded;
  recorded.takes_experiments = false;
  recorded.bug = Bug::no_string_pulling;
  EXPECT_THAT(gate_engine(recorded, {.max_polygons = 4}, 0).failures.at(0).hints.at(0).flags,
              testing::ElementsAre("--allow-slack"));
  recorded.bug = Bug::first_bounding_box;
  const GateResult mislocated = gate_engine(recorded, {.max_polygons = 4}, 0);
  EXPECT_GT(mislocated.failures.size(), 1U);
  for (const GateFailure& failure : mislocated.failures)
    EXPECT_TRUE(failure.hints.empty()) << failure.hints[0].evidence;
}

TEST(MeshGate, KeepsItsPromisesInEveryExperiment) {
  const CaseOptions cases{.triangles = true, .max_polygons = 6};
  FakeEngine<float> engine;
  engine.bug = Bug::last_portal_dropped;
  std::size_t broken = 0;
  engine.watch = [&](const Mesh& mesh, const Query& query) {
    if (query.wants_trace || !keeps_promises(MeshScenario{mesh, {query}}, cases)) ++broken;
  };
  EXPECT_FALSE(gate_engine(engine, cases, 12).failures.empty());
  EXPECT_EQ(broken, 0U);
}

}  // namespace
}  // namespace pathproof::mesh
