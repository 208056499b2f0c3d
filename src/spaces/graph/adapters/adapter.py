# <<< path
# A pathproof adapter for graphs. Run: pathproof gate --space graph -- python3 adapter.py
# >>>
# <<< nearest
# A pathproof adapter for graphs. Run: pathproof gate --space graph --task nearest -- python3 adapter.py
# >>>
# <<< range
# A pathproof adapter for graphs. Run: pathproof gate --space graph --task range -- python3 adapter.py
# >>>
# <<< field
# A pathproof adapter for graphs. Run: pathproof gate --space graph --task field -- python3 adapter.py
# >>>
from __future__ import annotations

import heapq
import json
import math
import sys
from typing import Any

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
    "graph",
]


class Graph:
    """Nodes are numbers from 0. Each edge runs one way, so a two-way edge comes as two."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.positions: list[list[float] | None] = message["nodes"]  # None for a node that has no position.
        self.edges: list[list[tuple[int, float]]] = [[] for _ in self.positions]  # From each node: (to, cost).
        # <<< path nearest
        # A list while the gate wants a trace. Add each expansion to it, and the gate can prove what is wrong.
        self.trace: list[tuple[int, float, float]] | None = None
        # >>>
        # The distance times this never overestimates, even where an edge costs less than its length.
        self.scale = 1.0 if all(self.positions) else 0.0
        for source, target, cost in message["edges"]:
            self.edges[source].append((target, cost))
            length = self.distance(source, target)
            if cost < self.scale * length:
                self.scale = cost / length

    def distance(self, one: int, other: int) -> float:
        here, there = self.positions[one], self.positions[other]
        return math.dist(here, there) if here and there else 0.0


# <<< path
# REPLACE THIS FUNCTION with a call to your own pathfinder. Return the nodes from start to goal, or None.
# >>>
# <<< path nearest
def find_path(graph: Graph, start: int, goal: int) -> list[int] | None:
    frontier = [(graph.scale * graph.distance(start, goal), 0.0, start)]
    cost_so_far = {start: 0.0}
    came_from: dict[int, int] = {}
    while frontier:
        priority, cost, node = heapq.heappop(frontier)
        if cost > cost_so_far[node]:
            continue
        if graph.trace is not None:
            graph.trace.append((node, cost, priority))
        if node == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for neighbour, step in graph.edges[node]:
            if cost + step < cost_so_far.get(neighbour, math.inf):
                cost_so_far[neighbour] = cost + step
                came_from[neighbour] = node
                estimate = graph.scale * graph.distance(neighbour, goal)
                heapq.heappush(frontier, (cost + step + estimate, cost + step, neighbour))
    return None


# >>>
# <<< nearest
# REPLACE THIS FUNCTION with a call to your own search. Return the path to the goal that is cheapest to reach.
# >>>
# <<< path nearest
def find_nearest(graph: Graph, start: int, goals: list[int]) -> list[int] | None:
    """Asks find_path for each goal, and keeps the cheapest path."""
    def price(path: list[int]) -> float:
        steps = [(here, there) for here, there in zip([start, *path], path) if here != there]
        return sum(min((cost for to, cost in graph.edges[here] if to == there), default=0.0) for here, there in steps)

    paths = [path for goal in goals if (path := find_path(graph, start, goal))]
    return min(paths, key=price) if paths else None


# >>>
# <<< range
# REPLACE THIS FUNCTION with a call to your own search. Return every node that costs at most the budget.
def find_range(graph: Graph, start: int, budget: float) -> list[int]:
    frontier = [(0.0, start)]
    settled: set[int] = set()
    while frontier:
        cost, node = heapq.heappop(frontier)
        if node in settled:
            continue
        settled.add(node)
        for neighbour, step in graph.edges[node]:
            if cost + step <= budget and neighbour not in settled:
                heapq.heappush(frontier, (cost + step, neighbour))
    return list(settled)


# >>>
# <<< field
# REPLACE THIS FUNCTION with a call to your own flow field. Return each node's distance to the nearest goal and its
# next node, with None where there is none. One of the two lists may be None.
def find_field(graph: Graph, goals: list[int]) -> tuple[list[float | None] | None, list[int | None] | None]:
    # A field spreads from the goals against the edges.
    ways_in: list[list[tuple[int, float]]] = [[] for _ in graph.edges]
    for node, edges in enumerate(graph.edges):
        for neighbour, step in edges:
            ways_in[neighbour].append((node, step))
    distances: list[float | None] = [0.0 if node in goals else None for node in range(len(ways_in))]
    arrows: list[int | None] = [None for _ in ways_in]
    frontier = sorted((step, before, goal) for goal in goals for before, step in ways_in[goal])
    while frontier:
        cost, node, following = heapq.heappop(frontier)
        if distances[node] is None:
            distances[node], arrows[node] = cost, following
            for before, step in ways_in[node]:
                heapq.heappush(frontier, (cost + step, before, node))
    return distances, arrows


# >>>
def answer(graph: Graph | None, request: dict[str, Any]) -> dict[str, Any]:
    if graph is None:
        return {"error": "this adapter is for graphs, and was sent a grid: add --space graph"}
    # <<< path nearest
    graph.trace = [] if request.get("trace") and request["type"] == "query" else None
    if request["type"] == "query":
        return {"path": find_path(graph, request["start"], request["goal"]), "trace": graph.trace}
    if request["type"] == "nearest":
        return {"path": find_nearest(graph, request["start"], request["goals"])}
    # >>>
    # <<< range
    if request["type"] == "range":
        return {"cells": find_range(graph, request["start"], request["budget"])}
    # >>>
    # <<< field
    if request["type"] == "field":
        distances, arrows = find_field(graph, request["goals"])
        return {"distances": distances, "arrows": arrows}
    # >>>
    return {"error": f"this adapter is for --task {SUPPORTS[0]}"}


def main() -> None:
    graph = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print(json.dumps({"type": "hello", "protocol": 1, "supports": SUPPORTS}), flush=True)
        elif message["type"] == "graph":
            graph = Graph(message)
        elif message["type"] == "map":
            graph = None
        elif "id" in message:
            try:
                reply = answer(graph, message)
            except Exception as error:
                reply = {"error": repr(error)}
            # On a line of its own, whatever was printed before.
            print("\n" + json.dumps({"id": message["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
