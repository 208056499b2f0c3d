#include <gmock/gmock.h>

#include "support/gate.h"

// Right answers that still break a game.

namespace pathproof {
namespace {

/// Without `growth`, which goes by the clock.
std::vector<std::string> notes_of(const std::string& words) {
  const nlohmann::json report = json_of(Sandbox(), "gate", "--diagonal --cases 100 --max-size 40" + planted(words));
  EXPECT_EQ(report["exit"], 0);
  std::vector<std::string> kinds;
  for (const nlohmann::json& note : report["notes"])
    kinds.push_back(note["kind"].get<std::string>() + ' ' + note["flag"].get<std::string>());
  return kinds;
}

TEST(Notes, NameWhatARightPortMayStillBreak) {
  EXPECT_THAT(notes_of("counts"), testing::IsEmpty());
  EXPECT_THAT(notes_of("counts dijkstra"), testing::ElementsAre("blind --max-work"));
  EXPECT_THAT(notes_of("random-ties"), testing::ElementsAre("unrepeatable --deterministic"));
  EXPECT_THAT(notes_of("seeded-by-process"), testing::ElementsAre("unrepeatable --deterministic"));
}

TEST(Deterministic, FailsAPortThatChangesItsAnswer) {
  const Sandbox box;
  const std::string flags = "--deterministic --cases 20 --max-size 12 --save saved";
  EXPECT_EQ(box.run("gate " + flags + planted()).exit, 0);
  const nlohmann::json failure = json_of(box, "gate", flags + planted("random-ties"))["failures"].at(0);
  EXPECT_EQ(failure["verdict"], "unrepeatable");
  EXPECT_LE(cells_of(failure["fixture"]), 6);
  EXPECT_NE(failure["path"], failure["reference_path"]);
  EXPECT_EQ(box.shell(failure["replay"]).exit, 1);
  EXPECT_EQ(box.run(failure["file"].get<std::string>() + " --deterministic" + planted()).exit, 0);
  EXPECT_EQ(box.run("gate --deterministic --answers none.jsonl").exit, 2);
}

TEST(Deterministic, PutsAHashOfEachPathInTheBaseline) {
  const Sandbox box;
  box.write("s/m.txt", "S....\n.....\n.....\n....G\n");
  ASSERT_EQ(box.run("run s --deterministic --baseline b.json --update-baseline" + planted()).exit, 0);
  EXPECT_EQ(box.run("run s --deterministic --baseline b.json" + planted()).exit, 0);
  EXPECT_EQ(box.run("run s --baseline b.json" + planted("dijkstra")).exit, 0);
  EXPECT_THAT(box.run("run s --deterministic --baseline b.json" + planted("dijkstra")).out,
              testing::HasSubstr("but not the same one"));
}

TEST(MaxWork, RefusesACounterThatNeverCounts) {
  const Outcome outcome = Sandbox().run("gate --cases 5 --max-size 3 --max-work 2" + planted("counts never-counts"));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("is 0 in every answer"));
}

TEST(MaxWork, HoldsTheWholeRunToTheBuiltInAStar) {
  const Sandbox box;
  const std::string flags = "--diagonal --terrain none --cases 100 --max-size 40 --max-work 1.5 --save saved";
  EXPECT_LT(json_of(box, "gate", flags + planted("counts"))["work_ratio"], 1.5);
  const nlohmann::json report = json_of(box, "gate", flags + planted("counts dijkstra"));
  EXPECT_EQ(report["exit"], 1);
  EXPECT_EQ(report["failures"].at(0)["verdict"], "over_budget");
  EXPECT_EQ(box.shell(report["failures"][0]["replay"]).exit, 1);
  EXPECT_EQ(box.run("gate " + flags + planted()).exit, 2) << "it gives no counts";
}

}  // namespace

}  // namespace pathproof
