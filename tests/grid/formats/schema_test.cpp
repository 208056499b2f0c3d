#include <gmock/gmock.h>

#include "spaces/grid/model/grid_map.h"
#include "support/maps.h"
#include "support/program.h"

namespace pathproof::grid {
namespace {

class Schema : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(PATHPROOF_NODE_MODULES "/ajv")) GTEST_SKIP() << "ajv is not installed";
  }

  /// The different answers, each once.
  std::string answers_for(const std::string& files) const {
    const Outcome outcome = box_.shell("NODE_PATH='" PATHPROOF_NODE_MODULES
                                       "' node \"$SOURCE/tests/grid/formats/validate.js\" "
                                       "\"$SOURCE/docs/map.schema.json\" " +
                                       files + " | sort -u");
    return outcome.out + outcome.err;
  }

  Sandbox box_;
};

TEST_F(Schema, AcceptsOurMapsAndAllThatWeWrite) {
  EXPECT_EQ(answers_for("$(grep -L '\"vertices\"' \"$SOURCE\"/maps/*.json)"), "valid\n");
  std::mt19937 random(1);
  for (int i = 0; i < 50; ++i) box_.write(std::to_string(i) + ".json", json_map(random_world(random, 12, 3)));
  EXPECT_EQ(
      box_.shell("for map in \"$SOURCE\"/maps/*; do pathproof convert \"$map\" -o \"${map##*/}.json\" || exit; done"
                 "; rm bridge.json.json")
          .exit,
      0);
  EXPECT_EQ(answers_for("*.json"), "valid\n");
}

TEST_F(Schema, RefusesWhatTheReaderRefuses) {
  int count = 0;
  for (const std::string rest :
       {R"("rule": {})", R"("format": 2)", R"("rules": {"corners": "cut"})", R"("rules": {"diagonal_cost": 3})",
        R"("legend": {"ab": 1})", R"("legend": {"a": 0})", R"("start": [0.5, 0])", R"("expect": {})",
        R"("expect": {"cost": 1, "status": "no_path"})", R"("expect": {"status": "found", "margin": 1})",
        R"("links": [{"from": [0, 0], "to": [1, 0]}])", R"("queries": [{"edits": [[0, 0]]}])",
        R"("queries": [], "expect": {"cost": 1})", R"("before": [{"grid": ["."], "before": []}])"}) {
    const std::string text = R"({"grid": ["SG"], )" + rest + "}";
    EXPECT_NE(refusal_of(text), "accepted") << text;
    box_.write(std::to_string(++count) + ".json", text);
  }
  EXPECT_EQ(answers_for("*.json"), "invalid\n");
}

}  // namespace
}  // namespace pathproof::grid
