#include <fmt/format.h>

#include "base/text.h"
#include "input/values.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/polyanya/polyanya.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// The file is a run of numbers, in which line ends mean nothing. A polygon has a count, its vertices, and its
/// neighbours. Version 2 numbers from 0, has -1 for a wall, and lists each vertex's polygons. Version 3 numbers from 1,
/// has 0 or less for a wall, and also has the polygons that are not traversable.
class PolyanyaReader {
 public:
  explicit PolyanyaReader(const Source& source) : source_(source), rest_(source.text()) {}

  Mesh read(std::vector<std::string>& notes) {
    read_header();
    for (std::int64_t i = 0; i < vertex_count_; ++i) read_vertex();
    for (std::int64_t i = 0; i < polygon_count_; ++i) read_polygon(first_number_ + i);
    if (skip_blanks()) {
      throw source_.error(rest_, "more follows the last polygon",
                          "correct the counts of vertices and polygons on the third line");
    }
    Mesh mesh = builder_.take();
    if (mesh.polygons.empty())
      throw source_.error(source_.end(), "the mesh has no traversable polygon", "add at least one");
    require_neighbours_as_stated(welded(mesh, std::nullopt));
    if (const auto blocked = static_cast<std::size_t>(polygon_count_) - mesh.polygons.size(); blocked > 0) {
      notes.push_back(
          fmt::format("{}: left out {}; the others are numbered from 0", source_.name(),
                      counted(blocked, "polygon that is not traversable", "polygons that are not traversable")));
    }
    return mesh;
  }

 private:
  static constexpr std::int64_t kNoNeighbour = -1;

  /// What the file says of a polygon that is kept. The numbers are the file's.
  struct Stated {
    std::string_view at;
    std::int64_t number = 0;
    /// One for each side.
    std::vector<std::int64_t> neighbours;
  };

  /// Returns whether anything is left.
  bool skip_blanks() {
    while ((rest_ = without_leading(rest_)).starts_with("//")) take_line(rest_);
    return !rest_.empty();
  }

  std::string_view next_word(std::string_view what) {
    if (!skip_blanks()) {
      throw source_.error(source_.end(), fmt::format("the file ends before {}", what),
                          "it may have been cut short, or the counts on its third line may be wrong");
    }
    last_word_ = rest_.substr(0, rest_.find_first_of(" \t\n/", 1));
    rest_.remove_prefix(last_word_.size());
    return last_word_;
  }

  std::int64_t next_whole(std::string_view what, std::int64_t lowest, std::int64_t highest) {
    const std::string_view word = next_word(what);
    return source_.parse_at(word, [&] { return parse_whole(word, what, lowest, highest); });
  }

  std::int64_t next_count(std::string_view what, void (*check)(std::size_t)) {
    const std::string_view word = next_word(what);
    // No count may be as large as this.
    constexpr auto kTooMany = static_cast<std::int64_t>(kMaxVertices) + 1;
    return source_.parse_at(word, [&] {
      const bool is_huge = to_number(word) >= kTooMany;
      const std::int64_t count = is_huge ? kTooMany : parse_whole(word, what, 0, kTooMany - 1);
      check(static_cast<std::size_t>(count));
      return count;
    });
  }

  void read_header() {
    if (lower_case(next_word("its header")) != "mesh") {
      throw source_.error(last_word_, "this is not a Polyanya mesh, which begins with the word 'mesh'",
                          "export another program's .mesh file as OBJ or glTF");
    }
    const std::string_view version = next_word("its version");
    if (version != "2" && version != "3")
      throw source_.error(version, "unknown mesh version " + in_quotes(version), "use version 2 or 3");
    is_version_3_ = version == "3";
    first_number_ = is_version_3_ ? 1 : 0;
    vertex_count_ = next_count("the number of vertices", check_vertex_count);
    polygon_count_ = next_count("the number of polygons", check_polygon_count);
  }

