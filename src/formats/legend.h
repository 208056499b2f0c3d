#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

// What tiles and numbers mean. These functions throw BadValue.

namespace pathproof {

/// A cost or kWall by character.
using Legend = std::map<char32_t, double>;

/// "T=wall,m=2.5, =1". A tile may be a comma or an equals sign too.
Legend parse_legend(std::string_view text);
char32_t parse_tile(std::string_view text);

/// The numbers that stand for a wall. Unset when the user has not said.
using WallValues = std::optional<std::vector<double>>;

/// "0,-1" or "none".
std::vector<double> parse_wall_values(std::string_view text);

/// The cost, or kWall, that a number in a grid stands for.
double cost_of_value(double value, const WallValues& walls);

}  // namespace pathproof
