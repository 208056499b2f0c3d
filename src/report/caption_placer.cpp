#include "report/caption_placer.h"

#include <fmt/format.h>

#include "base/markup.h"
#include "report/text/widths.h"

namespace pathproof::inline report {

void CaptionPlacer::avoid(PagePoint point, double radius) {
  taken_.push_back({point - PagePoint{radius, radius}, point + PagePoint{radius, radius}});
}

void CaptionPlacer::avoid(const Curve& curve) {
  const int samples = 1 + static_cast<int>((curve.to - curve.from).length());
  for (int i = 1; i <= samples; ++i) on_lines_.push_back(curve.at(static_cast<double>(i) / samples));
}

std::string CaptionPlacer::place(const std::string& text, double font_size, const std::vector<CaptionSide>& sides) {
  // Of the font's size. An estimate, since the viewer chooses the font.
  constexpr double kLetterWidth = 0.6;
  const PagePoint half{static_cast<double>(columns_of(text)) * kLetterWidth * font_size / 2, font_size / 2};
  PageBox best;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const auto& [point, way] : sides) {
    const double longer = std::max(std::abs(way.x), std::abs(way.y));
    PagePoint centre = point + PagePoint{half.x * way.x, half.y * way.y} * (1 / longer);
    centre.x = std::max(frame_.low.x + half.x, std::min(centre.x, frame_.high.x - half.x));
    centre.y = std::max(frame_.low.y + half.y, std::min(centre.y, frame_.high.y - half.y));
    const PageBox box{centre - half, centre + half};
    const std::size_t covered = covered_by(box);
    if (covered < least) std::tie(best, least) = std::pair(box, covered);
  }
  taken_.push_back(best);
  return caption_at(best.centre(), text, font_size);
}

std::size_t CaptionPlacer::covered_by(const PageBox& box) const {
  constexpr std::size_t kWorseThanALine = 40;
  return kWorseThanALine * std::ranges::count_if(taken_, [&](const PageBox& other) { return box.overlaps(other); }) +
         std::ranges::count_if(on_lines_, [&](PagePoint point) { return box.holds(point); });
}

std::string caption_at(PagePoint centre, const std::string& text, double font_size) {
  return fmt::format(R"(<text x="{:.2f}" y="{:.2f}">{}</text>)", centre.x, centre.y + 0.35 * font_size, escaped(text));
}

std::string caption_group(const std::string& texts, double font_size, std::string_view style) {
  if (texts.empty()) return "";
  return fmt::format(
      R"(<g font-family="sans-serif" font-size="{:.3g}" text-anchor="middle" {} stroke="#fbfaf7" stroke-width="{:.2g}" stroke-linejoin="round" paint-order="stroke">{}</g>)",
      font_size, style, font_size / 5, texts);
}

}  // namespace pathproof::report
