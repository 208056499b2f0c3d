// A pathproof adapter for navigation meshes. Run:
//   c++ -std=c++17 -O2 adapter.cpp -o adapter && pathproof gate --space mesh -- ./adapter
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

constexpr double kRounding = 1e-6;  // This share of a length counts as nothing.

// y is up. Lengths and turns are measured in plan, from x and z alone.
struct Point {
  double x = 0, y = 0, z = 0;
};

// An edge between two polygons, as seen on the way through it.
struct Portal {
  Point right, left;
};

// A jump, a ladder or a teleporter. It runs one way.
struct Link {
  Point entrance, exit;
  double cost = 0;
};

// How the search came to a polygon: through a portal, by a link, or by starting there.
struct Step {
  int polygon = 0;
  Point point;
  double cost = 0;
  int came_from = -1;  // A polygon.
  std::optional<Portal> portal{};
  std::optional<Link> link{};
};

double distance(Point a, Point b) {
  return std::hypot(b.x - a.x, b.z - a.z);
}

// Positive if b is to the left of the ray from origin through a.
double cross(Point origin, Point a, Point b) {
  return (a.x - origin.x) * (b.z - origin.z) - (a.z - origin.z) * (b.x - origin.x);
}

// The same, but points that are in line stay so when they are rounded.
bool is_left(Point origin, Point a, Point b) {
  return cross(origin, a, b) > kRounding * distance(origin, a) * distance(origin, b);
}

Point mean(const std::vector<Point>& points) {
  Point sum;
  for (const Point point : points) sum = {sum.x + point.x, sum.y + point.y, sum.z + point.z};
  const auto count = static_cast<double>(points.size());
  return {sum.x / count, sum.y / count, sum.z / count};
}

// Each polygon is convex, and has its inside to the left of each side. Neighbours share a whole edge.
struct Mesh {
  using Side = std::pair<int, int>;

  std::vector<Point> vertices;
  std::vector<std::vector<int>> polygons;
  std::vector<Link> links;
  std::vector<std::vector<Side>> sides;
  std::vector<Point> centres;
  std::map<Side, int> polygon_with_side;  // The neighbour across the side (a, b) has the side (b, a).
  std::vector<std::vector<std::pair<Link, int>>> links_from;  // With the polygon at the exit.

  void add_polygon(const std::vector<int>& polygon) {
    std::vector<Point> corners;
    sides.emplace_back();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      corners.push_back(vertices[polygon[i]]);
      sides.back().emplace_back(polygon[i], polygon[(i + 1) % polygon.size()]);
      polygon_with_side[sides.back().back()] = static_cast<int>(polygons.size());
    }
    polygons.push_back(polygon);
    centres.push_back(mean(corners));
    links_from.emplace_back();
  }

  void add_link(const Link& link) {
    links.push_back(link);
    for (const int here : polygons_at(link.entrance)) {
      for (const int there : polygons_at(link.exit)) links_from[here].emplace_back(link, there);
    }
  }

  // None unless the polygon is under or over the point. It is taken as a fan of triangles round its centre.
  std::optional<double> height_at(int polygon, Point point) const {
    const Point centre = centres[polygon];
    for (const auto& [first, second] : sides[polygon]) {
      const Point a = vertices[first], b = vertices[second];
      const double area = cross(centre, a, b);
      // Barycentric weights, times the area.
      const double of_a = cross(centre, point, b), of_b = cross(centre, a, point);
      if (area > 0 && of_a >= 0 && of_b >= 0 && of_a + of_b <= area * (1 + kRounding))
        return centre.y + (of_a * (a.y - centre.y) + of_b * (b.y - centre.y)) / area;
    }
    return std::nullopt;
  }

  // Those of the storey that is nearest in height. A point on an edge or a vertex is on several.
  std::vector<int> polygons_at(Point point) const {
    std::map<int, double> heights;
    double storey = INFINITY;
    for (int polygon = 0; polygon < static_cast<int>(polygons.size()); ++polygon) {
      const std::optional<double> height = height_at(polygon, point);
      if (!height) continue;
      heights[polygon] = *height;
      if (std::abs(*height - point.y) < std::abs(storey - point.y)) storey = *height;
    }
    std::vector<int> found;
    for (const auto& [polygon, height] : heights) {
      if (std::abs(height - storey) <= kRounding * (1 + std::abs(storey))) found.push_back(polygon);
    }
    return found;
  }
};

// A* over polygons. It measures between the middles of portals, so it can miss the shortest way, as engines do.
std::vector<Step> find_corridor(const Mesh& mesh, Point start, Point goal) {
  std::multimap<double, Step> frontier;  // By priority.
  const auto offer = [&](const Step& step) { frontier.emplace(step.cost + distance(step.point, goal), step); };
  for (const int polygon : mesh.polygons_at(start)) offer({polygon, start});
  const std::vector<int> goals = mesh.polygons_at(goal);
  std::map<int, Step> closed;
  while (!frontier.empty()) {
    const Step here = frontier.extract(frontier.begin()).mapped();
    if (!closed.emplace(here.polygon, here).second) continue;
    if (std::count(goals.begin(), goals.end(), here.polygon) > 0) {
      std::vector<Step> steps{here};
      while (steps.back().came_from >= 0) steps.push_back(closed[steps.back().came_from]);
      return {steps.rbegin(), steps.rend()};
    }
    for (const auto& [a, b] : mesh.sides[here.polygon]) {
      const auto there = mesh.polygon_with_side.find({b, a});
      if (there == mesh.polygon_with_side.end()) continue;
      const Portal portal{mesh.vertices[a], mesh.vertices[b]};
      const Point middle = mean({portal.right, portal.left});
      offer({there->second, middle, here.cost + distance(here.point, middle), here.polygon, portal});
    }
    for (const auto& [link, there] : mesh.links_from[here.polygon]) {
      const double cost = here.cost + distance(here.point, link.entrance) + link.cost;
      offer({there, link.exit, cost, here.polygon, std::nullopt, link});
    }
  }
  return {};
}

