#include "spaces/mesh/commands/parts.h"

namespace pathproof::mesh {

std::string_view starter(Language language) {
  switch (language) {
    case Language::python:
      return
#include "embedded/adapter.py.inc"
          ;
    case Language::javascript:
      return
#include "embedded/adapter.js.inc"
          ;
    case Language::cpp:
      return
#include "embedded/adapter.cc.inc"
          ;
    case Language::csharp:
      return
#include "embedded/adapter.cs.inc"
          ;
    default: return "";
  }
}

}  // namespace pathproof::mesh
