#include <gmock/gmock.h>

#include "support/maps.h"
#include "support/packing.h"
#include "support/program.h"

namespace pathproof {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// One row, with each pixel written as 0xAABBGGRR.
std::string png_row(const std::vector<std::uint32_t>& pixels) {
  return png_file(static_cast<std::uint32_t>(pixels.size()), 1, compressed('\0' + little_endian(pixels), "zlib"));
}

TEST(Png, ReadsEveryLayoutWithoutCorrectingGamma) {
  const auto seen_in = [](const std::string& name) {
    return sketch_of(read_map(PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/image/" + name));
  };
  EXPECT_EQ(seen_in("colour.png"), "S#G");
  EXPECT_EQ(seen_in("palette.png"), "#..#");
  EXPECT_EQ(seen_in("deep.png"), "#..");
  EXPECT_EQ(seen_in("interlaced.png"), "#./.#");
}

TEST(Png, WarnsWhereItHadToChoose) {
  const std::string greys = png_row({0xFF000000, 0xFF7F7F7F, 0xFF808080, 0xFFFFFFFF});
  EXPECT_EQ(sketch_of(read_text(greys)), "##..");
  EXPECT_THAT(read_text(greys).warnings, ElementsAre(HasSubstr("2 pixels are neither dark nor light")));
  const MapFile settled = read_text(greys, {.hints = {{"threshold", "200"}}});
  EXPECT_EQ(sketch_of(settled), "###.");
  EXPECT_THAT(settled.warnings, ElementsAre());
  EXPECT_EQ(sketch_of(read_text(png_row({0xFF13458B, 0xFF241CED, 0xFF4CB122}))), "#GS");
  const MapFile grass = read_text(png_row({0xFF00FF00, 0xFFFFFFFF, 0xFF00FF00}));
  EXPECT_EQ(sketch_of(grass), "...");
  EXPECT_THAT(grass.warnings, ElementsAre(HasSubstr("more than one small spot")));
  EXPECT_THAT(read_text(png_row({0, 0xFFFFFFFF})).warnings, ElementsAre(HasSubstr("transparent")));
}

TEST(Pgm, ReadsBothKindsAndAnyDepth) {
  for (const std::string& text :
       {"P5 3 1 255\n\x0A\xFF\x20"s, "P5\n# made by hand\n3 1\n255\r\n\x0A\xFF\x20"s,
        "P5 3 1 65535 \x00\xFF\xFF\x00\x00\x00"s, "\xEF\xBB\xBFP2\r\n3 1 15\r\n0 15 # c\r\n1\r\n"s})
    EXPECT_EQ(sketch_of(read_text(text)), "#.#") << text;
}

TEST(Images, AreRefusedWhenDamagedOrOfAnotherKind) {
  const std::string png = png_row({1, 2, 3});
  const std::vector<std::pair<std::string, std::string>> cases{{png.substr(0, png.size() - 24), "cut short"},
                                                               {png.substr(0, 20) + "\x01" + png.substr(21), "CRC"},
                                                               {"P5 3 1 255\nab", "fewer than the 3x1"},
                                                               {"P2 1 1 9\n0 0", "more than the 1x1"},
                                                               {"P2 1 1 9\n10", "white is 9"},
                                                               {"P2 1 1 0\n0", "white is 0"},
                                                               {"\xFF\xD8\xFF\xE0\0"s, "a JPEG image"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(message));
}

TEST(Ros, FollowsItsThresholdsInclusively) {
  const Sandbox box;
  box.write("a map.pgm", "P2 6 1 255\n0 51 52 203 204 255\n");
  const auto seen_with = [&](const std::string& more, const std::string& unknown) {
    const auto path = box.write("a.YAML", "image: \"a map.pgm\"\r\noccupied_thresh: 0.8\nfree_thresh: 0.2\n" + more);
    return sketch_of(read_map(path, {.hints = {{"unknown", unknown}}}));
  };
  EXPECT_EQ(seen_with("", "wall"), "####..");
  EXPECT_EQ(seen_with("negate: 0", "open"), "##....");
  EXPECT_EQ(seen_with("negate: true", "wall"), "..####");
  EXPECT_EQ(seen_with("mode: raw", "wall"), ".#####");
  EXPECT_THAT([&] { seen_with("mode: binary", "wall"); }, testing::ThrowsMessage<InputError>(HasSubstr("a.YAML:4:7")));
  EXPECT_THAT([&] { seen_with("free_thresh: 0.5", "wall"); }, testing::ThrowsMessage<InputError>(HasSubstr("twice")));
  const auto moved = box.write("b.yaml", "image: /robot/maps/a map.pgm\noccupied_thresh: 0.8\nfree_thresh: 0.2\n");
  EXPECT_EQ(sketch_of(read_map(moved)), "####..");
  box.write("a map.yaml", "image: gone.pgm\nfree_thresh: 0.2\n");
  EXPECT_THAT(box.run("'a map.yaml'").err, HasSubstr("cannot find the image 'gone.pgm'"));
  EXPECT_THAT(box.run("'a map.pgm'").err, HasSubstr("name its YAML file"));
}

}  // namespace
}  // namespace pathproof
