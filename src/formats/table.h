#pragma once

#include <string_view>
#include <vector>

#include "formats/legend.h"
#include "formats/source.h"

namespace pathproof {

/// Splits the lines of a table, as spreadsheets and scripts write one, into fields.
class Table {
 public:
  explicit Table(const Source& source);

  /// The text after a line that names the separator.
  std::string_view body() const { return body_; }
  char separator() const { return separator_; }
  /// Views into the line, without blanks or quotes around them. Valid until the next call.
  const std::vector<std::string_view>& fields_of(std::string_view line);
  static std::optional<bool> truth_in(std::string_view field);
  /// TRUE is 1 and FALSE is 0. Takes a decimal comma where commas do not separate. Throws BadValue if that comma may
  /// group thousands.
  static std::optional<double> number_in(std::string_view field);

 private:
  const Source& source_;
  std::string_view body_;
  /// A space stands for any run of blanks.
  char separator_ = ',';
  std::vector<std::string_view> fields_;
};

/// Whether text that is not named as a table is one, and could not be an ASCII map under this legend.
bool looks_like_table(std::string_view text, const Legend& legend);

}  // namespace pathproof
