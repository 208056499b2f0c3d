#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/input_error.h"

namespace pathproof::mesh {

inline BadValue damaged_file(const std::string& problem) {
  return {"the file is damaged: " + problem, "restore it, or save it again"};
}

/// Takes numbers from the front of some bytes, which must outlive it. Past their end it throws BadValue.
class ByteReader {
 public:
  ByteReader() = default;
  explicit ByteReader(std::string_view bytes, std::endian order = std::endian::little) : rest_(bytes), order_(order) {}

  std::string_view rest() const { return rest_; }

  /// So many records, to be read apart. Doing this first shows that a count is true before any memory is taken for it.
  ByteReader take(std::uint64_t count, std::size_t bytes_each = 1) {
    if (bytes_each > 0 && count > rest_.size() / bytes_each) throw damaged_file("it is cut short");
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count) * bytes_each);
    rest_.remove_prefix(taken.size());
    return ByteReader(taken, order_);
  }
  void skip(std::uint64_t count, std::size_t bytes_each = 1) { take(count, bytes_each); }

  std::uint8_t u8() { return static_cast<std::uint8_t>(whole(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(whole(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(whole(4)); }
  std::uint64_t u64() { return whole(8); }
  std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
  float f32() { return std::bit_cast<float>(u32()); }
  double f64() { return std::bit_cast<double>(u64()); }

 private:
  std::uint64_t whole(std::size_t size) {
    const std::string_view bytes = take(size).rest();
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i)
      value = value << 8 | static_cast<unsigned char>(bytes[order_ == std::endian::big ? i : size - 1 - i]);
    return value;
  }

  std::string_view rest_;
  std::endian order_ = std::endian::little;
};

}  // namespace pathproof::mesh
