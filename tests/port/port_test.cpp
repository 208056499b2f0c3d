#include <gmock/gmock.h>

#include "port/lines.h"
#include "support/gate.h"

namespace pathproof::grid {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kHello = R"(read -r l; echo '{"type":"hello","protocol":1}'; )";
const std::string kAsked = kHello + "read -r l; read -r l; ";

/// The port's result for one query on S.G.
Json result_of(const std::string& script, const std::string& flags = "") {
  const Sandbox box;
  box.write("map.txt", "S.G");
  box.write("port.sh", script);
  return json_of(box, "check", "map.txt " + flags + " -- sh port.sh")["maps"][0]["queries"][0]["results"][0];
}

TEST(Port, GetsAVerdictForEachAnswer) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"id":1,"path":[[0,0],[1,0],[2,0]],"cost":2.0001,"expanded":3})", "optimal"},
      {R"({"type":"answer","id":1.0,"path":[[1.0,0],[2,0]],"cost":null,"error":null})", "optimal"},
      {R"({"id":1,"path":[[1,0],[2,0]],"cost":2.001})", "wrong_cost"},
      {R"({"id":1,"path":[[1,0],[2,0]],"error":""})", "optimal"},
      {"{\"id\":7,\"path\":\"unit.png\"}\n{\"id\":1,\"path\":[[1,0],[2,0]]}", "optimal"},
      {R"({"id":1,"path":[[2,0]]})", "illegal"},
      {R"({"id":1,"path":[[1e99,0],[2,0]]})", "illegal"},
      {R"({"id":1,"path":[]})", "missed_path"},
      {R"({"id":1,"path":null})", "missed_path"},
      {R"({"id":1,"error":"boom","path":[[1,0],[2,0]]})", "crash"},
      {R"({"id":1})", "protocol"},
      {R"({"id":2,"path":[[1,0],[2,0]]})", "protocol"},
      {R"({"id":"1","path":[[1,0],[2,0]]})", "protocol"},
      {R"({"id":1,"path":[[1,0],[2,0]])", "protocol"},
      {R"({"id":1,"path":[[1,0],[2,0]],"cost":NaN})", "protocol"},
      {R"({"id":1,"path":[[1,0],[2,0]],"expanded":-1})", "protocol"},
      {R"({"id":1,"path":[{"x":1,"y":0}]})", "protocol"},
      {R"({"id":1,"path":"east"})", "protocol"}};
  for (const auto& [answer, verdict] : cases) {
    EXPECT_EQ(result_of(std::string(kAsked).append("echo '").append(answer) + "'")["verdict"], verdict) << answer;
  }
}

TEST(Port, GetsAVerdictForEachWayToMisbehave) {
  const std::vector<std::array<std::string, 3>> cases{
      {kAsked + "exit 7", "crash", "exited with code 7"},
      {kAsked + "kill -SEGV $$", "crash", "signal 11"},
      {kAsked + "sleep 30 & exit 1", "crash", "exited with code 1"},
      {kAsked + "exec >&-; sleep 30", "crash", "closed its output"},
      {kAsked + "sleep 30", "timeout", "no answer within 1 s"},
      {kAsked + R"(echo '{"path":null}'; sleep 30)", "timeout", "whole line of JSON"},
      {kAsked + "yes", "timeout", "no answer"},
      {kAsked + "yes >&2", "timeout", "no answer"},
      {kAsked + "cat /dev/zero", "timeout", "no answer"},
      {kAsked + R"(printf '{"id":1,"path":'; yes '[' | tr -d '\n')", "protocol", "too long"}};
  for (const auto& [script, verdict, words] : cases) {
    const Json result = result_of(script, "--timeout 1");
    EXPECT_EQ(result["verdict"], verdict) << script;
    EXPECT_THAT(result["reason"].get<std::string>(), HasSubstr(words));
    EXPECT_LT(result.dump().size(), 20000);
  }
}

TEST(Port, TimesOutWhileBeingWrittenTo) {
  const Sandbox box;
  box.write("port.sh", kHello + "sleep 30");
  const Outcome outcome = box.shell(
      "pathproof generate --size 400 --family field | pathproof - --query 1 --timeout 0.3 --startup-timeout 1 -- sh "
      "port.sh");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr("no answer within 1 s, and has not read its input"));
}

