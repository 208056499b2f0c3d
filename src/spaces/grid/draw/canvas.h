#pragma once

#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "report/text/glyphs.h"
#include "spaces/grid/draw/viewport.h"
#include "spaces/grid/rules.h"

namespace pathproof::grid {

/// A view of a map in characters, with a title.
class Canvas {
 public:
  /// Walls, costs, the cells where the agent does not fit, and the ends of links. `tiles` is as in GridScenario.
  static Canvas of_ground(const Grid& grid, const Rules& rules, std::string_view tiles, const Viewport& view);
  /// Digits for the heights, and a title that gives their scale.
  static Canvas of_heights(const Grid& grid, const Viewport& view);

  std::string title;

  /// Does nothing for a cell out of view.
  void put(Cell cell, Glyph glyph) {
    if (view_.area.contains(cell)) at(cell) = glyph;
  }
  Glyph& at(Cell in_view);

  const Viewport& view() const { return view_; }
  const GlyphRows& glyphs() const { return glyphs_; }

 private:
  Canvas(const Grid& grid, const Viewport& view);

  Viewport view_;
  GlyphRows glyphs_;
};

/// Canvases of one view, side by side where they fit. Under them go `remark`, how the view is cropped, what the signs
/// for links and for the agent's size mean, and a blank line.
void print_picture(std::ostream& out, std::span<const Canvas> canvases, const Grid& grid, const Rules& rules,
                   const Screen& screen, const std::string& remark = "");

}  // namespace pathproof::grid
