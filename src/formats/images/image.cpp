#include "formats/images/image.h"

#include <array>
#include <optional>

#include "grid/input_error.h"

namespace pathproof {
namespace {

using namespace std::string_view_literals;

bool is_png(std::string_view bytes) {
  return bytes.starts_with("\x89PNG");
}

std::optional<std::string_view> other_kind(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kOpenings{{{"\xFF\xD8\xFF", "JPEG"},
                                                                                    {"GIF8", "GIF"},
                                                                                    {"BM", "BMP"},
                                                                                    {"RIFF", "WebP"},
                                                                                    {"II*\0"sv, "TIFF"},
                                                                                    {"MM\0*"sv, "TIFF"},
                                                                                    {"P4", "PBM"},
                                                                                    {"P6", "PPM"}}};
  for (const auto& [opening, kind] : kOpenings) {
    if (bytes.starts_with(opening) && bytes.find('\0') != std::string_view::npos) return kind;
  }
  return std::nullopt;
}

}  // namespace

bool is_image(std::string_view bytes) {
  return is_png(bytes) || is_pgm(bytes) || other_kind(bytes);
}

Image decode_image(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  if (is_pgm(bytes)) return decode_pgm(bytes);
  const std::optional<std::string_view> kind = other_kind(bytes);
  throw BadValue(
      kind ? "this is a " + std::string(*kind) + " image, which cannot be read" : "this is not a PNG or PGM image",
      bytes.starts_with("version https://git-lfs") ? "fetch it with git lfs pull" : "save it as PNG or PGM");
}

}  // namespace pathproof
