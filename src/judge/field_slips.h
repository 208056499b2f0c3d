#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "model/answer.h"

namespace pathproof::inline judge {

/// A convention in which a right field is often written, and by which it then looks wrong everywhere.
struct FieldSlip {
  enum class Layout { as_given, arrows_flipped, arrows_reversed, rows_flipped, all_flipped, by_columns };

  Layout layout = Layout::as_given;
  /// A distance that stands for no route.
  std::optional<double> no_route;
  /// What its distances were multiplied by.
  double scale = 1;

  /// The field without the slip. `width` is that of a grid, or 0 in a space without rows.
  FieldAnswer undone(FieldAnswer field, std::size_t width) const;
  /// Completes "the field is right".
  std::string words() const;
};

/// The simplest slip that `fits` accepts, of those that this field and the right distances suggest.
std::optional<FieldSlip> find_field_slip(const FieldAnswer& field, std::span<const double> optimum, std::size_t width,
                                         const std::function<bool(const FieldSlip&)>& fits);

}  // namespace pathproof::judge
