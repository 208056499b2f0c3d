#pragma once

#include "model/drawing.h"
#include "report/shapes.h"
#include "spaces/mesh/draw/scene.h"

namespace pathproof::mesh {

/// Where each floor of a scene goes in an SVG picture. Browsers draw in single precision, so the picture has units of
/// its own, about 100 across, and everything is clipped before it is written.
class Page {
 public:
  /// The scene must outlive it. `margin` goes round the window in each panel.
  Page(const Scene& scene, double margin);

  View view() const;
  PageBox frame(Index floor) const;
  /// A point that is outside the panel goes on its edge.
  PagePoint at(Index floor, Flat point) const;
  std::optional<Curve> line(Index floor, Segment segment) const;

  // The data of SVG paths. Where there is too much for a picture they get coarser, so that their size is bounded.

  std::string lines(Index floor, const std::vector<Segment>& segments) const;
  std::string areas(Index floor, const std::vector<Index>& polygons) const;

 private:
  PagePoint corner(Index floor) const;
  std::string areas_by_rows(Index floor, const std::vector<Index>& polygons) const;

  const Scene& scene_;
  Index columns_ = 1;
  double scale_ = 0;
  double label_height_ = 0;
  /// What a panel shows: the window and its margin.
  Box shown_;
};

}  // namespace pathproof::mesh
