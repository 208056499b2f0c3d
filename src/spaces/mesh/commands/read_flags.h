#pragma once

#include "command/map_input.h"
#include "spaces/mesh/formats/mesh_file.h"

namespace pathproof::mesh {

/// For a mesh that has no area under that choice.
std::string_view advice_on_up(Up up);

/// --precision and --allow-slack. They write into `rules`.
Flags rule_flags(Rules& rules);

/// How a mesh's file is read: --up, --weld, --object and --input-format.
struct ReadFlags {
  ReadOptions typed;
  std::optional<Up> up;
  std::optional<double> weld;
  /// For rule_flags().
  Rules rules;

  struct Result {
    MeshScenario scenario;
    std::optional<double> weld;
    /// As in MeshFile.
    Path unattached_links;
  };

  /// They write into this object.
  Flags flags();
  /// Takes the input's bytes, and reads them under the flags, or where none was typed, the folder's pathproof.json.
  /// Logs the file's notes and warnings. Thread-safe. Throws InputError.
  Result read_as_it_is(MapInput& input, bool wants_queries = true) const;
  /// The same, but each mesh is conforming. It warns of what that left out, and refuses a mesh with a flaw.
  MeshScenario read(MapInput& input, bool wants_queries = true) const;
};

}  // namespace pathproof::mesh
