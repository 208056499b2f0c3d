#include "spaces/grid/formats/map_file.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "input/files.h"
#include "input/other_formats.h"
#include "input/values.h"
#include "spaces/grid/formats/images/image.h"
#include "spaces/grid/formats/movingai/movingai.h"
#include "spaces/grid/formats/readers.h"
#include "spaces/grid/formats/text/cell_table.h"
#include "spaces/grid/formats/text/maze.h"
#include "spaces/grid/formats/text/tiles.h"

namespace pathproof::grid {
namespace {

namespace fs = std::filesystem;

MapFile read_text_picture(const Source& source, const fs::path& path, const ReadOptions& options) {
  return read_picture(source.text(), path, options);
}

MapFile read_tiled(const Source& source, const fs::path& path, const ReadOptions& options) {
  return (source.opens_with("{") ? read_json : read_tiled_xml)(source, path, options);
}

/// In the order of InputFormat.
constexpr std::array<Reader*, 10> kReaders{read_ascii, read_json,  read_movingai_map, read_movingai_scenario,
                                           read_csv,   read_tiled, read_json,         read_text_picture,
                                           read_ros,   read_godot};

struct Extension {
  std::string_view text;
  InputFormat format;
  FileKind kind;
};

/// Many ASCII maps are called .map too, and a MovingAI map shows by its header.
constexpr std::array<Extension, 16> kExtensions{{
    {".txt", InputFormat::ascii, FileKind::fixture},
    {".json", InputFormat::json, FileKind::fixture},
    {".map", InputFormat::ascii, FileKind::fixture},
    {".scen", InputFormat::scen, FileKind::fixture},
    {".maze", InputFormat::ascii, FileKind::level},
    {".tmx", InputFormat::tiled, FileKind::level},
    {".tmj", InputFormat::tiled, FileKind::level},
    {".ldtk", InputFormat::ldtk, FileKind::level},
    {".ldtkl", InputFormat::ldtk, FileKind::maybe_map},
    {".tscn", InputFormat::godot, FileKind::maybe_map},
    {".csv", InputFormat::csv, FileKind::maybe_map},
    {".tsv", InputFormat::csv, FileKind::maybe_map},
    {".png", InputFormat::image, FileKind::maybe_map},
    {".pgm", InputFormat::image, FileKind::maybe_map},
    {".yaml", InputFormat::ros, FileKind::maybe_map},
    {".yml", InputFormat::ros, FileKind::maybe_map},
}};

Extension extension_of(const fs::path& path) {
  const auto found = std::ranges::find(kExtensions, lower_case(path.extension().string()), &Extension::text);
  return found == kExtensions.end() ? Extension{"", InputFormat::ascii, FileKind::other} : *found;
}

bool is_header(std::string_view text, const std::vector<std::string_view>& keywords) {
  const std::string_view line = first_line_of(text);
  const std::string word = lower_case(line.substr(0, std::min<std::size_t>(line.find_first_of(" \t"), 16)));
  return std::ranges::count(keywords, word) > 0 && words_of(line).size() == 2;
}

bool has_ros_keys(std::string_view text) {
  const std::string_view head = text.substr(0, 4096);
  return head.find("image:") != std::string_view::npos && head.find("free_thresh:") != std::string_view::npos;
}

/// Whether a line that is no comment could have more than one field.
bool has_separators(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (line.starts_with("sep=")) return true;
    if (!line.starts_with("; ") && line.find_first_of(",;\t\"") != std::string_view::npos) return true;
  }
  return false;
}

InputFormat detect(const Source& source, const fs::path& path, const Legend& legend) {
  const std::string_view text = without_leading(source.text());
  const InputFormat named = extension_of(path).format;
  if (text.starts_with("[gd_scene")) return InputFormat::godot;
  if (text.find_first_of("{[") == 0 && text.find_first_of("\",") != std::string_view::npos) return InputFormat::json;
  if (text.starts_with("<?xml") || text.starts_with("<map ")) return InputFormat::tiled;

  if (named == InputFormat::csv && has_separators(text)) return InputFormat::csv;
  if (text.starts_with(';') || holds_a_maze(text, legend)) return InputFormat::ascii;
  if (is_header(text, {"type", "height", "width"})) return InputFormat::movingai;
  if (is_header(text, {"version"}) || starts_with_scenario_query(text)) return InputFormat::scen;
  if (is_image(text)) return InputFormat::image;
  if (has_ros_keys(text)) return InputFormat::ros;
  if (named != InputFormat::ascii && named != InputFormat::csv) return named;
  return looks_like_table(text, legend) ? InputFormat::csv : InputFormat::ascii;
}

/// Whether it is all tiles, with a blank between each two or with none.
bool is_row_of_tiles(std::string_view row, const TileSet& tiles) {
  const bool is_spaced = !tiles.knows(' ') && row.find_first_of(" \t") != std::string_view::npos;
  for (bool wants_blank = false; !row.empty(); wants_blank = is_spaced && !wants_blank) {
    const char32_t character = take_character(row).value_or(0);
    if (wants_blank ? character != ' ' && character != '\t' : !tiles.knows(character)) return false;
  }
  return true;
}

/// Whether rows of tiles are also a table that can be read without asking which of its cells are walls or labels.
bool is_plain_table(const std::vector<std::string_view>& rows, const Source& source, const ReadOptions& options) {
  const bool takes_digits = NumberMeanings(options).is_settled();
  const bool may_have_labels = !options.hints.contains("labels");
  const auto is_cell = [](std::string_view field) { return count_characters(field) <= 1 || to_number(field); };
  Table table(source, kTableOfCells);
  const std::size_t width = table.fields_of(rows.front()).size();
  if (may_have_labels && rows.size() > 1 && counts_up(table.fields_of(rows.front()))) return false;
  std::vector<std::string_view> first_column;
  for (const std::string_view row : rows) {
    const std::vector<std::string_view>& fields = table.fields_of(row);
    if (fields.size() != width || !std::ranges::all_of(fields, is_cell) || (width == 1 && !to_number(row)))
      return false;
    if (!takes_digits && row.find_first_of("123456789") != std::string_view::npos) return false;
    first_column.push_back(fields.front());
  }
  return !may_have_labels || !counts_up(first_column);
}

/// An ASCII map may have any name, and tabs between its tiles.
bool is_ascii_map(const Source& source, InputFormat named, const ReadOptions& options) {
  const TileSet tiles(options);
  const bool refuses_zero = !NumberMeanings(options).is_settled() && !options.legend.contains('0');
  std::vector<std::string_view> rows;
  bool may_be_title = true;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::string_view row = trimmed(line);
    if (row.empty() || row.starts_with(';') || row.starts_with("```")) continue;
    const bool is_tiles = is_row_of_tiles(tiles.knows(' ') ? line : row, tiles);
    if (std::exchange(may_be_title, false) && !is_tiles) continue;
    if (!is_tiles || (refuses_zero && row.find('0') != std::string_view::npos)) return false;
    rows.push_back(row);
  }
  return !rows.empty() && (named != InputFormat::csv || !is_plain_table(rows, source, options));
}

