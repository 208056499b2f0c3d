// An adapter for Detour: c++ -std=c++17 detour.cc -I/usr/include/recastnavigation -lDetour
//
// With no argument, it builds one tile from the polygons that it is sent. With "quantised", that tile keeps its
// vertices on Detour's 16-bit lattice. Any other argument is a RecastDemo tile set, which it loads in their place.
#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <rapidjson/document.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace {

using Json = rapidjson::Value;
using Point = std::array<float, 3>;
using Points = std::vector<Point>;
using Polygon = std::vector<unsigned short>;

/// The most that Detour can number, so that no search ends early for want of room.
constexpr int kMaxNodes = 0xffff;
constexpr unsigned short kNoIndex = 0xffff;
constexpr float kLatticeSteps = 0xfffe;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what);
}

Point point_of(const Json& numbers) {
  return {numbers[0].GetFloat(), numbers[1].GetFloat(), numbers[2].GetFloat()};
}

double area_of(const Points& vertices, const Polygon& polygon) {
  double area = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i)
    area += dtTriArea2D(vertices[polygon[0]].data(), vertices[polygon[i - 1]].data(), vertices[polygon[i]].data());
  return area;
}

/// Cuts a polygon with too many vertices for Detour into halves, as even as can be, so that neither is without area.
void add_in_pieces(const Points& vertices, Polygon polygon, std::vector<Polygon>& pieces) {
  if (polygon.size() <= DT_VERTS_PER_POLYGON) return pieces.push_back(polygon);
  std::pair<Polygon, Polygon> best;
  double best_area = -1;
  for (std::size_t turn = 0; turn < polygon.size(); ++turn) {
    std::rotate(polygon.begin(), polygon.begin() + 1, polygon.end());
    for (auto cut = polygon.begin() + 2; cut + 1 < polygon.end(); ++cut) {
      std::pair halves{Polygon(polygon.begin(), cut + 1), Polygon(cut, polygon.end())};
      halves.second.push_back(polygon.front());
      const double area = std::min(area_of(vertices, halves.first), area_of(vertices, halves.second));
      if (area > best_area) std::tie(best, best_area) = std::tie(halves, area);
    }
  }
  add_in_pieces(vertices, best.first, pieces);
  add_in_pieces(vertices, best.second, pieces);
}

/// For each polygon, its vertices and then its neighbours, both padded to the same length.
Polygon polygon_table(const std::vector<Polygon>& polygons) {
  std::map<std::pair<int, int>, unsigned short> with_side;
  for (std::size_t i = 0; i < polygons.size(); ++i) {
    for (std::size_t j = 0; j < polygons[i].size(); ++j)
      with_side[{polygons[i][j], polygons[i][(j + 1) % polygons[i].size()]}] = static_cast<unsigned short>(i);
  }
  Polygon table;
  for (const Polygon& polygon : polygons) {
    Polygon row(2 * DT_VERTS_PER_POLYGON, kNoIndex);
    for (std::size_t j = 0; j < polygon.size(); ++j) {
      row[j] = polygon[j];
      const auto across = with_side.find({polygon[(j + 1) % polygon.size()], polygon[j]});
      if (across != with_side.end()) row[DT_VERTS_PER_POLYGON + j] = across->second;
    }
    table.insert(table.end(), row.begin(), row.end());
  }
  return table;
}

/// Fits the lattice to the mesh, and gives each vertex's place on it.
std::vector<unsigned short> quantise(const Points& vertices, dtNavMeshCreateParams& params) {
  dtVcopy(params.bmin, vertices[0].data());
  dtVcopy(params.bmax, vertices[0].data());
  for (const Point& vertex : vertices) {
    dtVmin(params.bmin, vertex.data());
    dtVmax(params.bmax, vertex.data());
  }
  params.cs = std::max(params.bmax[0] - params.bmin[0], params.bmax[2] - params.bmin[2]) / kLatticeSteps;
  params.ch = std::max(params.bmax[1] - params.bmin[1], 1.0F) / kLatticeSteps;
  std::vector<unsigned short> cells;
  for (const Point& vertex : vertices) {
    for (const int axis : {0, 1, 2})
      cells.push_back(std::lround((vertex[axis] - params.bmin[axis]) / (axis == 1 ? params.ch : params.cs)));
  }
  // A link must begin strictly within the bounds.
  for (const int axis : {0, 2}) params.bmax[axis] = std::nextafter(params.bmax[axis], INFINITY);
  return cells;
}

