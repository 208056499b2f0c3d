#include <fmt/core.h>

#include "grid/text.h"
#include "report/markup.h"
#include "report/picture.h"
#include "report/reporter.h"
#include "report/text_parts.h"

namespace pathproof {
namespace {

constexpr int kMargin = 16;
constexpr int kPageWidth = 1040;
constexpr int kTallestPanel = 420;
constexpr int kHeadingHeight = 60;
constexpr int kCaptionHeight = 40;

class Svg final : public Reporter {
 public:
  explicit Svg(std::ostream& out) : out_(out) {}

  void add(const MapResult& map, const Scenario* scenario) override {
    const auto query =
        std::find_if(map.queries.begin(), map.queries.end(), [](const QueryResult& q) { return q.illustrated; });
    if (scenario == nullptr || query == map.queries.end()) return;
    const Picture picture = draw_query(*scenario, map.solvers, *query, "ground");
    const int count = static_cast<int>(picture.panels.size());
    const int columns = count == 2 || count == 4 ? 2 : std::min(count, 3);
    const int pitch = (kPageWidth - kMargin) / columns;
    const double scale =
        std::min(1.0 * (pitch - kMargin) / picture.view.width, 1.0 * kTallestPanel / picture.view.height);
    const int row_height = kCaptionHeight + static_cast<int>(scale * picture.view.height) + kMargin;
    const int key_top = kHeadingHeight + (count + columns - 1) / columns * row_height;

    open(key_top + kKeySize.y + kMargin,
         fmt::format("{}: {}x{}, {}", printable(map.file), map.width, map.height, describe(map.rules)),
         fmt::format("query {}: {}. {}", query->query.number, describe(query->query), closing_line(map, {})));
    out_ << "<defs>" << picture.definitions << "</defs>\n";
    for (int i = 0; i < count; ++i) {
      const Picture::Panel& panel = picture.panels[i];
      out_
          << fmt::format(
                 R"svg(<g transform="translate({} {})"><text y="14" font-weight="bold" fill="{}">{}</text><text y="32" font-size="12" fill="#555">{}</text>)svg",
                 kMargin + i % columns * pitch, kHeadingHeight + i / columns * row_height,
                 panel.passed ? "#111" : "#d41f2c", escaped(panel.title), escaped(panel.figures))
          << fmt::format(R"(<svg y="{}" width="{:.1f}" height="{:.1f}" viewBox="{}">{}</svg></g>)", kCaptionHeight,
                         scale * picture.view.width, scale * picture.view.height, picture.view_box(), panel.shapes)
          << '\n';
    }
    out_ << fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", kMargin, key_top, draw_key()) << '\n';
  }

  void finish(const RunSummary& summary) override {
    if (!opened_) open(kHeadingHeight, "pathproof", closing_line(summary));
    out_ << "</svg>\n";
  }

 private:
  void open(int height, const std::string& title, const std::string& subtitle) {
    opened_ = true;
    out_
        << fmt::format(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="14">)",
               kPageWidth, height)
        << fmt::format(
               "\n<title>{0}</title><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
               R"(<text x="{1}" y="26" font-size="16" font-weight="bold">{0}</text><text x="{1}" y="46" font-size="13" fill="#555">{2}</text>)",
               escaped(title), kMargin, escaped(subtitle))
        << '\n';
  }

  std::ostream& out_;
  bool opened_ = false;
};

}  // namespace

std::unique_ptr<Reporter> make_svg_reporter(std::ostream& out) {
  return std::make_unique<Svg>(out);
}

}  // namespace pathproof
