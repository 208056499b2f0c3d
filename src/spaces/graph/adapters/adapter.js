// <<< path
// A pathproof adapter for graphs. Run: pathproof gate --space graph -- node adapter.js
// >>>
// <<< nearest
// A pathproof adapter for graphs. Run: pathproof gate --space graph --task nearest -- node adapter.js
// >>>
// <<< range
// A pathproof adapter for graphs. Run: pathproof gate --space graph --task range -- node adapter.js
// >>>
// <<< field
// A pathproof adapter for graphs. Run: pathproof gate --space graph --task field -- node adapter.js
// >>>
// @ts-check
"use strict";

const SUPPORTS = [
  // <<< path nearest
  "nearest", "trace",
  // >>>
  // <<< range
  "range",
  // >>>
  // <<< field
  "field",
  // >>>
  "graph",
];
// <<< path nearest

/**
 * A list while the gate wants a trace. Add each expansion to it, as its place, cost so far and priority, and the gate
 * can prove what is wrong.
 * @type {[number, number, number][] | null}
 */
let trace = null;
// >>>

/**
 * Nodes are numbers from 0. Each edge runs one way, so a two-way edge comes as two.
 * @typedef {object} Graph
 * @property {(number[] | null)[]} positions Null for a node that has no position.
 * @property {{to: number, cost: number}[][]} edges Those that leave each node.
 * @property {(one: number, other: number) => number} estimate Never more than the cheapest path costs.
 */

/** @param {{nodes: (number[] | null)[], edges: [number, number, number][]}} message @returns {Graph} */
function readGraph({ nodes, edges }) {
  /** @type {(one: number, other: number) => number} */
  const distance = (one, other) => {
    const [here, there] = [nodes[one], nodes[other]];
    return here && there ? Math.hypot(...here.map((value, axis) => value - there[axis])) : 0;
  };
  let scale = nodes.includes(null) ? 0 : 1; // Lowered where an edge costs less than its length.
  /** @type {Graph} */
  const graph = { positions: nodes, edges: nodes.map(() => []), estimate: (one, other) => scale * distance(one, other) };
  for (const [from, to, cost] of edges) {
    graph.edges[from].push({ to, cost });
    if (cost < graph.estimate(from, to)) scale = cost / distance(from, to);
  }
  return graph;
}

// <<< path
// REPLACE THIS FUNCTION with a call to your own pathfinder. Return the nodes from start to goal, or null.
// >>>
// <<< path nearest
/** @param {Graph} graph @param {number} start @param {number} goal @returns {number[] | null} */
function findPath({ edges, estimate }, start, goal) {
  /** @typedef {{node: number, cost: number, priority: number, cameFrom: Step | null}} Step */
  /** @type {Step[]} Sorted, best last. */
  const frontier = [{ node: start, cost: 0, priority: estimate(start, goal), cameFrom: null }];
  const costSoFar = new Float64Array(edges.length).fill(Infinity);
  costSoFar[start] = 0;
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (here.cost > costSoFar[here.node]) continue;
    if (trace) trace.push([here.node, here.cost, here.priority]);
    if (here.node === goal) {
      const path = [];
      for (let /** @type {Step | null} */ step = here; step; step = step.cameFrom) path.push(step.node);
      return path.reverse();
    }
    for (const edge of edges[here.node]) {
      const cost = here.cost + edge.cost;
      if (cost >= costSoFar[edge.to]) continue;
      costSoFar[edge.to] = cost;
      enqueue(frontier, { node: edge.to, cost, priority: cost + estimate(edge.to, goal), cameFrom: here });
    }
  }
  return null;
}

// >>>
// <<< nearest
// REPLACE THIS FUNCTION with a call to your own search. Return the path to the goal that is cheapest to reach.
// >>>
// <<< path nearest
/**
 * Asks findPath for each goal, and keeps the cheapest path.
 * @param {Graph} graph @param {number} start @param {number[]} goals @returns {number[] | null}
 */