void build_tile(dtNavMesh& mesh, const Json& message, bool stays_quantised) {
  Points vertices;
  for (const Json& vertex : message["vertices"].GetArray()) vertices.push_back(point_of(vertex));
  std::vector<Polygon> polygons;
  for (const Json& numbers : message["polygons"].GetArray()) {
    Polygon polygon;
    // Detour winds its polygons the other way.
    for (const Json& vertex : numbers.GetArray()) polygon.insert(polygon.begin(), vertex.GetUint());
    add_in_pieces(vertices, polygon, polygons);
  }
  require(vertices.size() < kNoIndex && polygons.size() < DT_EXT_LINK, "the mesh is too large for one tile");
  Points link_ends;
  if (message.HasMember("links")) {
    for (const Json& link : message["links"].GetArray())
      link_ends.insert(link_ends.end(), {point_of(link["from"]), point_of(link["to"])});
  }

  dtNavMeshCreateParams params{};
  const std::vector<unsigned short> cells = quantise(vertices, params);
  const Polygon table = polygon_table(polygons);
  const std::vector<unsigned short> flags(polygons.size() + link_ends.size(), 1);
  const std::vector<unsigned char> zeros(flags.size());
  const std::vector<float> radii(link_ends.size(), 4 * params.cs);
  params.verts = cells.data();
  params.vertCount = static_cast<int>(vertices.size());
  params.polys = table.data();
  params.polyCount = static_cast<int>(polygons.size());
  params.nvp = DT_VERTS_PER_POLYGON;
  params.polyFlags = params.offMeshConFlags = flags.data();
  params.polyAreas = params.offMeshConAreas = params.offMeshConDir = zeros.data();
  params.offMeshConVerts = reinterpret_cast<const float*>(link_ends.data());
  params.offMeshConRad = radii.data();
  params.offMeshConCount = static_cast<int>(link_ends.size() / 2);
  // A polygon that is not planar has no one height inside, so Detour's may differ from that of a query or a link.
  params.walkableClimb = 0.5;

  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&params, &data, &size), "dtCreateNavMeshData failed");
  // Recast's vertices are on the lattice, but ours are not. The tile holds them as floats, straight after its header.
  if (!stays_quantised) std::memcpy(data + sizeof(dtMeshHeader), vertices.data(), vertices.size() * sizeof(Point));
  require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)), "dtNavMesh::init failed");
}

void load_tiles(dtNavMesh& mesh, const std::string& path) {
  struct {
    int magic, version, tiles;
    dtNavMeshParams params;
  } set{};
  struct {
    dtTileRef reference;
    int size;
  } tile{};
  std::ifstream file(path, std::ios::binary);
  const auto read = [&](void* to, std::streamsize size) {
    require(size > 0 && file.read(static_cast<char*>(to), size), path + " is not a tile set for this build of Detour");
  };
  read(&set, sizeof set);
  require(dtStatusSucceed(mesh.init(&set.params)), "dtNavMesh::init failed");
  for (int i = 0; i < set.tiles; ++i) {
    read(&tile, sizeof tile);
    auto* data = static_cast<unsigned char*>(dtAlloc(tile.size, DT_ALLOC_PERM));
    read(data, tile.size);
    require(dtStatusSucceed(mesh.addTile(data, tile.size, DT_TILE_FREE_DATA, tile.reference, nullptr)),
            "addTile failed");
  }
}

Points find_path(const dtNavMeshQuery& query, const Point& start, const Point& goal) {
  const dtQueryFilter filter;
  const Point reach{0.01F, 2, 0.01F};
  dtPolyRef first = 0;
  dtPolyRef last = 0;
  query.findNearestPoly(start.data(), reach.data(), &filter, &first, nullptr);
  query.findNearestPoly(goal.data(), reach.data(), &filter, &last, nullptr);
  if (first == 0 || last == 0) return {};

  static std::vector<dtPolyRef> corridor(kMaxNodes);
  int polygons = 0;
  const dtStatus status =
      query.findPath(first, last, start.data(), goal.data(), &filter, corridor.data(), &polygons, kMaxNodes);
  require(dtStatusSucceed(status) && !dtStatusDetail(status, DT_OUT_OF_NODES), "findPath failed");
  // Where there is no path, Detour succeeds with one that ends as near as it could get.
  if (dtStatusDetail(status, DT_PARTIAL_RESULT)) return {};

  Points path(2 * polygons + 2);
  int points = 0;
  require(dtStatusSucceed(query.findStraightPath(start.data(), goal.data(), corridor.data(), polygons, path[0].data(),
                                                 nullptr, nullptr, &points, static_cast<int>(path.size()))),
          "findStraightPath failed");
  path.resize(points);
  return path;
}

}  // namespace

int main(int count, char** arguments) {
  const std::string argument = count > 1 ? arguments[1] : "";
  std::cout.precision(17);
  std::unique_ptr<dtNavMesh> mesh;
  dtNavMeshQuery query;
  for (std::string line; std::getline(std::cin, line);) {
    rapidjson::Document message;
    message.Parse(line.c_str());
    if (message["type"] == "hello") std::cout << R"({"type":"hello","protocol":1,"supports":["mesh"]})" << std::endl;
    if (message["type"] == "mesh") {
      mesh = std::make_unique<dtNavMesh>();
      if (argument.empty() || argument == "quantised") {
        build_tile(*mesh, message, !argument.empty());
      } else {
        load_tiles(*mesh, argument);
      }
      require(dtStatusSucceed(query.init(mesh.get(), kMaxNodes)), "dtNavMeshQuery::init failed");
    }
    if (message["type"] != "query") continue;
    const Points path = find_path(query, point_of(message["start"]), point_of(message["goal"]));
    std::cout << R"({"id":)" << message["id"].GetInt() << R"(,"path":)" << (path.empty() ? "null" : "[");
    for (const Point& point : path)
      std::cout << '[' << point[0] << ',' << point[1] << ',' << point[2] << (&point == &path.back() ? "]]" : "],");
    std::cout << '}' << std::endl;
  }
}
