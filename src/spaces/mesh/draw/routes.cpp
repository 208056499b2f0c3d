// Routes in the terminal.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "report/text/widths.h"
#include "spaces/mesh/draw/canvas.h"
#include "spaces/mesh/draw/draw.h"
#include "spaces/mesh/draw/window.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kMostFloorsPrinted = 4;
constexpr std::size_t kMostPointsListed = 12;
/// With more polygons than this in view, the place of a fault gets a close-up.
constexpr std::size_t kMostPolygonsLegible = 300;

Path focus_of_panels(const Query& query, std::span<const Panel> panels) {
  Path focus = query.ends();
  // The first panel has the port's path, which a scene expects after the reference's.
  for (auto panel = panels.rbegin(); panel != panels.rend(); ++panel)
    focus.insert(focus.end(), panel->path.begin(), panel->path.end());
  for (const Panel& panel : panels) focus.insert(focus.end(), panel.expanded.begin(), panel.expanded.end());
  return focus;
}

/// A character is about twice as tall as it is wide. The corners of the box fall in the middles of characters.
Raster raster_to_fit(const Box& box, int columns, int rows) {
  const Flat size = box.high - box.low;
  const double width = std::max(size.x / (columns - 1), size.z / (rows - 1) / 2);
  const int across = std::max(1, static_cast<int>(std::lround(size.x / width)));
  const int down = std::max(1, static_cast<int>(std::lround(size.z / width / 2)));
  const Flat half{size.x / across / 2, size.z / down / 2};
  return {{box.low - half, box.high + half}, across + 1, down + 1};
}

class RoutePrinter {
 public:
  RoutePrinter(std::ostream& out, const Mesh& mesh, const Query& query, std::span<const Panel> panels,
               const Screen& screen)
      : out_(out),
        query_(query),
        panels_(panels),
        screen_(screen),
        scene_(mesh, focus_of_panels(query, panels), kMostFloorsPrinted) {
    for (const Panel& panel : panels) strides_.push_back(scene_.strides_of(panel.path));
    constexpr int kNarrowest = 24;
    const int half = (screen.columns - kCanvasGap) / 2;
    const bool is_shared = (panels.size() > 1 || scene_.floors().size() > 1) && half >= kNarrowest;
    room_ = std::max(is_shared ? half : screen.columns, 2);
  }

  void print() {
    const auto floors = static_cast<Index>(scene_.floors().size());
    const bool is_crowded = scene_.mesh().polygons.size() > kMostPolygonsLegible;
    const int most_rows = (is_crowded ? 32 : 20) / (floors > 1 ? 4 : 3) * 3;
    const Raster raster = raster_to_fit(scene_.window(), std::min(room_, is_crowded ? 96 : 56),
                                        std::clamp(screen_.rows - 8, 6, most_rows));
    std::vector<TextPicture> pictures;
    for (Index floor = 0; floor < floors; ++floor) {
      add_pictures(floor, raster, pictures);
      if (panels_.size() == 1 && floor + 1 < floors) continue;
      print_side_by_side(out_, std::exchange(pictures, {}), screen_);
      if (floor + 1 < floors) out_ << '\n';
    }
    print_legend();
    if (is_crowded) print_close_up();
    for (const Panel& panel : panels_) list_points(panel);
    out_ << '\n';
  }

 private:
  void add_pictures(Index floor, const Raster& raster, std::vector<TextPicture>& pictures) {
    const std::string& label = scene_.floors()[floor].label;
    for (std::size_t i = 0; i < panels_.size(); ++i) {
      pictures.push_back({shortened(panels_[i].title + (label.empty() ? "" : "; " + label), room_),
                          floor_in_glyphs(scene_, floor, raster, query_, panels_[i], strides_[i])});
      for (const std::vector<Glyph>& row : pictures.back().rows) {
        for (const Glyph glyph : row) is_printed_.at(glyph.symbol) = true;
      }
    }
  }

  void print_lines(const std::vector<std::string>& items, Ink ink) {
    for (const std::string& line : wrapped(items, std::max(screen_.columns, 8)))
      out_ << screen_.paint(line, ink) << '\n';
  }

  std::string window_text(const Box& box) const {
    return describe_window(box, scene_.mesh().is_flat(), scene_.mesh().up);
  }

  void print_legend() {
    constexpr std::array<std::string_view, 7> kMeanings{
        ". ground", "* path", "o expanded", "X the fault", "= way to another storey", "@ link from", "% link to"};
    std::vector<std::string> items{"from above:", window_text(scene_.window()) + ';'};
    for (const std::string_view meaning : kMeanings) {
      if (is_printed_.at(meaning.front())) items.push_back(std::string(meaning) + ',');
    }
    items.back().pop_back();
    print_lines(items, Ink::faint);
  }

  void print_close_up() {
    const std::optional<Place> mark = panels_.front().mark;
    if (!mark || !scene_.window().meets(Box::around(in_plan(*mark), 0)) || std::isnan(mark->x + mark->z)) return;
    const double reach = longer_side(scene_.window()) / 16;
    const Box box{in_plan(*mark) - Flat{reach, reach / 1.5}, in_plan(*mark) + Flat{reach, reach / 1.5}};
    std::vector<TextPicture> pictures;
    add_pictures(scene_.floor_of_mark(*mark), raster_to_fit(box, std::min(room_, 40), 13), pictures);
    out_ << '\n';
    print_side_by_side(out_, pictures, screen_);
    print_lines({"close-up:", window_text(box)}, Ink::faint);
  }

  void list_points(const Panel& panel) {
    if (panel.path.empty() || panel.path.size() > kMostPointsListed) return;
    std::vector<std::string> items{panel.title.substr(0, panel.title.find(',')) + ':'};
    const bool is_flat = scene_.mesh().is_flat();
    for (const Place point : panel.path) items.push_back(name_of_point(point, is_flat, scene_.mesh().up));
    print_lines(items, Ink::plain);
  }

  std::ostream& out_;
  const Query& query_;
  std::span<const Panel> panels_;
  Screen screen_;
  Scene scene_;
  std::vector<std::vector<Stride>> strides_;
  /// The columns that one picture may take.
  int room_ = 0;
  /// By ASCII code.
  std::array<bool, 128> is_printed_{};
};

}  // namespace

void draw_routes(std::ostream& out, const Mesh& mesh, const Query& query, std::span<const Panel> panels,
                 const Screen& screen) {
  if (!panels.empty()) RoutePrinter(out, mesh, query, panels, screen).print();
}

}  // namespace pathproof::mesh
