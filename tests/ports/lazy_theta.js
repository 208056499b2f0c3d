// Lazy Theta* as Nash, Koenig and Tovey describe it, on even ground with no corner cutting.
"use strict";

require("./link.js")(({ width, height, costs }) => {
  const isOpen = (x, y) => x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] > 0;
  const canStep = (x, y, dx, dy) => isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy);
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  function inSight(from, to) {
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    for (let { x, y } = from, lead = across - down; x !== to.x || y !== to.y; ) {
      const [dx, dy] = [lead >= 0 ? Math.sign(to.x - from.x) : 0, lead <= 0 ? Math.sign(to.y - from.y) : 0];
      if (!canStep(x, y, dx, dy)) return false;
      [x, y, lead] = [x + dx, y + dy, lead + 2 * (Math.abs(dy) * across - Math.abs(dx) * down)];
    }
    return true;
  }

  return ([startX, startY], [goalX, goalY]) => {
    const nodes = [];
    const nodeAt = (x, y) => nodes[y * width + x] || (nodes[y * width + x] = { x, y, cost: Infinity, closed: false });
    const [start, goal] = [nodeAt(startX, startY), nodeAt(goalX, goalY)];
    const ways = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
    const neighbours = ({ x, y }) => ways.filter((way) => canStep(x, y, ...way)).map(([dx, dy]) => nodeAt(x + dx, y + dy));
    const reach = (node, parent) => {
      const cost = parent.cost + distance(parent, node);
      if (cost < node.cost) Object.assign(node, { cost, parent, priority: cost + distance(node, goal) });
    };
    const open = new Set([Object.assign(start, { cost: 0, parent: start, priority: 0 })]);
    while (open.size > 0) {
      let here = null;
      for (const node of open) if (!here || node.priority < here.priority) here = node;
      open.delete(here);
      if (!inSight(here.parent, here)) {
        here.cost = Infinity;
        for (const other of neighbours(here)) if (other.closed) reach(here, other);
      }
      if (here === goal) {
        const path = [goal];
        while (path[0] !== start) path.unshift(path[0].parent);
        return path.map(({ x, y }) => [x, y]);
      }
      here.closed = true;
      for (const next of neighbours(here).filter((node) => !node.closed)) {
        reach(next, here.parent);
        open.add(next);
      }
    }
    return null;
  };
});
