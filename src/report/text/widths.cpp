#include "report/text/widths.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace pathproof::inline report {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
  std::size_t columns;
};

/// The main blocks only. A rare character that is measured wrongly shifts its own row by one column.
constexpr std::array<CharacterRange, 12> kOddWidths{{{0x300, 0x36F, 0},
                                                     {0x1100, 0x115F, 2},
                                                     {0x200B, 0x200D, 0},
                                                     {0x2E80, 0xA4CF, 2},
                                                     {0xAC00, 0xD7A3, 2},
                                                     {0xF900, 0xFAFF, 2},
                                                     {0xFE00, 0xFE0F, 0},
                                                     {0xFE30, 0xFE6F, 2},
                                                     {0xFF00, 0xFF60, 2},
                                                     {0xFFE0, 0xFFE6, 2},
                                                     {0x1F300, 0x1FAFF, 2},
                                                     {0x20000, 0x3FFFD, 2}}};

std::size_t take_columns(std::string_view& text) {
  const char32_t character = take_character(text).value_or('?');
  for (const CharacterRange& range : kOddWidths) {
    if (character < range.first) break;
    if (character <= range.last) return range.columns;
  }
  return 1;
}

}  // namespace

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += take_columns(text);
  return columns;
}

std::string shortened(std::string_view text, std::size_t columns) {
  std::size_t left = columns_of(text);
  if (left <= columns) return std::string(text);
  constexpr std::string_view kCut = "..";
  const std::size_t room = columns - std::min(columns, kCut.size());
  std::string head;
  for (std::size_t used = 0; left > room / 2;) {
    std::string_view rest = text;
    const std::size_t width = take_columns(rest);
    used += width;
    if (used > room - room / 2) break;
    head += text.substr(0, text.size() - rest.size());
    text = rest;
    left -= width;
  }
  while (left > room / 2) left -= take_columns(text);
  return head.append(kCut).append(text);
}

std::vector<std::string> wrapped(const std::vector<std::string>& items, std::size_t columns) {
  std::vector<std::string> lines;
  std::size_t used = 0;
  for (const std::string& item : items) {
    const std::size_t width = columns_of(item);
    if (lines.empty() || used + 1 + width > columns) {
      const std::string indent = lines.empty() ? "" : "  ";
      lines.push_back(indent + shortened(item, columns - indent.size()));
      used = indent.size() + width;
    } else {
      lines.back() += ' ' + item;
      used += 1 + width;
    }
  }
  return lines;
}

}  // namespace pathproof::report
