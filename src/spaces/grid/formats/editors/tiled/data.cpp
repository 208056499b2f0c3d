#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <charconv>
#include <ranges>
#include <span>

#include "base/text.h"
#include "input/base64.h"
#include "input/values.h"
#include "spaces/grid/formats/editors/tiled/element.h"

namespace pathproof::grid {
namespace {

using Bytes = std::vector<unsigned char>;
using BytesVisitor = std::function<void(std::span<const unsigned char>)>;
using Block = std::array<unsigned char, 1 << 14>;

BadValue damaged_layer(const std::string& problem) {
  return {"the layer's data is damaged: " + problem, "restore the file, or save it again in Tiled"};
}

Bytes from_base64(std::string_view text) {
  return locating_faults([&] { return decode_base64(text); },
                         [](const BadValue& bad) { return damaged_layer(bad.what()); });
}

void inflate_zlib(const Bytes& packed, const BytesVisitor& visit) {
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  Block block;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END)
      throw damaged_layer(stream.msg != nullptr ? stream.msg : "it is cut short");
    visit(std::span(block).first(block.size() - stream.avail_out));
  }
  if (stream.avail_in > 0) throw damaged_layer("more follows its end");
}

void inflate_zstd(const Bytes& packed, const BytesVisitor& visit) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  Block block;
  for (std::size_t wanted = 1; wanted > 0 || input.pos < input.size;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &output, &input);
    if (ZSTD_getErrorCode(wanted) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(wanted) != 0) throw damaged_layer(lower_case(ZSTD_getErrorName(wanted)));
    if (wanted > 0 && input.pos == input.size && output.pos < output.size) throw damaged_layer("it is cut short");
    visit(std::span(block).first(output.pos));
  }
}

/// A comma may follow the last cell. Table is not used, since it ends a row at a line end and limits its length.
void decode_csv(std::string_view text, const GidVisitor& visit) {
  for (const auto field : std::views::split(text, ',')) {
    const std::string_view gid = without_trailing(without_leading({field.begin(), field.end()}));
    if (!gid.empty() || field.end() != text.end()) visit(parse_gid(gid));
  }
}

}  // namespace

Gid parse_gid(std::string_view text) {
  Gid gid = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
  if (error != std::errc() || end != text.data() + text.size()) throw damaged_layer(in_quotes(text) + " is not a tile");
  return gid;
}

void decode_cells(std::string_view text, std::string_view encoding, std::string_view compression,
                  const GidVisitor& visit) {
  if (encoding == "csv") return decode_csv(text, visit);
  if (encoding != "base64") throw unknown_word(encoding, "layer encoding", {"csv", "base64"});
  Gid gid = 0;
  std::size_t byte_count = 0;
  // Each cell is four bytes, the lowest first.
  const auto join_into_cells = [&](std::span<const unsigned char> bytes) {
    for (const unsigned char byte : bytes) {
      gid = gid >> 8 | Gid{byte} << 24;
      if (++byte_count % 4 == 0) visit(gid);
    }
  };
  if (compression.empty()) {
    join_into_cells(from_base64(text));
  } else if (compression == "zlib" || compression == "gzip") {
    inflate_zlib(from_base64(text), join_into_cells);
  } else if (compression == "zstd") {
    inflate_zstd(from_base64(text), join_into_cells);
  } else {
    throw unknown_word(compression, "layer compression", {"zlib", "gzip", "zstd"});
  }
  if (byte_count % 4 != 0) throw damaged_layer("it ends inside a cell");
}

}  // namespace pathproof::grid
