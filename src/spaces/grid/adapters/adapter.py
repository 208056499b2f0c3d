# <<< path
# A pathproof adapter. Run: pathproof gate --diagonal -- python3 adapter.py
# >>>
# <<< nearest
# A pathproof adapter. Run: pathproof gate --task nearest --diagonal -- python3 adapter.py
# >>>
# <<< range
# A pathproof adapter. Run: pathproof gate --task range --diagonal -- python3 adapter.py
# >>>
# <<< field
# A pathproof adapter. Run: pathproof gate --task field --diagonal -- python3 adapter.py
# >>>
from __future__ import annotations

import heapq
import json
# <<< path nearest
import math
# >>>
import sys
from typing import Any, Iterator, Tuple

Cell = Tuple[int, int]
NO_HEADING = -1  # At the start and after a link, no turn is paid.
EIGHT_WAYS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
SUPPORTS = [
    # <<< path nearest
    "nearest", "trace",
    # >>>
    # <<< range
    "range",
    # >>>
    # <<< field
    "field",
    # >>>
]


class Grid:
    """The map and its rules. Costs are row after row, with 0 for a wall. x runs to the right and y down."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.width: int = message["width"]
        self.height: int = message["height"]
        self.costs: list[float] = message["costs"]
        self.rules: dict[str, Any] = message["rules"]
        self.heights: list[float] = message.get("heights", [])
        self.thin_walls = {(*wall["from"], *wall["to"]) for wall in message.get("thin_walls", [])}
        self.links: dict[Cell, list[tuple[Cell, float]]] = {}
        for link in message.get("links", []):
            self.links.setdefault(as_cell(link["from"]), []).append((as_cell(link["to"]), link["cost"]))
        self.cheapest = min((cost for cost in self.costs if cost > 0), default=1.0)
        self.opened: list[Cell] = []
        # <<< path nearest
        # A list while the gate wants a trace. Add each expansion to it, and the gate can prove what is wrong.
        self.trace: list[tuple[Cell, float, float]] | None = None
        # >>>
        # The costs as the agent finds them: where it does not fit is a wall.
        self.ground = self.costs
        size = range(self.rules["agent_size"])
        if len(size) > 1:
            self.ground = [self.cost(x, y) * all(self.cost(x + i, y + j) for i in size for j in size)
                           for y in range(self.height) for x in range(self.width)]

    def open_ends(self, start: Cell | None, *goals: Cell) -> None:
        """An end that the rules allow in a wall is ground of cost 1 for its query."""
        allowed = self.rules["allow_blocked"]
        self.opened = [start] if start and allowed in ("start", "both") else []
        self.opened += goals if allowed in ("goal", "both") else ()

    def cost(self, x: int, y: int) -> float:
        if 0 <= x < self.width and 0 <= y < self.height:
            return self.ground[y * self.width + x] or float((x, y) in self.opened)
        return 0

    def ways(self, x: int, y: int) -> list[Cell]:
        """The offsets to a cell's neighbours, in order round it. A heading is a place in this list."""
        layout = self.rules["hex"]
        if layout == "none":
            return EIGHT_WAYS if self.rules["diagonal"] else EIGHT_WAYS[::2]
        shift = int((x if layout.endswith("q") else y) % 2 == layout.startswith("odd"))
        in_rows = [(1, 0), (shift, 1), (shift - 1, 1), (-1, 0), (shift - 1, -1), (shift, -1)]
        return [(dy, dx) for dx, dy in in_rows] if layout.endswith("q") else in_rows

    def is_gentle(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        rise = self.heights[to_y * self.width + to_x] - self.heights[y * self.width + x]
        up, down = self.rules["max_step"], self.rules["max_drop"]
        return (up is None or rise <= up + 1e-9) and (down is None or -rise <= down + 1e-9)

    def can_pass_corner(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        """A diagonal step has a way round on each side. No rule lets it through thin walls on both."""
        unwalled = clear = 0
        for side in (to_x, y), (x, to_y):
            if self.thin_walls and ((x, y, *side) in self.thin_walls or (*side, to_x, to_y) in self.thin_walls):
                continue
            unwalled += 1
            clear += self.cost(*side) > 0 and (
                not self.heights or (self.is_gentle(x, y, *side) and self.is_gentle(*side, to_x, to_y)))
        return unwalled > 0 and clear >= ("allow", "one-side", "forbid").index(self.rules["corners"])

    def moves(self, cell: Cell, heading: int) -> Iterator[tuple[Cell, int, float]]:
        """Each legal step and link from a cell: where it leads, the heading after it, and its cost."""
        x, y = cell
        rules, ways = self.rules, self.ways(x, y)
        left_share = ("entered", "mean", "left").index(rules["charge"]) / 2
        here = self.cost(x, y)
        for way, (dx, dy) in enumerate(ways):
            step = x, y, x + dx, y + dy
            there = self.cost(x + dx, y + dy)
            if not there or step in self.thin_walls or (self.heights and not self.is_gentle(*step)):
                continue
            cost = left_share * here + (1 - left_share) * there
            if dx and dy and rules["diagonal"]:
                if not self.can_pass_corner(*step):
                    continue
                length = rules["diagonal_cost"]
                cost = length - 1 + cost if rules["cost_model"] == "add" else length * cost
            if heading not in (NO_HEADING, way):
                angle = min((way - heading) % len(ways), (heading - way) % len(ways))
                cost += rules["turn_cost"] * (angle if rules["turn_charge"] == "angle" else 1)
            yield (x + dx, y + dy), way if rules["turn_cost"] else NO_HEADING, cost
        for end, cost in self.links.get(cell, ()):
            if self.cost(*end):
                yield end, NO_HEADING, cost
    # <<< path nearest

    def estimate(self, cell: Cell, goal: Cell) -> float:
        """Never more than the cost that is left."""
        if self.links:
            return 0
        dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        extra: float = self.rules["diagonal_cost"] - 1 if self.rules["diagonal"] else 1
        if self.rules["hex"] != "none" or self.rules["cost_model"] == "add":
            extra = 0
        return (min(self.cheapest, 1) if self.opened else self.cheapest) * (max(dx, dy) + extra * min(dx, dy))
    # >>>


# <<< path
# REPLACE THIS FUNCTION with a call to your own pathfinder. Return the cells from start to goal, or None.
# >>>
# <<< path nearest
def find_path(grid: Grid, start: Cell, goal: Cell) -> list[Cell] | None:
    grid.open_ends(start, goal)
    if not grid.cost(*start) or not grid.cost(*goal):
        return None
    # A* over cells and headings: under a turn cost, the cheapest way into a cell may face the wrong way.
    frontier = [(grid.estimate(start, goal), 0.0, (start, NO_HEADING))]
    cost_so_far = {(start, NO_HEADING): 0.0}
    came_from: dict[tuple[Cell, int], tuple[Cell, int]] = {}
    while frontier:
        priority, cost, state = heapq.heappop(frontier)
        if cost > cost_so_far[state]:
            continue
        if grid.trace is not None:
            grid.trace.append((state[0], cost, priority))
        if state[0] == goal:
            states = [state]
            while states[-1] in came_from:
                states.append(came_from[states[-1]])
            return [cell for cell, _ in reversed(states)]
        for cell, heading, move in grid.moves(*state):
            if cost + move < cost_so_far.get((cell, heading), math.inf) * (1 - 1e-12):
                cost_so_far[cell, heading] = cost + move
                came_from[cell, heading] = state
                heapq.heappush(frontier, (cost + move + grid.estimate(cell, goal), cost + move, (cell, heading)))
    return None


# >>>
# <<< nearest
# REPLACE THIS FUNCTION with a call to your own search. Return the path to the goal that is cheapest to reach.
# >>>
# <<< path nearest
def find_nearest(grid: Grid, start: Cell, goals: list[Cell]) -> list[Cell] | None:
    """Asks find_path for each goal, and keeps the cheapest path."""
    def price(path: list[Cell]) -> float:
        grid.open_ends(start, as_cell(path[-1]))
        cell, by_heading = start, {NO_HEADING: 0.0}
        for target in map(as_cell, path):
            if target != cell:
                options = [(cost + move, after) for heading, cost in by_heading.items()
                           for end, after, move in grid.moves(cell, heading) if end == target]
                cell, by_heading = target, {after: cost for cost, after in sorted(options, reverse=True)}
        return min(by_heading.values(), default=math.inf)

    paths = [path for goal in goals if (path := find_path(grid, start, goal))]
    return min(paths, key=price) if paths else None


# >>>
# <<< range
# REPLACE THIS FUNCTION with a call to your own search. Return every cell that costs at most the budget.
def find_range(grid: Grid, start: Cell, budget: float) -> list[Cell]:
    grid.open_ends(start)
    # Dijkstra's algorithm over cells and headings: under a turn cost, the cheapest way in may face the wrong way.
    frontier = [(0.0, start, NO_HEADING)] if grid.cost(*start) else []
    settled: set[tuple[Cell, int]] = set()
    while frontier:
        cost, cell, heading = heapq.heappop(frontier)
        if (cell, heading) in settled:
            continue
        settled.add((cell, heading))
        for end, after, move in grid.moves(cell, heading):
            if cost + move <= budget and (end, after) not in settled:
                heapq.heappush(frontier, (cost + move, end, after))
    return list({cell for cell, _ in settled})


# >>>
# <<< field
# REPLACE THIS FUNCTION with a call to your own flow field. Return each cell's distance to the nearest goal and the
# offset to its next cell, row after row, with None where there is no route. One of the two lists may be None.
def find_field(grid: Grid, goals: list[Cell]) -> tuple[list[float | None] | None, list[Cell | None] | None]:
    grid.open_ends(None, *goals)
    cells = [(x, y) for y in range(grid.height) for x in range(grid.width)]
    headings = range(NO_HEADING, len(grid.ways(0, 0)) if grid.rules["turn_cost"] else 0)
    # A field spreads from the goals against the moves, which need not cost the same both ways.
    ways_in: dict[tuple[Cell, int], list[tuple[Cell, int, float]]] = {}
    for cell in cells:
        for heading in headings if grid.cost(*cell) else ():
            for end, after, move in grid.moves(cell, heading):
                ways_in.setdefault((end, after), []).append((cell, heading, move))
    frontier = [(0.0, goal, heading, goal) for goal in sorted(goals) for heading in headings if grid.cost(*goal)]
    best: dict[tuple[Cell, int], tuple[float, Cell]] = {}
    while frontier:
        cost, cell, heading, following = heapq.heappop(frontier)
        if (cell, heading) in best:
            continue
        best[cell, heading] = cost, (following[0] - cell[0], following[1] - cell[1])
        for before, its_heading, move in ways_in.get((cell, heading), ()):
            if (before, its_heading) not in best:
                heapq.heappush(frontier, (cost + move, before, its_heading, cell))
    found = [best.get((cell, NO_HEADING)) for cell in cells]
    return [one[0] if one else None for one in found], [one[1] if one else None for one in found]


# >>>
def as_cell(pair: Any) -> Cell:
    return pair[0], pair[1]


def answer(grid: Grid, request: dict[str, Any]) -> dict[str, Any]:
    # <<< path nearest
    grid.trace = [] if request.get("trace") and request["type"] == "query" else None
    if request["type"] == "query":
        return {"path": find_path(grid, as_cell(request["start"]), as_cell(request["goal"])), "trace": grid.trace}
    if request["type"] == "nearest":
        return {"path": find_nearest(grid, as_cell(request["start"]), [as_cell(goal) for goal in request["goals"]])}
    # >>>
    # <<< range
    if request["type"] == "range":
        return {"cells": find_range(grid, as_cell(request["start"]), request["budget"])}
    # >>>
    # <<< field
    if request["type"] == "field":
        distances, arrows = find_field(grid, [as_cell(goal) for goal in request["goals"]])
        return {"distances": distances, "arrows": arrows}
    # >>>
    return {"error": f"this adapter is for --task {SUPPORTS[0]}"}


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print(json.dumps({"type": "hello", "protocol": 1, "supports": SUPPORTS}), flush=True)
        elif message["type"] == "map":
            grid = Grid(message)
        elif "id" in message:
            try:
                reply = answer(grid, message)
            except Exception as error:
                reply = {"error": repr(error)}
            # On a line of its own, whatever was printed before.
            print("\n" + json.dumps({"id": message["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
