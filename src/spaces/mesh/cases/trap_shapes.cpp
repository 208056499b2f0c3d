#include "spaces/mesh/cases/trap_shapes.h"

#include "spaces/mesh/cases/draft.h"

namespace pathproof::mesh {
namespace {

using Traps = std::vector<Trap>;
using Outline = std::vector<Flat>;

constexpr std::array<Flat, 8> kOctagon{{{4, -2}, {4, 2}, {2, 4}, {-2, 4}, {-4, 2}, {-4, -2}, {-2, -4}, {2, -4}}};

Trap flat_trap(const Draft& draft, const std::vector<Flat>& stops) {
  Trap trap{draft.mesh()};
  for (const Flat stop : stops) trap.stops.push_back({stop.x, 0, stop.z});
  return trap;
}

Draft of_squares(const std::vector<std::string_view>& rows) {
  return Draft().add_squares(rows);
}

Draft of_outlines(const std::vector<Outline>& outlines) {
  Draft draft;
  for (const Outline& outline : outlines) draft.add_flat(outline);
  return draft;
}

/// Round the origin: eight of them close the circle.
Draft fan_of(std::size_t triangles) {
  Draft draft;
  for (std::size_t i = 0; i < triangles; ++i) draft.add_flat({{0, 0}, kOctagon[i] * 2, kOctagon[(i + 1) % 8] * 2});
  return draft;
}

Draft arc_of(std::size_t quads) {
  Draft draft;
  for (std::size_t i = 0; i < quads; ++i)
    draft.add_flat({kOctagon[i], kOctagon[i] * 2, kOctagon[(i + 1) % 8] * 2, kOctagon[(i + 1) % 8]});
  return draft;
}

Traps funnel_traps() {
  return {
      // No bend at all, between walls whose vertices are collinear.
      flat_trap(of_squares({"...."}), {{1, 2}, {15, 2}, {6, 3}}),
      // A line that just touches the corner, and a bend at the first or the last portal.
      flat_trap(of_squares({"..", ".#"}), {{6, 2}, {2, 6}, {7, 3}, {3.5, 4.5}}),
      // A start that is collinear with the ends of two portals, and a goal on that line or to either side.
      flat_trap(of_squares({"..##", "#..#", "##.."}), {{2, 2}, {10, 10}, {9, 11}, {15, 9}, {1, 3}}),
      // Two portals on one line, crossed in opposite directions.
      flat_trap(of_outlines({{{0, 0}, {4, 0}, {4, 4}, {0, 4}},
                             {{0, 0}, {0, -4}, {12, -4}, {12, 0}, {8, 0}, {4, 0}},
                             {{8, 0}, {12, 0}, {12, 4}, {8, 4}}}),
                {{2, 2}, {10, 2}, {6, -1}}),
      // Portals that all share one end, through more than half a turn; and the same with no wall at that vertex.
      flat_trap(fan_of(7), {{5, -1}, {-1, -5}, {-5, 1}, {1, 5}}),
      flat_trap(fan_of(8), {{5, -1}, {-5, 1}, {-1, -5}}),
      // A U-turn, bends to alternate sides, and several in a row to one side.
      flat_trap(of_squares({"...", "##.", "..."}), {{1, 3}, {1, 9}, {7, 9}}),
      flat_trap(of_squares({"...", "##.", "...", ".##", "..."}), {{1, 1}, {11, 19}, {6, 9}}),
      flat_trap(arc_of(7), {{5, -1}, {-1, -5}, {-7, 1}}),
      // The first bend is known only at the last portal, by when the funnel has passed the second.
      flat_trap(of_outlines({{{0, 0}, {4, 0}, {4, 8}, {0, 8}},
                             {{4, 0}, {8, 1}, {8, 12}, {4, 8}},
                             {{8, 1}, {12, 1}, {12, 13}, {8, 12}},
                             {{12, 1}, {16, 0}, {16, 13}, {12, 13}},
                             {{12, 13}, {16, 13}, {16, 40}, {15, 40}}}),
                {{1, 2}, {15.5, 38}, {3, 7}}),
      // Among triangles, only the last portal has the corner.
      flat_trap(of_outlines({{{0, 0}, {4, -4}, {4, 4}}, {{4, -4}, {8, 0}, {4, 4}}, {{4, 4}, {8, 0}, {20, -2}}}),
                {{3, -2}, {5, -2}, {15, -0.75}}),
      // The npm package nav2d once went to both ends of a portal here, where the straight line is clear.
      flat_trap(of_outlines({{{105, 245}, {105, 755}, {245, 105}},
                             {{105, 755}, {245, 895}, {245, 105}},
                             {{245, 895}, {755, 105}, {245, 105}}}),
                {{322, 311}, {145.5, 335}}),
  };
}

Traps connection_traps() {
  return {
      // Holes, with a tie between the two ways round.
      flat_trap(of_squares({"...", ".#.", "..."}), {{1, 6}, {11, 6}, {6, 1}}),
      flat_trap(arc_of(8), {{5, -1}, {-5, 1}, {1, 7}}),
      // Pinches: with no way past, and with a long way round.
      flat_trap(of_squares({".#", "#."}), {{2, 2}, {6, 6}, {7, 5}}),
      flat_trap(of_squares({"#..", ".#.", "..."}), {{6, 2}, {2, 6}, {5, 1}}),
      // Islands: side by side, and one inside another.
      flat_trap(of_squares({"..#."}), {{1, 2}, {7, 1}, {13, 2}}),
      flat_trap(arc_of(8).add_flat({{-2, -2}, {2, -2}, {0, 2}}), {{5, -1}, {0, 0}, {-5, 1}}),
  };
}

Traps location_traps() {
  return {
      // Ends in one polygon.
      flat_trap(of_outlines({{{0, 0}, {8, 0}, {0, 8}}}), {{1, 1}, {6, 1}}),
      flat_trap(of_outlines({{{2, 0}, {6, 0}, {8, 4}, {6, 8}, {2, 8}, {0, 4}}}), {{1, 4}, {7, 4}, {4, 7}}),
      // Near the rim of a large polygon, the nearest centre is that of a small one: joined, behind a wall, or apart.
      flat_trap(of_outlines({{{0, 0}, {24, 0}, {24, 4}, {24, 24}, {0, 24}},
                             {{24, 0}, {26, 0}, {26, 4}, {24, 4}},
                             {{26, 0}, {30, 0}, {30, 4}, {26, 4}},
                             {{26, 4}, {30, 4}, {30, 24}, {26, 24}}}),
                {{23, 20}, {27, 21}, {11, 12}, {23, 6}}),
      flat_trap(of_outlines({{{0, 0}, {24, 0}, {0, 24}}, {{22, 4}, {26, 4}, {22, 8}}}), {{21, 1}, {7, 8}, {23, 5}}),
      // Each end is in the bounding box of the other's polygon.
      flat_trap(of_outlines({{{0, 0}, {8, 0}, {0, 8}}, {{9, 1}, {9, 9}, {1, 9}}}), {{2, 3}, {7, 6}, {0.5, 0.5}}),
      // Long and thin.
      flat_trap(of_outlines({{{0, 0}, {64, 0}, {64, 1}, {0, 1}},
                             {{64, 0}, {66, 0}, {66, 3}, {64, 3}, {64, 2}, {64, 1}},
                             {{32, 2}, {64, 2}, {64, 3}, {32, 3}}}),
                {{2, 0.5}, {50, 0.5}, {33, 2.5}}),
      flat_trap(of_outlines({{{0, 0}, {64, 0}, {64, 2}}, {{0, 0}, {64, 2}, {0, 2}}, {{0, 2}, {64, 2}, {0, 4}}}),
                {{60, 0.5}, {2, 1}, {40, 2.25}}),
  };
}

Traps height_traps() {
  return {
      // Over a hill, whose slopes add nothing to a length in plan.
      {Draft().add_square(0, 0, 0, {2, 0}).add_square(1, 0, 2).add_square(1, 1, 2, {0, -2}).mesh(),
       {{1, 0.5, 3}, {5, 0.5, 7}, {7, 2, 1}}},
      // Two floors with no stairs.
      {of_squares({".."}).add_squares({".."}, 4).mesh(), {{1, 0, 2}, {7, 0, 1}, {1, 4, 2}, {7, 4, 1}}},
      // On, under and beyond a bridge.
      {bridge_without_floor(1).add_squares({".", ".", ".", "."}).mesh(),
       {{1, 0, 10}, {1, 4, 10}, {1, 0, 14}, {7, 4, 9}}},
      // More than a whole turn, to the very place in plan where the trip began.
      {square_spiral(11, 1), {{1, 0, 2}, {1, 8, 2}, {10, 10, 1}, {10, 4, 11}}},
  };
}

Trap with_links(Trap trap, std::vector<Link> links) {
  trap.mesh.links = std::move(links);
  return trap;
}

Traps link_traps() {
  const Trap islands = flat_trap(of_squares({".#.#."}), {{1, 2}, {10, 3}, {19, 2}});
  const Trap u_turn = flat_trap(of_squares({"...", "##.", "..."}), {{1, 2}, {1, 10}, {10, 7}});
  return {
      // One way only, two in a row, and both ways.
      with_links(islands, {{{3, 0, 2}, {9, 0, 2}, 6}, {{11, 0, 2}, {17, 0, 2}, 8}}),
      with_links(islands, {{{3, 0, 2}, {9, 0, 2}, 6}, {{9, 0, 2}, {3, 0, 2}, 6}}),
      // A short cut, one that costs too much, and a teleporter that lies away from the goal.
      with_links(u_turn, {{{2, 0, 3}, {2, 0, 9}, 6}}),
      with_links(u_turn, {{{2, 0, 3}, {2, 0, 9}, 60}}),
      with_links(u_turn, {{{0.5, 0, 1}, {10, 0, 11}, 1}}),
      // Two bends that are both still due when the funnel comes to the link.
      with_links(flat_trap(of_outlines({{{11, 5}, {4, 7}, {0, 4}},
                                        {{2, 8}, {0, 4}, {4, 7}},
                                        {{2, 8}, {1, 10}, {0, 4}},
                                        {{0, 0}, {2, 0}, {0, 3}}}),
                           {{7, 6}, {0.5, 1}}),
                 {{{1, 0, 9}, {1, 0, 1}, 25}}),
      // A bend before the link, and another after it.
      with_links(flat_trap(of_squares({"..#..", ".###."}), {{3, 7}, {17, 7}}), {{{7, 0, 2}, {13, 0, 2}, 7}}),
  };
}

}  // namespace

Traps trap_shapes(const CaseOptions& options) {
  Traps all;
  for (const Traps& some : {funnel_traps(), connection_traps(), location_traps(),
                            options.heights ? height_traps() : Traps(), options.links ? link_traps() : Traps()})
    all.insert(all.end(), some.begin(), some.end());
  if (options.heights && options.links) {
    // A drop from one storey to another.
    all.push_back(with_links({of_squares({".."}).add_squares({".."}, 4).mesh(), {{1, 0, 2}, {1, 4, 2}, {7, 0, 1}}},
                             {{{7, 4, 2}, {3, 0, 2}, 6}}));
  }
  return all;
}

}  // namespace pathproof::mesh
