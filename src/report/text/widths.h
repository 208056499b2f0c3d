#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pathproof::inline report {

/// Of a terminal. Most East Asian characters and emoji take two.
std::size_t columns_of(std::string_view text);
/// Cuts out the middle, since long names tend to differ at their ends.
std::string shortened(std::string_view text, std::size_t columns);

/// The items with a space between them, on lines of at most `columns`. Lines after the first are indented by two.
std::vector<std::string> wrapped(const std::vector<std::string>& items, std::size_t columns);

}  // namespace pathproof::report
