#include "formats/map_file.h"

#include <array>

#include "formats/readers.h"
#include "grid/text.h"

namespace pathproof {
namespace {

struct FormatInfo {
  Reader* read;
  std::string_view extension;
  /// Is given the text from its first character that is not blank.
  bool (*recognises)(std::string_view text);
};

bool first_word_is(std::string_view text, const std::vector<std::string_view>& keywords) {
  const std::string word = lower_case(text.substr(0, std::min<std::size_t>(text.find_first_of(" \t"), 16)));
  return std::find(keywords.begin(), keywords.end(), word) != keywords.end();
}

bool is_header(std::string_view text, const std::vector<std::string_view>& keywords) {
  const std::string_view line = take_line(text);
  return first_word_is(line, keywords) && words_of(line).size() == 2;
}

/// In the order of InputFormat.
constexpr std::array<FormatInfo, 4> kFormats{{
    {read_ascii, ".txt", [](std::string_view text) { return text.starts_with(';'); }},
    {read_json, ".json",
     [](std::string_view text) {
       return text.find_first_of("{[") == 0 && text.find_first_of("\",") != std::string_view::npos;
     }},
    {read_movingai_map, ".map",
     [](std::string_view text) {
       return is_header(text, {"type", "height", "width"});
     }},
    {read_movingai_scenario, ".scen", [](std::string_view text) { return is_header(text, {"version"}); }},
}};

const FormatInfo& detect(const Source& source, const std::filesystem::path& path) {
  const std::string_view text =
      source.text().substr(std::min(source.text().find_first_not_of(" \t\n"), source.text().size()));
  for (const FormatInfo& format : kFormats) {
    if (format.recognises(text)) return format;
  }
  // Many ASCII maps are called .map too, and a MovingAI map would have shown by its header.
  const std::string extension = lower_case(path.extension().string());
  for (const FormatInfo& format : kFormats) {
    if (format.extension == extension && format.read != read_movingai_map) return format;
  }
  return kFormats.front();
}

}  // namespace

MapFile read_map(const std::filesystem::path& path, const ReadOptions& options) {
  return read_map(Source::read(path), path, options);
}

MapFile read_map(const Source& source, const std::filesystem::path& path, const ReadOptions& options) {
  const FormatInfo& format =
      options.format ? kFormats.at(static_cast<std::size_t>(*options.format)) : detect(source, path);
  MapFile file = format.read(source, path, options);
  // They only serve to draw cells one by one, which is not worth a byte a cell on such a map.
  constexpr std::size_t kMostTilesKept = std::size_t{1} << 23;
  if (file.scenario.tiles.size() > kMostTilesKept) std::string().swap(file.scenario.tiles);
  return file;
}

bool has_map_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return std::any_of(kFormats.begin(), kFormats.end(),
                     [&](const FormatInfo& format) { return format.extension == extension; });
}

void add_marked_query(MapFile& file, const Expectation& expect) {
  file.expect = expect;
  if (file.start && file.goal) file.scenario.queries.push_back({*file.start, *file.goal, expect});
}

}  // namespace pathproof
