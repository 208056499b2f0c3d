#pragma once

#include <cstdint>
#include <string_view>

namespace pathproof::inline base {

inline constexpr std::uint64_t kEmptyHash = 0xcbf29ce484222325;

/// FNV-1a, going on from an earlier hash. Stored files hold its values, so it must never change.
constexpr std::uint64_t hash_of(std::string_view text, std::uint64_t hash = kEmptyHash) {
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace pathproof::base
