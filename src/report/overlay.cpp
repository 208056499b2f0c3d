#include "report/overlay.h"

#include <algorithm>
#include <cmath>

#include "grid/text.h"
#include "report/viewport.h"

namespace pathproof {
namespace {

constexpr int kGap = 4;
/// Narrower than this, a scaled picture shows too little to be worth a neighbour.
constexpr int kNarrowestPanel = 36;

struct Glyph {
  char symbol = ' ';
  Ink ink = Ink::plain;
};

using Picture = std::vector<std::vector<Glyph>>;

Glyph glyph_of_cost(double cost) {
  if (cost == kWall) return {'#', Ink::wall};
  if (cost == 1) return {'.', Ink::faint};
  if (cost < 1) return {',', Ink::cheap};
  return {cost >= 9.5 ? '+' : static_cast<char>('0' + std::max(2L, std::lround(cost))), Ink::dear};
}

/// The file's own character, unless the overlay gives that a meaning.
Glyph glyph_of_cell(const Scenario& scenario, Cell cell) {
  Glyph glyph = glyph_of_cost(scenario.grid.cost(cell));
  const char tile = scenario.tiles.empty() ? '\0' : scenario.tiles[scenario.grid.index(cell)];
  const bool marker = glyph.symbol == '.' && (tile == 's' || tile == 'g');
  if (tile >= ' ' && tile <= '~' && !marker && std::string_view("*oXSG:[").find(tile) == std::string_view::npos)
    glyph.symbol = tile;
  return glyph;
}

/// Wall where most of the block is; otherwise the mean cost of its open cells.
Glyph glyph_of_block(const Grid& grid, const Rect& view, Cell corner, Cell size) {
  int walls = 0;
  int open = 0;
  double total = 0;
  for (Cell cell = corner; cell.y < corner.y + size.y; ++cell.y) {
    for (cell.x = corner.x; cell.x < corner.x + size.x && view.contains(cell); ++cell.x) {
      ++(grid.is_open(cell) ? open : walls);
      total += grid.cost(cell);
    }
  }
  return glyph_of_cost(walls >= open ? kWall : total / open);
}

Picture draw_ground(const Scenario& scenario, const Viewport& view) {
  Picture picture(view.rows(), std::vector<Glyph>(view.columns()));
  for (int row = 0; row < view.rows(); ++row) {
    for (int column = 0; column < view.columns(); ++column) {
      const Cell corner = view.area.origin + Cell{column * view.scale.x, row * view.scale.y};
      picture[row][column] = view.is_scaled() ? glyph_of_block(scenario.grid, view.area, corner, view.scale)
                                              : glyph_of_cell(scenario, corner);
    }
  }
  return picture;
}

/// The cells that a path crosses, which are the ones that it is charged for. It may be illegal in any way.
std::vector<Cell> cells_along(std::span<const Point> path, const Grid& grid) {
  std::vector<Cell> cells;
  std::optional<Cell> last;
  for (const Point point : path) {
    if (!(point.x > -0.5 && point.y > -0.5 && point.x < grid.width() - 0.5 && point.y < grid.height() - 0.5)) {
      last.reset();
      continue;
    }
    const Cell end = cell_at({std::round(point.x), std::round(point.y)});
    Cell cell = last.value_or(end);
    const Cell line = end - cell;
    for (int lead = std::abs(line.x) - std::abs(line.y); cell != end; cells.push_back(cell)) {
      const Cell step{lead >= 0 ? std::clamp(line.x, -1, 1) : 0, lead <= 0 ? std::clamp(line.y, -1, 1) : 0};
      lead += 2 * (std::abs(step.y * line.x) - std::abs(step.x * line.y));
      cell = cell + step;
    }
    if (!last) cells.push_back(end);
    last = end;
  }
  return cells;
}

Picture draw_panel(Picture picture, const Viewport& view, const Query& query, const Panel& panel,
                   std::span<const Cell> route) {
  const auto put = [&](Cell cell, Glyph glyph) {
    if (!view.area.contains(cell)) return;
    picture[(cell.y - view.area.origin.y) / view.scale.y][(cell.x - view.area.origin.x) / view.scale.x] = glyph;
  };
  for (const Cell cell : panel.expanded) put(cell, {'o', Ink::expanded});
  for (const Cell cell : route) put(cell, {'*', Ink::path});
  put(query.goal, {'G', Ink::end});
  put(query.start, {'S', Ink::end});
  if (panel.mark) put(*panel.mark, {'X', Ink::mark});
  return picture;
}

std::string paint_row(const std::vector<Glyph>& row, const Screen& screen) {
  std::string line;
  for (std::size_t begin = 0, end = 0; begin < row.size(); begin = end) {
    std::string run;
    for (; end < row.size() && row[end].ink == row[begin].ink; ++end) run += row[end].symbol;
    line += screen.paint(run, row[begin].ink);
  }
  return line;
}

class PanelRow {
 public:
  PanelRow(const Scenario& scenario, const Query& query, std::span<const Panel> panels, const Screen& screen)
      : scenario_(scenario), query_(query), panels_(panels), screen_(screen) {
    for (const Panel& panel : panels) routes_.push_back(cells_along(panel.path, scenario.grid));
  }

