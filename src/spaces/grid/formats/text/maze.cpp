#include "spaces/grid/formats/text/maze.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/formats/text/ascii_settings.h"

namespace pathproof::grid {
namespace {

constexpr std::string_view kPosts = "+o";
constexpr std::size_t kMostLinesAbove = 64;

/// Posts of one kind at both ends, and some wall between them.
bool is_top_of_maze(std::string_view line) {
  line = trimmed(line);
  return line.size() >= 3 && line.find_first_of(kPosts) == 0 && line.back() == line.front() &&
         line.find('-') != std::string_view::npos &&
         line.find_first_not_of(std::string("- ") + line.front()) == std::string_view::npos;
}

class MazeReader {
 public:
  /// `rows` begin with the top of the maze.
  MazeReader(const Source& source, std::span<const std::string_view> rows, const TileSet& tiles, MapFile& file)
      : source_(source),
        rows_(rows),
        tiles_(tiles),
        file_(file),
        grid_(file.scenario.grid),
        top_(without_trailing(rows.front())),
        indent_(top_.find_first_of(kPosts)),
        post_(top_[indent_]),
        pitch_(top_.find(post_, indent_ + 1) - indent_) {}

  void read() {
    const std::size_t span = top_.size() - 1 - indent_;
    if (pitch_ < 2 || span % pitch_ != 0) throw out_of_line(top_.substr(top_.size() - 1));
    const auto height = std::ranges::count_if(rows_, [&](std::string_view row) { return is_line_of_posts(row); }) - 1;
    source_.parse_at(top_, [&] { check_grid_size(static_cast<std::int64_t>(span / pitch_), height); });
    grid_ = Grid(static_cast<int>(span / pitch_), static_cast<int>(height));
    int y = -1;
    bool has_cells = false;
    for (const std::string_view line : rows_) {
      const std::string_view row = without_trailing(line);
      if (row.find_first_not_of(" \t") < indent_) throw out_of_line(row);
      if (row.size() > top_.size()) throw out_of_line(row.substr(top_.size()));
      if (is_line_of_posts(row)) {
        read_posts(row, ++y);
        has_cells = false;
      } else if (std::exchange(has_cells, true) || y == grid_.height()) {
        throw source_.error(
            row, "a line of posts is missing here",
            "end the maze with one, put one between each two rows of cells, and start comments with ';'");
      } else {
        read_cells(row, y);
      }
    }
    if (!file_.start && !file_.goal) choose_ends();
  }

 private:
  /// An editor may have trimmed the blanks from its end.
  std::string_view part_of(std::string_view row, std::size_t first, std::size_t count) const {
    return row.substr(std::min(indent_ + first, row.size()), count);
  }

  bool is_line_of_posts(std::string_view row) const { return part_of(row, 0, 1).starts_with(post_); }

  InputError out_of_line(std::string_view at) const {
    return source_.error(at, "this does not line up with the posts of the maze's first line",
                         "give every cell the same width, and use blanks and not tabs");
  }

  /// Either cell may be off the map, and then a gap is a way in or out.
  void set_side(Cell before, Cell after, bool is_wall) {
    const bool is_inner = grid_.contains(before) && grid_.contains(after);
    if (is_wall && is_inner) {
      grid_.add_thin_wall({before, after});
      grid_.add_thin_wall({after, before});
    } else if (!is_wall && !is_inner) {
      gates_.push_back(grid_.contains(before) ? before : after);
    }
  }

  void read_posts(std::string_view row, int y) {
    for (int x = 0; x < grid_.width(); ++x) {
      const std::string_view side = part_of(row, x * pitch_ + 1, pitch_ - 1);
      const bool is_wall = side.size() == pitch_ - 1 && side.find_first_not_of('-') == std::string_view::npos;
      if (!is_wall && side.find_first_not_of(' ') != std::string_view::npos)
        throw source_.error(side, "this is neither a wall nor a gap",
                            "fill all the way between two posts with '-', or with blanks");
      const std::string_view post = part_of(row, (x + 1) * pitch_, 1);
      if (post.find_first_not_of(std::string(" -|.") + post_) != std::string_view::npos) throw out_of_line(post);
      set_side({x, y - 1}, {x, y}, is_wall);
    }
  }

