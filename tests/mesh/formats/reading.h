#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "input/files.h"
#include "spaces/mesh/formats/mesh_file.h"

namespace pathproof::mesh {

/// Each polygon's corners, as in "0,0,0 1,0,0 0,0,1 | ...", and then any notes and warnings. Or else the error.
inline std::string reading_of(const std::string& name, const std::string& bytes, const ReadOptions& options = {}) {
  try {
    const MeshFile file = read_mesh(bytes, name, options);
    std::string text;
    for (const Polygon& polygon : file.scenario.mesh.polygons) {
      for (const Index vertex : polygon) {
        const Place at = file.scenario.mesh.vertices.at(vertex);
        text += fmt::format("{:g},{:g},{:g} ", at.x + 0.0, at.y + 0.0, at.z + 0.0);
      }
      text += "| ";
    }
    text.resize(text.size() - 3);
    for (const auto& messages : {file.notes, file.warnings}) {
      for (const std::string& message : messages) text += '\n' + message;
    }
    return text;
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string seed_file(const std::string& name) {
  return read_bytes(PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/" + name);
}

/// Throws if the text has no `from`.
inline std::string with_change(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

/// A change to a good file, and a part of the error that it must give.
struct Slip {
  std::string from;
  std::string to;
  std::string error;
};

inline void expect_refusals(const std::string& name, const std::string& good, const std::vector<Slip>& slips) {
  for (const auto& [from, to, error] : slips) {
    EXPECT_THAT(
        reading_of(name, with_change(good, from, to)),
        testing::AllOf(testing::StartsWith(name + ':'), testing::HasSubstr(error), testing::HasSubstr("\n  fix: ")))
        << to;
  }
}

}  // namespace pathproof::mesh
