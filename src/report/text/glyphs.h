#pragma once

#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "base/screen.h"

// Pictures made of characters.

namespace pathproof::inline report {

struct Glyph {
  char32_t symbol = ' ';
  Ink ink = Ink::plain;
};

using GlyphRows = std::vector<std::vector<Glyph>>;

struct TextPicture {
  std::string title;
  GlyphRows rows;
};

inline constexpr int kCanvasGap = 4;

/// As many abreast as fit. They must all have the same size, which is not 0.
void print_side_by_side(std::ostream& out, std::span<const TextPicture> pictures, const Screen& screen);

}  // namespace pathproof::report
