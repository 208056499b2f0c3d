// Adapters for published npm pathfinders. Arguments: the package, then its options.
"use strict";

const [library, ...options] = process.argv.slice(2);
const rowsOf = ({ width, height, costs }) => Array.from({ length: height }, (_, y) => costs.slice(y * width, (y + 1) * width));

const adapters = {
  // Options: the finder; a DiagonalMovement, or "default"; and "smooth".
  pathfinding(map) {
    const PF = require("pathfinding");
    const [finder, movement, smooth] = options;
    const walls = rowsOf(map).map((row) => row.map((cost) => (cost ? 0 : 1)));
    return (start, goal) => {
      const settings = movement === "default" ? {} : { diagonalMovement: PF.DiagonalMovement[movement] };
      const grid = new PF.Grid(walls);
      const path = new PF[finder](settings).findPath(...start, ...goal, grid);
      return smooth && path.length > 2 ? PF.Util.smoothenPath(grid, path) : path;
    };
  },

  // Option: AStar or Dijkstra. Its hexes are odd-r, with x doubled.
  "rot-js"({ width, costs }) {
    const { Path } = require("rot-js");
    const doubled = ([x, y]) => [2 * x + (y & 1), y];
    const isOpen = (x, y) => x >= 0 && x >> 1 < width && costs[y * width + (x >> 1)] > 0;
    return (start, goal) => {
      const path = [];
      new Path[options[0]](...doubled(goal), isOpen, { topology: 6 }).compute(...doubled(start), (x, y) => path.push([x >> 1, y]));
      return path.length > 0 ? path : null;
    };
  },

  // Option: "diagonal".
  easystarjs(map) {
    const easystar = new (require("easystarjs").js)();
    const tiles = [...new Set(map.costs)].filter((cost) => cost > 0);
    easystar.setGrid(rowsOf(map));
    easystar.setAcceptableTiles(tiles);
    for (const tile of tiles) easystar.setTileCost(tile, tile);
    if (options.includes("diagonal")) easystar.enableDiagonals();
    easystar.enableSync();
    return (start, goal) => {
      let found = null;
      easystar.findPath(...start, ...goal, (path) => (found = path && path.map(({ x, y }) => [x, y])));
      easystar.calculate();
      return found;
    };
  },

  // Option: "reuse", for one graph per map.
  "javascript-astar"(map) {
    const { astar, Graph } = require("javascript-astar");
    const shared = options.includes("reuse") && new Graph(rowsOf(map));
    return (start, goal) => {
      const graph = shared || new Graph(rowsOf(map));
      return astar.search(graph, graph.grid[start[1]][start[0]], graph.grid[goal[1]][goal[0]]).map(({ x, y }) => [y, x]);
    };
  },
};

require("./link.js")(adapters[library]);
