#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.h"
#include "input/values.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/readers.h"
#include "spaces/mesh/formats/walkable.h"

namespace pathproof::mesh {
namespace {

/// Statements about looks, points and curves, none of which is ground.
constexpr auto kIdleObjKeywords = std::to_array<std::string_view>(
    {"vt",     "vn",    "vp",       "vc",       "s",      "usemtl", "mtllib",     "p",         "l",     "mg",
     "lod",    "bevel", "c_interp", "d_interp", "usemap", "maplib", "shadow_obj", "trace_obj", "ctech", "stech",
     "cstype", "deg",   "bmat",     "step",     "curv",   "curv2",  "parm",       "end"});

/// The statements of an OBJ file: each is a line, and those that a backslash joins to it, without comments.
class ObjStatements {
 public:
  explicit ObjStatements(std::string_view text) : rest_(text) {}

  bool next() {
    words_.clear();
    for (bool continues = true; !rest_.empty() && (continues || words_.empty());) {
      std::string_view line = trimmed(without_comment(take_line(rest_)));
      continues = line.ends_with('\\');
      if (continues) line.remove_suffix(1);
      // A line may be as long as the file, and no statement that is read has more words than this.
      while (!(line = without_leading(line)).empty() && words_.size() < kMaxSides + 2) {
        words_.push_back(line.substr(0, line.find_first_of(" \t")));
        line.remove_prefix(words_.back().size());
      }
    }
    return !words_.empty();
  }

  std::string_view start() const { return words_.front(); }
  std::string keyword() const { return lower_case(start()); }
  std::span<const std::string_view> values() const { return std::span(words_).subspan(1); }

 private:
  /// A name may have a # inside it.
  static std::string_view without_comment(std::string_view line) {
    const bool is_name = line.starts_with("o ") || line.starts_with("g ");
    return line.substr(0, is_name ? line.find(" #", 2) : line.find('#'));
  }

  std::string_view rest_;
  std::vector<std::string_view> words_;
};

/// It reads the file twice, since a face may come before its vertices, and which objects to take depends on them all.
class ObjReader {
 public:
  ObjReader(const Source& source, const ReadOptions& options)
      : source_(source), options_(options), builder_(options.up) {}

  MeshFile read() {
    read_vertices_and_names();
    if (objects_.empty()) throw source_.error(source_.end(), "the file has no faces", "export the mesh with its faces");
    const std::vector<bool> is_chosen =
        about_file(source_.name(), [&] { return choose_objects(objects_, options_, source_.name(), file_.notes); });
    read_faces(is_chosen);
    file_.scenario.mesh = builder_.take();
    if (std::ranges::count(is_chosen, false) > 0) remove_unused_vertices(file_.scenario.mesh);
    require_walkable(file_, objects_, source_.name());
    return std::move(file_);
  }

 private:
  void read_vertices_and_names() {
    std::string object;
    std::string groups;
    bool has_lines = false;
    for (ObjStatements statement(source_.text()); statement.next();) {
      const std::string keyword = statement.keyword();
      source_.parse_at(statement.start(), [&] {
        if (keyword == "v") return add_vertex(statement.values());
        if (keyword == "f" || keyword == "fo") return count_face(object, groups);
        if (keyword == "o" || keyword == "g") {
          groups.clear();
          (keyword == "o" ? object : groups) = kept_name(fmt::format("{}", fmt::join(statement.values(), " ")));
          current_object_ = kNone;
        } else if (std::ranges::count(kIdleObjKeywords, keyword) == 0) {
          throw unknown_statement(keyword);
        }
      });
      has_lines = has_lines || keyword == "l";
    }
    if (has_lines) file_.notes.push_back(source_.name() + ": left out its lines, which are neither ground nor links");
  }

  static BadValue unknown_statement(const std::string& keyword) {
    if (keyword == "surf") return {"this is a free-form surface, which is not read", "export it as polygons"};
    return {in_quotes(keyword) + " is not a statement of an OBJ file",
            "write 'v X Y Z' for a vertex and 'f A B C' for a face, and start a comment with #"};
  }

