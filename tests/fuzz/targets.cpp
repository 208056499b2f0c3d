#include "fuzz/targets.h"

#include <unistd.h>

#include <fstream>
#include <sstream>

#include "base/text.h"
#include "cli/fixture_flags.h"
#include "command/folder_config.h"
#include "gate/traces/trace_replay.h"
#include "input/encoding.h"
#include "port/protocol.h"
#include "port/recorded_port.h"
#include "port/server.h"
#include "spaces/graph/formats/graph_file.h"
#include "spaces/graph/model/graph_map.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/crowd/audit/auditor.h"
#include "spaces/grid/formats/answers/field_file.h"
#include "spaces/grid/formats/answers/path_file.h"
#include "spaces/grid/formats/answers/trace.h"
#include "spaces/grid/judge/judge.h"
#include "spaces/grid/model/grid_map.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/formats/mesh_file.h"
#include "spaces/mesh/formats/path_file.h"
#include "spaces/mesh/model/mesh_map.h"
#include "suite/baseline.h"
#include "suite/known_failures.h"

namespace pathproof::grid {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

void require_printable(std::string_view message) {
  for (std::string_view rest = message; !rest.empty();) {
    const std::optional<char32_t> character = take_character(rest);
    if (!character || (*character < ' ' && *character != '\n')) require(false, "not printable: " + printable(message));
  }
}

void accept_refusal(const std::function<void()>& parse) {
  try {
    parse();
  } catch (const InputError& error) {
    require_printable(error.what());
  }
}

void require_valid(const MapFile& file) {
  for (const auto& messages : {file.warnings, file.notes})
    std::for_each(messages.begin(), messages.end(), require_printable);
  const Grid& grid = file.scenario.grid;
  require(grid.width() > 0 && grid.height() > 0 && std::max(grid.width(), grid.height()) <= kMaxSide, "a bad size");
  if (grid.costs().size() > 4096) return;
  for (const double cost : grid.costs()) require(cost == kWall || (cost >= kMinCost && cost <= kMaxCost), "a bad cost");
  const std::string text = fixture_text(to_model(file.scenario));
  try {
    const GridScenario again = read_map_bytes(text, "again").scenario;
    require(again.grid == grid && fixture_text(to_model(again)) == text, "it reads back otherwise: " + text);
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

/// As a file among the seeds, so that it can name them.
void read_as(const std::string& bytes, const std::string& name, const std::vector<ReadOptions>& readings) {
  const fs::path path = fs::path(PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds") / name;
  for (const ReadOptions& options : readings)
    accept_refusal([&] { require_valid(read_map_bytes(bytes, path, options)); });
}

std::vector<ReadOptions> editor_readings() {
  return {{},
          {.walls = {{1}}, .hints = {{"level", "1"}, {"floor_layer", "Ground"}, {"wall_layer", "Walls,Shapes"}}},
          {.hints = {{"wall_property", "solid"}, {"cost_property", "cost"}}},
          {.hints = {{"level", "2"}, {"wall_property", "water"}}}};
}

void fuzz_text_map(const std::string& bytes) {
  const Legend legend{{' ', 2}, {U'é', kWall}};
  read_as(bytes, "text_map/input", {{}, {.legend = legend, .walls = {{1}}}});
  read_as(bytes, "text_map/input.csv",
          {{.walls = {{1}}}, {.legend = legend, .hints = {{"floor", "0"}, {"labels", "both"}}}});
}

void fuzz_json_map(const std::string& bytes) {
  read_as(bytes, "json_map/input.json", editor_readings());
}

void fuzz_tiled(const std::string& bytes) {
  read_as(bytes, "tiled/input.tmx", editor_readings());
}

void fuzz_godot(const std::string& bytes) {
  read_as(bytes, "godot/input.tscn", editor_readings());
}

void fuzz_image(const std::string& bytes) {
  read_as(bytes, "image/input.png", {{}, {.format = InputFormat::ros}});
}

void require_valid_graph(const graph::GraphFile& file) {
  for (const auto& messages : {file.warnings, file.notes})
    std::for_each(messages.begin(), messages.end(), require_printable);
  const graph::Graph& read = file.scenario.graph;
  require(read.nodes() > 0 && (read.names.empty() || read.names.size() == read.nodes()), "a bad size");
  for (const graph::Edge& edge : read.edges)
    require(std::max(edge.from, edge.to) < read.nodes() && edge.cost >= 0 && edge.cost <= graph::kMaxEdgeCost,
            "a bad edge");
  if (read.nodes() > 4096) return;
  const std::string text = fixture_text(graph::to_model(file.scenario));
  try {
    require(graph::read_graph(text, "again").scenario.graph == read, "it reads back otherwise: " + text);
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

void fuzz_graph(const std::string& bytes) {
  // A DIMACS file of this name has coordinates among the seeds.
  const fs::path path = PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/graph/roads";
  graph::looks_like_graph(path, decode_text(bytes));
  accept_refusal([&] { require_valid_graph(graph::read_graph(bytes, path)); });
  accept_refusal(
      [&] { require_valid_graph(graph::read_graph(bytes, "input", {.cost_property = "time", .two_way = true})); });
}

/// What conforms must also be searched and judged without a fault.
void require_valid_mesh(const mesh::MeshFile& file) {
  for (const auto& messages : {file.warnings, file.notes})
    std::for_each(messages.begin(), messages.end(), require_printable);
  const mesh::Mesh& read = file.scenario.mesh;
  for (const mesh::Polygon& polygon : read.polygons)
    require(polygon.size() >= 3 && std::ranges::max(polygon) < read.vertices.size(), "a bad polygon");
  if (read.polygons.size() > 512) return;
  const mesh::Conformed conformed = mesh::conform(read);
  if (!conformed.flaws.empty() || conformed.mesh.polygons.empty()) return;
  const Place start = mesh::centre_of(conformed.mesh, conformed.mesh.polygons.front());
  const Place goal = mesh::centre_of(conformed.mesh, conformed.mesh.polygons.back());
  const SharedMap map = mesh::make_map(conformed.mesh);
  const std::string fault = map->make_oracle(PathStyle::cells, false)->ask(start, goal, false).error;
  require(fault.empty(), fault);
}

/// `name` is among the seeds, so that it can name them.
void read_as_mesh(const std::string& bytes, const std::string& name, mesh::MeshFormat format) {
  const fs::path path = fs::path(PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds") / name;
  mesh::looks_like_mesh(path, decode_text(bytes), bytes);
  accept_refusal([&] { require_valid_mesh(mesh::read_mesh(bytes, path, {.format = format})); });
  accept_refusal([&] { require_valid_mesh(mesh::read_mesh(bytes, path, {format, mesh::Up::z, {"Level"}})); });
}

void fuzz_mesh_json(const std::string& bytes) {
  read_as_mesh(bytes, "mesh_json/input", mesh::MeshFormat::json);
}

void fuzz_obj(const std::string& bytes) {
  read_as_mesh(bytes, "obj/input", mesh::MeshFormat::obj);
}

void fuzz_gltf(const std::string& bytes) {
  read_as_mesh(bytes, "gltf/input", mesh::MeshFormat::gltf);
}

void fuzz_polyanya(const std::string& bytes) {
  read_as_mesh(bytes, "polyanya/input", mesh::MeshFormat::polyanya);
}

void fuzz_detour(const std::string& bytes) {
  read_as_mesh(bytes, "detour/input", mesh::MeshFormat::detour);
}

void fuzz_godot_mesh(const std::string& bytes) {
  read_as_mesh(bytes, "godot_mesh/input", mesh::MeshFormat::godot_mesh);
}

void fuzz_mesh_path(const std::string& bytes) {
  const mesh::Mesh elbow{{{0, 0, 0}, {4, 0, 0}, {4, 0, 1}, {1, 0, 1}, {1, 0, 4}, {0, 0, 4}},
                         {{0, 1, 2, 3}, {0, 3, 4, 5}}};
  const SharedMap map = mesh::make_map(elbow);
  std::vector<std::string> warnings;
  accept_refusal([&] {
    const Answer answer = mesh::read_recorded_path({"path", bytes}, mesh::Up::y, warnings);
    const std::unique_ptr<Oracle> oracle = map->make_oracle(PathStyle::cells, false);
    require_printable(oracle->judge({3.5, 0, 0.5}, {0.5, 0, 3.5}, answer, 5.099, {}).reason);
  });
  std::for_each(warnings.begin(), warnings.end(), require_printable);
}

void judge_in_every_style(const Answer& answer) {
  Grid grid(4, 3);
  grid.set_cost({1, 1}, kWall);
  const Ground ground(grid, {.diagonal = true});
  for (std::size_t style = 0; style < kPathStyleNames.words.size(); ++style)
    require_printable(
        judge_answer(ground, {0, 0}, {3, 2}, answer, 4.4, {.style = static_cast<PathStyle>(style)}).reason);
}

void fuzz_records(const std::string& bytes) {
  std::vector<std::string> warnings;
  accept_refusal([&] { judge_in_every_style(read_path_file({"path", bytes}, warnings)); });
  accept_refusal([&] { read_field_file({"field", bytes}, Grid(3, 2), warnings); });
  accept_refusal([&] {
    FolderConfig config;
    FolderConfigs(config_keys()).add({"config", bytes}, config);
    defaults_in(config);
  });
  const fs::path path = fs::temp_directory_path() / ("pathproof-fuzz-" + std::to_string(getpid()));
  std::ofstream(path, std::ios::binary) << bytes;
  std::ostringstream written;
  accept_refusal([&] { Baseline(path.string(), 0.1, false).write_updated(written); });
  accept_refusal([&] { KnownFailures(path.string(), false).write_updated(written); });
  fs::remove(path);
}

void judge_in_every_task(std::string_view line) {
  const SharedMap map = make_map({Grid(2, 2)});
  const std::unique_ptr<Oracle> oracle = map->make_oracle(PathStyle::cells, false);
  for (const Query& query : {Query::for_range({0, 0}, 1), Query::for_field({{0, 0}})})
    judge_again(parse_reply(line, Asked{&kSpace, query.task()}).answer, query, *oracle, CheckOptions().port_standard());
  replay_trace({.map = map, .query = {{0, 0}, {1, 1}}, .answer = parse_reply(line, Asked{&kSpace}).answer}, 1, 1);
}

void fuzz_port(const std::string& bytes) {
  for (const std::string_view line : split(bytes, '\n')) {
    parse_reply(line, Asked{&kSpace}, false);
    judge_in_every_style(parse_reply(line, Asked{&kSpace}).answer);
    judge_in_every_task(line);
  }
  accept_refusal([&] { recorded_port("answers", bytes)->finish(); });
  std::istringstream requests(bytes);
  std::ostringstream answers;
  std::vector<ServedSpace> spaces;
  for (const FrontEnd& front : all_spaces())
    spaces.emplace_back(front.served).solver = front.make_reader()->solvers().front();
  serve(requests, answers, spaces, {});
}

void fuzz_trace(const std::string& bytes) {
  Grid grid(6, 4);
  grid.set_cost({2, 1}, kWall);
  grid.set_cost({3, 2}, kWall);
  grid.set_links({{{0, 0}, {5, 3}}});
  Auditor auditor(grid, {}, {.max_speed = 3, .sight_range = 9, .budget_ms = 2}, true);
  std::istringstream lines(bytes);
  accept_refusal([&] { read_trace(lines, "trace", grid, {}, [&](const Sample& sample) { auditor.add(sample); }); });
  for (const Episode& episode : std::move(auditor).finish().findings) require_printable(episode.reason);
}

}  // namespace

const std::map<std::string, FuzzTarget*>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget*> targets{{"text_map", fuzz_text_map}, {"json_map", fuzz_json_map},
                                                          {"tiled", fuzz_tiled},       {"image", fuzz_image},
                                                          {"records", fuzz_records},   {"port", fuzz_port},
                                                          {"trace", fuzz_trace},       {"graph", fuzz_graph},
                                                          {"godot", fuzz_godot},       {"mesh_json", fuzz_mesh_json},
                                                          {"obj", fuzz_obj},           {"gltf", fuzz_gltf},
                                                          {"polyanya", fuzz_polyanya}, {"mesh_path", fuzz_mesh_path},
                                                          {"detour", fuzz_detour},     {"godot_mesh", fuzz_godot_mesh}};
  return targets;
}

}  // namespace pathproof::grid
