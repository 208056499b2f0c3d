#include <fmt/core.h>

#include <algorithm>

#include "formats/readers.h"
#include "formats/tiles.h"
#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

namespace fs = std::filesystem;

/// The next line that is not blank, trimmed, or an empty view at the end.
std::string_view take_content(std::string_view& rest) {
  while (!rest.empty()) {
    if (const std::string_view line = trimmed(take_line(rest)); !line.empty()) return line;
  }
  return rest;
}

int read_side(const Source& source, std::string_view text, const std::string& what) {
  return static_cast<int>(
      source.parse_at(text, [&] { return parse_whole(text, what, 1, std::numeric_limits<int>::max()); }));
}

/// Returns the width and height.
Cell read_header(const Source& source, std::string_view& rest) {
  const std::string mend = "a map starts with the lines 'type octile', 'height H', 'width W' and 'map'";
  Cell size;
  std::string_view line = take_content(rest);
  std::string_view last_size = line;
  for (; lower_case(line) != "map"; line = take_content(rest)) {
    const std::vector<std::string_view> words = words_of(line);
    const std::string key = words.size() == 2 ? lower_case(words[0]) : "";
    if (key == "type") {
      if (lower_case(words[1]) != "octile")
        throw source.error(words[1], "unknown map type " + in_quotes(words[1]), mend);
    } else if ((key == "width" && size.x == 0) || (key == "height" && size.y == 0)) {
      (key == "width" ? size.x : size.y) = read_side(source, words[1], key);
      last_size = words[1];
    } else {
      throw source.error(line, line.empty() ? "the header ends early" : "this is no line of the header", mend);
    }
  }
  if (size.x == 0 || size.y == 0) throw source.error(line, "the header lacks the width or the height", mend);
  source.parse_at(last_size, [&] { check_grid_size(size.x, size.y); });
  return size;
}

MapFile read_grid(const Source& source, const ReadOptions& options) {
  std::string_view rest = source.text();
  const Cell size = read_header(source, rest);
  std::vector<std::string_view> rows;
  for (std::string_view row = take_content(rest); !row.empty(); row = take_content(rest)) {
    if (std::ssize(rows) == size.y) {
      throw source.error(row, fmt::format("more rows than the height of {}", size.y),
                         "correct the height in the header");
    }
    if (const std::size_t width = count_characters(row); width != static_cast<std::size_t>(size.x)) {
      throw source.error(row.substr(std::min<std::size_t>(row.size(), size.x)),
                         fmt::format("this row has {} tiles, but the width is {}", width, size.x),
                         "correct the row, or the width in the header");
    }
    rows.push_back(row);
  }
  if (std::ssize(rows) < size.y) {
    throw source.error(source.end(), fmt::format("the file ends after {} of {} rows", rows.size(), size.y),
                       "restore the missing rows, or correct the height in the header");
  }
  MapFile file{.heeded = {"legend"}};
  read_tile_rows(rows, TileSet::movingai(options.legend), false, places_in(source), file);
  file.scenario.rules.diagonal = true;
  return file;
}

/// One line of a scenario: bucket, map, and these.
struct Entry {
  enum Field { width, height, start_x, start_y, goal_x, goal_y, length, field_count };

  std::string_view map;
  std::array<std::string_view, field_count> fields;
};

Entry split_entry(const Source& source, std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words.size() < Entry::field_count + 2 || !to_number(words[0])) {
    throw source.error(line, "this is not a query of nine fields",
                       "write: bucket, map, width, height, start x, start y, goal x, goal y, length");
  }
  Entry entry;
  std::copy(words.end() - Entry::field_count, words.end(), entry.fields.begin());
  // The map's name may hold blanks.
  entry.map = trimmed(std::string_view(words[1].data(), entry.fields[0].data()));
  return entry;
}

/// The lines after the version, from the first query on.
std::string_view entries_of(const Source& source) {
  std::string_view rest = source.text();
  const std::vector<std::string_view> words = words_of(take_content(rest));
  if (words.size() != 2 || lower_case(words[0]) != "version") return source.text();
  if (to_number(words[1]) != 1)
    throw source.error(words[1], "unknown scenario version " + in_quotes(words[1]), "use 'version 1'");
  return rest;
}

