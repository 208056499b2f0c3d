// Routes in the terminal.
#include <fmt/format.h>
#include <algorithm>

#include "base/text.h"
#include "spaces/graph/draw/draw.h"
#include "spaces/graph/draw/route_rows.h"
#include "spaces/graph/draw/words.h"

namespace pathproof::graph {
namespace {

constexpr std::size_t kNarrowestScreen = 24;
constexpr std::size_t kNarrowestName = 6;
constexpr std::size_t kWidestName = 40;
/// Before each name there is room for the sign of a bad step, and after it a gap.
constexpr std::size_t kCellPadding = 4;
constexpr std::size_t kColumnGap = 3;
/// The titles, the key to the sign, the empty line and the report's verdict.
constexpr int kRowsAroundTheTable = 5;

std::string padded(const std::string& text, std::size_t columns) {
  return text + std::string(columns - std::min(columns, columns_of(text)), ' ');
}

class RoutePrinter {
 public:
  RoutePrinter(std::ostream& out, const Graph& graph, const Query& query, std::span<const Panel> panels,
               const Screen& screen)
      : out_(out),
        graph_(graph),
        panels_(panels),
        screen_(screen),
        columns_(std::max(static_cast<std::size_t>(std::max(screen.columns, 0)), kNarrowestScreen)),
        share_of_rows_(static_cast<std::size_t>(std::max(screen.rows / 25, 0))) {
    for (const Panel& panel : panels) routes_.emplace_back(graph, query, panel);
  }

  void print() {
    if (panels_.front().area) {
      for (const Panel& panel : panels_) print_places({panel.title + ':'}, panel.area.value());
    } else if (panels_.size() < 2 || !print_table()) {
      for (std::size_t i = 0; i < panels_.size(); ++i) print_in_a_line(panels_[i], routes_[i]);
    }
    if (std::ranges::any_of(routes_, [](const PricedRoute& route) { return route.bad_step.has_value(); }))
      out_ << screen_.paint("!", Ink::mark) << " the first bad step\n";
    for (const Panel& panel : panels_) print_expanded(panel);
    out_ << '\n';
  }

 private:
  struct ColumnWidths {
    std::size_t name = 0;
    std::size_t cost = 0;
    std::size_t whole = 0;
  };

  std::string cost_at(const PricedRoute& route, std::size_t step) const {
    if (step < route.costs_so_far.size()) return cost_words(route.costs_so_far[step]);
    if (!graph_.node_at(route.path[step])) return "no node";
    return step == route.costs_so_far.size() ? "no edge" : "-";
  }

  /// None if the screen is too narrow.
  std::optional<ColumnWidths> measure(const std::vector<RouteRow>& rows, std::size_t route) const {
    ColumnWidths widths;
    for (const RouteRow& row : rows) {
      if (row.steps.empty() || !row.steps[route]) continue;
      const Place place = routes_[route].path[*row.steps[route]];
      widths.name = std::max(widths.name, columns_of(short_name(graph_, place, kWidestName)));
      widths.cost = std::max(widths.cost, cost_at(routes_[route], *row.steps[route]).size());
    }
    const std::size_t room = (columns_ + kColumnGap) / routes_.size();
    const std::size_t fixed = widths.cost + kCellPadding + kColumnGap;
    if (room < fixed + std::min(widths.name, kNarrowestName) || room < 14) return std::nullopt;
    widths.name = std::min(widths.name, room - fixed);
    const std::size_t title = 2 + std::max<std::size_t>(columns_of(panels_[route].title), 9) + kColumnGap;
    widths.whole = std::min(room, std::max(widths.name + fixed, title));
    return widths;
  }

  std::string cell(const RouteRow& row, std::size_t index, const ColumnWidths& widths, bool is_first_row) const {
    const PricedRoute& route = routes_[index];
    if (!row.steps[index]) return padded(is_first_row && route.path.empty() ? "  (no route)" : "", widths.whole);
    const std::size_t step = *row.steps[index];
    const bool is_bad = step == route.bad_step;
    const std::string text =
        fmt::format("{}  {:>{}}", padded(short_name(graph_, route.path[step], widths.name), widths.name),
                    cost_at(route, step), widths.cost);
    const Ink ink = row.kind == RouteRow::Kind::shared ? Ink::plain : Ink::path;
    return (is_bad ? screen_.paint("!", Ink::mark) : " ") + ' ' + screen_.paint(text, is_bad ? Ink::bad : ink) +
           std::string(widths.whole - 2 - columns_of(text), ' ');
  }

