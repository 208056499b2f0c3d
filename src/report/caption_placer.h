#pragma once

#include "report/shapes.h"

namespace pathproof::inline report {

/// A side of something: a caption goes just beyond `point`, in the direction `way`.
struct CaptionSide {
  PagePoint point;
  PagePoint way;
};

/// Puts each caption of an SVG picture where it covers the least of what is there already.
class CaptionPlacer {
 public:
  explicit CaptionPlacer(const PageBox& frame) : frame_(frame) {}

  void avoid(PagePoint point, double radius);
  void avoid(const Curve& curve);
  /// A text element for plain text. Of equally good sides, the first is taken.
  std::string place(const std::string& text, double font_size, const std::vector<CaptionSide>& sides);

 private:
  std::size_t covered_by(const PageBox& box) const;

  PageBox frame_;
  std::vector<PageBox> taken_;
  std::vector<PagePoint> on_lines_;
};

/// A text element for plain text, with its middle there.
std::string caption_at(PagePoint centre, const std::string& text, double font_size);
/// Gives such elements their font, and a halo that keeps them readable over lines.
std::string caption_group(const std::string& texts, double font_size, std::string_view style);

}  // namespace pathproof::report
