#include "report/text/glyphs.h"

#include <algorithm>

#include "base/text.h"

namespace pathproof::inline report {
namespace {

std::string painted_row(const std::vector<Glyph>& glyphs, const Screen& screen) {
  std::string line;
  for (std::size_t begin = 0, end = 0; begin < glyphs.size(); begin = end) {
    std::string run;
    for (; end < glyphs.size() && glyphs[end].ink == glyphs[begin].ink; ++end)
      append_character(run, glyphs[end].symbol);
    line += screen.paint(run, glyphs[begin].ink);
  }
  return line;
}

}  // namespace

void print_side_by_side(std::ostream& out, std::span<const TextPicture> pictures, const Screen& screen) {
  const int columns = static_cast<int>(pictures.front().rows.front().size());
  int width = columns;
  for (const TextPicture& picture : pictures)
    width = std::max(width, static_cast<int>(count_characters(picture.title)));
  const auto abreast = static_cast<std::size_t>(std::max(1, (screen.columns + kCanvasGap) / (width + kCanvasGap)));
  for (std::size_t first = 0; first < pictures.size(); first += abreast) {
    std::vector<std::string> lines(pictures.front().rows.size() + 1);
    for (std::size_t i = first; i < std::min(first + abreast, pictures.size()); ++i) {
      if (i > first) lines[0].append(width + kCanvasGap - count_characters(pictures[i - 1].title), ' ');
      lines[0] += screen.paint(pictures[i].title, Ink::bold);
      for (std::size_t row = 0; row < pictures[i].rows.size(); ++row)
        lines[row + 1] +=
            std::string(i > first ? width + kCanvasGap - columns : 0, ' ') + painted_row(pictures[i].rows[row], screen);
    }
    if (first > 0) out << '\n';
    for (const std::string& line : lines) out << line << '\n';
  }
}

}  // namespace pathproof::report
