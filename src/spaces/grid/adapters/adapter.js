// A pathproof adapter. Run: pathproof gate --diagonal -- node adapter.js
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

/**
 * REPLACE THIS FUNCTION with a call to your own pathfinder. Return the cells from start to goal, or null.
 * @param {Grid} grid @param {Cell} start @param {Cell} goal @returns {Cell[] | null}
 */
function findPath(grid, start, goal) {
  const { costAt, movesFrom, estimate } = readRules(grid, start, goal);
  if (!costAt(...start) || !costAt(...goal)) return null;
  // A* over cells and headings: under a turn cost, the cheapest way into a cell may face the wrong way.
  /** @typedef {Move & {priority: number, cameFrom: Step | null}} Step Its cost is from the start. */
  const headings = grid.rules.turn_cost ? NO_HEADING + 1 : 1;
  /** @type {(move: Move) => number} */
  const stateOf = ({ x, y, heading }) => (y * grid.width + x) * headings + (heading % headings);
  /** @type {Step[]} Sorted, best last. */
  const frontier = [{ x: start[0], y: start[1], heading: NO_HEADING, cost: 0, priority: 0, cameFrom: null }];
  const costSoFar = new Float64Array(grid.costs.length * headings).fill(Infinity);
  costSoFar[stateOf(frontier[0])] = 0;
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    if (here.x === goal[0] && here.y === goal[1]) {
      const path = [];
      for (let /** @type {Step | null} */ step = here; step; step = step.cameFrom) path.push(step);
      return path.reverse().map(({ x, y }) => [x, y]);
    }
    if (here.cost > costSoFar[stateOf(here)]) continue;
    for (const move of movesFrom(here)) {
      if (move.cost >= costSoFar[stateOf(move)] * (1 - 1e-12)) continue;
      const { x, y, heading, cost } = move;
      costSoFar[stateOf(move)] = cost;
      const priority = cost + estimate(x, y);
      let place = frontier.length;
      while (place > 0 && frontier[place - 1].priority < priority) place--;
      frontier.splice(place, 0, { x, y, heading, cost, priority, cameFrom: here });
    }
  }
  return null;
}

/**
 * The rules of the map, for one query.
 * @param {Grid} grid @param {Cell} start @param {Cell} goal
 */
function readRules({ width, height, costs, rules, heights, links = [], thin_walls = [] }, start, goal) {
  /** @typedef {(x: number, y: number, toX: number, toY: number) => boolean} StepTest */
  const opened = { start: [start], goal: [goal], both: [start, goal] }[rules.allow_blocked] || [];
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

  /** Never more than the cost that is left. @type {(x: number, y: number) => number} */
  function estimate(x, y) {
    const across = Math.abs(x - goal[0]);
    const down = Math.abs(y - goal[1]);
    const extra = rules.hex !== "none" || rules.cost_model === "add" ? 0 : rules.diagonal ? rules.diagonal_cost - 1 : 1;
    return links.length > 0 ? 0 : cheapest * (Math.max(across, down) + extra * Math.min(across, down));
  }

  return { costAt, movesFrom, estimate };
}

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
    const { movesFrom } = readRules(grid, start, goal);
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

/** @type {Grid} */
let grid;
let unfinished = "";
process.stdin.setEncoding("utf8").on("data", (chunk) => {
  const lines = (unfinished + chunk).split("\n");
  unfinished = lines.pop() || "";
  for (const line of lines) {
    const message = JSON.parse(line);
    if (message.type === "hello") console.log(JSON.stringify({ type: "hello", protocol: 1, supports: ["nearest"] }));
    if (message.type === "map") grid = message;
    if (message.type !== "query" && message.type !== "nearest") continue;
    try {
      const { id, start, goal, goals } = message;
      const path = goals ? findNearest(grid, start, goals) : findPath(grid, start, goal);
      // On a line of its own, whatever was printed before.
      console.log("\n" + JSON.stringify({ id, path }));
    } catch (error) {
      console.log("\n" + JSON.stringify({ id: message.id, error: String(error) }));
    }
  }
});
