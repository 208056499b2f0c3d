#pragma once

#include <functional>

#include "model/planner.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {

/// A live port in this process. It finds optimal paths on the map that it believes in, and a test plants a fault by
/// changing that belief or the answer.
class FakePort final : public Port {
 public:
  /// Given the map that was sent, the rules, and the maps that this "process" was sent before.
  std::function<void(Grid&, Rules&, const std::vector<Grid>&)> misread = [](auto&&...) {};
  std::function<void(Answer&, const Grid&, Cell start, Cell goal)> spoil = [](auto&&...) {};

  std::size_t queries = 0;
  std::size_t processes = 1;

  bool is_live() const override { return true; }
  void load(SharedMap map) override;
  void edit(std::span<const Edit> edits) override { grid_.apply(edits); }
  void restart() override;
  Answer solve_query(const Query& query) override;

 private:
  Grid grid_;
  Rules rules_;
  bool has_used_map_ = false;
  std::vector<Grid> earlier_;
};

}  // namespace pathproof::grid
