#pragma once

#include "model/state_space.h"
#include "spaces/grid/judge/ground.h"

namespace pathproof::grid {

/// The ground must outlive it.
class GridStates final : public StateSpace {
 public:
  explicit GridStates(const Ground& ground) : ground_(ground), grid_(ground.grid()) {}

  std::size_t places() const override { return grid_.costs().size(); }
  std::size_t headings() const override { return ground_.rules().charges_turns() ? 1 + ground_.headings().count() : 1; }
  std::optional<std::size_t> index_of(Place place) const override;
  Place place_at(std::size_t index) const override { return cell_of(index); }
  bool can_stand(std::size_t index) const override { return grid_.costs()[index] != kWall; }
  void list_moves(State from, std::vector<Move>& moves) const override;
  std::string name_of(Place place) const override;
  bool is_no_arrow(std::size_t /*index*/, Place arrow) const override { return arrow == Place{}; }

 private:
  Cell cell_of(std::size_t index) const {
    return {static_cast<int>(index % grid_.width()), static_cast<int>(index / grid_.width())};
  }

  const Ground& ground_;
  const Grid& grid_;
};

}  // namespace pathproof::grid