  void read_cells(std::string_view row, int y) {
    for (int x = 0; x <= grid_.width(); ++x) {
      const std::string_view side = part_of(row, x * pitch_, 1);
      if (side.find_first_not_of(" |") != std::string_view::npos) throw out_of_line(side);
      set_side({x - 1, y}, {x, y}, side == "|");
      const std::string_view mark = trimmed(part_of(row, x * pitch_ + 1, pitch_ - 1));
      if (!mark.empty()) source_.parse_at(mark, [&] { read_mark(mark, {x, y}); });
    }
  }

  void read_mark(std::string_view mark, Cell cell) {
    if (mark.find('|') != std::string_view::npos) throw out_of_line(mark);
    const bool is_solid = mark.find_first_not_of('#') == std::string_view::npos;
    if (!is_solid && (mark.size() > 1 || static_cast<unsigned char>(mark[0]) > '~'))
      throw BadValue("a cell of a maze holds one ASCII tile or none", "leave it blank, or put in S, G, # or a digit");
    grid_.set_cost(cell, tiles_.cost_of(mark[0]));
    const TileSet::Role role = tiles_[mark[0]].role;
    if (role == TileSet::Role::start) mark_end(role, cell, file_);
    if (role == TileSet::Role::goal) file_.add_goal(cell);
    if (file_.other_goals.size() >= kMaxGoals)
      throw BadValue(fmt::format("a query may have {} goals", kMaxGoals), "mark fewer");
  }

  /// For a maze that marks neither end.
  void choose_ends() {
    if (gates_.size() == 2 && gates_[0] != gates_[1]) {
      std::tie(file_.start, file_.goal) = std::tie(gates_[0], gates_[1]);
      file_.note("no S or G is marked, so the ends are at the two gaps in the outer wall");
    } else if (gates_.empty() && grid_.width() > 2 && grid_.height() > 2) {
      file_.start = Cell{0, grid_.height() - 1};
      const Cell first{(grid_.width() - 1) / 2, (grid_.height() - 1) / 2};
      for_each_cell(Rect{first, 2 - grid_.width() % 2, 2 - grid_.height() % 2},
                    [&](Cell cell) { file_.add_goal(cell); });
      file_.note("no S or G is marked, so the ends are those of a micromouse: from the bottom left to the centre");
    }
  }

  const Source& source_;
  std::span<const std::string_view> rows_;
  const TileSet& tiles_;
  MapFile& file_;
  Grid& grid_;
  std::string_view top_;
  std::size_t indent_;
  char post_;
  /// From one post to the next.
  std::size_t pitch_;
  /// The cells at gaps in the outer wall.
  std::vector<Cell> gates_;
};

}  // namespace

bool holds_a_maze(std::string_view text, const Legend& legend) {
  for (std::size_t lines = 0; lines < kMostLinesAbove && !text.empty();) {
    const std::string_view line = trimmed(take_line(text));
    if (is_top_of_maze(line)) return !legend.contains(line.front()) && !legend.contains('-') && !legend.contains('|');
    lines += line.starts_with(';') ? 0 : 1;
  }
  return false;
}

void read_maze(const Source& source, std::span<const std::string_view> rows, const TileSet& tiles, MapFile& file) {
  const auto top = std::ranges::find_if(rows, is_top_of_maze);
  for (const std::string_view title : std::span(rows.begin(), top)) {
    if (title.find('|') != std::string_view::npos)
      throw source.error(title, "the maze has no line of posts above this", "draw its top wall, as in +---+---+");
    skip_title(source, title, file);
  }
  MazeReader(source, {top, rows.end()}, tiles, file).read();
}

std::string maze_text(const Grid& grid, std::string_view tiles) {
  const auto is_wall = [&](Cell before, Cell after) {
    return !grid.contains(before) || !grid.contains(after) || grid.has_thin_wall(before, after);
  };
  std::string text;
  for (int y = 0; y <= grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) text += is_wall({x, y - 1}, {x, y}) ? "+---" : "+   ";
    text += "+\n";
    if (y == grid.height()) break;
    for (int x = 0; x < grid.width(); ++x)
      text += fmt::format("{} {} ", is_wall({x - 1, y}, {x, y}) ? '|' : ' ', tiles[grid.index({x, y})]);
    text += "|\n";
  }
  return text;
}

}  // namespace pathproof::grid
