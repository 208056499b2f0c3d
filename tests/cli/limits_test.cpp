#include <gmock/gmock.h>

#include "support/packing.h"
#include "support/program.h"

namespace pathproof::grid {
namespace {

using testing::HasSubstr;

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

class Limits : public testing::Test {
 protected:
  static constexpr bool kSanitized =
#if PATHPROOF_IS_SANITIZED
      true;
#else
      false;
#endif

  /// The sanitizers reserve terabytes of address space, so they run without the cap.
  Outcome capped(const std::string& arguments) const {
    return box_.shell((kSanitized ? "pathproof " : "ulimit -v 100000; pathproof ") + arguments);
  }

  void expect_refusal(const std::string& name, const std::string& content, const std::string& message) const {
    box_.write(name, content);
    const Outcome outcome = capped(name + " --wall 1");
    EXPECT_EQ(outcome.exit, 2) << name;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << name;
  }

  static std::string tmx(int side, const std::string& method, const std::string& packed, int layers = 1) {
    const std::string size = "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + "\"";
    return "<map tilewidth=\"1\" tileheight=\"1\" " + size + ">" +
           repeated("<layer name=\"Walls\" " + size + R"(><data encoding="base64" compression=")" + method + "\">" +
                        base64(packed) + "</data></layer>",
                    layers) +
           "</map>";
  }

  Sandbox box_;
};

TEST_F(Limits, ASizeIsRefusedBeforeMemoryIsTakenForIt) {
  const std::string cells = "limit of 67108864 cells";
  const std::string side = "limit of 16384 cells a side";
  expect_refusal("ragged.txt", std::string(16000, '.') + repeated("\n.", 16000), cells);
  expect_refusal("ragged.json", "[[" + repeated("0,", 16000) + "0]" + repeated(",[0]", 16000) + "]", cells);
  expect_refusal("strings.json", R"({"grid": [")" + std::string(16000, '.') + '"' + repeated(",\".\"", 16000) + "]}",
                 cells);
  expect_refusal("ragged.csv", repeated("0,", 16000) + repeated("\n0,", 16000), cells);
  expect_refusal("uneven.csv", repeated("0,", 8000) + repeated("\n0,", 8000), "this row has 1 cell");
  expect_refusal("tall.txt", repeated(".\n", 100'000), side);
  expect_refusal("wide.csv", repeated("0,", 100'000), side);
  expect_refusal("header.map", "type octile\nheight 9000\nwidth 9000\nmap\n", cells);
  expect_refusal("header.tmx", tmx(9000, "", ""), cells);
  expect_refusal("header.png", png_file(2'000'000, 1, ""), side);
  expect_refusal("header.pgm", "P5 9000 9000 255\n", cells);
  expect_refusal("header.ldtk", R"({"layerInstances": [{"__identifier": "Walls", "__type": "Tiles", "__cWid": 9000,
      "__cHei": 9000, "__gridSize": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0}]})",
                 cells);
  expect_refusal("far.tmx", R"(<map infinite="1" tilewidth="1" tileheight="1"><layer name="Walls"><data encoding="csv">
      <chunk x="-1000000000" y="0" width="1" height="1">1</chunk><chunk x="1000000000" y="0" width="1" height="1">1</chunk>
      </data></layer></map>)",
                 side);
}

TEST_F(Limits, AHeaderThatPromisesMoreThanTheFileHoldsTakesNoMemory) {
  expect_refusal("short.png", png_file(8000, 8000, "x"), "cut short");
  expect_refusal("short.pgm", "P5 8000 8000 255\nx", "fewer than");
  expect_refusal("short.map", "type octile\nheight 8000\nwidth 8000\nmap\n", "ends after 0 of 8000 rows");
  expect_refusal("short.tmx", tmx(8000, "", "1234"), "fewer than");
}

TEST_F(Limits, BombsAreRefusedAsTheyUnpack) {
  const std::string megabyte(1 << 20, 0);
  expect_refusal("zlib.tmx", tmx(4, "zlib", compressed(megabyte, "zlib", 128)), "more than the 4x4 cells");
  expect_refusal("zstd.tmx", tmx(4, "zstd", compressed(megabyte, "zstd", 4096)), "more than the 4x4 cells");
  expect_refusal("layers.tmx", tmx(8000, "zstd", "", 5), "limit of 1 GiB after decompression");
  std::string entities = R"(<?xml version="1.0"?><!DOCTYPE map [<!ENTITY a0 "x">)";
  for (int i = 1; i < 30; ++i)
    entities += "<!ENTITY a" + std::to_string(i) + " \"" + repeated("&a" + std::to_string(i - 1) + ";", 9) + "\">";
  expect_refusal("entities.tmx", entities + R"(]><map tilewidth="&a29;"/>)", "cannot be '&a29;'");
}