MapFile read_text_map(const Source& source, const fs::path& path, const ReadOptions& options) {
  if (options.format) return kReaders.at(static_cast<std::size_t>(*options.format))(source, path, options);
  const ReadOptions merged = options.over_defaults();
  const InputFormat format = detect(source, path, merged.legend);
  refuse_table_lookalike(path, source.text());
  if (format < InputFormat::csv || !is_ascii_map(source, format, merged))
    return kReaders.at(static_cast<std::size_t>(format))(source, path, options);
  MapFile file = read_ascii(source, path, options);
  file.warnings.push_back(fmt::format(
      "read as an ASCII map, since it is rows of tiles; --input-format {} overrides that", kInputFormatNames[format]));
  return file;
}

}  // namespace

Legend ReadOptions::overruled(Legend weaker) const {
  const WallValues floors = parse_hints(hints).floors;
  std::erase_if(weaker, [&](const auto& entry) {
    if (entry.first < '0' || entry.first > '9') return false;
    const double number = entry.first - '0';
    return is_listed(walls, number) || (floors && is_listed(floors, number) == (entry.second == kWall));
  });
  return weaker;
}

ReadOptions ReadOptions::over_defaults() const {
  ReadOptions merged = *this;
  merged.legend.merge(overruled(defaults.legend));
  HintTexts inherited = defaults.hints;
  // Saying which numbers are walls replaces a default about which are floor, and the other way round.
  if (walls) inherited.erase("floor");
  if (!walls && !hints.contains("floor")) merged.walls = defaults.walls;
  merged.hints.merge(inherited);
  merged.legend.merge(merged.overruled(defaults.outer_legend));
  return merged;
}

MapFile read_map(const fs::path& path, const ReadOptions& options) {
  return read_map_bytes(read_bytes(path), path, options);
}

MapFile read_map_bytes(std::string bytes, const fs::path& path, const ReadOptions& options) {
  if (options.format.value_or(InputFormat::image) == InputFormat::image && is_image(bytes))
    return read_picture(bytes, path, options);
  const bool was_told_how = options.format || !options.over_defaults().legend.empty();
  MapFile file;
  read_or_name_format(
      std::move(bytes), path, was_told_how, [&](const Source& source) { file = read_text_map(source, path, options); },
      options.advice_on);
  // They only serve to draw cells one by one, which is not worth a byte a cell on such a map.
  constexpr std::size_t kMostTilesKept = std::size_t{1} << 23;
  if (file.scenario.tiles.size() > kMostTilesKept) {
    file.scenario.tiles.clear();
    file.scenario.tiles.shrink_to_fit();
  }
  return file;
}

FileKind kind_of_file(const fs::path& path) {
  return extension_of(path).kind;
}

MapFile blank_file(std::string name, const ReadOptions& options) {
  return {std::move(name), {.rules = options.defaults.rules}};
}

void MapFile::add_goal(Cell cell) {
  if (goal) other_goals.push_back(cell);
  goal = goal.value_or(cell);
}

Path MapFile::marked_goals() const {
  Path goals = centres_of(other_goals);
  if (goal) goals.insert(goals.begin(), *goal);
  return goals;
}

MapFile with_marked_query(MapFile file) {
  if (!file.start || !file.goal) return file;
  file.scenario.queries.push_back({.start = *file.start, .expect = file.expect});
  file.scenario.queries.back().set_goals(file.marked_goals());
  return file;
}

void warn_if_open(MapFile& file, bool expects_walls) {
  const std::vector<double>& costs = file.scenario.grid.costs();
  if (expects_walls && std::find(costs.begin(), costs.end(), kWall) == costs.end())
    file.warn("no cell matches the choice of walls, so the map has none");
}

}  // namespace pathproof::grid
