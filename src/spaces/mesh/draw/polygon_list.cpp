// A small mesh in full, as text.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/text/widths.h"
#include "spaces/mesh/draw/draw.h"
#include "spaces/mesh/draw/scene.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kMostSidesListed = 120;
constexpr std::size_t kMostLinksListed = 12;
constexpr std::size_t kListColumns = 100;

void list_links(std::ostream& out, const Mesh& mesh) {
  for (std::size_t i = 0; i < std::min(mesh.links.size(), kMostLinksListed); ++i) {
    const Link& link = mesh.links[i];
    out << fmt::format("link {} -> {}, cost {:.8g}\n", name_of_point(link.from, mesh.is_flat(), mesh.up),
                       name_of_point(link.to, mesh.is_flat(), mesh.up), link.cost);
  }
  if (mesh.links.size() > kMostLinksListed) out << fmt::format("and {} more\n", mesh.links.size() - kMostLinksListed);
}

}  // namespace

void list_polygons(std::ostream& out, const Mesh& mesh) {
  std::size_t sides = 0;
  for (const Polygon& polygon : mesh.polygons) sides += polygon.size();
  if (mesh.polygons.size() > kMostPolygonsListed || sides > kMostSidesListed) return;
  const Neighbours neighbours(mesh);
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    std::vector<std::string> items{fmt::format("polygon {}:", polygon)};
    std::vector<Index> joined;
    for (std::size_t side = 0; side < mesh.polygons[polygon].size(); ++side) {
      items.push_back(name_of_point(mesh.vertices[mesh.polygons[polygon][side]], mesh.is_flat(), mesh.up));
      if (const Side beyond = neighbours.across(polygon, side); beyond.exists()) joined.push_back(beyond.polygon);
    }
    std::ranges::sort(joined);
    joined.erase(std::unique(joined.begin(), joined.end()), joined.end());
    items.back() += ';';
    items.push_back(joined.empty() ? "joins none" : fmt::format("joins {}", fmt::join(joined, ", ")));
    for (const std::string& line : wrapped(items, kListColumns)) out << line << '\n';
  }
  list_links(out, mesh);
  out << '\n';
}

}  // namespace pathproof::mesh