TEST_F(Limits, TheOtherLimitsAreNamed) {
  expect_refusal("deep.json", repeated("[", 100'000) + "1,", "nesting limit of 64");
  expect_refusal("deep.tmx", "<map >" + repeated("<group>", 100'000), "nesting limit of 64");
  expect_refusal("deep.yaml", repeated("[ ", 30'000), "not valid YAML");
  expect_refusal("long.yaml", repeated("a: b\n", 20'000), "limit of 64 KiB");
  expect_refusal("many.json", R"({"grid": ["SG"], "queries": [)" + repeated("{},", 1'000'000) + "{}]}",
                 "limit of 1000000 queries");
  box_.write("a.map", "type octile\nheight 1\nwidth 1\nmap\n.\n");
  expect_refusal("a.map.scen", "version 1\n" + repeated("0 a.map 1 1 0 0 0 0 0\n", 1'000'001),
                 "limit of 1000000 queries");
  expect_refusal("costly.csv", "2,1e10\n", "limit of 1e-6 to 1e9");
  std::filesystem::resize_file(box_.write("huge.txt", "S.G"), (1 << 30) + 1);
  EXPECT_THAT(capped("huge.txt").err, HasSubstr("limit of 1 GiB"));
}

TEST_F(Limits, RunningOutOfMemoryEndsCleanly) {
  if (kSanitized) GTEST_SKIP() << "needs the cap on memory";
  box_.write("large/a.txt", "SG" + std::string(7998, '.') + repeated("\n.", 7999));
  box_.write("tree.json", R"({"grid": ["SG"], "comment": [)" + repeated("[1],", 3'000'000) + "1]}");
  box_.write("search.txt", "SG" + repeated(std::string(2000, '.') + '\n', 2000));
  for (const std::string arguments : {"large/a.txt", "run large", "tree.json", "search.txt"}) {
    const Outcome outcome = capped(arguments + " --junit report.xml");
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("error: out of memory")) << arguments;
    EXPECT_THAT(outcome.out, testing::Not(HasSubstr("OK"))) << arguments;
  }
}

TEST_F(Limits, APathOfManyLongLinesIsDrawnInLittleMemory) {
  if (kSanitized) GTEST_SKIP() << "needs the cap on memory";
  // 40 million cells in all, which would take 320 MB as a list.
  box_.write("hall.txt", "SG" + std::string(3998, '.'));
  box_.write("path.json", "[" + repeated("[0,0],[3999,0],", 5000) + "[1,0]]");
  for (const std::string style : {"waypoints", "any-angle"}) {
    const Outcome outcome = capped("verify hall.txt path.json --svg out.svg --path-style " + style);
    EXPECT_EQ(outcome.last_line(), "FAIL: path: suboptimal") << outcome.err;
  }
}

TEST_F(Limits, AFullDiskIsAnErrorAndLosesNoOldFile) {
  box_.write("a.txt", "SG" + repeated(std::string(200, '.') + '\n', 200));
  for (const std::string arguments :
       {"a.txt >/dev/full", "convert a.txt >/dev/full", "convert a.txt -o /dev/full", "a.txt --html /dev/full"}) {
    const Outcome outcome = box_.run(arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("write")) << arguments;
  }
  box_.write("old.json", "old");
  EXPECT_EQ(box_.shell("ulimit -f 4; pathproof convert a.txt -o old.json").exit, 2);
  EXPECT_EQ(box_.read("old.json"), "old");
  EXPECT_EQ(box_.shell("ls -A | grep tmp").out, "");
}

TEST_F(Limits, AClosedPipeEndsCleanly) {
  box_.write("a.txt", "SG" + repeated(std::string(1000, '.') + '\n', 1000));
  const Outcome outcome = box_.shell("{ pathproof convert a.txt; echo $? >status; } | head -c 1");
  EXPECT_EQ(box_.read("status"), "2\n");
  EXPECT_EQ(outcome.err, "pathproof: error: could not write to standard output\n");
}

}  // namespace
}  // namespace pathproof::grid