  double next_coordinate() {
    const std::string_view word = next_word("a coordinate");
    return source_.parse_at(word, [&] { return parse_coordinate(word); });
  }

  void read_vertex() {
    const double x = next_coordinate();
    builder_.add_vertex({x, 0, next_coordinate()});
    if (is_version_3_) return;
    // Its polygons follow from their own lists. There may be a wall between each two.
    for (auto left = next_whole("a vertex's number of polygons", 0, 2 * polygon_count_ + 1); left > 0; --left)
      next_whole("a vertex's polygon", kNoNeighbour, polygon_count_ - 1);
  }

  void read_polygon(std::int64_t number) {
    skip_blanks();
    Stated stated{rest_, number};
    const bool is_traversable = !is_version_3_ || next_whole("whether a polygon is traversable", 0, 1) == 1;
    Polygon polygon(static_cast<std::size_t>(next_count("a polygon's number of vertices", check_side_count)));
    for (Index& vertex : polygon) {
      vertex = static_cast<Index>(next_whole("the vertex", first_number_, first_number_ + vertex_count_ - 1) -
                                  first_number_);
    }
    stated.neighbours.resize(polygon.size());
    for (std::int64_t& neighbour : stated.neighbours) {
      neighbour = next_whole("the neighbour", is_version_3_ ? -polygon_count_ : -1, first_number_ + polygon_count_ - 1);
      if (neighbour < first_number_) neighbour = kNoNeighbour;
    }
    if (!is_traversable) return;
    // The file begins with the side that ends at the first vertex.
    std::ranges::rotate(stated.neighbours, stated.neighbours.begin() + 1);
    source_.parse_at(stated.at, [&] { builder_.add_polygon(std::move(polygon)); });
    stated_.push_back(std::move(stated));
  }

  /// In pathproof, two polygons are joined exactly where they share an edge. A file that says otherwise would be judged
  /// as another mesh than its own programs see.
  void require_neighbours_as_stated(const Mesh& mesh) const {
    for_each_edge(mesh, [&](std::span<const Side> sides) {
      // conform() reports an edge with more polygons.
      if (sides.size() > 2 || start_of(mesh, sides[0]) == end_of(mesh, sides[0])) return;
      require_neighbour(mesh, sides.front(), sides.size() == 2 ? stated_[sides.back().polygon].number : kNoNeighbour);
      if (sides.size() == 2) require_neighbour(mesh, sides.back(), stated_[sides.front().polygon].number);
    });
  }

  void require_neighbour(const Mesh& mesh, Side side, std::int64_t across) const {
    const Stated& polygon = stated_[side.polygon];
    const std::int64_t stated = polygon.neighbours[side.number];
    if (stated == across) return;
    const std::string edge =
        fmt::format("the edge from {} to {}", name_of_point(mesh.vertices[start_of(mesh, side)], true, Up::y),
                    name_of_point(mesh.vertices[end_of(mesh, side)], true, Up::y));
    if (stated == kNoNeighbour) {
      throw source_.error(
          polygon.at,
          fmt::format("polygons {} and {} share {} but are not joined there, and pathproof has no walls without width",
                      polygon.number, across, edge),
          "join them, or leave a gap between them");
    }
    throw source_.error(polygon.at,
                        fmt::format("polygon {} has the neighbour {} across {}, but that is no traversable polygon "
                                    "with this edge",
                                    polygon.number, stated, edge),
                        "list a neighbour for each edge, beginning with the edge from the last vertex to the first");
  }

  const Source& source_;
  std::string_view rest_;
  std::string_view last_word_;
  bool is_version_3_ = false;
  std::int64_t first_number_ = 0;
  std::int64_t vertex_count_ = 0;
  std::int64_t polygon_count_ = 0;
  MeshBuilder builder_{Up::y};
  std::vector<Stated> stated_;
};

}  // namespace

Mesh read_polyanya_mesh(const Source& source, std::vector<std::string>& notes) {
  return PolyanyaReader(source).read(notes);
}

}  // namespace pathproof::mesh
