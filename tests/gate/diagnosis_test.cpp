#include <cstdlib>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/gate.h"

// Hints name a cause only when an experiment or a trace singles it out.

namespace pathproof {
namespace {

using Causes = std::set<std::string>;

/// Of all hints of all failures, or only of those that are proved.
Causes causes_in(const nlohmann::json& report, bool only_proved = false) {
  Causes causes;
  for (const nlohmann::json& failure : report["failures"]) {
    for (const nlohmann::json& hint : failure["hints"]) {
      if (!only_proved || hint["proved"] == true) causes.insert(hint["cause"]);
    }
  }
  return causes;
}

struct DiagnosisCase {
  std::string words;
  std::string flags;
  Causes causes;
};

std::string name_of_diagnosis(const testing::TestParamInfo<DiagnosisCase>& info) {
  return test_name_of(info.param.words);
}

class WithoutATrace : public testing::TestWithParam<DiagnosisCase> {};

TEST_P(WithoutATrace, NamesJustItsCauses) {
  const nlohmann::json report =
      json_of(Sandbox(), "gate", "--cases 300 " + GetParam().flags + planted(GetParam().words));
  EXPECT_EQ(report["exit"], 1);
  EXPECT_EQ(causes_in(report), GetParam().causes) << report["failures"].dump();
}

INSTANTIATE_TEST_SUITE_P(
    Faults, WithoutATrace,
    testing::Values(
        DiagnosisCase{"compounds", "", {"cost"}},
        DiagnosisCase{"flat-diagonals", "--diagonal --corners allow --terrain none", {"cost"}},
        DiagnosisCase{"size-blind-sides", "--diagonal --corners one-side --terrain none --agent-size 2", {"clearance"}},
        DiagnosisCase{"manhattan ties-to-low-cost", "--diagonal --terrain none --max-size 10", {"heuristic"}},
        DiagnosisCase{"lopsided", "--diagonal --terrain none", {"heuristic"}},
        DiagnosisCase{"zero-is-no-parent", "--terrain none", {"output"}},
        // No map tells so small an overestimate from a queue that is a little out of order.
        DiagnosisCase{"octile-typo", "--diagonal", {}}, DiagnosisCase{"half-the-map", "", {"termination"}},
        DiagnosisCase{"manhattan no-empty-trip", "--diagonal", {"endpoint", "heuristic"}},
        DiagnosisCase{"weighted stops-on-sight", "--diagonal", {"early_stop", "heuristic"}}),
    name_of_diagnosis);

class WithATrace : public testing::TestWithParam<DiagnosisCase> {};

TEST_P(WithATrace, ProvesJustItsCauses) {
  const nlohmann::json report =
      json_of(Sandbox(), "gate", "--cases 300 " + GetParam().flags + planted("traces " + GetParam().words));
  ASSERT_EQ(report["exit"], 1);
  EXPECT_EQ(causes_in(report, true), GetParam().causes) << report["failures"].dump();
  for (const nlohmann::json& failure : report["failures"]) {
    for (const nlohmann::json& hint : failure["hints"]) {
      if (hint["proved"] == true) {
        EXPECT_LT(hint["step"], failure["trace"].size());
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Faults, WithATrace,
    testing::Values(DiagnosisCase{"manhattan", "--diagonal", {"heuristic"}}, DiagnosisCase{"compounds", "", {"cost"}},
                    DiagnosisCase{"nudged", "--diagonal", {"heuristic"}},
                    DiagnosisCase{"octile-typo", "--diagonal", {"heuristic"}},
                    DiagnosisCase{"truncates traces-in-tenths", "--diagonal", {"cost"}},
                    DiagnosisCase{"first-route traces-in-tenths", "--diagonal", {"queue"}},
                    DiagnosisCase{"old-priority", "--diagonal", {"queue"}},
                    DiagnosisCase{"heap-parent barely-nudged", "--diagonal", {"queue"}},
                    DiagnosisCase{"stops-on-sight", "--diagonal", {"early_stop"}},
                    DiagnosisCase{"manhattan first-route", "--diagonal", {"heuristic", "queue"}},
                    DiagnosisCase{"adds-terrain old-priority", "--diagonal", {"cost", "queue"}},
                    // An illegal path hides the other fault from all but the trace.
                    DiagnosisCase{"manhattan reversed", "--diagonal", {"heuristic"}},
                    DiagnosisCase{"first-route reversed", "--diagonal", {"queue"}},
                    // Each of these searches rightly, and fails for something else.
                    DiagnosisCase{"weighted random-ties one-corner", "--diagonal --bound 1.5", {}},
                    DiagnosisCase{"corners=forbid", "--diagonal --corners allow", {}},
                    DiagnosisCase{"chunk-seam", "--diagonal --max-size 40", {}}, DiagnosisCase{"stride", "", {}},
                    DiagnosisCase{"squares-diagonals", "--diagonal", {}},
                    DiagnosisCase{"nudged reversed", "--diagonal", {}}, DiagnosisCase{"needs-room", "", {}}),
    name_of_diagnosis);

TEST(Traces, AreDrawnWithTheWrongStep) {
  const Sandbox box;
  const Outcome outcome = box.run("gate --diagonal --cases 50 --svg out.svg" + planted("traces manhattan"));
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex("hint .heuristic.: proved by its trace: step [0-9]+ expands .* an estimate of"));
  EXPECT_THAT(outcome.out, testing::HasSubstr("! wrong"));
  EXPECT_THAT(box.read("out.svg"),
              testing::AllOf(testing::HasSubstr("wrong expansion"), testing::HasSubstr("proved at step")));
  box.write("m.txt", "S...\n..#.\n..#G\n");
  EXPECT_THAT(box.run("m.txt --show expanded" + planted("traces dijkstra")).out, testing::HasSubstr("oo#G"));
}

TEST(Traces, ThatHideTheFaultDoNotMakeItTwo) {
  const nlohmann::json report =
      json_of(Sandbox(), "gate", "--diagonal --terrain none --cases 100" + planted("traces manhattan"));
  EXPECT_EQ(report["failures"].size(), 1);
}

TEST(Traces, ThatCannotBeReadFailNothingAndAreNamed) {
  EXPECT_THAT(Sandbox().run("gate --diagonal --cases 50" + planted("traces bad-trace manhattan")).out,
              testing::HasSubstr("its trace could not be read: item 1 of"));
  const Sandbox box;
  box.write("m.txt", "S.G\n");
  const Outcome check = box.run("m.txt --show expanded" + planted("traces bad-trace"));
  EXPECT_EQ(check.exit, 0);
  EXPECT_THAT(check.out, testing::HasSubstr("trace could not be read: item 1 of"));
}

TEST(Hints, AreNotHiddenByATimeOutOnALargeMap) {
  const nlohmann::json report = json_of(
      Sandbox(), "gate", "--diagonal --cases 100 --timeout 1" + planted("traces manhattan hangs-on-large-maps"));
  EXPECT_EQ(report["failures"].back()["verdict"], "timeout");
  EXPECT_EQ(causes_in(report, true), Causes{"heuristic"});
  EXPECT_GE(report["coverage"].size(), 3);
}

TEST(Hints, MakeUpNoWeight) {
  EXPECT_THAT(Sandbox().run("gate --cases 300 --diagonal --terrain none --max-size 16" + planted("manhattan")).out,
              testing::HasSubstr("overestimates, with the Manhattan distance;"));
}

TEST(Hints, SayWhenTheyCannotTell) {
  // With no port to experiment on, a broken heap fits no model.
  const Sandbox box;
  ASSERT_EQ(box.run("gate --diagonal --cases 200 --max-size 30 --write-requests r.jsonl").exit, 0);
  box.shell(planted("heap-parent").substr(4) + " < r.jsonl > a.jsonl");
  const nlohmann::json failure =
      json_of(box, "gate", "--diagonal --cases 200 --max-size 30 --answers a.jsonl")["failures"].at(0);
  EXPECT_EQ(failure["hints"].dump(), "[]");
  EXPECT_THAT(failure["undecided"]["causes"], testing::Contains("queue"));
  EXPECT_THAT(failure["undecided"]["to_decide"].get<std::string>(), testing::HasSubstr("trace"));
}

TEST(SharedCases, PortsGetTheirCauses) {
  const char* const folder = std::getenv("PATHPROOF_CASES");
  if (folder == nullptr) GTEST_SKIP() << "needs PATHPROOF_CASES";
  const auto gate = [&](const std::string& flags, const std::string& file) {
    return json_of(Sandbox(), "gate",
                   fmt::format("--cases 300 {} -- node '{}'/{}", flags,
                               std::filesystem::absolute(std::filesystem::path(folder) / "ports").string(), file));
  };
  EXPECT_EQ(causes_in(gate("", "compound-weight.js")), Causes{"cost"});
  const nlohmann::json flat = gate("--diagonal --corners allow --terrain none", "flat-diagonal.js");
  EXPECT_EQ(causes_in(flat), Causes{"cost"});
  EXPECT_THAT(flat.dump(), testing::HasSubstr("length to be 1;"));
  EXPECT_EQ(causes_in(gate("--diagonal --corners one-side --terrain none --agent-size 2", "size-blind-corner.js")),
            Causes{"clearance"});
  const nlohmann::json two = gate("--diagonal --terrain none", "two-faults-one-verdict.js");
  EXPECT_GE(two["failures"].size(), 2);
  EXPECT_THAT(causes_in(two), testing::Contains("endpoint"));
}

}  // namespace

}  // namespace pathproof
