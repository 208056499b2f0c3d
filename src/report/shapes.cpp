#include "report/shapes.h"

#include <fmt/format.h>
#include <unordered_set>

namespace pathproof::inline report {
namespace {

std::string coordinates(PagePoint point) {
  // Adding zero turns -0 into 0.
  return fmt::format("{} {}", std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0);
}

PagePoint control_point(const Curve& curve) {
  return (curve.from + curve.to) * 0.5 + (curve.to - curve.from).unit().turned() * (2 * curve.bend);
}

}  // namespace

PagePoint Curve::at(double share) const {
  const double rest = 1 - share;
  return from * (rest * rest) + control_point(*this) * (2 * rest * share) + to * (share * share);
}

PagePoint Curve::direction_at(double share) const {
  const PagePoint control = control_point(*this);
  return ((control - from) * (1 - share) + (to - control) * share).unit();
}

std::string Curve::onward() const {
  return bend == 0 ? 'L' + coordinates(to) : 'Q' + coordinates(control_point(*this)) + ' ' + coordinates(to);
}

std::string Curve::whole() const {
  return move_to(from) + onward();
}

std::string Curve::arrowhead(double size, double clearance) const {
  const double length = std::max((to - from).length(), 1e-3);
  const double fitted = std::min(size, length / 2);
  const double share = 1 - std::min(clearance / length, 0.35);
  const PagePoint tip = at(share);
  const PagePoint way = direction_at(share - fitted / length / 2) * fitted;
  const PagePoint side = way.turned() * 0.42;
  return move_to(tip) + 'L' + coordinates(tip - way + side) + 'L' + coordinates(tip - way - side) + 'z';
}

std::string move_to(PagePoint point) {
  return 'M' + coordinates(point);
}

std::string line_to(PagePoint point) {
  return 'L' + coordinates(point);
}

std::string stroked(const std::string& data, std::string_view colour, double width, std::string_view more) {
  if (data.empty()) return "";
  return fmt::format(
      R"(<path fill="none" stroke="{}" stroke-width="{:.3g}" stroke-linecap="round" stroke-linejoin="round"{} d="{}"/>)",
      colour, width, more, data);
}

std::string filled(const std::string& data, std::string_view colour) {
  return data.empty() ? "" : fmt::format(R"(<path fill="{}" d="{}"/>)", colour, data);
}

std::string dots(std::span<const PagePoint> points, double radius, std::string_view colour) {
  constexpr std::size_t kMostExact = 4000;
  const bool is_crowded = points.size() > kMostExact;
  const double side = is_crowded ? 0.8 : 0.05;
  std::unordered_set<std::uint32_t> covered;
  std::string data;
  for (const PagePoint point : points) {
    if (covered.insert(square_of(point, side)).second) data += move_to(point) + "h0";
  }
  // Where one dot stands for several, it must cover their square.
  return stroked(data, colour, 2 * (2 * covered.size() < points.size() ? std::max(radius, 0.75 * side) : radius));
}

std::uint32_t square_of(PagePoint point, double side) {
  const auto index = [&](double coordinate) {
    return static_cast<std::uint32_t>(std::clamp(coordinate / side + 32768, 0.0, 65535.0));
  };
  return index(point.x) << 16 | index(point.y);
}

}  // namespace pathproof::report
