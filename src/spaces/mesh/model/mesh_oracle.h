#pragma once

#include <optional>

#include "model/oracle.h"
#include "spaces/mesh/judge/ground.h"
#include "spaces/mesh/solvers/mesh_search.h"
#include "spaces/mesh/visibility/visibility_graph.h"

namespace pathproof::mesh {

/// Joins the interval search to the judge, and to the visibility graph that certifies it.
class MeshOracle final : public Oracle {
 public:
  /// Both must outlive it.
  MeshOracle(const Ground& ground, const Triangles& triangles) : ground_(ground), triangles_(triangles) {}

  /// A mesh that is too large for the visibility graph is left uncertified.
  ReferenceResult ask(Place start, Place goal, bool certify) override;

  void release_memory() override;
  Answer spelled_out(Answer answer, Place start, Place goal, PathStyle style) const override;
  Judgement judge(Place start, Place goal, const Answer& answer, std::optional<double> optimum,
                  const Standard& standard) override;

  /// For the built-in solvers.
  const Triangles& triangles() const { return triangles_; }

 private:
  std::optional<std::string> second_opinion(Place start, Place goal, std::optional<double> optimum);

  const Ground& ground_;
  const Triangles& triangles_;
  std::unique_ptr<MeshSearch> search_;
  std::optional<VisibilityGraph> visibility_;
};

}  // namespace pathproof::mesh
