// Searches on graphs, with the faults, or harmless quirks, that the arguments name. With none, it is a correct A*.
"use strict";

const has = Object.fromEntries(process.argv.slice(2).map((word) => [word, true]));
const round = has.float32 ? Math.fround : (value) => value;

class Heap {
  constructor() {
    this.items = [];
  }
  get size() {
    return this.items.length;
  }
  push(item) {
    const { items } = this;
    const parent = (index) => (has["heap-parent"] ? index >> 1 : (index - 1) >> 1);
    let hole = items.length;
    for (; hole > 0 && item.priority < items[parent(hole)].priority; hole = parent(hole)) items[hole] = items[parent(hole)];
    items[hole] = item;
  }
  pop() {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (items.length === 0) return top;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && items[child + 1].priority < items[child].priority) child++;
      if (items[child].priority >= last.priority) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = last;
    return top;
  }
}

class Graph {
  constructor({ nodes, edges }) {
    this.nodes = nodes;
    this.out = nodes.map(() => []);
    this.into = nodes.map(() => []);
    for (const [from, to, cost] of edges) {
      this.add(from, to, cost);
      if (has.undirected) this.add(to, from, cost);
    }
    this.scale = 1;
    for (const [from, to, cost] of has.unscaled ? [] : edges) {
      if (cost < this.scale * this.distance(from, to)) this.scale = cost / this.distance(from, to);
    }
  }
  add(from, to, given) {
    let cost = round(given);
    if (has["by-length"]) cost = this.distance(from, to);
    if (has.truncates) cost = Math.trunc(cost);
    if (has["zero-is-missing"] && !cost) return;
    if (has["eight-neighbours"] && this.out[from].length === 8) return;
    if (has["last-parallel"]) this.out[from] = this.out[from].filter((edge) => edge.to !== to);
    if (has["one-cost-a-pair"]) cost = [...this.out[from], ...this.into[from]].find((edge) => edge.to === to)?.cost ?? cost;
    this.out[from].push({ to, cost });
    this.into[to].push({ to: from, cost });
  }
  distance(one, other) {
    const [dx, dy] = [this.nodes[one][0] - this.nodes[other][0], this.nodes[one][1] - this.nodes[other][1]];
    return round(Math.sqrt(round(round(dx * dx) + round(dy * dy))));
  }
  estimate(node, goal) {
    if (has.dijkstra) return 0;
    if (has.manhattan) return Math.abs(this.nodes[node][0] - this.nodes[goal][0]) + Math.abs(this.nodes[node][1] - this.nodes[goal][1]);
    const distance = this.distance(node, goal);
    if (has.squared) return distance * distance;
    return round(distance * this.scale * (has.weighted ? 1.5 : 1));
  }
}

/** One best-first search, a node at a time. */
class Front {
  constructor(graph, edges, source, target, costs) {
    Object.assign(this, { graph, edges, target, open: new Heap(), closed: new Set() });
    this.costs = costs || new Array(edges.length).fill(has["small-infinity"] ? 99999 : Infinity);
    this.parents = has["byte-parents"] ? new Uint8Array(edges.length) : [];
    this.source = source;
    this.costs[source] = 0;
    this.open.push({ node: source, priority: 0 });
  }
  /** Closes the best open node and returns it, or -1. */
  next() {
    while (this.open.size > 0) {
      const { node } = this.open.pop();
      if (this.closed.has(node)) continue;
      this.closed.add(node);
      return node;
    }
    return -1;
  }
  expand(node) {
    for (const { to, cost } of this.edges[node]) {
      const total = round(this.costs[node] + cost);
      const isKnown = this.costs[to] < Infinity;
      if (this.closed.has(to) || total >= this.costs[to] || (has["first-route"] && isKnown)) continue;
      this.costs[to] = total;
      this.parents[to] = node;
      if (has["old-priority"] && isKnown) continue;
      this.open.push({ node: to, priority: round(total + this.graph.estimate(to, this.target)) });
    }
  }
  pathTo(node) {
    const path = [node];
    while (path[path.length - 1] !== this.source && path.length <= this.edges.length) path.push(this.parents[path[path.length - 1]]);
    if (has["zero-is-no-parent"] && path.indexOf(0) > 0) path.length = path.indexOf(0);
    return path.reverse();
  }
}

function aStar(graph, start, goal) {
  const front = new Front(graph, graph.out, start, goal, has["keeps-costs"] && graph.costs);
  graph.costs = front.costs;
  for (let node = front.next(); node >= 0; node = front.next()) {
    if (node === goal) return front.pathTo(goal);
    if (has["gives-up"] && front.closed.size > 1000) break;
    front.expand(node);
    if (has["stops-on-sight"] && front.costs[goal] < Infinity) return front.pathTo(goal);
  }
  return null;
}

/** Needs `dijkstra`. */
function fromBothEnds(graph, start, goal) {
  const fronts = [new Front(graph, graph.out, start, goal), new Front(graph, has["backward-along-forward"] ? graph.out : graph.into, goal, start)];
  const total = (node) => fronts[0].costs[node] + fronts[1].costs[node];
  let meeting = -1;
  for (let turn = 0; ; turn = 1 - turn) {
    const node = fronts[turn].next();
    if (node < 0) break;
    if (fronts[1 - turn].closed.has(node)) {
      if (has["first-contact"]) meeting = node;
      break;
    }
    fronts[turn].expand(node);
    for (const seen of [node, ...fronts[turn].edges[node].map(({ to }) => to)]) {
      if (total(seen) < (meeting < 0 ? Infinity : total(meeting))) meeting = seen;
    }
  }
  return meeting < 0 ? null : [...fronts[0].pathTo(meeting), ...fronts[1].pathTo(meeting).reverse().slice(1)];
}

/** With `breadth-first` it never corrects a label; without, it is the Bellman-Ford algorithm with a queue. */
function inTurn(graph, start, goal) {
  const best = new Map([[start, { cost: 0 }]]);
  const queue = [start];
  for (const node of queue) {
    for (const { to, cost } of graph.out[node]) {
      const total = round(best.get(node).cost + cost);
      if (best.has(to) && (has["breadth-first"] || best.get(to).cost <= total)) continue;
      best.set(to, { cost: total, parent: node });
      queue.push(to);
    }
  }
  const path = [];
  for (let node = goal; best.has(node); node = best.get(node).parent) path.push(node);
  return path.length > 0 ? path.reverse() : null;
}

function written(path) {
  if (!path || (has["no-empty-trip"] && path.length === 1)) return null;
  if (has.reversed) return path.reverse();
  if (has["no-goal"]) return path.slice(0, -1);
  if (has["no-start"]) return path.slice(1);
  return has["from-one"] ? path.map((node) => node + 1) : path;
}

const search = has["both-ends"] ? fromBothEnds : has["breadth-first"] || has["bellman-ford"] ? inTurn : aStar;
let graph;
require("./graph_link.js")((message) => {
  if (!has["keeps-graph"] || !graph || graph.nodes.length !== message.nodes.length) graph = new Graph(message);
  return (start, goal) => written(search(graph, start, goal));
});
