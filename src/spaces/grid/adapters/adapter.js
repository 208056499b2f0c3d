// <<< path
// A pathproof adapter. Run: pathproof gate --diagonal -- node adapter.js
// >>>
// <<< nearest
// A pathproof adapter. Run: pathproof gate --task nearest --diagonal -- node adapter.js
// >>>
// <<< range
// A pathproof adapter. Run: pathproof gate --task range --diagonal -- node adapter.js
// >>>
// <<< field
// A pathproof adapter. Run: pathproof gate --task field --diagonal -- node adapter.js
// >>>
// @ts-check
"use strict";

/** @typedef {[number, number]} Cell x runs to the right and y down. */
/**
 * @typedef {{diagonal: boolean, corners: string, diagonal_cost: number, charge: string, agent_size: number,
 *   max_step: number | null, max_drop: number | null, hex: string, cost_model: string, turn_cost: number,
 *   turn_charge: string, allow_blocked: string}} Rules
 * @typedef {{width: number, height: number, costs: number[], rules: Rules, heights?: number[],
 *   links?: {from: Cell, to: Cell, cost: number}[], thin_walls?: {from: Cell, to: Cell}[]}} Grid
 *   Costs are row after row; 0 is a wall.
 * @typedef {{x: number, y: number, heading: number, cost: number}} Move
 */

const NO_HEADING = 8; // At the start and after a link, no turn is paid.
const EIGHT_WAYS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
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
];
// <<< path nearest

/**
 * A list while the gate wants a trace. Add each expansion to it, as its place, cost so far and priority, and the gate
 * can prove what is wrong.
 * @type {[Cell, number, number][] | null}
 */
let trace = null;
// >>>

