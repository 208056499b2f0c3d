#include <fmt/format.h>

#include <set>

#include "base/text.h"
#include "spaces/mesh/formats/detour/connections.h"
#include "spaces/mesh/formats/detour/joining.h"
#include "spaces/mesh/formats/detour/tile_set.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/readers.h"

namespace pathproof::mesh {
namespace {

class DetourReader {
 public:
  DetourReader(std::string_view bytes, std::string name) : name_(std::move(name)), tiles_(read_tiles(bytes)) {}

  MeshFile read(const ReadOptions& options) && {
    if (options.up != Up::y) warn("Detour always has y up, so --up is not used");
    if (!options.objects.empty()) warn("a Detour mesh has no named objects, so --object is not used");
    keep_all_if_none_has_flags();
    Mesh& mesh = file_.scenario.mesh = take_polygons();
    const PortalJoins joins = join_portals(tiles_);
    warn_at(join_as_detour_does(tiles_, joins.seams, mesh),
            "Detour joins a side to two storeys, but here it is joined only to the nearer in height");
    warn_at(joins.overflows, "Detour has no room to link two polygons both ways, but here they are joined");
    file_.unattached_links = add_connections(tiles_, mesh);
    warn_at(file_.unattached_links, "an off-mesh connection is left out, since Detour cannot attach an end");
    check_mesh_size(mesh);
    if (joins.rounding > 0) {
      note(
          fmt::format("where tiles share part of a side, Detour moves its ends by up to {:.2g}, so Detour's own paths "
                      "may need a --precision above that",
                      joins.rounding));
    }
    return std::move(file_);
  }

 private:
  void note(std::string_view text) { file_.notes.push_back(fmt::format("{}: {}", name_, text)); }
  void warn(std::string_view text) { file_.warnings.push_back(fmt::format("{}: {}", name_, text)); }
  void warn_at(const std::vector<Place>& places, std::string_view text) {
    if (places.empty()) return;
    warn(fmt::format("at {}{}, {}", name_of_point(places.front(), false, Up::y),
                     places.size() > 1 ? " and " + counted(places.size() - 1, "other place", "other places") : "",
                     text));
  }

  /// Some games set the flags only after loading.
  void keep_all_if_none_has_flags() {
    const auto has_flags = [](const DetourPolygon& polygon) { return polygon.is_ground && polygon.flags != 0; };
    if (std::ranges::any_of(tiles_,
                            [&](const DetourTile& tile) { return std::ranges::any_of(tile.polygons, has_flags); }))
      return;
    warn("no polygon has a flag, so Detour's filter would pass none; all are taken to be walkable");
    for (DetourTile& tile : tiles_) {
      for (DetourPolygon& polygon : tile.polygons) polygon.flags |= polygon.is_ground ? 1 : 0;
    }
  }

  /// Those that Detour's default filter passes, which is any with a flag.
  Mesh take_polygons() {
    MeshBuilder builder(Up::y);
    std::set<unsigned> areas;
    std::size_t left_out = 0;
    for (DetourTile& tile : tiles_) {
      const auto first = static_cast<Index>(builder.vertex_count());
      for (const DetourPoint& vertex : tile.vertices) builder.add_vertex(place_of(vertex));
      for (DetourPolygon& polygon : tile.polygons) {
        if (polygon.flags == 0) {
          ++left_out;
          continue;
        }
        areas.insert(polygon.area);
        if (!polygon.is_ground) continue;
        polygon.number = static_cast<Index>(builder.mesh().polygons.size());
        Polygon vertices = polygon.vertices;
        for (Index& vertex : vertices) vertex += first;
        builder.add_polygon(std::move(vertices));
      }
    }
    if (builder.mesh().polygons.empty()) throw BadValue("the mesh has no polygons", "build it before saving it");
    if (left_out > 0)
      note(fmt::format("left out {} with no flags, as Detour's filter does", counted(left_out, "polygon", "polygons")));
    if (areas.size() > 1)
      note(fmt::format("the mesh has {} areas, but area costs are not judged: a path costs its length", areas.size()));
    return builder.take();
  }

  std::string name_;
  std::vector<DetourTile> tiles_;
  MeshFile file_;
};

}  // namespace

bool is_detour(const FileHead& head) {
  return is_detour_file(head.bytes);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): every reader has this signature.
MeshFile read_detour(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  return about_file(name_of(path), [&] { return DetourReader(bytes, name_of(path)).read(options); });
}

}  // namespace pathproof::mesh
