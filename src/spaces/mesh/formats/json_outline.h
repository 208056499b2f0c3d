#pragma once

#include <initializer_list>
#include <set>
#include <string>

#include "spaces/mesh/formats/readers.h"

namespace pathproof::mesh {

/// The keys of a JSON file's outermost object. One list may fill any head, so it looks through the whole file, but
/// without parsing it. A file that is broken or is no JSON object has fewer keys, or none.
class JsonOutline {
 public:
  explicit JsonOutline(const FileHead& head);

  bool has(std::string_view key) const { return keys_.contains(key); }
  bool has_any(std::initializer_list<std::string_view> keys) const;

 private:
  void scan(std::string_view text);

  std::set<std::string, std::less<>> keys_;
};

}  // namespace pathproof::mesh
