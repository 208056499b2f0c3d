#include "spaces/mesh/formats/path_file.h"

#include "input/recorded_answer.h"
#include "spaces/mesh/formats/fixture.h"

namespace pathproof::mesh {

Answer read_recorded_path(const Source& source, Up up, std::vector<std::string>& warnings) {
  const JsonDocument document(source);
  return read_json_answer(
      source, document.root(), [&](const JsonValue& point) { return read_point(point, up); }, warnings);
}

}  // namespace pathproof::mesh
