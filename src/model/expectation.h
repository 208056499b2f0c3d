#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "model/status.h"

namespace pathproof::inline model {

/// What the reference must find for a query to pass.
struct Expectation {
  enum class Kind {
    unstated,     ///< Some path.
    waived,       ///< Anything: the file's expectation was made for other rules.
    cost,         ///< `cost`, give or take `margin`.
    status,       ///< Exactly `status`.
    unreachable,  ///< No path, whatever the cause.
  };

  Kind kind = Kind::unstated;
  Status status = Status::found;
  double cost = 0;
  double margin = 0;
  /// How many places a range or a field holds.
  std::optional<std::size_t> places;

  bool is_for_a_blocked_end() const {
    return kind == Kind::unreachable || status == Status::start_blocked || status == Status::goal_blocked;
  }

  friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// Loose enough for a cost copied from the text report.
inline double usual_margin(double cost) {
  return std::min(0.00051, cost * 0.001);
}
/// Lengths in MovingAI scenarios have as little as two decimals or six significant digits.
inline double published_margin(double length) {
  return std::max(0.0051, 5.1e-6 * length);
}
/// How a file states an expectation that is not a cost. Empty for one that is, or is unstated.
std::string_view status_word(const Expectation& expect);

/// What the reference finds for a query as its file states it, where flags have since changed the rules or the ends.
struct OutcomeAsWritten {
  Status status = Status::found;
  /// False where the file allows any outcome.
  bool was_expected = true;
  /// How that differs from the file's expectation, if it does.
  std::string unmet;
};

}  // namespace pathproof::model