TEST(Port, ThatNeverSaysHelloIsExitThree) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"./missing", "cannot be started"},
      {"sleep 30", "did not say hello"},
      {"yes", "did not say hello"},
      {"sh -c 'echo oops >&2; exit 4'", "exited with code 4 before it said hello\n  | oops"},
      {R"(echo '{"type":"hello","protocol":2}')", "does not speak protocol 1"}};
  for (const auto& [command, words] : cases) {
    const Outcome outcome = Sandbox().run("gate --startup-timeout 0.5 -- " + command);
    EXPECT_EQ(outcome.exit, 3) << command;
    EXPECT_THAT(outcome.err, HasSubstr(words));
  }
}

TEST(Port, HasItsTextCleaned) {
  const Json result = result_of(kAsked + R"(printf '\033[2J\377banner\n{"id":1,"error":"\\u001b[31mred"}\n')");
  EXPECT_EQ(result["log"], Json({"\\x1b[2J\\xffbanner"}));
  EXPECT_EQ(result["reason"], "the port reported: \\x1b[31mred");
}

TEST(Port, IsRestartedABoundedNumberOfTimes) {
  const Sandbox box;
  box.write("port.sh", "echo >>starts; " + kAsked);
  EXPECT_THAT(box.shell("pathproof generate | pathproof - -- sh port.sh").out, HasSubstr("not asked"));
  EXPECT_LE(box.read("starts").size(), 7);
}

TEST(Port, IsTheOnlySolverUnlessOthersAreNamed) {
  const Sandbox box;
  box.write("map.txt", "S.G");
  EXPECT_THAT(box.run("map.txt -- pathproof serve").out, AllOf(HasSubstr("\nport "), Not(HasSubstr("astar"))));
  EXPECT_THAT(box.run("map.txt --solver jps -- pathproof serve").out, AllOf(HasSubstr("\nport "), HasSubstr("\njps ")));
}

TEST(Port, LeavesNoChildBehindHoweverTheRunEnds) {
  for (const std::string ending : {"wait $run", "kill -INT $run", "kill -TERM $run", "kill -KILL $run"}) {
    const Sandbox box;
    box.write("map.txt", "S.G");
    box.write("port.sh", "trap '' INT TERM HUP; sleep 60 & echo $$ $! >p; mv p pids; " + kAsked + "sleep 60");
    box.write("watch.sh", R"sh(
        pathproof map.txt --timeout "$1" -- sh port.sh & run=$!
        while [ ! -f pids ]; do sleep 0.05; done
        eval "$2"; wait $run
        for i in $(seq 100); do
          ps -o stat= -p "$(tr ' ' , <pids)" | grep -qv Z || exit 0
          sleep 0.05
        done
        exit 1)sh");
    const Outcome outcome =
        box.shell((ending.starts_with("wait") ? "sh watch.sh 1 '" : "sh watch.sh 60 '") + ending + "'");
    EXPECT_EQ(outcome.exit, 0) << ending;
    EXPECT_THAT(outcome.err, Not(HasSubstr("not found")));
  }
}

TEST(Serve, FollowsEditsAndReportsBadRequests) {
  const Sandbox box;
  box.write("in", R"({"type":"hello","protocol":1}
{"type":"query","id":1,"start":[0,0],"goal":[1,0]}
{"type":"map","width":3,"height":1,"costs":[1,5,1],"rules":{"diagonal":false,"new":1}}
{"type":"later"}
{"type":"query","id":2,"start":[0,0],"goal":[2,0]}
{"type":"edit","cells":[[1,0,0]]}
{"type":"query","id":3,"start":[0,0],"goal":[2,0]}
{"type":"map","width":3,"height":1,"costs":[1]}
{"type":"query","id":4,"start":[0,0],"goal":[2,0]}
)");
  EXPECT_EQ(box.run("serve <in").out,
            R"({"type":"hello","protocol":1,"supports":["edit","graph","mesh","nearest","range","field"]}
{"id":1,"error":"no map has been sent"}
{"id":2,"path":[[0,0],[1,0],[2,0]],"cost":6.0,"expanded":3}
{"id":3,"path":null,"cost":null,"expanded":1}
{"id":4,"error":"bad map: there is not one cost per cell"}
)");
}

TEST(LineReader, DropsTheRestOfALongLine) {
  LineReader reader;
  reader.buffer() += "ab\r\ncdefgh";
  EXPECT_EQ(reader.next(4).value().text, "ab");
  EXPECT_FALSE(reader.next(4).value().complete);
  reader.buffer() += "ijklmn";
  EXPECT_FALSE(reader.next(4));
  EXPECT_EQ(reader.buffer(), "");
  reader.buffer() += "o\np\n";
  EXPECT_EQ(reader.next(4).value().text, "p");
}

}  // namespace
}  // namespace pathproof::grid
