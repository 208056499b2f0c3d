#include "input/other_formats.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "base/text.h"
#include "input/file_clues.h"
#include "input/files.h"

namespace pathproof::inline input {
namespace {

using namespace std::string_view_literals;
using File = const FileClues&;

/// Enough of a file's first bytes to tell any binary format.
constexpr std::size_t kSignatureBytes = 1024;

enum class Clue {
  sure,
  weak,              ///< A map with a slip in it could match too.
  passes_for_table,  ///< A reader could skip its first line as a title, and take its numbers for cells.
};

struct OtherFormat {
  /// Completes "this is ...".
  std::string_view name;
  std::string_view advice;
  bool (*matches)(File file);
  Clue clue = Clue::sure;
};

constexpr std::string_view kSaveAsPng = "save it as PNG or PGM";
constexpr std::string_view kUnpack = "unpack it, and name the map inside";
constexpr std::string_view kExportCells =
    "have a script write the level's cells as CSV or as a JSON grid, and name that file";
constexpr std::string_view kReadAsDetour = "read it as a mesh, with --input-format detour";
constexpr std::string_view kExportAsObj = "export its navigation mesh alone as OBJ or glTF, as Blender can";
constexpr std::string_view kExportFromEngine =
    "have a script write the level's cells as CSV or as a JSON grid, or its navigation mesh as OBJ, and name that file";
constexpr std::string_view kSaveAsGraphml = "save it as GraphML, which NetworkX and Gephi can do";
constexpr std::string_view kNameTiledMap = "name a .tmx or .tmj map that uses it";
constexpr std::string_view kNameTheMap = "name the map that it was made from";
constexpr std::string_view kOnlyFlatGrids = "pathproof reads only 2D grids, which have 'type octile' on the first line";

/// Whether the second line, where a scenario first names its map, names a file of this kind.
bool is_scenario_for(File file, std::string_view extension) {
  return file.starts_with({"version"}) &&
         std::ranges::any_of(file.words_on_line(1), [&](auto word) { return word.ends_with(extension); });
}

bool first_word_is(File file, FileClues::Words choices) {
  const std::vector<std::string_view> words = file.words_on_line(0);
  return !words.empty() && std::ranges::count(choices, words[0]) > 0;
}

bool is_json_graph(File file) {
  return file.has_any_key({"nodes", "edges", "graph", "graphs", "adjacency", "elements"}) ||
         (file.starts_with({"["}) && (file.has_keys({"source", "target"}) || file.has_keys({"from", "to"})));
}

/// The first that matches is taken, so a narrow test comes before a wider one.
constexpr auto kOtherFormats = std::to_array<OtherFormat>({
    {"a Git LFS pointer", "fetch the file with git lfs pull",
     [](File f) { return f.starts_with({"version https://git-lfs"}); }},

    {"a JPEG image", kSaveAsPng, [](File f) { return f.starts_with({"\xFF\xD8\xFF"}); }},
    {"a GIF image", kSaveAsPng, [](File f) { return f.starts_with({"GIF87a", "GIF89a"}); }},
    {"a BMP image", kSaveAsPng, [](File f) { return f.has_signature({"BM"}); }},
    {"a WebP image", kSaveAsPng, [](File f) { return f.has_signature({"RIFF"}) && f.has_signature({"WEBP"}, 8); }},
    {"a TIFF image", kSaveAsPng, [](File f) { return f.has_signature({"II*\0"sv, "MM\0*"sv}); }},
    {"an AVIF or HEIC image", kSaveAsPng, [](File f) { return f.has_signature({"ftypavif", "ftypheic"}, 4); }},
    {"a PBM image", kSaveAsPng, [](File f) { return f.starts_with({"P1\n", "P4\n", "P1 ", "P4 "}); }},
    {"a PPM image", kSaveAsPng, [](File f) { return f.starts_with({"P3\n", "P6\n", "P3 ", "P6 "}); }},
    {"a Photoshop image", kSaveAsPng, [](File f) { return f.has_signature({"8BPS"}); }},
    {"a GIMP image", kSaveAsPng, [](File f) { return f.has_signature({"gimp xcf"}); }},
    {"an Aseprite image", kSaveAsPng, [](File f) { return f.has_signature({"\xE0\xA5"}, 4); }},
    {"an SVG drawing", kSaveAsPng, [](File f) { return f.has_xml_root({"svg"}); }},
    {"a PDF document", "save the map in it as PNG", [](File f) { return f.starts_with({"%PDF-"}); }},

    // It may be compressed, and must not be taken for an archive.
    {"a Blender file", kExportAsObj,
     [](File f) { return f.has_signature({"BLENDER"}) || (f.is_binary() && f.has_extension({".blend"})); }},
    {"a spreadsheet", "save the sheet as CSV",
     [](File f) {
       return (f.is_binary() && f.has_extension({".xlsx", ".xlsm", ".xls", ".ods", ".numbers"})) ||
              f.has_xml_root({"Workbook"});
     }},
    {"a NumPy array", "save it as CSV, with numpy.savetxt", [](File f) { return f.starts_with({"\x93NUMPY"}); }},
    {"a zip archive", kUnpack, [](File f) { return f.has_signature({"PK\x03\x04", "PK\x05\x06"}); }},
    {"a gzip archive", kUnpack, [](File f) { return f.starts_with({"\x1F\x8B"}); }},
    {"a tar archive", kUnpack, [](File f) { return f.has_signature({"ustar"}, 257); }},
    {"a compressed archive", kUnpack,
     [](File f) { return f.has_signature({"BZh", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!"}); }},

    {"a Godot resource", "name a .tscn scene with a TileMap or a TileMapLayer, or a navigation mesh", [](File f) { return f.starts_with({"[gd_resource"}); }},
    {"a binary Godot scene or resource", "save the scene as .tscn, and its tile set as .tres", [](File f) { return f.has_signature({"RSRC", "RSCC"}); }},
    {"a Godot project", "name one of its .tscn scenes", [](File f) { return f.is_named("project.godot"); }},
    {"a Unity scene or asset", kExportFromEngine,
     [](File f) {
       return (f.starts_with({"%YAML"}) && f.mentions("unity3d.com")) || f.has_signature({"UnityFS"}) ||
              (f.is_binary() && f.has_extension({".unity", ".prefab", ".asset"}));
     }},
    {"an Unreal level or asset", kExportFromEngine, [](File f) { return f.has_signature({"\xC1\x83\x2A\x9E"}); }},
    {"a GameMaker room or resource", kExportCells, [](File f) { return f.has_extension({".yy", ".yyp"}); }},
    {"an Ogmo level", kExportCells, [](File f) { return f.has_keys({"ogmoVersion"}); }},
    {"a Tiled tileset", kNameTiledMap,
     [](File f) { return f.has_xml_root({"tileset"}) || f.has_json_type({"tileset"}) || f.has_keys({"tilecount"}); }},
    {"a Tiled object template", kNameTiledMap,
     [](File f) { return f.has_xml_root({"template"}) || f.has_json_type({"template"}); }},
    {"a list of Tiled object types", kNameTiledMap, [](File f) { return f.has_xml_root({"objecttypes"}); }},
    {"a Tiled world", "name one of the maps that it lists",
     [](File f) {
       return f.has_json_type({"world"}) || f.has_keys({"patterns"}) || (f.has_keys({"maps"}) && f.mentions("fileName"));
     }, Clue::weak},
    {"a Tiled project", "name one of its .tmx or .tmj maps",
     [](File f) { return f.has_extension({".tiled-project"}) || f.has_keys({"folders", "extensionsPath"}); }},
    {"the data file of LDtk's simplified export", "name the CSV file of a layer beside it, or the .ldtk project",
     [](File f) { return f.has_keys({"identifier", "layers", "entities"}); }},

    {"a MovingAI map with heights (type octile-corner)",
     "use its flat copy, of type octile: the Warcraft III set has one at 512x512",
     [](File f) { return f.starts_with({"type octile-corner"}); }},
    {"a binary HOG2 map (type raw)", kOnlyFlatGrids, [](File f) { return f.starts_with({"type raw"}); }},
    {"a MovingAI 3D voxel map", kOnlyFlatGrids, [](File f) { return f.has_record({"voxel", "rev_voxel"}, 3); }, Clue::passes_for_table},
    {"a scenario for a MovingAI 3D voxel map", kOnlyFlatGrids, [](File f) { return is_scenario_for(f, ".3dmap"); }},
    {"a Detour navigation mesh (a set of tiles)", kReadAsDetour,
     [](File f) { return f.has_signature({"TESM", "MSET", "TEST", "TSET"}); }},
    {"a tile of a Detour navigation mesh", kReadAsDetour, [](File f) { return f.has_signature({"VAND", "DNAV"}); }},
    {"an FBX model", kExportAsObj, [](File f) { return f.starts_with({"Kaydara FBX", "; FBX"}); }},
    {"a COLLADA model", kExportAsObj, [](File f) { return f.has_xml_root({"COLLADA"}); }},
    {"a PLY model", kExportAsObj, [](File f) { return f.starts_with({"ply\n", "ply\r"}); }},
    {"an STL model", kExportAsObj, [](File f) { return f.has_extension({".stl"}); }},
    {"a mesh in another kind of JSON", R"(write it with a list of "vertices" and a list of "polygons", or as OBJ)",
     [](File f) { return f.has_any_key({"mesh", "triangles", "faces"}); }, Clue::weak},

    {"a GEXF graph", kSaveAsGraphml, [](File f) { return f.has_xml_root({"gexf"}); }},
    {"OpenStreetMap data", "make a street graph of it with OSMnx, and save that as GraphML",
     [](File f) { return f.has_xml_root({"osm"}) || f.mentions("\tOSMHeader"); }},
    {"GeoJSON with no route graph in it", "give each point an id, and each line a startid and an endid, as ROS Navigation 2 does",
     [](File f) {
       return f.has_keys({"features"}) || f.has_keys({"type", "geometry"}) || f.has_keys({"type", "coordinates"});
     }, Clue::weak},
    {"a DIMACS file of coordinates", "name the .gr file beside it", [](File f) { return f.has_record({"p aux sp co"}, 1); }},
    {"a DIMACS problem other than shortest paths", "write its edges as a CSV file with the header source,target,weight",
     [](File f) { return f.has_record({"p edge", "p col", "p max", "p min"}, 2); }},
    {"a Graphviz or GML graph", kSaveAsGraphml,
     [](File f) { return first_word_is(f, {"digraph", "digraph{", "graph", "graph{", "strict"}) && (f.mentions("{") || f.mentions("[")); }, Clue::weak},
    {"a Pajek graph", kSaveAsGraphml, [](File f) { return f.has_record({"*Vertices", "*vertices"}, 1); }},
    {"a graph in another kind of JSON", "write it as node-link JSON: a list of \"nodes\", and one of \"links\" that each have a source and a target",
     is_json_graph, Clue::weak},
    {"a graph's adjacency list", "write it with one edge to a line, as NetworkX's write_edgelist does",
     [](File f) { return f.has_extension({".adjlist"}) && !f.words_on_line(0).empty(); }, Clue::passes_for_table},
    {"a sparse matrix in Matrix Market format", "write it as CSV, with a number for every cell",
     [](File f) { return f.starts_with({"%%MatrixMarket"}); }, Clue::passes_for_table},

    {"a pathproof baseline", "pass it to pathproof run --baseline",
     [](File f) { return f.has_keys({"format", "baseline"}); }},
    {"a list of known failures", "pass it to pathproof run --known-failures",
     [](File f) { return f.starts_with({"# pathproof known failures"}); }},
    {"a folder's defaults", "name a map in its folder, or use pathproof run",
     [](File f) { return f.is_named("pathproof.json"); }},
    {"a crowd trace", "judge it with pathproof audit MAP TRACE",
     [](File f) { return f.has_keys({"t", "agent"}) || f.has_keys({"t", "ai_ms"}); }},
    {"a flow field", "judge it with pathproof field MAP --verify FILE",
     [](File f) { return f.has_any_key({"distances", "arrows"}); }, Clue::weak},
    {"a flow field", "judge it with pathproof field MAP --verify FILE",
     [](File f) { return f.has_columns({"x", "y", "distance"}) || f.has_columns({"x", "y", "dx", "dy"}); }, Clue::passes_for_table},
    {"a recorded path", "judge it with pathproof verify MAP PATHFILE", [](File f) { return f.has_keys({"path"}); }, Clue::weak},
    {"a list of requests for a port", kNameTheMap,
     [](File f) { return f.has_json_type({"hello"}) || f.has_keys({"type", "width", "costs"}); }},
    {"a pathproof report", kNameTheMap,
     [](File f) { return f.has_keys({"format"}) && f.has_any_key({"pass", "maps", "flags", "file", "fixtures"}); }},
    {"a JUnit report", kNameTheMap, [](File f) { return f.has_xml_root({"testsuites", "testsuite"}); }},
    {"a web page", "name the map itself; if this was a download, fetch the raw file",
     [](File f) { return f.has_xml_root({"html"}) || f.starts_with({"<!DOCTYPE html", "<!doctype html"}); }},
    {"raw binary data", kExportCells,
     [](File f) { return f.is_binary() && f.has_extension({".bin", ".bytes", ".dat"}); }},
    // A small number at its start passes for a character in UTF-32.
    {"raw binary data", kExportCells,
     [](File f) { return f.has_zero_byte() && f.has_extension({".bin", ".bytes", ".dat"}); }, Clue::weak},
});

InputError naming_error(const std::filesystem::path& path, const OtherFormat& format, std::string_view more = "") {
  return file_error(name_of(path), "this is " + std::string(format.name) + ", not a map that pathproof reads",
                    std::string(format.advice).append(more));
}

}  // namespace

void read_or_name_format(std::string bytes, const std::filesystem::path& path, bool was_told_how,
                         const std::function<void(const Source&)>& read, const Adviser& advice_on) {
  const std::string first_bytes = bytes.substr(0, kSignatureBytes);
  std::optional<Source> source;
  try {
    read(source.emplace(name_of(path), std::move(bytes)));
  } catch (const InputError& refusal) {
    const std::string_view text = source ? source->text() : "";
    const FileClues file(path, first_bytes, text);
    for (const OtherFormat& format : kOtherFormats) {
      if (!format.matches(file)) continue;
      if (format.clue != Clue::weak) throw naming_error(path, format);
      if (was_told_how || file.resembles_json_map()) continue;
      throw naming_error(path, format, "\n  If it is meant as a map: " + std::string(first_line_of(refusal.what())));
    }
    if (was_told_how || !advice_on) throw;
    throw InputError(refusal.what() + advice_on(text));
  }
}

void refuse_other_format(const std::filesystem::path& path, std::string_view bytes) {
  const FileClues file(path, bytes.substr(0, kSignatureBytes), {});
  for (const OtherFormat& format : kOtherFormats) {
    if (format.matches(file)) throw naming_error(path, format);
  }
}

void refuse_table_lookalike(const std::filesystem::path& path, std::string_view text) {
  const FileClues file(path, {}, text);
  for (const OtherFormat& format : kOtherFormats) {
    if (format.clue == Clue::passes_for_table && format.matches(file)) throw naming_error(path, format);
  }
}

}  // namespace pathproof::input
