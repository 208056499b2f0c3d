#pragma once

#include <string_view>
#include <vector>

namespace pathproof::inline input {

/// It may have blanks and line ends, and lack its padding. Throws BadValue.
std::vector<unsigned char> decode_base64(std::string_view text);

}  // namespace pathproof::input
