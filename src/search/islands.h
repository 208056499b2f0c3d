#pragma once

#include <cstdint>
#include <vector>

#include "search/move_table.h"

namespace pathproof {

/// Large parts of a map that a search has filled without finding its goal. Every step can be taken back, so a search
/// from anywhere in one would fill the same cells.
class Islands {
 public:
  explicit Islands(const MoveTable& table) : table_(table) {}

  /// Smaller ones are soon filled again, and leaving them out keeps the number of islands within a byte.
  bool is_worth_remembering(std::uint64_t size) const { return size > table_.node_count() / 250 + 64; }

  void remember(const std::vector<Cell>& cells) {
    number_of_.resize(table_.node_count());
    for (const Cell cell : cells) number_of_[table_.node(cell)] = static_cast<std::uint8_t>(sizes_.size());
    sizes_.push_back(cells.size());
  }

  /// The size of the known island that holds `start` but not `goal`, or 0.
  std::size_t size_if_cut_off(Node start, Node goal) const {
    return number_of_.empty() || number_of_[start] == number_of_[goal] ? 0 : sizes_[number_of_[start]];
  }

 private:
  const MoveTable& table_;
  std::vector<std::uint8_t> number_of_;
  std::vector<std::size_t> sizes_{0};
};

}  // namespace pathproof