// <<< path
// REPLACE THIS FUNCTION with a call to your own pathfinder. Return the cells from start to goal, or null.
// >>>
// <<< path nearest
/** @param {Grid} grid @param {Cell} start @param {Cell} goal @returns {Cell[] | null} */
function findPath(grid, start, goal) {
  const { costAt, movesFrom, estimate } = readRules(grid, start, [goal]);
  if (!costAt(...start) || !costAt(...goal)) return null;
  // A* over cells and headings: under a turn cost, the cheapest way into a cell may face the wrong way.
  /** @typedef {Move & {priority: number, cameFrom: Step | null}} Step Its cost is from the start. */
  const headings = grid.rules.turn_cost ? NO_HEADING + 1 : 1;
  /** @type {(move: Move) => number} */
  const stateOf = ({ x, y, heading }) => (y * grid.width + x) * headings + (heading % headings);
  /** @type {Step[]} Sorted, best last. */
  const frontier = [{ x: start[0], y: start[1], heading: NO_HEADING, cost: 0, priority: estimate(...start), cameFrom: null }];
  const costSoFar = new Float64Array(grid.costs.length * headings).fill(Infinity);
  costSoFar[stateOf(frontier[0])] = 0;
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (here.cost > costSoFar[stateOf(here)]) continue;
    if (trace) trace.push([[here.x, here.y], here.cost, here.priority]);
    if (here.x === goal[0] && here.y === goal[1]) {
      const path = [];
      for (let /** @type {Step | null} */ step = here; step; step = step.cameFrom) path.push(step);
      return path.reverse().map(({ x, y }) => [x, y]);
    }
    for (const move of movesFrom(here)) {
      if (move.cost >= costSoFar[stateOf(move)] * (1 - 1e-12)) continue;
      const { x, y, heading, cost } = move;
      costSoFar[stateOf(move)] = cost;
      enqueue(frontier, { x, y, heading, cost, priority: cost + estimate(x, y), cameFrom: here });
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
 * @param {Grid} grid @param {Cell} start @param {Cell[]} goals @returns {Cell[] | null}
 */
function findNearest(grid, start, goals) {
  let nearest = null;
  let least = Infinity;
  for (const goal of goals) {
    const path = findPath(grid, start, goal);
    if (!path) continue;
    const { movesFrom } = readRules(grid, start, [goal]);
    // A hop may be both a step and a link, and which is better can depend on the next turn.
    let readings = [{ x: start[0], y: start[1], heading: NO_HEADING, cost: 0 }];
    for (const [x, y] of path) {
      if (readings.some((here) => here.x === x && here.y === y)) continue;
      const moves = readings.flatMap(movesFrom).filter((move) => move.x === x && move.y === y);
      readings = [...new Map(moves.sort((a, b) => b.cost - a.cost).map((move) => [move.heading, move])).values()];
    }
    const cost = Math.min(...readings.map((end) => end.cost));
    if (!nearest || cost < least) [nearest, least] = [path, cost];
  }
  return nearest;
}

// >>>
// <<< range
// REPLACE THIS FUNCTION with a call to your own search. Return every cell that costs at most the budget.
/** @param {Grid} grid @param {Cell} start @param {number} budget @returns {Cell[]} */
function findRange(grid, start, budget) {
  const { costAt, movesFrom } = readRules(grid, start, []);
  // Dijkstra's algorithm over cells and headings: under a turn cost, the cheapest way into a cell may face the wrong way.
  const frontier = costAt(...start) ? [{ x: start[0], y: start[1], heading: NO_HEADING, cost: 0, priority: 0 }] : [];
  /** @type {(move: Move) => number} */
  const stateOf = ({ x, y, heading }) => (y * grid.width + x) * (NO_HEADING + 1) + (grid.rules.turn_cost ? heading : 0);
  const settled = new Set();
  /** @type {Map<number, Cell>} */
  const cells = new Map();
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (settled.has(stateOf(here))) continue;
    settled.add(stateOf(here));
    cells.set(here.y * grid.width + here.x, [here.x, here.y]);
    for (const move of movesFrom(here)) {
      if (move.cost <= budget && !settled.has(stateOf(move))) enqueue(frontier, { ...move, priority: move.cost });
    }
  }
  return [...cells.values()];
}

// >>>
// <<< field
// REPLACE THIS FUNCTION with a call to your own flow field. Return each cell's distance to the nearest goal and the
// offset to its next cell, row after row, with null where there is no route. One of the two lists may be left out.
/** @param {Grid} grid @param {Cell[]} goals @returns {{distances?: (number | null)[], arrows?: (Cell | null)[]}} */
function findField(grid, goals) {
  const { costAt, movesFrom } = readRules(grid, null, goals);
  const cells = grid.costs.length;
  const headings = grid.rules.turn_cost ? [NO_HEADING, 0, 1, 2, 3, 4, 5, 6, 7] : [NO_HEADING];
  /** The states with no heading come first, in the order of the cells. @type {(move: Move) => number} */
  const stateOf = ({ x, y, heading }) => Math.max(headings.indexOf(heading), 0) * cells + y * grid.width + x;
  /** @type {(state: number) => Cell} */
  const cellOf = (state) => [state % grid.width, Math.floor((state % cells) / grid.width)];
  // A field spreads from the goals against the moves, which need not cost the same both ways.
  /** @type {{from: number, cost: number}[][]} */
  const waysIn = Array.from({ length: cells * headings.length }, () => []);
  for (let from = 0; from < waysIn.length; from++) {
    const [x, y] = cellOf(from);
    const moves = costAt(x, y) ? movesFrom({ x, y, heading: headings[Math.floor(from / cells)], cost: 0 }) : [];
    for (const move of moves) waysIn[stateOf(move)].push({ from, cost: move.cost });
  }
  const sources = goals.filter((goal) => costAt(...goal)).flatMap(([x, y]) => headings.map((heading) => stateOf({ x, y, heading, cost: 0 })));
  const frontier = sources.map((state) => ({ state, next: state, priority: 0 }));
  const [distances, arrows] = [new Array(waysIn.length).fill(null), new Array(waysIn.length).fill(null)];
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (distances[here.state] !== null) continue;
    const [cell, next] = [cellOf(here.state), cellOf(here.next)];
    distances[here.state] = here.priority;
    arrows[here.state] = [next[0] - cell[0], next[1] - cell[1]];
    for (const { from, cost } of waysIn[here.state]) {
      if (distances[from] === null) enqueue(frontier, { state: from, next: here.state, priority: here.priority + cost });
    }
  }
  return { distances: distances.slice(0, cells), arrows: arrows.slice(0, cells) };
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
 * The rules of the map, for one query.
 * @param {Grid} grid @param {Cell | null} start @param {Cell[]} goals
 */
function readRules({ width, height, costs, rules, heights, links = [], thin_walls = [] }, start, goals) {
  /** @typedef {(x: number, y: number, toX: number, toY: number) => boolean} StepTest */
  const starts = start ? [start] : [];
  const opened = { start: starts, goal: goals, both: [...starts, ...goals] }[rules.allow_blocked] || [];
  const sidesNeeded = ["allow", "one-side", "forbid"].indexOf(rules.corners);
  const leftShare = ["entered", "mean", "left"].indexOf(rules.charge) / 2;
  /** @type {(x: number, y: number, toX: number, toY: number) => number} */
  const stepKey = (x, y, toX, toY) => (y * width + x) * 9 + (toY - y + 1) * 3 + (toX - x + 1);
  const walled = new Set(thin_walls.map(({ from, to }) => stepKey(...from, ...to)));
  const cheapest = costs.reduce((low, cost) => (cost > 0 && cost < low ? cost : low), opened.length ? 1 : Infinity);

  /** 0 where the agent does not fit. An end that the rules allow in a wall costs 1. @type {(x: number, y: number) => number} */
  function costAt(x, y) {
    const size = rules.agent_size;
    if (x < 0 || y < 0 || x + size > width || y + size > height) return 0;
    for (let i = 1; i < size * size; i++) if (!costs[(y + Math.floor(i / size)) * width + x + (i % size)]) return 0;
    return costs[y * width + x] || Number(opened.some((end) => end[0] === x && end[1] === y));
  }

  /** @type {StepTest} */
  const isWalled = (x, y, toX, toY) => walled.size > 0 && walled.has(stepKey(x, y, toX, toY));

  /** @type {StepTest} */
  function canStep(x, y, toX, toY) {
    if (!costAt(toX, toY) || isWalled(x, y, toX, toY)) return false;
    const rise = heights ? heights[toY * width + toX] - heights[y * width + x] : 0;
    return rise <= (rules.max_step ?? Infinity) + 1e-9 && -rise <= (rules.max_drop ?? Infinity) + 1e-9;
  }

  /** A diagonal step has a way round on each side. No rule lets it through thin walls on both. @type {StepTest} */
  function canPassCorner(x, y, toX, toY) {
    /** @type {(sideX: number, sideY: number) => boolean} */
    const isOpen = (sideX, sideY) =>
      sidesNeeded > 0
        ? canStep(x, y, sideX, sideY) && canStep(sideX, sideY, toX, toY)
        : !isWalled(x, y, sideX, sideY) && !isWalled(sideX, sideY, toX, toY);
    return sidesNeeded === 2 ? isOpen(toX, y) && isOpen(x, toY) : isOpen(toX, y) || isOpen(x, toY);
  }

  // The offsets to a cell's neighbours, in order round it, for even lines and for odd. A heading is a place in them.
  const inColumns = rules.hex.endsWith("q");
  const waysByParity = [0, 1].map((parity) => {
    if (rules.hex === "none") return EIGHT_WAYS.filter((_, i) => rules.diagonal || i % 2 === 0);
    const shift = rules.hex.startsWith("odd") ? parity : 1 - parity;
    const inRows = [[1, 0], [shift, 1], [shift - 1, 1], [-1, 0], [shift - 1, -1], [shift, -1]];
    return inColumns ? inRows.map(([dx, dy]) => [dy, dx]) : inRows;
  });

  /** Each legal step and link, with the cost so far after it. @type {(from: Move) => Move[]} */
  function movesFrom({ x, y, heading, cost }) {
    const ways = waysByParity[(inColumns ? x : y) % 2];
    const moves = [];
    for (let way = 0; way < ways.length; way++) {
      const toX = x + ways[way][0];
      const toY = y + ways[way][1];
      const isDiagonal = rules.diagonal && way % 2 === 1;
      if (!canStep(x, y, toX, toY) || (isDiagonal && !canPassCorner(x, y, toX, toY))) continue;
      const rate = leftShare * costAt(x, y) + (1 - leftShare) * costAt(toX, toY);
      const length = isDiagonal ? rules.diagonal_cost : 1;
      const step = rules.cost_model === "add" ? length - 1 + rate : length * rate;
      const angle = heading === NO_HEADING ? 0 : Math.min(Math.abs(way - heading), ways.length - Math.abs(way - heading));
      const turn = rules.turn_cost * (rules.turn_charge === "angle" ? angle : Math.sign(angle));
      moves.push({ x: toX, y: toY, heading: way, cost: cost + step + turn });
    }
    for (const { from, to, cost: price } of links) {
      if (from[0] === x && from[1] === y && costAt(...to)) moves.push({ x: to[0], y: to[1], heading: NO_HEADING, cost: cost + price });
    }
    return moves;
  }

  /** Never more than the cost that is left to the first goal. @type {(x: number, y: number) => number} */
  function estimate(x, y) {
    const across = Math.abs(x - goals[0][0]);
    const down = Math.abs(y - goals[0][1]);
    const extra = rules.hex !== "none" || rules.cost_model === "add" ? 0 : rules.diagonal ? rules.diagonal_cost - 1 : 1;
    return links.length > 0 ? 0 : cheapest * (Math.max(across, down) + extra * Math.min(across, down));
  }

  return { costAt, movesFrom, estimate };
}

/**
 * @param {Grid} grid
 * @param {{type: string, start: Cell, goal: Cell, goals: Cell[], budget: number, trace?: boolean}} request
 */
function answer(grid, request) {
  // <<< path nearest
  trace = request.trace && request.type === "query" ? [] : null;
  if (request.type === "query") return { path: findPath(grid, request.start, request.goal), trace };
  if (request.type === "nearest") return { path: findNearest(grid, request.start, request.goals) };
  // >>>
  // <<< range
  if (request.type === "range") return { cells: findRange(grid, request.start, request.budget) };
  // >>>
  // <<< field
  if (request.type === "field") return findField(grid, request.goals);
  // >>>
  return { error: `this adapter is for --task ${SUPPORTS[0]}` };
}

/** @type {Grid} */
let grid;
let unfinished = "";
process.stdin.setEncoding("utf8").on("data", (chunk) => {
  const lines = (unfinished + chunk).split("\n");
  unfinished = lines.pop() || "";
  for (const line of lines) {
    const message = JSON.parse(line);
    if (message.type === "hello") console.log(JSON.stringify({ type: "hello", protocol: 1, supports: SUPPORTS }));
    if (message.type === "map") grid = message;
    if (message.id === undefined) continue;
    try {
      // On a line of its own, whatever was printed before.
      console.log("\n" + JSON.stringify({ id: message.id, ...answer(grid, message) }));
    } catch (error) {
      console.log("\n" + JSON.stringify({ id: message.id, error: String(error) }));
    }
  }
});
