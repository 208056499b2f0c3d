#include "spaces/graph/model/graph_map.h"

#include <fmt/format.h>

#include <cassert>

#include "base/text.h"
#include "spaces/graph/draw/draw.h"
#include "spaces/graph/model/graph_json.h"
#include "spaces/graph/model/graph_oracle.h"

namespace pathproof::graph {
namespace {

class GraphMap final : public Map {
 public:
  explicit GraphMap(Graph graph) : graph_(std::move(graph)) {
    assert(graph_.names.empty() || graph_.names.size() == graph_.nodes());
  }

  const Graph& graph() const { return graph_; }

  const Space& space() const override { return kSpace; }
  std::size_t places() const override { return graph_.nodes(); }
  std::unique_ptr<Oracle> make_oracle(PathStyle /*style*/, bool /*takes_edits*/) const override {
    return std::make_unique<GraphOracle>(graph_);
  }

  std::string description() const override {
    return counted(graph_.nodes(), "node", "nodes") + ", " + counted(graph_.edges.size(), "edge", "edges");
  }
  std::string size_text() const override { return fmt::format("{}-node", graph_.nodes()); }
  std::string name_of(Place place) const override { return name_of_place(graph_, place); }
  std::string lasting_name_of(Place place) const override {
    const std::optional<Node> node = graph_.node_at(place);
    return node && !graph_.names.empty() ? printable(graph_.names[*node]) : "";
  }
  std::string why_no_path(Status status) const override {
    if (status == Status::start_outside) return "the start is no node of the graph";
    if (status == Status::goal_outside) return "the goal is no node of the graph";
    return "the goal cannot be reached from the start";
  }

  void write_facts(JsonWriter& json) const override {
    json.member("nodes", graph_.nodes()).member("edges", graph_.edges.size());
  }
  std::array<std::size_t, 2> dimensions() const override { return {graph_.nodes(), graph_.edges.size()}; }
  void write_fixture(JsonWriter& json) const override { write_graph_fixture(json, graph_); }
  void write_request(JsonWriter& json) const override { write_graph_request(json, graph_); }

  std::vector<MapTable> tables() const override {
    MapTable nodes{"nodes", "the position of each, if it has one"};
    const std::size_t numbers = graph_.has_heights() ? 3 : 2;
    for (const std::optional<Position>& at : graph_.positions)
      nodes.rows.emplace_back(at ? std::vector{at->x, at->y, at->z} : std::vector<double>()).resize(at ? numbers : 0);
    MapTable edges{"edges", "from, to and cost; each runs one way"};
    for (const Edge& edge : graph_.edges) edges.rows.push_back({place_of(edge.from).x, place_of(edge.to).x, edge.cost});
    return {nodes, edges};
  }

  void draw_routes(std::ostream& out, const Query& query, std::span<const Panel> panels,
                   const Screen& screen) const override {
    graph::draw_routes(out, graph_, query, panels, screen);
  }
  void list_costs(std::ostream& out) const override { graph::list_costs(out, graph_); }
  std::unique_ptr<Sketch> sketch(std::span<const Place> focus) const override { return sketch_of(graph_, focus); }

 private:
  Graph graph_;
};

}  // namespace

SharedMap make_map(Graph graph) {
  return std::make_shared<const GraphMap>(std::move(graph));
}

const Graph& as_graph(const Map& map) {
  assert(&map.space() == &kSpace);
  return static_cast<const GraphMap&>(map).graph();
}

Scenario to_model(GraphScenario scenario) {
  Scenario result{.map = make_map(std::move(scenario.graph)),
                  .queries = std::move(scenario.queries),
                  .wants_fresh_process = scenario.wants_fresh_process};
  for (GraphScenario& earlier : scenario.before) result.before.push_back(to_model(std::move(earlier)));
  return result;
}

GraphScenario from_model(const Scenario& scenario) {
  GraphScenario result{.graph = as_graph(*scenario.map),
                       .queries = scenario.queries,
                       .wants_fresh_process = scenario.wants_fresh_process};
  for (const Scenario& earlier : scenario.before) result.before.push_back(from_model(earlier));
  return result;
}

}  // namespace pathproof::graph