  static std::string remark_for(const RouteRow& row) {
    if (row.kind == RouteRow::Kind::parting) return "-- the routes part";
    if (row.kind == RouteRow::Kind::meeting) return "-- they meet";
    return fmt::format("... {} {}", row.hidden, row.kind == RouteRow::Kind::fold ? "more rows" : "in common");
  }

  bool print_table() {
    const auto most_rows = static_cast<std::size_t>(std::max(screen_.rows - kRowsAroundTheTable, 1));
    std::vector<RouteRow> rows =
        folded_rows(aligned_rows(routes_), routes_, std::max<std::size_t>(share_of_rows_, 6), most_rows);
    if (rows.empty()) rows.push_back({.steps = std::vector<std::optional<std::size_t>>(routes_.size())});
    std::vector<ColumnWidths> widths;
    std::string titles;
    for (std::size_t i = 0; i < routes_.size(); ++i) {
      const std::optional<ColumnWidths> measured = measure(rows, i);
      if (!measured) return false;
      widths.push_back(*measured);
      const std::string title = shortened(panels_[i].title, measured->whole - 2 - kColumnGap);
      titles += "  " + screen_.paint(title, Ink::bold) + std::string(measured->whole - 2 - columns_of(title), ' ');
    }
    print_trimmed(titles);
    for (const RouteRow& row : rows) {
      std::string line = row.steps.empty() ? "  " + screen_.paint(remark_for(row), Ink::faint) : "";
      for (std::size_t i = 0; i < row.steps.size(); ++i) line += cell(row, i, widths[i], &row == rows.data());
      print_trimmed(line);
    }
    return true;
  }

  /// Prints `list(count)` for as large a count as fits into these lines.
  template <class List>
  void print_as_many_as_fit(std::size_t all, std::size_t most_lines, List list) {
    std::size_t count = std::min(all, most_lines * columns_);
    while (count > 0 && wrapped(list(count), columns_).size() > most_lines) count -= 1 + count / 8;
    for (const std::string& line : wrapped(list(count), columns_)) out_ << line << '\n';
  }

  void print_in_a_line(const Panel& panel, const PricedRoute& route) {
    const std::vector<RouteRow> rows = aligned_rows({&route, 1});
    print_as_many_as_fit(rows.size(), std::max<std::size_t>(share_of_rows_, 4), [&](std::size_t count) {
      std::vector<std::string> items{panel.title + ':'};
      if (rows.empty()) items.emplace_back("no route to show");
      for (const RouteRow& row : folded_rows(rows, {&route, 1}, rows.size(), count)) {
        const std::string arrow = items.size() > 1 ? "-> " : "";
        if (row.steps.empty()) {
          items.push_back(fmt::format("{}... {} more", arrow, row.hidden));
          continue;
        }
        const std::size_t step = *row.steps[0];
        items.push_back(fmt::format("{}{}{}{}", arrow, step == route.bad_step ? "! " : "",
                                    short_name(graph_, route.path[step], std::min(kWidestName, columns_ / 3)),
                                    step == 0 && !route.costs_so_far.empty() ? "" : " (" + cost_at(route, step) + ')'));
      }
      return items;
    });
  }

  void print_expanded(const Panel& panel) {
    if (panel.expanded.empty()) return;
    // A title goes on with figures after the solver's name.
    print_places({panel.title.substr(0, panel.title.find_first_of(",:")), "expanded",
                  counted(panel.expanded.size(), "node", "nodes") + ':'},
                 panel.expanded);
  }

  /// The last word of the heading ends in a colon.
  void print_places(const std::vector<std::string>& heading, std::span<const Place> places) {
    const std::size_t all = places.size();
    print_as_many_as_fit(all, std::max<std::size_t>(share_of_rows_ / 4, 2), [&](std::size_t count) {
      std::vector<std::string> items = heading;
      if (count == 0) items.back().pop_back();
      for (std::size_t i = 0; i < count; ++i) items.push_back(short_name(graph_, places[i]) + (i + 1 < all ? "," : ""));
      if (count > 0 && count < all) items.push_back(fmt::format("and {} more", all - count));
      return items;
    });
  }

  void print_trimmed(std::string_view line) { out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n'; }

  std::ostream& out_;
  const Graph& graph_;
  std::span<const Panel> panels_;
  const Screen& screen_;
  std::size_t columns_;
  /// What a part of little interest may take. It grows with the screen, so that --whole-map shows more.
  std::size_t share_of_rows_;
  std::vector<PricedRoute> routes_;
};

}  // namespace

void draw_routes(std::ostream& out, const Graph& graph, const Query& query, std::span<const Panel> panels,
                 const Screen& screen) {
  RoutePrinter(out, graph, query, panels, screen).print();
}

}  // namespace pathproof::graph
