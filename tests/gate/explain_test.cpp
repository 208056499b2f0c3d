#include <gmock/gmock.h>

#include <chrono>
#include <sstream>
#include <thread>

#include "gate/gate.h"
#include "gate/shrinker.h"
#include "report/gate/gate.h"
#include "spaces/grid/gate/grid_gate.h"
#include "support/fake_port.h"
#include "support/maps.h"

// Shrinking and hints, against a port in this process.

namespace pathproof::grid {
namespace {

GateOptions small_gate() {
  return {
      .space = std::make_shared<GridGate>(CaseOptions{.rules = {.diagonal = true}, .max_side = 12}, PathStyle::cells),
      .standard = CheckOptions().port_standard(),
      .seeded_cases = 40};
}

GateResult gate_of(FakePort& port) {
  return run_gate(port, small_gate(), [](double) {});
}

void cut_corners(Grid& /*grid*/, Rules& rules, const std::vector<Grid>& /*earlier*/) {
  rules.corners = Corners::allow;
}

/// It hangs on any map with a wall.
void hang_at_walls(Answer& answer, const Grid& grid, Cell /*start*/, Cell /*goal*/) {
  if (grid.open_cells() < std::ssize(grid.costs())) answer = {.breakdown = Breakdown{Verdict::timeout, "hung", true}};
}

TEST(Explain, PassesACorrectPort) {
  FakePort port;
  const GateResult result = gate_of(port);
  EXPECT_THAT(result.failures, testing::IsEmpty());
  // Some queries are asked again, in the same process and in a second, to see whether the answers repeat.
  EXPECT_EQ(port.queries, result.queries + 600);
  EXPECT_EQ(port.processes, 2);
}

TEST(Explain, JudgesTheAnswersThatAreAskedOnlyForANote) {
  // Without large maps the first such query is a repeat, and with them it is one that measures growth.
  for (const int max_side : {12, 200}) {
    GateOptions options = small_gate();
    options.space = std::make_shared<GridGate>(CaseOptions{.max_side = max_side}, PathStyle::cells);
    options.seeded_cases = 1;
    FakePort right;
    const std::size_t first_pass = run_gate(right, options, [](double) {}).queries;
    FakePort port;
    port.spoil = [&](Answer& answer, const Grid& grid, Cell, Cell) {
      const bool is_for_the_note = max_side == 12 || grid.open_cells() > 1000;
      if (port.processes == 1 && port.queries > first_pass && is_for_the_note) answer = {};
    };
    const GateResult result = run_gate(port, options, [](double) {});
    ASSERT_EQ(result.failures.size(), 1) << max_side;
    EXPECT_EQ(result.failures[0].result.verdict, Verdict::missed_path);
    EXPECT_EQ(result.failures[0].found_on->places() > 2500, max_side == 200);
  }
}

TEST(Explain, NotesAHangOnTheMapsThatMeasureGrowth) {
  GateOptions options = small_gate();
  options.space = std::make_shared<GridGate>(CaseOptions{.max_side = 200}, PathStyle::cells);
  options.seeded_cases = 1;
  FakePort right;
  const std::size_t first_pass = run_gate(right, options, [](double) {}).queries;
  FakePort port;
  port.spoil = [&](Answer& answer, const Grid& grid, Cell, Cell) {
    if (port.queries > first_pass && grid.open_cells() > 2500)
      answer = {.breakdown = Breakdown{Verdict::timeout, "hung", true}};
  };
  const GateResult result = run_gate(port, options, [](double) {});
  ASSERT_EQ(result.notes.size(), 1);
  EXPECT_THAT(result.notes[0].evidence, testing::HasSubstr("may hang there"));
}

/// A letter for each group, the traps first: passed, skipped, failure or error.
std::string outcomes_by_group(const GateResult& result) {
  std::string letters;
  for (const TestCase& test : test_cases_by_group(result))
    letters += std::string_view("pskfe").at(static_cast<std::size_t>(test.outcome));
  return letters;
}

TEST(Explain, PassesOnlyTheGroupsThatItFinished) {
  FakePort correct;
  const GateResult whole = gate_of(correct);
  EXPECT_EQ(outcomes_by_group(whole), "ppppppppppppp");
  const std::size_t traps = whole.coverage.at(0).queries;
  const auto failing_at = [](std::size_t first, std::size_t last, Verdict verdict) {
    FakePort port;
    port.spoil = [&](Answer& answer, auto&&...) {
      if (port.queries >= first && port.queries <= last) answer = {.breakdown = Breakdown{verdict, "broke", false}};
    };
    return outcomes_by_group(gate_of(port));
  };
  EXPECT_EQ(failing_at(2, 2, Verdict::protocol), "epppppppppppp");
  EXPECT_EQ(failing_at(2, 2, Verdict::timeout), "essssssssssss");
  EXPECT_EQ(failing_at(traps + 2, traps + 2, Verdict::timeout), "pesssssssssss");
  // After so many failures, only a sample of the maps is asked.
  EXPECT_EQ(failing_at(traps + 2, traps + 202, Verdict::protocol), "pesssssssssss");
  const std::string late = failing_at(whole.queries - 1, whole.queries - 1, Verdict::timeout);
  EXPECT_THAT(late, testing::MatchesRegex("pps*es*"));

  GateOptions hurried = small_gate();
  hurried.seconds = 1e-9;
  EXPECT_EQ(outcomes_by_group(run_gate(correct, hurried, [](double) {})), "pssssssssssss");
}

TEST(Explain, ShrinksACutCornerToFourCellsAndNamesTheRule) {
  FakePort port;
  port.misread = cut_corners;
  const GateFailure failure = gate_of(port).failures.at(0);
  EXPECT_EQ(failure.fixture.map->places(), 4);
  EXPECT_EQ(failure.hints.at(0).cause, "corner");
}

TEST(Explain, KeepsTheEarlierMapThatAFailureNeeds) {
  FakePort port;
  port.misread = [](Grid& grid, Rules& /*rules*/, const std::vector<Grid>& earlier) {
    if (!earlier.empty() && earlier.back().width() == grid.width() && earlier.back().height() == grid.height())
      grid = earlier.back();
  };
  const GateFailure failure = gate_of(port).failures.at(0);
  EXPECT_EQ(failure.fixture.before.size(), 1);
  EXPECT_LE(failure.fixture.map->places(), 4);
  EXPECT_EQ(failure.hints.at(0).cause, "stale_state");
}

TEST(Explain, GivesTheSameReportHoweverSlowThePortIs) {
  std::vector<std::pair<std::string, std::size_t>> reports;
  for (const bool is_slow : {false, true}) {
    FakePort port;
    port.spoil = [&](Answer& answer, const Grid& grid, Cell /*start*/, Cell /*goal*/) {
      if (grid.width() < 5) return;
      answer = {.breakdown = Breakdown{Verdict::crash, "died", true}};
      if (is_slow) std::this_thread::sleep_for(std::chrono::milliseconds(45));
    };
    GateResult result = gate_of(port);
    ASSERT_FALSE(result.failures.empty());
    result.micros = 0;
    std::ostringstream json;
    write_gate_json(json, result);
    reports.emplace_back(json.str(), port.queries);
  }
  EXPECT_EQ(reports[0], reports[1]);
}

TEST(Shrinker, StopsWithinOneCallOfItsBudget) {
  const GateOptions options = small_gate();
  const GridScenario large{rooms(12, 4), {.diagonal = true}, {{{1, 1}, {10, 10}}}};
  constexpr Calls kHang = kCallsForARestart + kCallsForASecondOfTimeOut + 3;
  std::vector<std::size_t> cells;
  for (const Calls hangs : {0, 1, 1000}) {
    FakePort port;
    port.spoil = hang_at_walls;
    ExperimentRunner experiments(port, options, 1);
    const Observation failure = experiments.confirm(to_model(large)).value();
    experiments.allow(hangs * kHang);
    cells.push_back(Shrinker(experiments, failure, ExperimentRunner::Process::any).run().places());
    EXPECT_GT(experiments.left(), -kHang);
    EXPECT_LE(port.processes, 3 + hangs);
  }
  EXPECT_EQ(cells[0], 144);
  EXPECT_GT(cells[1], cells[2]);
  EXPECT_LE(cells[2], 3);
}

}  // namespace
}  // namespace pathproof::grid
