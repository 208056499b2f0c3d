// A search under hexes, thin walls, added and turn costs and blocked ends, with the faults that its arguments name.
// KEY=VALUE fixes a rule, whatever the map says.
"use strict";

const words = process.argv.slice(2);
const has = Object.fromEntries(words.map((word) => [word, true]));
const fixedRules = Object.fromEntries(words.filter((word) => word.includes("=")).map((word) => word.split("=")));
const SQUARE = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
const AXIAL = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

function onMap({ width, height, costs, rules: sent, thin_walls = [] }) {
  const rules = { ...sent, ...fixedRules };
  const isHex = rules.hex !== "none";
  const diagonal = String(rules.diagonal) === "true" && !isHex;
  const [length, turnCost] = [Number(rules.diagonal_cost), Number(rules.turn_cost)];
  const inColumns = rules.hex.endsWith("q");
  const shiftsEven = rules.hex.startsWith("even") !== Boolean(has["other-parity"]);
  const drift = (line) => (has["no-parity"] ? 0 : Math.floor((line + (shiftsEven ? 1 : 0)) / 2));
  const ways = isHex ? AXIAL : SQUARE.filter((_, i) => diagonal || i % 2 === 0);
  const walled = new Set();
  for (const { from, to } of has["no-thin-walls"] ? [] : thin_walls) {
    if (!has["one-side-only"] || from[0] + from[1] < to[0] + to[1]) walled.add(`${from} ${to}`);
    if (has["walls-both-ways"]) walled.add(`${to} ${from}`);
  }
  const isWalled = (from, to) => walled.size > 0 && walled.has(`${from} ${to}`);
  const isInside = ([x, y]) => x >= 0 && y >= 0 && x < width && y < height;
  const cheapest = Math.min(1, ...new Set(costs.filter(Boolean)));

  function neighbour([x, y], [dx, dy]) {
    if (!isHex) return [x + dx, y + dy];
    return inColumns ? [x + dx, y + dy + drift(x + dx) - drift(x)] : [x + dx + drift(y + dy) - drift(y), y + dy];
  }

  return (start, goal) => {
    const ground = has["never-closes-ends"] ? costs : [...costs];
    const opened = { start: [start], goal: [goal], both: [start, goal] }[rules.allow_blocked] || [];
    for (const [x, y] of opened) ground[y * width + x] = ground[y * width + x] || 1;
    const costAt = (cell) => (isInside(cell) ? ground[cell[1] * width + cell[0]] : 0);
    if (!costAt(start) || !costAt(goal) || (has["rejects-wall-goal"] && !costs[goal[1] * width + goal[0]])) return null;

    function stepCost(from, way) {
      const to = neighbour(from, ways[way]);
      if (!costAt(to) || isWalled(from, to) || (has["five-neighbours"] && way === 2 && from[1] % 2 === 1)) return 0;
      const leftShare = ["entered", "mean", "left"].indexOf(rules.charge) / 2;
      const rate = has["ignores-terrain"] ? 1 : leftShare * costAt(from) + (1 - leftShare) * costAt(to);
      const penalty = has["penalty-is-cost"] ? 1 : 0;
      if (!diagonal || way % 2 === 0) return rate + penalty;
      const sides = [[to[0], from[1]], [from[0], to[1]]];
      const unwalled = sides.filter((side) => has["slips-diagonally"] || (!isWalled(from, side) && !isWalled(side, to)));
      if (unwalled.length === 0 || unwalled.filter(costAt).length < ["allow", "one-side", "forbid"].indexOf(rules.corners)) return 0;
      if (has["penalty-skips-diagonals"]) return length;
      return penalty + (rules.cost_model === "add" ? length - 1 + rate : length * rate);
    }

    function turn(before, after) {
      if (before < 0 || before === after) return 0;
      const apart = Math.abs(before - after);
      return turnCost * (rules.turn_charge === "flat" ? 1 : has["turns-one-way"] ? apart : Math.min(apart, ways.length - apart));
    }

    function estimate([x, y]) {
      const [across, down] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
      return cheapest * (has.manhattan ? across + down : Math.max(across, down));
    }

    const cellKey = ({ cell }) => cell[1] * width + cell[0];
    const stateKey = (node) => cellKey(node) * 9 + (turnCost && !has["one-state-a-cell"] ? node.heading + 1 : 0);
    const closedKey = has["closes-cells"] ? cellKey : stateKey;
    const open = [{ cell: start, heading: has["starts-facing-east"] ? 0 : -1, cost: 0, priority: 0 }];
    const best = new Map([[stateKey(open[0]), 0]]);
    const closed = new Set();
    for (let node; (node = open.pop()); ) {
      if (cellKey(node) === cellKey({ cell: goal })) {
        const path = [];
        for (let at = node; at; at = at.from) path.push(at.cell);
        return has.claims ? { path: path.reverse(), cost: node.cost } : path.reverse();
      }
      if (closed.has(closedKey(node))) continue;
      closed.add(closedKey(node));
      for (let heading = 0; heading < ways.length; heading++) {
        const step = stepCost(node.cell, heading);
        if (!step) continue;
        const cell = neighbour(node.cell, ways[heading]);
        const cost = node.cost + step + turn(node.heading, heading);
        const next = { cell, heading, cost, priority: cost + estimate(cell), from: node };
        if (closed.has(closedKey(next)) || cost >= best.get(stateKey(next))) continue;
        best.set(stateKey(next), cost);
        let [low, high] = [0, open.length];
        while (low < high) {
          const middle = (low + high) >> 1;
          if (open[middle].priority >= next.priority) low = middle + 1;
          else high = middle;
        }
        open.splice(low, 0, next);
      }
    }
    return null;
  };
}

require("./link.js")(onMap);