  /// A weight or a colour may follow the three coordinates.
  void add_vertex(std::span<const std::string_view> values) {
    std::array<double, 3> point{};
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double number = source_.parse_at(values[i], [&] { return parse_coordinate(values[i]); });
      if (i < point.size()) point.at(i) = number;
    }
    if (values.size() < 3 || values.size() == 5 || values.size() > 7)
      throw BadValue("this vertex has " + counted(values.size(), "number", "numbers"), "write 'v X Y Z'");
    builder_.add_vertex({point[0], point[1], point[2]});
  }

  void count_face(const std::string& object, const std::string& groups) {
    check_polygon_count(object_of_face_.size() + 1);
    if (current_object_ == kNone) {
      const auto [known, is_new] = object_numbers_.try_emplace({object, groups}, static_cast<Index>(objects_.size()));
      current_object_ = known->second;
      if (is_new) add_object(object, groups);
    }
    object_of_face_.push_back(current_object_);
  }

  /// "g a b" puts faces in two groups, but some programs write it for one name with a blank.
  void add_object(const std::string& object, const std::string& groups) {
    check_object_count(objects_.size() + 1);
    const std::vector<std::string_view> each = words_of(groups);
    objects_.push_back({{groups, object}, {each.begin(), each.end()}});
  }

  void read_faces(const std::vector<bool>& is_chosen) {
    std::size_t vertices_so_far = 0;
    std::size_t face = 0;
    for (ObjStatements statement(source_.text()); statement.next();) {
      const std::string keyword = statement.keyword();
      if (keyword == "v") ++vertices_so_far;
      if ((keyword != "f" && keyword != "fo") || !is_chosen[object_of_face_[face++]]) continue;
      Polygon polygon;
      polygon.reserve(statement.values().size());
      for (const std::string_view corner : statement.values())
        polygon.push_back(source_.parse_at(corner, [&] { return vertex_at(corner, vertices_so_far); }));
      source_.parse_at(statement.start(), [&] { builder_.add_polygon(std::move(polygon)); });
    }
  }

  /// From "7", "7/2" or "7/2/5", of which the first number is the vertex. A negative one counts back from the face.
  Index vertex_at(std::string_view corner, std::size_t vertices_so_far) const {
    const std::string_view text = corner.substr(0, corner.find('/'));
    if (to_number(text) == 0) throw BadValue("a face cannot have vertex 0", "number the vertices from 1");
    const auto before = static_cast<std::int64_t>(vertices_so_far);
    const auto all = static_cast<std::int64_t>(builder_.vertex_count());
    if (all == 0) throw BadValue("the file has no vertices", "write 'v X Y Z' for each");
    return static_cast<Index>(text.starts_with('-') ? before + parse_whole(text, "the vertex", -before, -1)
                                                    : parse_whole(text, "the vertex", 1, all) - 1);
  }

  const Source& source_;
  const ReadOptions& options_;
  MeshBuilder builder_;
  MeshFile file_;
  std::vector<MeshObject> objects_;
  std::map<std::pair<std::string, std::string>, Index> object_numbers_;
  std::vector<Index> object_of_face_;
  Index current_object_ = kNone;
};

}  // namespace

bool is_obj(const FileHead& head) {
  constexpr auto kOpenings = std::to_array<std::string_view>({"o", "g", "s", "mtllib", "usemtl", "vt", "vn"});
  // The rows of an ASCII map are comments or unknown statements here, and "v 1 2" may be an edge of a graph.
  for (ObjStatements statement(head.text); statement.next();) {
    const std::string keyword = statement.keyword();
    const auto values = statement.values();
    if (keyword == "v") return values.size() >= 3 && std::all_of(values.begin(), values.end(), to_number);
    if (std::ranges::count(kOpenings, keyword) == 0) break;
  }
  return false;
}

MeshFile read_obj(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  return read_mesh_text(std::move(bytes), path,
                        [&](const Source& source) { return ObjReader(source, options).read(); });
}

}  // namespace pathproof::mesh
