#include "spaces/mesh/formats/json_outline.h"

#include <algorithm>

#include "input/encoding.h"
#include "input/source.h"

namespace pathproof::mesh {
namespace {

/// No format that is told by its keys has more.
constexpr std::size_t kMostOuterKeys = 256;

/// The place of the quote that ends the string at `start`, or the end of the text.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  std::size_t at = start + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

std::size_t end_of_comment(std::string_view text, std::size_t start) {
  if (!text.substr(start).starts_with("/*")) return std::min(text.find_first_of("\r\n", start), text.size());
  return std::min(text.find("*/", start + 2), text.size()) + 1;
}

}  // namespace

JsonOutline::JsonOutline(const FileHead& head) {
  if (head.text.substr(0, 1).find_first_of("{/") != 0) return;
  if (head.bytes.empty()) {
    scan(head.text);
  } else if (encoding_of(head.bytes).unit_bytes == 1) {
    scan(head.bytes);
  } else {
    scan(decode_text(std::string(head.bytes)));
  }
}

void JsonOutline::scan(std::string_view text) {
  std::ptrdiff_t depth = 0;
  std::string_view last_string;
  for (std::size_t at = 0; at < text.size() && keys_.size() < kMostOuterKeys; ++at) {
    const char letter = text[at];
    if (letter == '"') {
      const std::size_t start = at + 1;
      at = end_of_string(text, at);
      last_string = text.substr(start, at - start);
    } else if (letter == '/') {
      at = end_of_comment(text, at);
    } else if (letter == '{' || letter == '[') {
      ++depth;
    } else if (letter == '}' || letter == ']') {
      --depth;
    } else if (letter == ':' && depth == 1) {
      keys_.emplace(last_string);
    }
  }
}

bool JsonOutline::has_any(std::initializer_list<std::string_view> keys) const {
  return std::ranges::any_of(keys, [&](std::string_view key) { return has(key); });
}

}  // namespace pathproof::mesh
