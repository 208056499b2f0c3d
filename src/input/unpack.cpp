#include "input/unpack.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <memory>

#include "base/text.h"

namespace pathproof::inline input {
namespace {

using UnpackedBlock = std::array<unsigned char, 1 << 14>;

}  // namespace

void unpack_zlib(std::span<const unsigned char> packed, const BytesVisitor& visit, DamageError damaged) {
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  UnpackedBlock block;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END) throw damaged(stream.msg != nullptr ? stream.msg : "it is cut short");
    visit(std::span(block).first(block.size() - stream.avail_out));
  }
  if (stream.avail_in > 0) throw damaged("more follows its end");
}

void unpack_zstd(std::span<const unsigned char> packed, const BytesVisitor& visit, DamageError damaged) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  UnpackedBlock block;
  for (std::size_t wanted = 1; wanted > 0 || input.pos < input.size;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &output, &input);
    if (ZSTD_getErrorCode(wanted) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(wanted) != 0) throw damaged(lower_case(ZSTD_getErrorName(wanted)));
    if (wanted > 0 && input.pos == input.size && output.pos < output.size) throw damaged("it is cut short");
    visit(std::span(block).first(output.pos));
  }
}

}  // namespace pathproof::input
