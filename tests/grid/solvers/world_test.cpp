// Agent sizes, heights, links and edits, in every solver.
#include <gtest/gtest.h>
#include <map>

#include "spaces/grid/model/grid_map.h"
#include "support/maps.h"

namespace pathproof::grid {
namespace {

CheckOptions random_options(std::mt19937& random) {
  const double weight = std::array{1.0, 1.0, 1.0, 0.0, 0.5, 1.05, 1.5, 4.0, 1e308}[random() % 9];
  return every_solver(weight,
                      {.cluster_size = std::array{1, 2, 3, 4, 5, 7, 16}[random() % 7], .smooth = random() % 5 == 0});
}

class RandomWorlds : public testing::TestWithParam<unsigned> {};

TEST_P(RandomWorlds, HoldEverySolverToItsPromise) {
  std::mt19937 random(GetParam());
  int paths = 0;
  for (int round = 0; round < 1200; ++round) {
    const GridScenario scenario = random_world(random, round % 100 == 0 ? 100 : 6 + round % 24, 5);
    const CheckOptions options = random_options(random);
    const MapResult result = check_scenario(scenario, options);
    ASSERT_EQ(first_failure(scenario, result), "") << json_map(scenario, "") << ", weight " << options.search.weight;
    for (const QueryResult& query : result.queries) paths += query.reference.cost > 0 ? 1 : 0;
  }
  EXPECT_GT(paths, 2000);
}

TEST_P(RandomWorlds, GiveTheSameAfterEditsAsAfterAFreshLoad) {
  std::mt19937 random(GetParam());
  for (int round = 0; round < 150; ++round) {
    const GridScenario scenario = random_world(random, round % 50 == 0 ? 150 : 8 + round % 32, 10);
    CheckOptions options = random_options(random);
    options.keep_paths = true;
    for (const QueryResult& edited : check_scenario(scenario, options).queries) {
      const Query& query = edited.query;
      const MapResult fresh =
          check_scenario({grid_for(scenario, query), scenario.rules, {{query.start, query.goal}}}, options);
      ASSERT_EQ(edited.reference.cost, fresh.queries[0].reference.cost);
      for (std::size_t i = 0; i < fresh.solvers.size(); ++i) {
        const SolverResult& expected = fresh.queries[0].results[i];
        ASSERT_EQ(edited.results[i].cost, expected.cost) << fresh.solvers[i].name << " in round " << round;
        ASSERT_EQ(edited.results[i].path, expected.path) << fresh.solvers[i].name << " in round " << round;
        // An earlier query may have paid for the field.
        if (fresh.solvers[i].name == "flow") continue;
        ASSERT_EQ(edited.results[i].expanded, expected.expanded) << fresh.solvers[i].name << " in round " << round;
      }
    }
  }
}

TEST_P(RandomWorlds, HoldEverySolverToItsPromiseUnderAnyMixOfRules) {
  std::mt19937 random(GetParam());
  std::map<std::string, int> paths;
  for (int round = 0; round < 900; ++round) {
    const GridScenario scenario = random_mix(random, round % 100 == 0 ? 60 : 3 + round % 20, 5);
    const CheckOptions options = random_options(random);
    const MapResult result = check_scenario(scenario, options);
    ASSERT_EQ(first_failure(scenario, result), "") << json_map(scenario, "") << ", weight " << options.search.weight;
    for (const QueryResult& query : result.queries) {
      for (std::size_t i = 0; i < result.solvers.size(); ++i)
        paths[std::string(result.solvers[i].name)] += query.results[i].cost > 0 ? 1 : 0;
    }
  }
  for (const char* solver : {"astar", "bidirectional", "flow"}) EXPECT_GT(paths[solver], 1500) << solver;
  for (const char* solver : {"jps", "hpa", "theta"}) EXPECT_GT(paths[solver], 150) << solver;
}

TEST_P(RandomWorlds, ReadBackTheSameFromJsonUnderAnyMixOfRules) {
  std::mt19937 random(GetParam());
  for (int round = 0; round < 100; ++round) {
    const GridScenario scenario = random_mix(random, 8, 3);
    const GridScenario again = read_text(json_map(scenario)).scenario;
    ASSERT_EQ(again.grid, scenario.grid) << json_map(scenario);
    ASSERT_EQ(again.rules.in_force(), scenario.rules.in_force()) << json_map(scenario);
    for (std::size_t i = 0; i < again.queries.size(); ++i) ASSERT_EQ(again.queries[i].goals, scenario.queries[i].goals);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWorlds, testing::Values(1, 2, 3));

std::uint64_t expansions(const MapResult& result, std::size_t solver) {
  return result.queries[0].results[solver].expanded.value();
}

TEST(World, LeavesJpsAndHpaTheirAdvantageWhereItsFeaturesAreFew) {
  GridScenario scenario{rooms(200, 20), {.diagonal = true, .max_step = 1}, {{{3, 5}, {196, 134}}}};
  for_each_cell(Rect{{85, 45}, 6, 6}, [&](Cell cell) { scenario.grid.set_elevation(cell, 2); });
  scenario.grid.set_links({{{50, 10}, {70, 30}, 1}, {{110, 150}, {5, 190}, 1}});
  const MapResult result = check_scenario(scenario, options_for({"astar", "jps", "hpa"}));
  EXPECT_EQ(first_failure(scenario, result), "");
  EXPECT_LT(expansions(result, 1) * 20, expansions(result, 0));
  EXPECT_LT(expansions(result, 2) * 4, expansions(result, 0));
}

TEST(World, KeepsTheHeuristicSharpBesideACheapLink) {
  GridScenario scenario{Grid(200, 200), {.diagonal = true}, {{{20, 20}, {190, 180}}}};
  scenario.grid.set_links({{{0, 0}, {199, 199}, 1e-3}});
  const MapResult result = check_scenario(scenario, options_for({"astar"}));
  EXPECT_NEAR(result.queries[0].results[0].cost.value(), 29 * std::numbers::sqrt2 + 10.001, 1e-9);
  EXPECT_EQ(expansions(result, 0), result.queries[0].results[0].path.size());
}

TEST(World, PricesASmoothedHopAtTheCheaperOfLinkAndLine) {
  GridScenario scenario{Grid(4, 4), {}, {{{0, 0}, {3, 3}}}};
  scenario.grid.set_links({{{0, 0}, {3, 3}, 5}});
  const CheckOptions options = options_for({"astar"}, 1, {.smooth = true});
  const MapResult result = check_scenario(scenario, options);
  EXPECT_EQ(first_failure(scenario, result), "");
  EXPECT_NEAR(result.queries[0].results[0].cost.value(), 3 * std::numbers::sqrt2, 1e-9);
}

TEST(World, TellsJpsAndHpaOfAnUnreachableGoalBeforeTheyExhaustTheMap) {
  std::mt19937 random(1);
  for (const Corners corners : {Corners::forbid, Corners::allow}) {
    GridScenario scenario{Grid(200, 200), {true, corners}, {{{0, 0}, {199, 199}, {Expectation::Kind::waived}}}};
    for (int i = 0; i < 6000; ++i)
      scenario.grid.set_cost({static_cast<int>(3 + random() % 190), static_cast<int>(random() % 197)}, kWall);
    // A diagonal wall, which only corner cutting gets through.
    for (const Cell cell : {Cell{199, 197}, {198, 198}, {197, 199}}) scenario.grid.set_cost(cell, kWall);
    const MapResult result = check_scenario(scenario, options_for({"jps", "hpa"}));
    EXPECT_EQ(first_failure(scenario, result), "");
    if (corners == Corners::allow) continue;
    EXPECT_LT(expansions(result, 0), 500);
    EXPECT_LT(expansions(result, 1), 1000);
  }
}

}  // namespace
}  // namespace pathproof::grid
