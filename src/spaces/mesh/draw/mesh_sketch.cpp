#include <fmt/format.h>

#include <set>

#include "report/picture.h"
#include "spaces/mesh/draw/draw.h"
#include "spaces/mesh/draw/ground_shapes.h"
#include "spaces/mesh/draw/window.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kMostPanels = 9;
constexpr std::size_t kMostBendsDotted = 60;

/// Finer for a crowded picture, and for one of a whole level, which gets a whole page.
double pen_for(const Scene& scene, bool has_focus) {
  const double crowding = std::sqrt(static_cast<double>(scene.mesh().polygons.size() * scene.floors().size()));
  return std::clamp(7 / crowding, 0.1, 0.45) * (has_focus ? 1 : 0.7);
}

class MeshSketch final : public Sketch {
 public:
  MeshSketch(const Mesh& mesh, std::span<const Place> focus)
      : scene_(mesh, focus, kMostPanels),
        page_(scene_, shows_coordinates(scene_) && scene_.floors().size() <= 4 ? 6 : 2.5),
        pen_(pen_for(scene_, !focus.empty())),
        sign_radius_(focus.empty() ? 1.3 : (scene_.floors().size() > 1 ? 1.8 : 2.2)) {
    for (const Place end : focus.first(std::min<std::size_t>(focus.size(), 2))) {
      if (const std::optional<Place> point = tamed(end, scene_.window())) ends_.push_back(*point);
    }
  }

  View view() const override { return page_.view(); }
  std::string ground() const override { return ground_shapes(scene_, page_, pen_, ends_); }
  Key key() const override { return key_to_ground(scene_); }

  std::string areas(std::span<const Place> places, std::string_view colour) const override {
    std::set<Index> polygons;
    for (const Place place : places)
      std::ranges::copy(scene_.polygons_at(place), std::inserter(polygons, polygons.end()));
    std::string data;
    for (Index floor = 0; floor < scene_.floors().size(); ++floor) {
      std::vector<Index> here;
      std::ranges::copy_if(polygons, std::back_inserter(here),
                           [&](Index one) { return scene_.floor_of(one) == floor; });
      data += page_.areas(floor, here);
    }
    return filled(data, colour);
  }

  /// In each panel, what runs on other storeys is a thin dotted line, so that the eye can follow the whole path.
  std::string line(const Path& path, std::string_view colour, double thickness, double opacity) const override {
    const std::vector<Stride> strides = scene_.strides_of(path);
    if (strides.empty()) return "";
    const double width = thickness * (0.3 + 0.7 * pen_);
    std::string shapes;
    for (Index floor = 0; floor < scene_.floors().size(); ++floor) {
      std::vector<Segment> walked;
      std::vector<Segment> jumped;
      std::vector<Segment> elsewhere;
      for (const Stride& stride : strides) {
        const bool is_here = stride.storey == floor || stride.last_storey == floor;
        std::vector<Segment>& own = stride.is_link ? jumped : walked;
        (is_here ? own : elsewhere).push_back({in_plan(stride.from), in_plan(stride.to)});
      }
      shapes += stroked(page_.lines(floor, elsewhere), colour, 0.25, R"( stroke-dasharray="0.1 0.9")") +
                stroked(page_.lines(floor, jumped), colour, width, R"( stroke-dasharray="1 2")") +
                stroked(page_.lines(floor, walked), colour, width);
    }
    // A bend can be too slight to see, and still be what is wrong.
    if (path.size() <= kMostBendsDotted) shapes += dots(bends_of(path, strides), 0.3 + width / 2, colour);
    return fmt::format(R"(<g opacity="{}">{}</g>)", opacity, shapes);
  }

  std::string sign(Place place, std::string_view letter) const override {
    const Index floor = scene_.floor_at(place);
    const std::optional<PagePoint> point = spot(floor == kNone ? 0 : floor, place);
    return point ? sign_at(point->x, point->y, sign_radius_, letter) : "";
  }

  std::string ring(Place place, std::string_view colour, double size) const override {
    const std::optional<PagePoint> point = spot(scene_.floor_of_mark(place), place);
    return point ? ring_at(point->x, point->y, 1.5 * sign_radius_ * size, colour) : "";
  }

 private:
  /// Rounded, since it is written in full.
  std::optional<PagePoint> spot(Index floor, Place place) const {
    const std::optional<Place> point = tamed(place, scene_.window());
    if (!point) return std::nullopt;
    const PagePoint exact = page_.at(floor, in_plan(*point));
    return PagePoint{std::round(exact.x * 100) / 100, std::round(exact.y * 100) / 100};
  }

  std::vector<PagePoint> bends_of(const Path& path, const std::vector<Stride>& strides) const {
    std::vector<PagePoint> bends;
    for (const Stride& stride : strides) {
      if (stride.last_storey != kNone && std::ranges::find(path, stride.to) != path.end())
        bends.push_back(page_.at(stride.last_storey, in_plan(stride.to)));
    }
    return bends;
  }

  Scene scene_;
  Page page_;
  double pen_;
  double sign_radius_;
  Path ends_;
};

}  // namespace

std::unique_ptr<Sketch> sketch_of(const Mesh& mesh, std::span<const Place> focus) {
  return std::make_unique<MeshSketch>(mesh, focus);
}

}  // namespace pathproof::mesh
