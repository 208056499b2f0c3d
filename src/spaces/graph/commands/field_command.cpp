#include <fmt/format.h>
#include <iostream>
#include <set>

#include "base/text.h"
#include "command/flags/field_flags.h"
#include "command/output/log.h"
#include "input/files.h"
#include "spaces/graph/commands/findings_output.h"
#include "spaces/graph/commands/parts.h"
#include "spaces/graph/commands/read_flags.h"
#include "spaces/graph/draw/words.h"
#include "spaces/graph/level/field_file.h"
#include "spaces/graph/level/level_reports.h"
#include "spaces/graph/model/graph_map.h"
#include "spaces/graph/solvers/searches.h"

namespace pathproof::graph {
namespace {

std::set<Node> goals_of(const GraphScenario& level) {
  std::set<Node> goals;
  for (const Query& query : level.queries) {
    for (const Place place : query.all_goals()) {
      if (const std::optional<Node> goal = level.graph.node_at(place)) goals.insert(*goal);
    }
  }
  return goals;
}

class FieldGraphCommand final : public Command {
 public:
  explicit FieldGraphCommand(MapInput& input) : input_(input) {}

  Flags flags() override { return {flags_.flags(input_), read_.flags()}; }

  void check_flags() override { flags_.check(); }

  Exit run() override {
    return flags_.run({input_.path(), flags_.verified_file}, [&] {
      input_.log_config();
      GraphScenario level = read_.read(input_).scenario;
      own_goals_ = goals_of(level);
      queries_ = std::move(level.queries);
      map_ = make_map(std::move(level.graph));
      return flags_.verified_file.empty() ? show() : verify();
    });
  }

 private:
  /// From the flags, or else the graph and the field's file, which must then agree.
  void choose_sources() {
    const Graph& graph = as_graph(*map_);
    std::vector<Node>& sources = field_.sources;
    const Path typed = flags_.typed_sources([&](std::string_view name) { return typed_node(graph, name); });
    const bool is_typed = !typed.empty();
    if (is_typed) sources.clear();
    for (const Place place : typed) sources.push_back(graph.node_at(place).value());
    std::ranges::sort(sources);
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    for (const Node source : sources) {
      if (is_typed || own_goals_.empty() || own_goals_.contains(source)) continue;
      throw usage_error(
          "the field names the goal " + short_name(graph, place_of(source)) + ", which no query of the graph has",
          "pass --goal NODE for each goal that it should lead to");
    }
    if (sources.empty() && (own_goals_.size() == 1 || queries_.size() == 1))
      sources.assign(own_goals_.begin(), own_goals_.end());
    if (!is_typed) require_whole_sets_of_goals(queries_, places_of(sources));
    if (sources.empty())
      throw usage_error("the field has no goal",
                        flags_.verified_file.empty() ? "pass --goal NODE or --from NODE" : "pass --goal NODE");
    field_.max_distance = flags_.max_distance;
  }

  void show() {
    if (!flags_.origins.empty()) field_.kind = Field::Kind::outward;
    choose_sources();
    field_ = compute_field(as_graph(*map_), std::move(field_));
    const auto draw = [this](std::ostream& out) { write_field_svg(out, flags_.findings.file, *map_, field_); };
    flags_.write_reports(*map_, draw);
    switch (flags_.format) {
      case FieldFormat::text:
        write_field_text(std::cout, flags_.findings.file, *map_, field_, flags_.output.text_options());
        break;
      case FieldFormat::json: write_field_json(std::cout, flags_.findings.file, *map_, field_); break;
      case FieldFormat::csv: write_field_csv(std::cout, field_); break;
      case FieldFormat::svg: draw(std::cout); break;
    }
  }

  void verify() {
    const Graph& graph = as_graph(*map_);
    std::vector<std::string> warnings;
    field_ = read_field_file(Source::read(flags_.verified_file), graph, warnings);
    for (const std::string& warning : warnings) log_warning(name_of(flags_.verified_file) + ": " + warning);
    choose_sources();
    const FieldAnswer given = answer_of(field_);
    flags_.judge(kSpace, field_.sources.size(),
                 {.has_distances = !field_.distances.empty(), .has_arrows = !field_.arrows.empty()},
                 [&](double bound, double tolerance) { return verify_field(graph, field_, bound, tolerance); });
    if (!flags_.findings.passed()) {
      flags_.look_for_slip(given, compute_field(graph, {.sources = field_.sources}).distances, 0,
                           [&](const FieldAnswer& other, double bound, double tolerance) {
                             Field field = with_answer(field_, other);
                             return verify_field(graph, field, bound, tolerance);
                           });
    }
    report_findings(flags_, *map_, &field_);
  }

  MapInput& input_;
  ReadFlags read_;
  FieldFlags flags_;

  SharedMap map_;
  std::set<Node> own_goals_;
  std::vector<Query> queries_;
  Field field_;
};

}  // namespace

std::unique_ptr<Command> make_field_command(MapInput& input) {
  return std::make_unique<FieldGraphCommand>(input);
}

}  // namespace pathproof::graph