  std::vector<Cell> everything_drawn() const {
    std::vector<Cell> cells{query_.start, query_.goal};
    for (std::size_t i = 0; i < panels_.size(); ++i) {
      cells.insert(cells.end(), routes_[i].begin(), routes_[i].end());
      cells.insert(cells.end(), panels_[i].expanded.begin(), panels_[i].expanded.end());
      if (const std::optional<Cell> mark = panels_[i].mark) cells.push_back(*mark);
    }
    return cells;
  }

  void print(std::ostream& out, const Viewport& view) const {
    const Picture ground = draw_ground(scenario_, view);
    int width = view.columns();
    for (const Panel& panel : panels_) width = std::max(width, static_cast<int>(count_characters(panel.title)));
    const auto abreast = static_cast<std::size_t>(std::max(1, (screen_.columns + kGap) / (width + kGap)));
    for (std::size_t first = 0; first < panels_.size(); first += abreast) {
      std::vector<std::string> lines(view.rows() + 1);
      for (std::size_t i = first; i < std::min(first + abreast, panels_.size()); ++i) {
        const Picture picture = draw_panel(ground, view, query_, panels_[i], routes_[i]);
        if (i > first) lines[0].append(width + kGap - count_characters(panels_[i - 1].title), ' ');
        lines[0] += screen_.paint(panels_[i].title, Ink::bold);
        for (int row = 0; row < view.rows(); ++row) {
          lines[row + 1] +=
              std::string(i > first ? width + kGap - view.columns() : 0, ' ') + paint_row(picture[row], screen_);
        }
      }
      if (first > 0) out << '\n';
      for (const std::string& line : lines) out << line << '\n';
    }
    if (const std::string note = describe(view, scenario_.grid); !note.empty())
      out << screen_.paint(note, Ink::faint) << '\n';
    out << '\n';
  }

 private:
  const Scenario& scenario_;
  const Query& query_;
  std::span<const Panel> panels_;
  const Screen& screen_;
  std::vector<std::vector<Cell>> routes_;
};

}  // namespace

void draw_panels(std::ostream& out, const Scenario& scenario, const Query& query, std::span<const Panel> panels,
                 const Screen& screen) {
  const PanelRow row(scenario, query, panels, screen);
  const std::vector<Cell> focus = row.everything_drawn();
  const int rows = std::max(screen.rows - 2, 5);
  const int columns = std::max(screen.columns, 10);
  const int half = (columns - kGap) / 2;
  Viewport view = fit_viewport(scenario.grid, focus, columns, rows);
  if (panels.size() > 1 && half >= kNarrowestPanel) {
    const Viewport narrow = fit_viewport(scenario.grid, focus, half, rows);
    if (view.is_scaled() || !narrow.is_scaled()) view = narrow;
  }
  row.print(out, view);
  if (const std::optional<Cell> mark = panels.front().mark; mark && view.is_scaled()) {
    row.print(out, fit_viewport(scenario.grid, {&*mark, 1}, std::max(half, 10), std::min(rows, 13)));
  }
}

}  // namespace pathproof
