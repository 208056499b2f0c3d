#pragma once

#include <string_view>
#include <vector>

#include "grid/scenario.h"

// Rules and expectations by name, the same in every format and in flags. These functions throw BadValue.

namespace pathproof {

const std::vector<std::string_view>& rule_keys();
void set_rule(Rules& rules, std::string_view key, std::string_view value);

/// Keys that the format reserves for features this version lacks. Ignoring one would judge another map than was meant.
const std::vector<std::string_view>& reserved_keys();
void refuse_if_reserved(std::string_view key);

/// Loose enough for a cost copied from the text report.
Expectation expect_cost(double cost);
Expectation expect_status(std::string_view name);

}  // namespace pathproof
