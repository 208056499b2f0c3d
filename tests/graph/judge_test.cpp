#include "spaces/graph/judge/judge.h"

#include <gmock/gmock.h>

#include <cmath>

#include "spaces/graph/judge/certificate.h"
#include "spaces/graph/judge/walk.h"
#include "spaces/graph/model/graph_map.h"
#include "verify/examiner.h"

namespace pathproof::graph {
namespace {

using testing::HasSubstr;

/// The cheapest way from gate to inn costs 3, by the well. Nothing leads to the tower.
Graph judged_village() {
  return {.positions = std::vector<std::optional<Position>>(5),
          .names = {"gate", "well", "inn", "mill", "tower"},
          .edges = {{0, 1, 4}, {0, 1, 1}, {1, 0, 1}, {1, 2, 2}, {0, 3, 2}, {3, 2, 5}, {1, 1, 9}, {4, 0, 1}}};
}

Graph nameless_graph(std::size_t nodes, std::vector<Edge> edges) {
  return {.positions = std::vector<std::optional<Position>>(nodes), .edges = std::move(edges)};
}

Answer answer_through(const std::vector<double>& numbers, std::optional<double> claim = std::nullopt) {
  Answer answer{Status::found, {}, claim};
  for (const double number : numbers) answer.path.push_back({number});
  return answer;
}

Judgement ruling_on(const Graph& graph, double start, double goal, Answer answer, const Standard& standard = {}) {
  const SharedMap map = make_map(graph);
  return judge_again(std::move(answer), {{start}, {goal}}, *map->make_oracle(PathStyle::cells, false), standard);
}

TEST(GraphJudge, PaysTheCheapestParallelEdgeAndNothingForStayingPut) {
  const Judgement judgement = ruling_on(judged_village(), 0, 2, answer_through({0, 0, 1, 1, 2}, 3));
  EXPECT_EQ(judgement.verdict, Verdict::optimal);
  EXPECT_EQ(judgement.cost, 3);
}

TEST(GraphJudge, NamesAndMarksTheFirstFault) {
  struct Planted {
    std::vector<double> path;
    std::string_view fault;
    std::optional<Place> mark;
    std::string reason;
  };
  for (const Planted& planted :
       std::vector<Planted>{{{}, kWrongStart, std::nullopt, "empty"},
                            {{1, 2}, kWrongStart, Place{1}, "begins at well, not at gate"},
                            {{0, 1}, kWrongEnd, Place{1}, "stops at well, not at inn"},
                            {{0, 2}, kNoEdge, Place{2}, "step 1 goes from gate to inn"},
                            {{0, 4, 0, 1, 2}, kWrongWay, Place{4}, "runs only from tower to gate"},
                            {{0, 1, 5}, kNoSuchNode, Place{1}, "from well to 5, but nodes are numbered from 0 to 4"},
                            {{0, 1.5, 2}, kNoSuchNode, Place{0}, "to 1.5"},
                            {{0, -1, 2}, kNoSuchNode, Place{0}, "to -1"},
                            {{0, 4294967297, 2}, kNoSuchNode, Place{0}, "to 4294967297"},
                            {{0, HUGE_VAL, 2}, kNoSuchNode, Place{0}, "to inf"},
                            {{std::nan(""), 1, 2}, kNoSuchNode, std::nullopt, "begins at nan"}}) {
    const Judgement judgement = ruling_on(judged_village(), 0, 2, answer_through(planted.path));
    EXPECT_EQ(judgement.verdict, Verdict::illegal) << planted.reason;
    EXPECT_EQ(judgement.fault, planted.fault) << planted.reason;
    EXPECT_EQ(judgement.mark, planted.mark) << planted.reason;
    EXPECT_THAT(judgement.reason, HasSubstr(planted.reason));
  }
}

TEST(GraphJudge, HoldsALegalPathToItsBoundAndItsClaim) {
  const Graph graph = judged_village();
  EXPECT_EQ(ruling_on(graph, 0, 2, answer_through({0, 3, 2})).verdict, Verdict::suboptimal);
  EXPECT_EQ(ruling_on(graph, 0, 2, answer_through({0, 3, 2}), {.bound = 2.5}).verdict, Verdict::within_bound);
  EXPECT_EQ(ruling_on(graph, 0, 2, answer_through({0, 1, 2}, 6)).verdict, Verdict::wrong_cost);
  EXPECT_EQ(ruling_on(graph, 0, 2, answer_through({0, 1, 2}, std::nan(""))).verdict, Verdict::wrong_cost);
  EXPECT_EQ(ruling_on(graph, 0, 2, {Status::no_path}).verdict, Verdict::missed_path);
  EXPECT_EQ(ruling_on(graph, 0, 4, {Status::no_path}).verdict, Verdict::no_path);
}

TEST(GraphJudge, ACostlyCycleIsNeverOptimalAndAFreeOneIs) {
  const Graph graph = nameless_graph(4, {{0, 1, 1e12}, {1, 2, 1e-9}, {2, 1, 0}, {1, 3, 0}, {3, 1, 0}});
  const Judgement costly = ruling_on(graph, 0, 1, answer_through({0, 1, 2, 1}));
  EXPECT_EQ(costly.verdict, Verdict::suboptimal);
  EXPECT_EQ(costly.mark, Place{1});
  EXPECT_EQ(ruling_on(graph, 0, 1, answer_through({0, 1, 2, 1}), {.bound = 2}).verdict, Verdict::within_bound);
  EXPECT_EQ(ruling_on(graph, 0, 1, answer_through({0, 1, 3, 1})).verdict, Verdict::optimal);
}

TEST(GraphJudge, OnlyZeroIsWithinABoundOfZero) {
  const Graph graph = nameless_graph(3, {{0, 1, 0}, {0, 2, 1e-300}, {2, 1, 0}});
  EXPECT_EQ(ruling_on(graph, 0, 1, answer_through({0, 1}, 0)).verdict, Verdict::optimal);
  EXPECT_EQ(ruling_on(graph, 0, 1, answer_through({0, 2, 1}), {.bound = 1e9}).verdict, Verdict::suboptimal);
}

TEST(GraphJudge, SumsThatDifferOnlyByRoundingAreEqual) {
  const Graph graph = nameless_graph(3, {{0, 1, 0.1}, {1, 2, 0.2}, {0, 2, 0.3}});
  EXPECT_EQ(ruling_on(graph, 0, 2, answer_through({0, 1, 2}), {.tolerance = 0}).verdict, Verdict::optimal);
}

TEST(GraphJudge, AnEndThatIsNoNodeIsOutside) {
  const SharedMap map = make_map(judged_village());
  const auto oracle = map->make_oracle(PathStyle::cells, false);
  EXPECT_EQ(oracle->ask({5}, {-1}, true).status, Status::start_outside);
  EXPECT_EQ(oracle->ask({0}, {0.5}, true).status, Status::goal_outside);
  EXPECT_EQ(oracle->ask({0}, {0.5}, true).error, "");
  EXPECT_EQ(ruling_on(judged_village(), 7, 7, answer_through({7})).verdict, Verdict::illegal);
  EXPECT_EQ(ruling_on(judged_village(), 0, 7, answer_through({0})).verdict, Verdict::illegal);
  EXPECT_EQ(ruling_on(judged_village(), 0, 7, {Status::no_path}).verdict, Verdict::no_path);
}

TEST(GraphJudge, SpellsOutAPortsShorthands) {
  const auto ruling = [](double start, double goal, const std::vector<double>& path) {
    return ruling_on(judged_village(), start, goal, answer_through(path), {.takes_shorthands = true});
  };
  EXPECT_EQ(ruling(0, 2, {1, 2}).verdict, Verdict::optimal);
  EXPECT_EQ(ruling(0, 0, {}).verdict, Verdict::optimal);
  EXPECT_EQ(ruling(0, 2, {}).verdict, Verdict::missed_path);
  EXPECT_EQ(ruling(0, 4, {}).verdict, Verdict::no_path);
  EXPECT_EQ(ruling(7, 7, {}).verdict, Verdict::no_path);
  EXPECT_EQ(ruling(0, 1, {1, 0}).fault, kWrongStart);
  EXPECT_EQ(ruling(0, 2, {2}).fault, kWrongStart);
  EXPECT_EQ(ruling(0, 4, {4}).fault, kWrongWay);
}

TEST(GraphJudge, FindsTheFirstDetour) {
  const SharedMap map = make_map(judged_village());
  const auto oracle = map->make_oracle(PathStyle::cells, false);
  EXPECT_EQ(oracle->first_detour({4}, {2}, answer_through({4, 0, 0, 3, 2}).path, PathStyle::cells), Place{3});
  EXPECT_EQ(oracle->first_detour({4}, {2}, answer_through({4, 0, 1, 2}).path, PathStyle::cells), std::nullopt);
}

TEST(GraphCertificate, CatchesAPlantedBadReference) {
  const Graph graph = judged_village();
  const EdgeTable edges(graph);
  const auto error = [&](double goal, const Answer& answer, const std::vector<double>& distances) {
    const ReferenceResult result = audit_reference(edges, {0}, {goal}, answer, distances);
    EXPECT_EQ(result.certified, result.error.empty());
    return result.error;
  };
  const double none = HUGE_VAL;
  const Answer best = answer_through({0, 1, 2}, 3);
  const Answer detour = answer_through({0, 3, 2}, 7);
  EXPECT_EQ(error(2, best, {0, 1, 3, 2, none}), "");
  EXPECT_EQ(error(4, {Status::no_path}, {0, 1, 3, 2, none}), "");
  EXPECT_THAT(error(2, detour, {0, 1, 7, 2, none}), HasSubstr("at inn is 7, but the edge from well makes that 3"));
  EXPECT_THAT(error(2, detour, {0, 1, 3, 2, none}), HasSubstr("at the goal is only 3"));
  EXPECT_THAT(error(2, detour, {4, 5, 7, 6, none}), HasSubstr("at the start is 4"));
  EXPECT_THAT(error(2, detour, {0, none, 7, 2, none}), HasSubstr("at well is inf"));
  EXPECT_THAT(error(2, detour, {0, std::nan(""), 7, 2, none}), HasSubstr("at well is nan"));
  EXPECT_THAT(error(2, {Status::no_path}, {0, 1, none, 2, none}), HasSubstr("at inn is inf"));
  EXPECT_THAT(error(2, {Status::no_path}, {0, 1, 3, 2, none}), HasSubstr("at the goal"));
  EXPECT_THAT(error(2, answer_through({0, 2}, 3), {0, 1, 3, 2, none}), HasSubstr("its path is illegal"));
  EXPECT_THAT(error(2, answer_through({0, 1, 2}, 2), {0, 1, 3, 2, none}), HasSubstr("its path costs 3"));
  EXPECT_THAT(error(2, {Status::goal_outside}, {0, 1, 3, 2, none}), HasSubstr("it reports goal_outside"));
}

TEST(GraphCertificate, CatchesAPlantedBadField) {
  const Graph graph = nameless_graph(5, {{1, 0, 1}, {2, 1, 0}, {1, 2, 0}, {3, 0, 5}, {3, 2, 1}});
  const EdgeTable edges(graph);
  const auto verdict = [&](const std::vector<double>& to_go, const std::vector<Node>& next) {
    return check_field(edges, std::vector<Node>{0}, to_go, next).value_or(Judgement{Verdict::optimal}).verdict;
  };
  const double none = HUGE_VAL;
  EXPECT_EQ(verdict({0, 1, 1, 2, none}, {0, 0, 1, 2, 99}), Verdict::optimal);
  EXPECT_EQ(verdict({0, 1, 1, 2, none}, {0, 2, 1, 2, 0}), Verdict::illegal);
  EXPECT_EQ(verdict({0, 1, 1, 2, 3}, {0, 0, 1, 2, 99}), Verdict::illegal);
  EXPECT_EQ(verdict({0, 1, 1, 1.5, none}, {0, 0, 1, 2, 0}), Verdict::wrong_cost);
  EXPECT_EQ(verdict({1, 2, 2, 3, none}, {0, 0, 1, 2, 0}), Verdict::wrong_cost);
  EXPECT_EQ(verdict({0, 1, 1, 5, none}, {0, 0, 1, 0, 0}), Verdict::suboptimal);
  EXPECT_EQ(verdict({0, 1, 1, none, none}, {0, 0, 1, 0, 0}), Verdict::missed_path);
}

}  // namespace
}  // namespace pathproof::graph
