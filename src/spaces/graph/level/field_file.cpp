#include "spaces/graph/level/field_file.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "input/columns.h"
#include "input/fixture_parts.h"
#include "input/table.h"
#include "input/values.h"

namespace pathproof::graph {
namespace {

std::optional<Node> stated_arrow(Node node, double number) {
  if (number != std::floor(number))
    throw BadValue(fmt::format("{} is no node's number", number), "an arrow is the number of the next node, from 0");
  return next_node(node, number);
}

Node stated_node(const Graph& graph, std::optional<double> number, std::string_view as_written) {
  if (const std::optional<Node> node = graph.node_at({number.value_or(-1)})) return *node;
  throw BadValue("there is no node with the number " + in_quotes(as_written),
                 fmt::format("give its place in the graph, from 0 to {}, and not its name", graph.nodes() - 1));
}

std::vector<JsonValue> one_for_each_node(const JsonValue& list, const Graph& graph) {
  std::vector<JsonValue> items = list.items();
  if (items.size() == graph.nodes()) return items;
  throw list.error({fmt::format("the list has {}, but the graph has {}", counted(items.size(), "item", "items"),
                                counted(graph.nodes(), "node", "nodes")),
                    "give one for each node, in the graph's order, with null where there is none"});
}

std::vector<Node> stated_goals(const JsonValue& list, const Graph& graph) {
  std::vector<Node> goals;
  for (const JsonValue& goal : list.items()) {
    goals.push_back(goal.parse_here([&] {
      return goal.is_string() ? graph.node_named(goal.string()) : stated_node(graph, goal.number(), goal.scalar_text());
    }));
  }
  return goals;
}

Field read_json_field(const Source& source, const Graph& graph) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  if (!root.is_object())
    throw root.error({"a bare list does not say what it holds", R"(write {"arrows": ...} or {"distances": ...})"});
  require_format_one(root);
  if (const auto space = root.find("space"); space && space->string() != kSpace.name)
    throw space->error({"this field is not for a graph", "name the map that it was made for"});
  if (const auto kind = root.find("kind"); kind && kind->string() != kFieldKindNames[Field::Kind::to_goal])
    throw kind->error({"only a field that leads to goals can be verified", "make it with --goal"});
  allow_only(root,
             {"format", "file", "space", "nodes", "edges", "kind", "goals", "max_distance", "distances", "arrows"});
  Field field;
  if (const auto goals = root.find("goals")) field.sources = stated_goals(*goals, graph);
  if (const auto list = root.find("distances")) {
    for (const JsonValue& item : one_for_each_node(*list, graph))
      field.distances.push_back(item.is_null() ? kUnreached : stated_distance(item.number()));
  }
  if (const auto list = root.find("arrows")) {
    for (const JsonValue& item : one_for_each_node(*list, graph)) {
      const auto node = static_cast<Node>(field.arrows.size());
      field.arrows.push_back(item.parse_here([&] { return stated_arrow(node, item.is_null() ? -1 : item.number()); }));
    }
  }
  if (field.arrows.empty() && field.distances.empty())
    throw root.error({R"(the field has neither "arrows" nor "distances")", "give one or both, with an item per node"});
  return field;
}

class CsvFieldReader {
 public:
  CsvFieldReader(const Source& source, const Graph& graph, std::vector<std::string>& warnings)
      : source_(source), table_(source), graph_(graph), warnings_(warnings), is_given_(graph.nodes()) {}

  Field read() {
    for (std::string_view text = table_.body(); !text.empty();) {
      const std::string_view line = take_line(text);
      if (Table::is_empty_row(line)) continue;
      if (columns_.count() == 0) {
        read_header(line);
      } else {
        source_.parse_at(line, [&] { read_row(table_.fields_of(line)); });
      }
    }
    if (columns_.count() == 0) throw source_.error(source_.text(), "the file holds no field", kHeaderFix);
    return std::move(field_);
  }

 private:
  static constexpr std::string_view kHeaderFix =
      "begin with the line node,distance,next; either distance or next may be left out";

  void read_header(std::string_view line) {
    // numpy.savetxt writes its header as a comment.
    if (line.starts_with('#')) line.remove_prefix(1);
    table_.take_separator_from(line);
    columns_ = Columns(source_, table_.fields_of(line), {"node", "distance", "next"}, warnings_);
    if (!columns_.has("node") || columns_.count() < 2)
      throw source_.error(line, columns_.count() == 0 ? "no header says what these columns are" : "a column is missing",
                          kHeaderFix);
    if (columns_.has("next")) field_.arrows.resize(graph_.nodes());
    if (columns_.has("distance")) field_.distances.resize(graph_.nodes(), kUnreached);
  }

  void read_row(std::span<const std::string_view> values) {
    columns_.check_width(values);
    const auto text = [&](const char* column) { return columns_.in(values, column); };
    const Node node = stated_node(graph_, table_.decimal_in(text("node")), text("node"));
    if (is_given_[node]) throw BadValue(fmt::format("node {} is given twice", node), "keep one of the two lines");
    is_given_[node] = true;
    if (!field_.distances.empty()) field_.distances[node] = stated_distance(number_in(text("distance"), "distance"));
    if (!field_.arrows.empty()) field_.arrows[node] = stated_arrow(node, number_in(text("next"), "the next node"));
  }

  /// -1 for none.
  double number_in(std::string_view text, std::string_view what) const {
    const std::string word = lower_case(text);
    if (word.empty() || word == "inf" || word == "infinity" || word == "null" || word == "none") return -1;
    const std::optional<double> value = table_.decimal_in(word);
    if (!value)
      throw BadValue(fmt::format("{} must be a number, not {}", what, in_quotes(text)),
                     "give nodes by their numbers, from 0, and leave the place empty where there is no route");
    return *value;
  }

  const Source& source_;
  Table table_;
  const Graph& graph_;
  std::vector<std::string>& warnings_;
  Columns columns_;
  std::vector<bool> is_given_;
  Field field_;
};

}  // namespace

Field read_field_file(const Source& source, const Graph& graph, std::vector<std::string>& warnings) {
  return source.opens_with("{[/") ? read_json_field(source, graph) : CsvFieldReader(source, graph, warnings).read();
}

}  // namespace pathproof::graph
