#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/formats/readers.h"
#include "spaces/grid/formats/text/ascii_settings.h"
#include "spaces/grid/formats/text/maze.h"
#include "spaces/grid/formats/text/tiles.h"

namespace pathproof::grid {
namespace {

using Rows = std::vector<std::string_view>;

/// Longer lines are not searched for a setting, which keeps large maps quick to read.
constexpr std::size_t kLongestTitle = 256;

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

bool is_all_tiles(std::string_view row, const TileSet& tiles) {
  return std::ranges::all_of(row, [&](char byte) { return tiles.knows(static_cast<unsigned char>(byte)); });
}

/// Where the legend makes `;` a tile, a comment needs a blank after it, and some character that is no tile.
bool is_map_comment(std::string_view content, const TileSet& tiles) {
  if (!content.starts_with(';') || !tiles.knows(';')) return content.starts_with(';');
  if (!content.starts_with("; ")) return false;
  while (!content.empty()) {
    const char32_t character = take_character(content).value_or(0);
    if (character != ' ' && !tiles.knows(character)) return true;
  }
  return false;
}

/// The lines that may hold tiles. The settings in comments go to `file`.
Rows collect_rows(const Source& source, const TileSet& tiles, MapFile& file) {
  AsciiSettings settings(source, file);
  Rows rows;
  int fences = 0;
  bool follows_gap = false;
  bool has_warned_of_gap = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::string_view content = trimmed(line);
    if (is_map_comment(content, tiles)) {
      settings.read(content.substr(1));
    } else if (content.starts_with("```") && !tiles.knows('`')) {
      refuse_setting(source, content);
      ++fences;
    } else if (tiles.knows(' ') ? line.empty() : content.empty()) {
      // An editor may have trimmed a row of blanks.
      follows_gap = follows_gap || (tiles.knows(' ') && !rows.empty());
    } else {
      if (follows_gap && !std::exchange(has_warned_of_gap, true))
        file.warnings.push_back(source.place(line) +
                                ": the empty line above was skipped; if it is a row, put a space on it");
      if (content.size() <= kLongestTitle && !is_all_tiles(content, tiles)) refuse_setting(source, content);
      if (fences > 1)
        throw source.error(content, "text after the closing fence",
                           "keep one map in a file, and start comments with ';'");
      rows.push_back(tiles.knows(' ') ? line : without_trailing(line));
    }
    // Stop early, so that a file of short lines cannot fill the memory. One more row may be a title.
    if (std::ssize(rows) > kMaxSide + 1) source.parse_at(line, refuse_long_side);
  }
  return rows;
}

bool starts_with_title(const Rows& rows, const TileSet& tiles) {
  if (rows.size() < 2) return false;
  const auto width_of = [&](std::string_view row) { return count_characters(tiles.knows(' ') ? row : trimmed(row)); };
  std::size_t grid_width = 0;
  for (std::size_t y = 1; y < rows.size(); ++y) grid_width = std::max(grid_width, width_of(rows[y]));
  if (width_of(rows[0]) == grid_width) return false;
  int balance = 0;
  for (std::string_view rest = rows[0]; !rest.empty();) {
    const char32_t character = take_character(rest).value_or(0);
    if (character != ' ' && character != '\t') balance += tiles.knows(character) ? -1 : 1;
  }
  return balance > 0;
}

/// Whether the first row may give the number of rows or of columns, or both, as in the input of a programming contest.
bool starts_with_size(const Rows& rows, std::size_t width) {
  const std::vector<std::string_view> words = words_of(rows[0].substr(0, kLongestTitle));
  const auto is_side = [&](std::string_view word) {
    return word == std::to_string(rows.size() - 1) || word == std::to_string(width);
  };
  return rows.size() > 1 && !words.empty() && words.size() <= 2 && std::ranges::all_of(words, is_side);
}

/// Whether its digits count up from 0 or 1, as the numbers of columns or rows do.
bool is_ruler(std::string digits) {
  std::erase(digits, ' ');
  if (digits.size() < 3 || (digits[0] != '0' && digits[0] != '1')) return false;
  const auto is_gap = [](char left, char right) { return right != (left == '9' ? '0' : left + 1); };
  return std::ranges::adjacent_find(digits, is_gap) == digits.end();
}

void warn_of_rulers(const Source& source, const Rows& rows, MapFile& file) {
  for (const std::string_view row : {rows.front(), rows.back()}) {
    if (rows.size() == 1 || !is_ruler(std::string(row))) continue;
    file.warnings.push_back(fmt::format(
        "{}: this was read as a row of tiles; if it numbers the columns, start it with ';'", source.place(row)));
  }
  std::string left;
  std::string right;
  for (const std::string_view row : rows) {
    left += trimmed(row).substr(0, 1);
    right += row.back();
  }
  if (file.scenario.grid.width() > 1 && (is_ruler(left) || is_ruler(right)))
    file.warn("the {} column was read as tiles; if it numbers the rows, remove it", is_ruler(left) ? "first" : "last");
}

/// Such rows are also good tiles, so they stay in the map.
void warn_of_doubtful_rows(const Source& source, const Rows& rows, bool has_blanks_between, MapFile& file) {
  const std::size_t letters = count_characters(rows.back());
  if (starts_with_size(rows, has_blanks_between ? (letters + 1) / 2 : letters)) {
    file.warnings.push_back(fmt::format("{}: {} was read as a row of tiles; if it is the map's size, start it with ';'",
                                        source.place(rows[0]), in_quotes(rows[0])));
  }
  const auto is_fence = [&](std::string_view row) {
    return row.size() >= 3 && row.find_first_not_of('~') == std::string_view::npos &&
           (row.size() == 3 || std::ssize(row) < file.scenario.grid.width());
  };
  if (rows.size() > 1 && is_fence(rows.back()) && rows[0] == rows.back()) {
    file.warnings.push_back(fmt::format("{}: {} was read as a row of tiles; if it is a Markdown fence, write ```",
                                        source.place(rows.back()), in_quotes(rows.back())));
  }
}

void remove_common_indent(Rows& rows) {
  std::size_t common = indent_of(rows[0]);
  for (const std::string_view row : rows) common = std::min(common, indent_of(row));
  for (std::string_view& row : rows) row.remove_prefix(common);
}

/// Whether single blanks stand between all tiles.
bool is_spaced(const Rows& rows) {
  for (std::string_view rest : rows) {
    for (bool wants_blank = false; !rest.empty(); wants_blank = !wants_blank) {
      if ((indent_of(rest.substr(0, 1)) == 1) != wants_blank) return false;
      take_character(rest);
    }
  }
  return true;
}

/// Hexes are often typed as they lie: with a blank between the tiles, and one before every other row.
void remove_hex_indent(const Source& source, Rows& rows, MapFile& file) {
  const std::size_t first = indent_of(rows[0]);
  Rows flush;
  for (const std::string_view row : rows) {
    if (indent_of(row) != (first + flush.size()) % 2) return;
    flush.push_back(row.substr(indent_of(row)));
  }
  if (rows.size() < 2 || !is_spaced(flush)) return;
  const Hex drawn = hex_layout(false, first == 0);
  Hex& stated = file.scenario.rules.hex;
  if (stated == Hex::none)
    file.note("every other row is indented, so the cells are hexes in the layout {}", kHexNames[drawn]);
  if (stated != Hex::none && stated != drawn) {
    throw source.error(
        rows[1 - first],
        fmt::format("the rows are indented as in {}, but hex is {}", kHexNames[drawn], kHexNames[stated]),
        "change the setting, or indent no row");
  }
  stated = drawn;
  rows = std::move(flush);
}

}  // namespace

MapFile read_ascii(const Source& source, const std::filesystem::path& /*path*/, const ReadOptions& options) {
  const TileSet tiles(options.over_defaults());
  MapFile file = blank_file(source.name(), options);
  Rows rows = collect_rows(source, tiles, file);
  if (rows.empty()) throw source.error(source.end(), "the map has no cells", "add rows of tiles, such as S..#.G");

  if (holds_a_maze(source.text(), options.over_defaults().legend)) {
    read_maze(source, rows, tiles, file);
    return with_marked_query(std::move(file));
  }
  if (starts_with_title(rows, tiles)) {
    skip_title(source, rows[0], file);
    rows.erase(rows.begin());
  }
  if (!tiles.knows(' ')) {
    remove_common_indent(rows);
    remove_hex_indent(source, rows, file);
  }
  const bool has_blanks_between = !tiles.knows(' ') && is_spaced(rows);
  read_tile_rows(rows, tiles, has_blanks_between, places_in(source), file);
  warn_of_doubtful_rows(source, rows, has_blanks_between, file);
  warn_of_rulers(source, rows, file);
  return with_marked_query(std::move(file));
}

}  // namespace pathproof::grid
