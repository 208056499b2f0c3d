# A pathproof adapter for navigation meshes. Run: pathproof gate --space mesh -- python3 adapter.py
from __future__ import annotations

import heapq
import itertools
import json
import math
import sys
from typing import Any, NamedTuple

ROUNDING = 1e-6  # This share of a length counts as nothing.


class Point(NamedTuple):
    """y is up. Lengths and turns are measured in plan, from x and z alone."""
    x: float
    y: float
    z: float


class Portal(NamedTuple):
    """An edge between two polygons, as seen on the way through it."""
    right: Point
    left: Point


class Link(NamedTuple):
    """A jump, a ladder or a teleporter. It runs one way."""
    entrance: Point
    exit: Point
    cost: float


class Step(NamedTuple):
    """How the search came to a polygon: through a portal, by a link, or by starting there."""
    polygon: int
    point: Point
    cost: float = 0.0
    came_from: Step | None = None
    portal: Portal | None = None
    link: Link | None = None


def distance(a: Point, b: Point) -> float:
    return math.hypot(b.x - a.x, b.z - a.z)


def cross(origin: Point, a: Point, b: Point) -> float:
    """Positive if b is to the left of the ray from origin through a."""
    return (a.x - origin.x) * (b.z - origin.z) - (a.z - origin.z) * (b.x - origin.x)


def is_left(origin: Point, a: Point, b: Point) -> bool:
    """The same, but points that are in line stay so when they are rounded."""
    return cross(origin, a, b) > ROUNDING * distance(origin, a) * distance(origin, b)


def mean(*points: Point) -> Point:
    return Point(*(sum(values) / len(points) for values in zip(*points)))


