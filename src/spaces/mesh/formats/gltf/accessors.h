#pragma once

#include <filesystem>
#include <map>

#include "input/json_document.h"

namespace pathproof::mesh {

/// One of the lists at the top of a glTF file, whose items the others name by number. Throws InputError.
class GltfList {
 public:
  GltfList(const JsonValue& root, std::string_view key) : key_(key), items_(root.items_at(key)) {}

  std::size_t index_in(const JsonValue& reference) const;
  const JsonValue& named_by(const JsonValue& reference) const { return items_[index_in(reference)]; }
  const std::vector<JsonValue>& items() const { return items_; }

 private:
  std::string_view key_;
  std::vector<JsonValue> items_;
};

/// Gets numbers out of a glTF file's buffers. It loads only those that it needs, so a file of textures or animations
/// may be missing. Its functions take the number of an accessor, and throw InputError.
class Accessors {
 public:
  /// `binary_chunk` is that of a GLB file, and must outlive this.
  Accessors(const JsonValue& root, std::filesystem::path path, std::optional<std::string_view> binary_chunk);

  /// How many elements it says that it has.
  std::size_t count(const JsonValue& reference) const;
  /// Three for each vertex.
  std::vector<double> positions(const JsonValue& reference);
  std::vector<double> indices(const JsonValue& reference);

 private:
  /// How numbers lie in a buffer view.
  struct Layout {
    std::size_t count = 0;
    std::size_t numbers_each = 1;
    /// Holds the member "componentType".
    JsonValue typed;
  };

  std::vector<double> numbers_of(const JsonValue& accessor, std::size_t count, std::size_t numbers_each);
  void apply_sparse(const JsonValue& sparse, const Layout& whole, std::vector<double>& numbers);
  /// `owner` has the members "bufferView" and "byteOffset".
  std::vector<double> unpack(const JsonValue& owner, const Layout& layout);
  std::string_view bytes_of_view(const JsonValue& view);
  std::string_view bytes_of_buffer(std::size_t index);

  GltfList accessors_;
  GltfList views_;
  GltfList buffers_;
  std::filesystem::path path_;
  std::optional<std::string_view> binary_chunk_;
  std::map<std::size_t, std::string> loaded_;
  std::size_t bytes_loaded_ = 0;
};

/// A whole number of up to four bytes, with the lowest first.
std::uint32_t little_endian_in(std::string_view bytes);

/// A count, an offset or a code, which is 0 if the member is missing. Throws InputError.
std::size_t whole_member(const JsonValue& owner, std::string_view key);

}  // namespace pathproof::mesh
