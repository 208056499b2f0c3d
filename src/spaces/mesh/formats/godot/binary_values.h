#pragma once

#include <string>
#include <vector>

#include "spaces/mesh/formats/byte_reader.h"

namespace pathproof::mesh {

/// In quotes, as Godot's text format has it.
std::string godot_string(std::string_view text);
/// Its length, and then its bytes, of which the last is zero.
std::string_view read_godot_string(ByteReader& bytes);

/// Text that is made from a binary file. One number there can stand for a long string, so this refuses to grow out of
/// proportion, with a BadValue.
class BoundedText {
 public:
  explicit BoundedText(std::size_t binary_bytes);

  BoundedText& operator<<(std::string_view more);
  std::string take() { return std::move(text_); }

 private:
  std::size_t most_;
  std::string text_;
};

/// What a binary file's header says of its values.
struct ValueFormat {
  bool has_double_reals = false;
  /// The oldest files end each node path with a property's name.
  bool has_path_property = false;
  /// The strings that others refer to by number.
  std::vector<std::string_view> names;

  /// These throw BadValue.
  std::string_view read_name(ByteReader& bytes) const;
  /// Writes the next value as the text format would. One of a kind that no mesh or place is made of becomes null.
  void write_value(ByteReader& bytes, BoundedText& text, int depth = 0) const;
};

}  // namespace pathproof::mesh
