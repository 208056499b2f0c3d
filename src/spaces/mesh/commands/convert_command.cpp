#include <fmt/format.h>

#include <iostream>

#include "base/text.h"
#include "command/output/log.h"
#include "command/output/output_file.h"
#include "spaces/mesh/commands/parts.h"
#include "spaces/mesh/commands/queries.h"
#include "spaces/mesh/commands/read_flags.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

enum class Target { json, obj };
constexpr Names<Target, 2> kTargetNames{{"json", "obj"}};

void write_obj(std::ostream& out, const Mesh& mesh) {
  out << "o navmesh\n";
  for (const Place vertex : mesh.vertices) out << fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
  for (const Polygon& polygon : mesh.polygons) {
    // OBJ counts from 1, and its faces look up when they run the other way round.
    out << "f " << polygon.front() + 1;
    for (std::size_t i = polygon.size() - 1; i > 0; --i) out << ' ' << polygon[i] + 1;
    out << '\n';
  }
}

void warn_of_what_obj_loses(const Scenario& scenario) {
  const Mesh& mesh = as_mesh(*scenario.map);
  std::vector<std::string_view> lost;
  if (!scenario.queries.empty()) lost.emplace_back("queries");
  if (!mesh.links.empty()) lost.emplace_back("links");
  if (mesh.rules != Rules{}) lost.emplace_back("rules");
  if (!scenario.before.empty()) lost.emplace_back("earlier meshes");
  if (!lost.empty()) log_warning("OBJ holds only polygons, so the " + listed(lost) + " are left out; JSON keeps them");
}

class ConvertMeshCommand final : public Command {
 public:
  explicit ConvertMeshCommand(MapInput& input) : input_(input) { queries_.needs_query = false; }

  Flags flags() override {
    return {{"", {input_.argument()}},
            {"Output",
             {choice_flag("--to", "FORMAT", "The format (default: by the extension of -o, or else json)", target_,
                          "format for a mesh", kTargetNames),
              path_flag("-o,--output", "FILE", "Write there, instead of to standard output", output_)}},
            queries_.flags(),
            {"Map", {snap_flag(snaps_)}},
            read_.flags()};
  }

  Exit run() override {
    std::optional<OutputFile> file;
    if (!output_.empty() && output_ != "-") {
      choose_target_for_file();
      file.emplace(output_);
    }
    input_.log_config();
    Scenario scenario = to_model(read_.read(input_, queries_.wants_the_files()));
    choose_queries(scenario, queries_, input_.name());
    if (snaps_) snap_ends(scenario, input_.name());
    std::ostream& out = file ? file->stream() : std::cout;
    if (target_ == Target::obj) {
      warn_of_what_obj_loses(scenario);
      write_obj(out, as_mesh(*scenario.map));
    } else {
      if (queries_.random_count) fill_in_expectations(*scenario.map, scenario.queries);
      write_json_object(out, [&](JsonWriter& json) { write_fixture(json, scenario); });
    }
    if (file) file->commit();
    return Exit::passed;
  }

 private:
  void choose_target_for_file() {
    refuse_to_overwrite_input(output_, input_.path());
    const std::string extension = lower_case(std::filesystem::path(output_).extension().string());
    const std::optional<Target> named = extension.empty() ? std::nullopt : kTargetNames.parse(extension.substr(1));
    // Under another format's extension the copy could not be read back, and might replace a map.
    const auto kind_of = kind_of_map_file != nullptr ? kind_of_map_file : kind_of_file;
    if (named ? target_.value_or(*named) != named : kind_of(output_) != FileKind::other) {
      throw usage_error(fmt::format("cannot write a mesh as {} to a {} file",
                                    kTargetNames[target_.value_or(Target::json)], printable(extension)),
                        "name a .json or an .obj file, and leave out --to");
    }
    if (named) target_ = named;
  }

  MapInput& input_;
  std::string output_;
  std::optional<Target> target_;
  bool snaps_ = false;
  QueryFlags queries_;
  ReadFlags read_;
};

}  // namespace

std::unique_ptr<Command> make_convert_command(MapInput& input) {
  return std::make_unique<ConvertMeshCommand>(input);
}

}  // namespace pathproof::mesh