function findNearest(graph, start, goals) {
  /** @type {(from: number, to: number) => number} */
  const step = (from, to) => graph.edges[from].reduce((low, edge) => (edge.to === to ? Math.min(low, edge.cost) : low), from === to ? 0 : Infinity);
  let nearest = null;
  let least = Infinity;
  for (const goal of goals) {
    const path = findPath(graph, start, goal);
    const cost = path ? path.reduce((sum, node, i) => sum + step(i > 0 ? path[i - 1] : start, node), 0) : Infinity;
    if (!nearest || cost < least) [nearest, least] = [path, cost];
  }
  return nearest;
}

// >>>
// <<< range
// REPLACE THIS FUNCTION with a call to your own search. Return every node that costs at most the budget.
/** @param {Graph} graph @param {number} start @param {number} budget @returns {number[]} */
function findRange({ edges }, start, budget) {
  const frontier = [{ node: start, priority: 0 }];
  const settled = new Set();
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (settled.has(here.node)) continue;
    settled.add(here.node);
    for (const { to, cost } of edges[here.node]) {
      if (here.priority + cost <= budget && !settled.has(to)) enqueue(frontier, { node: to, priority: here.priority + cost });
    }
  }
  return [...settled];
}

// >>>
// <<< field
// REPLACE THIS FUNCTION with a call to your own flow field. Return each node's distance to the nearest goal and its
// next node, with null where there is none. One of the two lists may be left out.
/** @param {Graph} graph @param {number[]} goals @returns {{distances?: (number | null)[], arrows?: (number | null)[]}} */
function findField({ edges }, goals) {
  // A field spreads from the goals against the edges.
  /** @type {{from: number, cost: number}[][]} */
  const waysIn = edges.map(() => []);
  edges.forEach((leaving, from) => leaving.forEach(({ to, cost }) => waysIn[to].push({ from, cost })));
  const [distances, arrows] = [new Array(edges.length).fill(null), new Array(edges.length).fill(null)];
  const frontier = goals.map((node) => ({ node, next: node, priority: 0 }));
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (distances[here.node] !== null) continue;
    distances[here.node] = here.priority;
    if (!goals.includes(here.node)) arrows[here.node] = here.next;
    for (const { from, cost } of waysIn[here.node]) enqueue(frontier, { node: from, next: here.node, priority: here.priority + cost });
  }
  return { distances, arrows };
}

// >>>
/**
 * Keeps the frontier sorted, with the lowest priority last.
 * @template {{priority: number}} Entry @param {Entry[]} frontier @param {Entry} entry
 */
function enqueue(frontier, entry) {
  let [low, high] = [0, frontier.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (frontier[middle].priority >= entry.priority) low = middle + 1;
    else high = middle;
  }
  frontier.splice(low, 0, entry);
}

/**
 * @param {Graph | null} graph
 * @param {{type: string, start: number, goal: number, goals: number[], budget: number, trace?: boolean}} request
 */
function answer(graph, request) {
  if (!graph) return { error: "this adapter is for graphs, and was sent a grid: add --space graph" };
  // <<< path nearest
  trace = request.trace && request.type === "query" ? [] : null;
  if (request.type === "query") return { path: findPath(graph, request.start, request.goal), trace };
  if (request.type === "nearest") return { path: findNearest(graph, request.start, request.goals) };
  // >>>
  // <<< range
  if (request.type === "range") return { cells: findRange(graph, request.start, request.budget) };
  // >>>
  // <<< field
  if (request.type === "field") return findField(graph, request.goals);
  // >>>
  return { error: `this adapter is for --task ${SUPPORTS[0]}` };
}

/** @type {Graph | null} */
let graph = null;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "hello") console.log(JSON.stringify({ type: "hello", protocol: 1, supports: SUPPORTS }));
  if (message.type === "graph") graph = readGraph(message);
  if (message.type === "map") graph = null;
  if (message.id === undefined) return;
  try {
    // On a line of its own, whatever was printed before.
    console.log("\n" + JSON.stringify({ id: message.id, ...answer(graph, message) }));
  } catch (error) {
    console.log("\n" + JSON.stringify({ id: message.id, error: String(error) }));
  }
});
