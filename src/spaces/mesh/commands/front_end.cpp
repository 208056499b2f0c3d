#include "spaces/mesh/commands/front_end.h"

#include "spaces/mesh/commands/parts.h"
#include "spaces/mesh/formats/mesh_file.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {

FrontEnd front_end() {
  return {.space = &kSpace,
          .recognises = [](MapInput& input) { return looks_like_mesh(input.path(), input.head(), input.bytes()); },
          .kind_of_file = kind_of_file,
          .map_of_file = mesh_of_scenario,
          .queries_of_map = scenario_of_mesh,
          .config_keys = {"up", "weld", "object", "precision", "allow_slack"},
          .make_reader = make_reader,
          .make_case_maker = make_case_maker,
          .commands = {{"convert", make_convert_command}, {"lint", make_lint_command}},
          .starter = starter,
          .served = {.space = &kSpace, .read_map = read_map_request}};
}

}  // namespace pathproof::mesh
