#include "spaces/graph/formats/detection.h"

#include "base/text.h"
#include "input/file_clues.h"
#include "spaces/graph/formats/text/edge_header.h"

// Every file that a command is given is first shown to looks_like_graph, and most are small grids. So each test starts
// with a search for a word or a letter that grids seldom have, and parses only if that is found.

namespace pathproof::graph {
namespace {

/// A head that is this long may have been cut off, even in UTF-32, so a key that it lacks may still follow.
constexpr std::size_t kShortestCutHead = 16000;
constexpr std::size_t kHeaderBytes = 8192;

std::string extension_in_lower_case(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

/// Whether a key, given with its quotes, has a value that starts with one of these characters. It may be at any depth.
bool has_member(std::string_view json, std::string_view key, std::string_view openings) {
  for (std::size_t at = json.find(key); at != std::string_view::npos; at = json.find(key, at + 1)) {
    const std::string_view after = without_leading(json.substr(at + key.size()));
    if (after.starts_with(':') && without_leading(after.substr(1)).find_first_of(openings) == 0) return true;
  }
  return false;
}

bool starts_as_json_object(std::string_view text) {
  while (text.starts_with("//")) {
    take_line(text);
    text = without_leading(text);
  }
  if (text.starts_with("/*")) return true;
  return text.starts_with('{') && without_leading(text.substr(1)).find_first_of("\"'/}") == 0;
}

bool is_graph_json(const std::filesystem::path& path, std::string_view head) {
  const bool is_cut = head.size() >= kShortestCutHead;
  const bool lists_nodes = has_member(head, "\"nodes\"", "[");
  // A grid has links too, but they have no source, and its queries start at an array.
  const bool lists_edges = has_member(head, "\"edges\"", "[");
  const bool lists_links =
      is_cut && has_member(head, "\"links\"", "[") && head.find("\"source\"") != std::string_view::npos;
  const bool starts_at_node = is_cut && has_member(head, "\"start\"", "\"0123456789");
  const bool has_routes =
      has_member(head, "\"features\"", "[") && (is_cut || head.find("\"startid\"") != std::string_view::npos);
  if (!lists_nodes && !lists_edges && !lists_links && !starts_at_node && !has_routes) return false;

  // These are keys of the outermost object, and a grid that pathproof reads is never said to have any.
  const FileClues file(path, {}, head);
  const auto has = [&](std::string_view key) { return file.has_keys({key}); };
  // glTF, a mesh, and NetworkX's adjacency data also have nodes or edges.
  if (file.has_any_key({"asset", "scenes", "meshes", "accessors", "vertices", "adjacency"})) return false;
  // In a glTF file the nodes may come first, and fill the head. They name meshes by number, and have no id.
  if (is_cut && has_member(head, "\"mesh\"", "0123456789") && !lists_edges && !lists_links &&
      head.find("\"id\"") == std::string_view::npos && head.find("\"key\"") == std::string_view::npos)
    return false;
  return (lists_nodes && (has("nodes") || has("before"))) || (lists_edges && has("edges")) ||
         (lists_links && has("links")) || (starts_at_node && has("queries")) || (has_routes && has("features"));
}

/// Whether the first line that is no comment is DIMACS's problem line for shortest paths. With `is_named_gr`, an arc
/// will do, so that the reader can say what is missing.
bool starts_as_dimacs(std::string_view text, bool is_named_gr) {
  bool has_comments = false;
  for (; text.starts_with('c'); text = without_leading(text)) {
    const std::string_view comment = take_line(text);
    has_comments = has_comments || comment.starts_with("c ");
  }
  if (text.empty()) return is_named_gr && has_comments;
  if (!text.starts_with('p') && !text.starts_with('a')) return false;
  const std::vector<std::string_view> words = words_of(take_line(text));
  if (words.size() < 2) return false;
  return (words[0] == "p" && words[1] == "sp") || (is_named_gr && words[0] == "a" && words.size() == 4);
}

/// Whether the first line that is no comment is an edge as NetworkX writes one: two nodes and a dictionary.
bool starts_with_python_edge(std::string_view text) {
  while (text.starts_with("# ")) take_line(text);
  const std::string_view line = trimmed(take_line(text));
  if (!line.ends_with('}')) return false;
  const std::vector<std::string_view> words = words_of(line);
  return words.size() >= 3 && (words[2].starts_with("{'") || words[2] == "{}");
}

bool has_edge_header(std::string_view head) {
  head = head.substr(0, kHeaderBytes);
  // An ASCII map's comment may be any words. Every telling header has one of these letters, and no usual tile is one.
  if (head.starts_with("; ") || head.starts_with('[') || head.find_first_of("cdefrCDEFR") == std::string_view::npos)
    return false;
  const Source source("", std::string(head.substr(0, head.size() < kHeaderBytes ? head.size() : head.rfind('\n'))));
  Table table(source);
  const std::optional<EdgeHeader> header = find_edge_header(table);
  if (!header || !header->is_telling || trimmed(header->line).starts_with("; ")) return false;
  // An OBJ file's comments may be any words too.
  if (header->is_in_comment) return !FileClues({}, {}, head).has_record({"v"}, 3);
  if (table.separator() != ' ') return true;
  // Words with blanks between them may be a map's title, unless the next row has a field for each.
  std::string_view rest = source.text().substr(static_cast<std::size_t>(header->line.data() - source.text().data()));
  take_line(rest);
  rest = without_leading(rest);
  return table.fields_of(take_line(rest)).size() == header->columns.size();
}

}  // namespace

bool is_named_as_edge_list(const std::filesystem::path& path) {
  const std::string extension = extension_in_lower_case(path);
  return extension == ".edgelist" || extension == ".edges" || extension == ".ncol";
}

bool looks_like_graph(const std::filesystem::path& path, std::string_view head) {
  if (head.find('\0') != std::string_view::npos) return false;
  const std::string extension = extension_in_lower_case(path);
  // An ASCII map may have any name, and has nothing between its tiles.
  if (is_named_as_edge_list(path)) return head.empty() || head.find_first_of(" \t,;|") != std::string_view::npos;
  head = without_leading(head);
  if (head.empty()) return extension == ".gr" || extension == ".graphml";
  if (starts_as_json_object(head)) return is_graph_json(path, head);
  if (head.starts_with('<')) {
    return FileClues(path, {}, head).has_xml_root({"graphml"}) ||
           (extension == ".graphml" && head.find("graphml") != std::string_view::npos);
  }
  return starts_as_dimacs(head, extension == ".gr") || starts_with_python_edge(head) ||
         (extension != ".adjlist" && has_edge_header(head));
}

GraphFormat format_of_graph(const std::filesystem::path& path, std::string_view text) {
  const std::string extension = extension_in_lower_case(path);
  text = without_leading(text);
  if (starts_as_json_object(text)) return GraphFormat::json;
  if (text.starts_with("<?") || text.starts_with("<!") || text.starts_with("<graphml") || extension == ".graphml")
    return GraphFormat::graphml;
  if (starts_as_dimacs(text, false) || extension == ".gr") return GraphFormat::dimacs;
  return extension == ".json" || extension == ".geojson" ? GraphFormat::json : GraphFormat::edges;
}

FileKind kind_of_file(const std::filesystem::path& path) {
  const std::string extension = extension_in_lower_case(path);
  if (extension == ".gr" || extension == ".graphml" || is_named_as_edge_list(path)) return FileKind::level;
  return extension == ".geojson" || extension == ".co" ? FileKind::maybe_map : FileKind::other;
}

}  // namespace pathproof::graph