Query read_query(const Source& source, const Entry& entry, const Grid& grid) {
  const auto whole = [&](Entry::Field field, std::string_view what, int highest) {
    const std::string_view text = entry.fields.at(field);
    return static_cast<int>(source.parse_at(text, [&] { return parse_whole(text, what, 0, highest); }));
  };
  const Cell size{whole(Entry::width, "the width", kMaxSide), whole(Entry::height, "the height", kMaxSide)};
  if (size != Cell{grid.width(), grid.height()}) {
    throw source.error(
        entry.fields[Entry::width],
        fmt::format("this query is for a {}x{} map, but the map is {}x{}", size.x, size.y, grid.width(), grid.height()),
        "put the map that the scenario was made for beside it");
  }
  Query query{{whole(Entry::start_x, "the start's x", size.x - 1), whole(Entry::start_y, "the start's y", size.y - 1)},
              {whole(Entry::goal_x, "the goal's x", size.x - 1), whole(Entry::goal_y, "the goal's y", size.y - 1)}};
  const std::string_view text = entry.fields[Entry::length];
  const double length = source.parse_at(text, [&] { return parse_number(text, "the length", 0, 1e18); });
  query.expect = {.kind = Expectation::Kind::cost, .cost = length, .margin = published_margin(length)};
  if (length == 0 && query.start != query.goal) query.expect = {.kind = Expectation::Kind::unreachable};
  return query;
}

void read_queries(const Source& source, Scenario& scenario) {
  std::string_view rest = entries_of(source);
  std::size_t count = 0;
  for (std::string_view ahead = rest, line = take_content(ahead); !line.empty(); line = take_content(ahead))
    source.parse_at(line, [&] { check_query_count(++count); });
  std::string_view first_map;
  for (std::string_view line = take_content(rest); !line.empty(); line = take_content(rest)) {
    const Entry entry = split_entry(source, line);
    if (first_map.empty()) first_map = entry.map;
    if (entry.map != first_map) {
      throw source.error(
          entry.map,
          fmt::format("this query is on {}, but the first is on {}", in_quotes(entry.map), in_quotes(first_map)),
          "give each map a scenario of its own");
    }
    scenario.queries.push_back(read_query(source, entry, scenario.grid));
    scenario.queries.back().number = scenario.queries.size();
  }
}

std::optional<fs::path> first_file(const std::vector<fs::path>& candidates) {
  for (const fs::path& candidate : candidates) {
    std::error_code ignored;
    if (fs::is_regular_file(candidate, ignored)) return candidate;
  }
  return std::nullopt;
}

/// The map's name in the scenario, and its file.
std::pair<std::string_view, fs::path> find_map(const Source& source, const fs::path& path) {
  std::string_view rest = entries_of(source);
  const std::string_view line = take_content(rest);
  if (line.empty()) throw source.error(source.end(), "the scenario has no queries", "add a line for each query");
  const std::string_view map = split_entry(source, line).map;
  // The folders in a scenario rarely match the real ones.
  const std::string_view name = map.substr(map.find_last_of("/\\") + 1);
  std::vector<fs::path> candidates{path.parent_path() / name, path.parent_path() / map};
  if (path.has_extension()) {
    candidates.push_back(fs::path(path).replace_extension());
    candidates.push_back(fs::path(path).replace_extension(".map"));
  }
  const std::optional<fs::path> found = first_file(candidates);
  if (!found)
    throw source.error(map, "cannot find the map " + in_quotes(name), "put it in the same folder as the scenario");
  return {map, *found};
}

}  // namespace

std::optional<fs::path> map_of_scenario(const fs::path& path) {
  try {
    return find_map(Source::read(path), path).second;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

MapFile read_movingai_map(const Source& source, const fs::path& path, const ReadOptions& options) {
  MapFile file = read_grid(source, options);
  if (!options.wants_queries || path == "-") return file;
  std::vector<fs::path> candidates;
  for (const char* extension : {".scen", ".SCEN"}) {
    candidates.push_back(fs::path(path).concat(extension));
    candidates.push_back(fs::path(path).replace_extension(extension));
  }
  if (const auto scenario = first_file(candidates)) read_queries(Source::read(*scenario), file.scenario);
  return file;
}

MapFile read_movingai_scenario(const Source& source, const fs::path& path, const ReadOptions& options) {
  const auto [map, found] = find_map(source, path);
  MapFile file = read_grid(Source::read(found), options);
  read_queries(source, file.scenario);
  const std::optional<fs::path> namesake = first_file({fs::path(path).replace_extension()});
  if (path.has_extension() && namesake && namesake->filename() != found.filename()) {
    file.warnings.push_back(fmt::format("{}: using {}, which the scenario names, and not {}", source.place(map),
                                        in_quotes(found.string()), in_quotes(namesake->string())));
  }
  return file;
}

}  // namespace pathproof
