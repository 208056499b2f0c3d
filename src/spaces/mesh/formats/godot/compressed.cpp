#include "spaces/mesh/formats/godot/compressed.h"

#include <fmt/format.h>

#include "input/files.h"
#include "input/unpack.h"
#include "spaces/mesh/formats/byte_reader.h"

namespace pathproof::mesh {
namespace {

enum class Packing : std::uint32_t { fastlz, deflate, zstd, gzip };

/// So many bytes that are the same as those so far back.
struct Match {
  std::size_t length = 0;
  std::size_t distance = 0;
};

/// FastLZ's second level lets both numbers run on into more bytes.
Match read_match(unsigned opening, bool is_second_level, ByteReader& packed) {
  constexpr std::size_t kFarthestShort = 0x1FFF;
  Match match{(opening >> 5) + 2};
  for (bool has_more = opening >> 5 == 7; has_more;) {
    const unsigned more = packed.u8();
    match.length += more;
    has_more = is_second_level && more == 255;
  }
  match.distance = (opening & 31) << 8 | packed.u8();
  if (is_second_level && match.distance == kFarthestShort) {
    match.distance += std::size_t{packed.u8()} << 8;
    match.distance += packed.u8();
  }
  ++match.distance;
  return match;
}

/// Each piece opens with a byte: under 32 for a run of literal bytes, and otherwise for a match. The first piece is
/// always a run, so its top bits give the level.
std::string unpack_fastlz(ByteReader packed, std::size_t most) {
  const bool is_second_level = ByteReader(packed).u8() >> 5 == 1;
  std::string plain;
  while (!packed.rest().empty()) {
    const unsigned opening = packed.u8() & (plain.empty() ? 31U : 255U);
    if (opening < 32) {
      plain += packed.take(opening + 1).rest();
      continue;
    }
    const Match match = read_match(opening, is_second_level, packed);
    if (match.distance > plain.size() || plain.size() + match.length > most)
      throw damaged_file("a compressed block repeats bytes that it does not have");
    for (std::size_t i = 0; i < match.length; ++i) plain += plain[plain.size() - match.distance];
  }
  return plain;
}

void unpack_block(Packing packing, ByteReader packed, std::size_t size, std::string& plain) {
  const std::size_t end = plain.size() + size;
  const auto append = [&](std::span<const unsigned char> bytes) {
    if (plain.size() + bytes.size() > end) throw damaged_file("a compressed block is too long");
    plain.append(bytes.begin(), bytes.end());
  };
  const std::span bytes(reinterpret_cast<const unsigned char*>(packed.rest().data()), packed.rest().size());
  if (packing == Packing::fastlz) {
    // Godot pads a block to the least that FastLZ takes.
    constexpr std::size_t kLeastBytes = 16;
    plain.append(unpack_fastlz(packed, std::max(size, kLeastBytes)), 0, size);
  } else {
    (packing == Packing::zstd ? unpack_zstd : unpack_zlib)(bytes, append, damaged_file);
  }
  if (plain.size() < end) throw damaged_file("a compressed block is too short");
}

}  // namespace

std::string unpack_godot_file(std::string_view bytes) {
  ByteReader file(bytes);
  const std::uint32_t method = file.u32();
  const std::size_t block_bytes = file.u32();
  const std::size_t total = file.u32();
  if (method > static_cast<std::uint32_t>(Packing::gzip))
    throw BadValue(fmt::format("it is compressed by method {}, which is not read", method),
                   "save it as .tres or .tscn");
  if (total > kMaxFileBytes) throw BadValue("it unpacks to more than the size limit of 1 GiB", "split the mesh");
  if (block_bytes == 0) throw damaged_file("its blocks have no size");
  // The last block may be empty.
  ByteReader packed_sizes = file.take(total / block_bytes + 1, 4);
  std::string plain;
  while (plain.size() < total)
    unpack_block(Packing{method}, file.take(packed_sizes.u32()), std::min(block_bytes, total - plain.size()), plain);
  return plain;
}

}  // namespace pathproof::mesh
