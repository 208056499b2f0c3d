// A pathproof adapter for navigation meshes. Run: pathproof gate --space mesh -- node adapter.js
// @ts-check
"use strict";

const ROUNDING = 1e-6; // This share of a length counts as nothing.

/** @typedef {{x: number, y: number, z: number}} Point y is up. Lengths and turns are measured in plan, from x and z alone. */
/** @typedef {{right: Point, left: Point}} Portal An edge between two polygons, as seen on the way through it. */
/** @typedef {{entrance: Point, exit: Point, cost: number}} Link A jump, a ladder or a teleporter. It runs one way. */
/**
 * How the search came to a polygon: through a portal, by a link, or by starting there.
 * @typedef {{polygon: number, point: Point, cost: number, cameFrom?: Step, portal?: Portal, link?: Link}} Step
 */

/** @type {(numbers: number[]) => Point} */
const pointOf = ([x, y, z]) => ({ x, y, z });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(b.x - a.x, b.z - a.z);

/**
 * Positive if b is to the left of the ray from origin through a.
 * @type {(origin: Point, a: Point, b: Point) => number}
 */
const cross = (origin, a, b) => (a.x - origin.x) * (b.z - origin.z) - (a.z - origin.z) * (b.x - origin.x);

/**
 * The same, but points that are in line stay so when they are rounded.
 * @type {(origin: Point, a: Point, b: Point) => boolean}
 */
const isLeft = (origin, a, b) => cross(origin, a, b) > ROUNDING * distance(origin, a) * distance(origin, b);

/** @param {Point[]} points @returns {Point} */
function mean(points) {
  const sum = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z }));
  return { x: sum.x / points.length, y: sum.y / points.length, z: sum.z / points.length };
}

/** Each polygon is convex, and has its inside to the left of each side. Neighbours share a whole edge. */
class Mesh {
  /** @param {{vertices: number[][], polygons: number[][], links?: {from: number[], to: number[], cost: number}[]}} message */
  constructor({ vertices, polygons, links = [] }) {
    this.vertices = vertices.map(pointOf);
    this.polygons = polygons;
    this.sides = polygons.map((polygon) => polygon.map((vertex, i) => [vertex, polygon[(i + 1) % polygon.length]]));
    this.centres = polygons.map((polygon) => mean(polygon.map((vertex) => this.vertices[vertex])));
    /** @type {Map<string, number>} The neighbour across the side "a b" is the polygon that has the side "b a". */
    this.polygonWithSide = new Map();
    this.sides.forEach((sides, polygon) => sides.forEach(([a, b]) => this.polygonWithSide.set(`${a} ${b}`, polygon)));
    this.links = links.map(({ from, to, cost }) => ({ entrance: pointOf(from), exit: pointOf(to), cost }));
    /** @type {{link: Link, there: number}[][]} With the polygon at the exit. */
    this.linksFrom = polygons.map(() => []);
    for (const link of this.links) {
      const exits = this.polygonsAt(link.exit).map((there) => ({ link, there }));
      for (const here of this.polygonsAt(link.entrance)) this.linksFrom[here].push(...exits);
    }
  }

  /**
   * Null unless the polygon is under or over the point. It is taken as a fan of triangles round its centre.
   * @param {number} polygon @param {Point} point @returns {number | null}
   */
  heightAt(polygon, point) {
    const centre = this.centres[polygon];
    for (const [first, second] of this.sides[polygon]) {
      const [a, b] = [this.vertices[first], this.vertices[second]];
      const area = cross(centre, a, b);
      const [ofA, ofB] = [cross(centre, point, b), cross(centre, a, point)]; // Barycentric weights, times the area.
      if (area > 0 && ofA >= 0 && ofB >= 0 && ofA + ofB <= area * (1 + ROUNDING)) {
        return centre.y + (ofA * (a.y - centre.y) + ofB * (b.y - centre.y)) / area;
      }
    }
    return null;
  }

  /**
   * Those of the storey that is nearest in height. A point on an edge or a vertex is on several.
   * @param {Point} point @returns {number[]}
   */
  polygonsAt(point) {
    const found = [];
    let storey = Infinity;
    for (let polygon = 0; polygon < this.polygons.length; polygon++) {
      const height = this.heightAt(polygon, point);
      if (height === null) continue;
      found.push({ polygon, height });
      if (Math.abs(height - point.y) < Math.abs(storey - point.y)) storey = height;
    }
    return found.filter(({ height }) => Math.abs(height - storey) <= ROUNDING * (1 + Math.abs(storey))).map(({ polygon }) => polygon);
  }
}

