#pragma once

#include <functional>
#include <span>

#include "base/input_error.h"

// Compressed data comes out a block at a time, so that the caller can stop it at a limit.

namespace pathproof::inline input {

using BytesVisitor = std::function<void(std::span<const unsigned char>)>;
/// Makes what is thrown for damaged data, in the words of the format that holds it.
using DamageError = BadValue (*)(const std::string& problem);

/// Takes gzip too.
void unpack_zlib(std::span<const unsigned char> packed, const BytesVisitor& visit, DamageError damaged);
void unpack_zstd(std::span<const unsigned char> packed, const BytesVisitor& visit, DamageError damaged);

}  // namespace pathproof::input
