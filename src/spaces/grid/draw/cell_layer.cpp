#include <fmt/format.h>
#include <png.h>
#include <yaml-cpp/binary.h>

#include <stdexcept>

#include "spaces/grid/draw/svg_map.h"

namespace pathproof::grid {
namespace {

constexpr std::size_t kMostRuns = 1200;
/// More would each be a few pixels wide.
constexpr std::size_t kMostHexagons = 40'000;

/// Hexes too are a pixel each, stretched over the ground that they cover.
std::string as_image(Tiling tiling, Rect area, const std::vector<std::uint8_t>& indices,
                     std::span<const std::uint32_t> palette) {
  std::vector<std::uint8_t> colours;
  for (const std::uint32_t colour : palette) {
    for (const int shift : {16, 8, 0}) colours.push_back(static_cast<std::uint8_t>(colour >> shift));
    colours.push_back(colours.size() == 3 ? 0 : 255);
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = area.width;
  image.height = area.height;
  image.format = PNG_FORMAT_RGBA_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(palette.size());
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<std::uint8_t> png(size);
  if (png_image_write_to_memory(&image, png.data(), &size, 0, indices.data(), 0, colours.data()) == 0) {
    throw std::runtime_error(fmt::format("cannot draw the map: {}", static_cast<const char*>(image.message)));
  }
  const View view = tiling.view_of(area);
  return fmt::format(
      R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{}"/>)",
      view.x, view.y, view.width, view.height, YAML::EncodeBase64(png.data(), size));
}

}  // namespace

std::string cell_layer(Tiling tiling, Rect area, const std::vector<std::uint8_t>& indices,
                       std::span<const std::uint32_t> palette) {
  if (tiling.hex != Hex::none && indices.size() > kMostHexagons) return as_image(tiling, area, indices, palette);
  std::vector<std::string> outlines(palette.size());
  std::size_t runs = 0;
  for (int y = 0; y < area.height; ++y) {
    const std::uint8_t* row = &indices[static_cast<std::size_t>(y) * area.width];
    for (int begin = 0, end = 0; begin < area.width; begin = end) {
      while (end < area.width && row[end] == row[begin]) ++end;
      if (row[begin] == 0) continue;
      if (tiling.hex != Hex::none) {
        for (int x = begin; x < end; ++x) outlines[row[begin]] += tiling.hexagon(area.origin + Cell{x, y});
        continue;
      }
      if (++runs > kMostRuns) return as_image(tiling, area, indices, palette);
      outlines[row[begin]] +=
          fmt::format("M{} {}h{}v1h-{}z", area.origin.x + begin, area.origin.y + y, end - begin, end - begin);
    }
  }
  std::string shapes;
  for (std::size_t i = 1; i < palette.size(); ++i) {
    if (!outlines[i].empty())
      shapes += fmt::format(R"(<path shape-rendering="crispEdges" fill="#{:06x}" d="{}"/>)", palette[i], outlines[i]);
  }
  return shapes;
}

}  // namespace pathproof::grid