// The funnel algorithm: extends the path by the shortest line through the portals.
void pull_string(std::vector<Point>& path, std::vector<Portal> portals, Point end) {
  portals.push_back({end, end});
  // The funnel is what the apex sees through all the portals so far. Each side remembers the portal that set it.
  Point apex = path.back(), right = apex, left = apex;
  std::size_t right_index = 0, left_index = 0;
  for (std::size_t index = 0; index < portals.size(); ++index) {
    const Portal portal = portals[index];
    const bool narrows_right = !is_left(apex, portal.right, right);
    const bool narrows_left = !is_left(apex, left, portal.left);
    const bool crosses_left = narrows_right && is_left(apex, left, portal.right);
    const bool crosses_right = narrows_left && is_left(apex, portal.left, right);
    if (crosses_left || crosses_right) {
      // The string bends round the side that was crossed. A new funnel opens there, from the portal after it.
      apex = crosses_left ? left : right;
      index = crosses_left ? left_index : right_index;
      right = left = apex;
      path.push_back(apex);
      continue;
    }
    if (narrows_right) right = portal.right, right_index = index;
    if (narrows_left) left = portal.left, left_index = index;
  }
  path.push_back(end);
}

// REPLACE THIS FUNCTION with a call to your own pathfinder. Return the start, each bend and the goal, or none.
// Where the path takes a link, give both of its ends.
std::vector<Point> find_path(const Mesh& mesh, Point start, Point goal) {
  const std::vector<Step> steps = find_corridor(mesh, start, goal);
  if (steps.empty()) return {};
  std::vector<Point> path{start};
  std::vector<Portal> portals;
  for (const Step& step : steps) {
    if (step.portal) portals.push_back(*step.portal);
    if (!step.link) continue;
    // The string is tied at both ends of a link.
    pull_string(path, portals, step.link->entrance);
    path.push_back(step.link->exit);
    portals.clear();
  }
  pull_string(path, portals, goal);
  return path;
}

// Each number, or innermost list of numbers, after each use of a key. Requests are plain enough to need no JSON
// library.
std::vector<std::vector<double>> rows(const std::string& line, const std::string& key) {
  std::vector<std::vector<double>> found;
  const std::string quoted = '"' + key + "\":";
  for (std::size_t at = line.find(quoted); at != std::string::npos; at = line.find(quoted, at + 1)) {
    bool is_new_row = true;
    for (char* rest = const_cast<char*>(line.c_str()) + at + quoted.size(); *rest != '"' && *rest != '}';) {
      if (*rest == '[' || *rest == ']' || *rest == ',') {
        if (*rest++ == '[') is_new_row = true;
        continue;
      }
      if (is_new_row) found.emplace_back();
      is_new_row = false;
      found.back().push_back(std::strtod(rest, &rest));
    }
  }
  return found;
}

std::vector<Point> points(const std::string& line, const std::string& key) {
  std::vector<Point> found;
  for (const std::vector<double>& row : rows(line, key)) found.push_back({row[0], row[1], row[2]});
  return found;
}

Mesh read_mesh(const std::string& line) {
  Mesh mesh;
  mesh.vertices = points(line, "vertices");
  for (const std::vector<double>& row : rows(line, "polygons")) mesh.add_polygon({row.begin(), row.end()});
  const std::vector<Point> entrances = points(line, "from"), exits = points(line, "to");
  const std::vector<std::vector<double>> costs = rows(line, "cost");
  for (std::size_t i = 0; i < costs.size(); ++i) mesh.add_link({entrances[i], exits[i], costs[i][0]});
  return mesh;
}

int main() {
  std::cout.precision(17);  // The default of six digits would move a bend off its vertex.
  std::optional<Mesh> mesh;
  for (std::string line; std::getline(std::cin, line);) {
    const auto has = [&](const char* text) { return line.find(text) != std::string::npos; };
    if (has(R"("type":"hello")")) std::cout << R"({"type":"hello","protocol":1,"supports":["mesh"]})" << std::endl;
    if (has(R"("type":"mesh")")) mesh = read_mesh(line);
    if (has(R"("type":"map")")) mesh.reset();
    if (!has(R"("type":"query")")) continue;
    const std::vector<Point> path =
        mesh ? find_path(*mesh, points(line, "start")[0], points(line, "goal")[0]) : std::vector<Point>();
    // On a line of its own, whatever was printed before.
    std::cout << '\n' << R"({"id":)" << rows(line, "id")[0][0] << ',';
    if (!mesh) {
      std::cout << R"("error":"this adapter is for meshes, and was sent a grid: add --space mesh"})" << std::endl;
      continue;
    }
    std::cout << R"("path":)" << (path.empty() ? "null" : "[");
    for (std::size_t i = 0; i < path.size(); ++i)
      std::cout << '[' << path[i].x << ',' << path[i].y << ',' << path[i].z << (i + 1 < path.size() ? "]," : "]]");
    std::cout << '}' << std::endl;
  }
}
