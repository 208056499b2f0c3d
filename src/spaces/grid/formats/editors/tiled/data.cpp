#include <charconv>
#include <ranges>
#include <span>

#include "base/text.h"
#include "input/base64.h"
#include "input/unpack.h"
#include "input/values.h"
#include "spaces/grid/formats/editors/tiled/element.h"

namespace pathproof::grid {
namespace {

using Bytes = std::vector<unsigned char>;

BadValue damaged_layer(const std::string& problem) {
  return {"the layer's data is damaged: " + problem, "restore the file, or save it again in Tiled"};
}

Bytes from_base64(std::string_view text) {
  return locating_faults([&] { return decode_base64(text); },
                         [](const BadValue& bad) { return damaged_layer(bad.what()); });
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
    unpack_zlib(from_base64(text), join_into_cells, damaged_layer);
  } else if (compression == "zstd") {
    unpack_zstd(from_base64(text), join_into_cells, damaged_layer);
  } else {
    throw unknown_word(compression, "layer compression", {"zlib", "gzip", "zstd"});
  }
  if (byte_count % 4 != 0) throw damaged_layer("it ends inside a cell");
}

}  // namespace pathproof::grid