class Mesh:
    """Each polygon is convex, and has its inside to the left of each side. Neighbours share a whole edge."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.vertices = [Point(*vertex) for vertex in message["vertices"]]
        self.polygons: list[list[int]] = message["polygons"]
        self.sides = [list(zip(polygon, polygon[1:] + polygon[:1])) for polygon in self.polygons]
        self.centres = [mean(*(self.vertices[vertex] for vertex in polygon)) for polygon in self.polygons]
        # The neighbour across the side (a, b) is the polygon that has the side (b, a).
        self.polygon_with_side = {side: polygon for polygon, sides in enumerate(self.sides) for side in sides}
        self.links = [Link(Point(*link["from"]), Point(*link["to"]), link["cost"]) for link in message.get("links", [])]
        self.links_from: list[list[tuple[Link, int]]] = [[] for _ in self.polygons]  # With the polygon at the exit.
        for link in self.links:
            for here, there in itertools.product(self.polygons_at(link.entrance), self.polygons_at(link.exit)):
                self.links_from[here].append((link, there))

    def height_at(self, polygon: int, point: Point) -> float | None:
        """None unless the polygon is under or over the point. It is taken as a fan of triangles round its centre."""
        centre = self.centres[polygon]
        for first, second in self.sides[polygon]:
            a, b = self.vertices[first], self.vertices[second]
            area = cross(centre, a, b)
            of_a, of_b = cross(centre, point, b), cross(centre, a, point)  # Barycentric weights, times the area.
            if area > 0 and of_a >= 0 and of_b >= 0 and of_a + of_b <= area * (1 + ROUNDING):
                return centre.y + (of_a * (a.y - centre.y) + of_b * (b.y - centre.y)) / area
        return None

    def polygons_at(self, point: Point) -> list[int]:
        """Those of the storey that is nearest in height. A point on an edge or a vertex is on several."""
        heights = {polygon: height for polygon in range(len(self.polygons))
                   if (height := self.height_at(polygon, point)) is not None}
        storey = min(heights.values(), key=lambda height: abs(height - point.y), default=0.0)
        return [polygon for polygon, height in heights.items() if abs(height - storey) <= ROUNDING * (1 + abs(storey))]


# REPLACE THIS FUNCTION with a call to your own pathfinder. Return the start, each bend and the goal, or None.
# Where the path takes a link, give both of its ends.
def find_path(mesh: Mesh, start: Point, goal: Point) -> list[Point] | None:
    steps = find_corridor(mesh, start, goal)
    if not steps:
        return None
    path = [start]
    portals: list[Portal] = []
    for step in steps:
        if step.portal:
            portals.append(step.portal)
        if step.link:  # The string is tied at both ends of a link.
            path += pull_string(path[-1], portals, step.link.entrance) + [step.link.exit]
            portals = []
    return path + pull_string(path[-1], portals, goal)


def find_corridor(mesh: Mesh, start: Point, goal: Point) -> list[Step]:
    """A* over polygons. It measures between the middles of portals, so it can miss the shortest way, as engines do."""
    frontier: list[tuple[float, int, Step]] = []
    order = itertools.count()  # Breaks ties.

    def offer(step: Step) -> None:
        heapq.heappush(frontier, (step.cost + distance(step.point, goal), next(order), step))

    for polygon in mesh.polygons_at(start):
        offer(Step(polygon, start))
    goals = mesh.polygons_at(goal)
    closed: set[int] = set()
    while frontier:
        here = heapq.heappop(frontier)[2]
        if here.polygon in closed:
            continue
        closed.add(here.polygon)
        if here.polygon in goals:
            steps = [here]
            while before := steps[-1].came_from:
                steps.append(before)
            return steps[::-1]
        for a, b in mesh.sides[here.polygon]:
            if (b, a) in mesh.polygon_with_side:
                portal = Portal(mesh.vertices[a], mesh.vertices[b])
                middle = mean(*portal)
                cost = here.cost + distance(here.point, middle)
                offer(Step(mesh.polygon_with_side[b, a], middle, cost, here, portal=portal))
        for link, there in mesh.links_from[here.polygon]:
            cost = here.cost + distance(here.point, link.entrance) + link.cost
            offer(Step(there, link.exit, cost, here, link=link))
    return []


def pull_string(start: Point, portals: list[Portal], end: Point) -> list[Point]:
    """The funnel algorithm: the shortest line through the portals, as the points that follow the start."""
    portals = [*portals, Portal(end, end)]
    bends = []
    # The funnel is what the apex sees through all the portals so far. Each side remembers the portal that set it.
    apex = right = left = start
    index = right_index = left_index = 0
    while index < len(portals):
        portal = portals[index]
        narrows_right = not is_left(apex, portal.right, right)
        narrows_left = not is_left(apex, left, portal.left)
        crosses_left = narrows_right and is_left(apex, left, portal.right)
        crosses_right = narrows_left and is_left(apex, portal.left, right)
        if crosses_left or crosses_right:
            # The string bends round the side that was crossed. A new funnel opens there, from the portal after it.
            apex, index = (left, left_index) if crosses_left else (right, right_index)
            right = left = apex
            bends.append(apex)
        else:
            if narrows_right:
                right, right_index = portal.right, index
            if narrows_left:
                left, left_index = portal.left, index
        index += 1
    return [*bends, end]


def answer(mesh: Mesh | None, request: dict[str, Any]) -> dict[str, Any]:
    if mesh is None:
        return {"error": "this adapter is for meshes, and was sent a grid: add --space mesh"}
    return {"path": find_path(mesh, Point(*request["start"]), Point(*request["goal"]))}


def main() -> None:
    mesh = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print(json.dumps({"type": "hello", "protocol": 1, "supports": ["mesh"]}), flush=True)
        elif message["type"] == "mesh":
            mesh = Mesh(message)
        elif message["type"] == "map":
            mesh = None
        elif message["type"] == "query":
            try:
                reply = answer(mesh, message)
            except Exception as error:
                reply = {"error": repr(error)}
            # On a line of its own, whatever was printed before.
            print("\n" + json.dumps({"id": message["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