// REPLACE THIS FUNCTION with a call to your own pathfinder. Return the start, each bend and the goal, or null.
// Where the path takes a link, give both of its ends.
/** @param {Mesh} mesh @param {Point} start @param {Point} goal @returns {Point[] | null} */
function findPath(mesh, start, goal) {
  const steps = findCorridor(mesh, start, goal);
  if (steps.length === 0) return null;
  const path = [start];
  let portals = [];
  for (const { portal, link } of steps) {
    if (portal) portals.push(portal);
    if (link) { // The string is tied at both ends of a link.
      path.push(...pullString(path[path.length - 1], portals, link.entrance), link.exit);
      portals = [];
    }
  }
  return [...path, ...pullString(path[path.length - 1], portals, goal)];
}

/**
 * A* over polygons. It measures between the middles of portals, so it can miss the shortest way, as engines do.
 * @param {Mesh} mesh @param {Point} start @param {Point} goal @returns {Step[]}
 */
function findCorridor(mesh, start, goal) {
  /** @type {{step: Step, priority: number}[]} Sorted, best last. */
  const frontier = [];
  /** @param {Step} step */
  const offer = (step) => {
    const priority = step.cost + distance(step.point, goal);
    let place = frontier.length;
    while (place > 0 && frontier[place - 1].priority < priority) place--;
    frontier.splice(place, 0, { step, priority });
  };
  for (const polygon of mesh.polygonsAt(start)) offer({ polygon, point: start, cost: 0 });
  const goals = mesh.polygonsAt(goal);
  const closed = new Set();
  for (let best = frontier.pop(); best; best = frontier.pop()) {
    const here = best.step;
    if (closed.has(here.polygon)) continue;
    closed.add(here.polygon);
    if (goals.includes(here.polygon)) {
      const steps = [];
      for (let /** @type {Step | undefined} */ step = here; step; step = step.cameFrom) steps.push(step);
      return steps.reverse();
    }
    for (const [a, b] of mesh.sides[here.polygon]) {
      const there = mesh.polygonWithSide.get(`${b} ${a}`);
      if (there === undefined) continue;
      const portal = { right: mesh.vertices[a], left: mesh.vertices[b] };
      const middle = mean([portal.right, portal.left]);
      offer({ polygon: there, point: middle, cost: here.cost + distance(here.point, middle), cameFrom: here, portal });
    }
    for (const { link, there } of mesh.linksFrom[here.polygon]) {
      const cost = here.cost + distance(here.point, link.entrance) + link.cost;
      offer({ polygon: there, point: link.exit, cost, cameFrom: here, link });
    }
  }
  return [];
}

/**
 * The funnel algorithm: the shortest line through the portals, as the points that follow the start.
 * @param {Point} start @param {Portal[]} corridor @param {Point} end @returns {Point[]}
 */
function pullString(start, corridor, end) {
  const portals = [...corridor, { right: end, left: end }];
  const bends = [];
  // The funnel is what the apex sees through all the portals so far. Each side remembers the portal that set it.
  let [apex, right, left] = [start, start, start];
  let [rightIndex, leftIndex] = [0, 0];
  for (let index = 0; index < portals.length; index++) {
    const portal = portals[index];
    const narrowsRight = !isLeft(apex, portal.right, right);
    const narrowsLeft = !isLeft(apex, left, portal.left);
    const crossesLeft = narrowsRight && isLeft(apex, left, portal.right);
    const crossesRight = narrowsLeft && isLeft(apex, portal.left, right);
    if (crossesLeft || crossesRight) {
      // The string bends round the side that was crossed. A new funnel opens there, from the portal after it.
      [apex, index] = crossesLeft ? [left, leftIndex] : [right, rightIndex];
      right = left = apex;
      bends.push(apex);
    } else {
      if (narrowsRight) [right, rightIndex] = [portal.right, index];
      if (narrowsLeft) [left, leftIndex] = [portal.left, index];
    }
  }
  return [...bends, end];
}

/** @param {Mesh | null} mesh @param {{start: number[], goal: number[]}} request */
function answer(mesh, request) {
  if (!mesh) return { error: "this adapter is for meshes, and was sent a grid: add --space mesh" };
  const path = findPath(mesh, pointOf(request.start), pointOf(request.goal));
  return { path: path && path.map(({ x, y, z }) => [x, y, z]) };
}

/** @type {Mesh | null} */
let mesh = null;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "hello") console.log(JSON.stringify({ type: "hello", protocol: 1, supports: ["mesh"] }));
  if (message.type === "mesh") mesh = new Mesh(message);
  if (message.type === "map") mesh = null;
  if (message.type !== "query") return;
  try {
    // On a line of its own, whatever was printed before.
    console.log("\n" + JSON.stringify({ id: message.id, ...answer(mesh, message) }));
  } catch (error) {
    console.log("\n" + JSON.stringify({ id: message.id, error: String(error) }));
  }
});
