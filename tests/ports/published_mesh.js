// Adapters for published npm pathfinders on meshes. Arguments: the package, then its options.
"use strict";

const [library, ...options] = process.argv.slice(2);

// Each is given a mesh whose polygons face up, as three.js and Detour wind them, and returns what answers its queries.
const adapters = {
  // It takes only triangles. With "checked", getGroup tests the polygons, and not just how near their centres are.
  "three-pathfinding"({ vertices, polygons }) {
    const { BufferGeometry, Float32BufferAttribute, Vector3 } = require("three");
    const { Pathfinding } = require("three-pathfinding");
    const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(vertices.flat(), 3));
    const finder = new Pathfinding();
    finder.setZoneData("level", Pathfinding.createZone(geometry.setIndex(polygons.flat())));
    return (start, goal) => {
      const group = finder.getGroup("level", new Vector3(...start), options.includes("checked"));
      const path = group === null ? null : finder.findPath(new Vector3(...start), new Vector3(...goal), "level", group);
      return path && [start, ...path.map((point) => point.toArray())];
    };
  },

  // With "unmerged", it keeps the polygons as they are.
  yuka({ vertices, polygons }) {
    const { NavMesh, Polygon, Vector3 } = require("yuka");
    const mesh = new NavMesh();
    mesh.mergeConvexRegions = !options.includes("unmerged");
    // Its funnel compares points by identity, so polygons must share them, as they do from its own loader.
    const points = vertices.map((vertex) => new Vector3(...vertex));
    mesh.fromPolygons(polygons.map((polygon) => new Polygon().fromContour(polygon.map((vertex) => points[vertex]))));
    return (start, goal) => {
      const path = mesh.findPath(new Vector3(...start), new Vector3(...goal));
      return path.length > 0 ? path.map(({ x, y, z }) => [x, y, z]) : null;
    };
  },

  navcat({ vertices, polygons, links = [] }, navcat) {
    const bounds = [Math.min, Math.max].flatMap((pick) => [0, 1, 2].map((axis) => vertices.reduce((end, vertex) => pick(end, vertex[axis]), vertices[0][axis])));
    const width = Math.max(...[0, 1, 2].map((axis) => bounds[axis + 3] - bounds[axis]));
    const tile = navcat.polygonsToNavMeshTilePolys(polygons.map((polygon) => ({ vertices: polygon, flags: 1, area: 0 })), vertices.flat(), 0, bounds);
    const mesh = Object.assign(navcat.createNavMesh(), { origin: bounds.slice(0, 3), tileWidth: 2 * width, tileHeight: 2 * width });
    const sizes = { cellSize: width / 1000, cellHeight: width / 1000, walkableHeight: 0, walkableRadius: 0, walkableClimb: 0.5 };
    navcat.addTile(mesh, navcat.buildTile({ ...tile, ...navcat.polysToTileDetailMesh(tile.polys), ...sizes, bounds, tileX: 0, tileY: 0, tileLayer: 0 }));
    const direction = navcat.OffMeshConnectionDirection.START_TO_END;
    for (const { from, to } of links) navcat.addOffMeshConnection(mesh, { start: from, end: to, radius: 0.01, direction, flags: 1, area: 0 });
    return (start, goal) => {
      const found = navcat.findPath(mesh, start, goal, [0.01, 2, 0.01], navcat.DEFAULT_QUERY_FILTER);
      // Where there is no path, it succeeds with one that ends as near as it could get.
      const isComplete = found.success && found.nodePathFlags & navcat.FindNodePathResultFlags.COMPLETE_PATH;
      return isComplete ? found.path.map(({ position }) => position) : null;
    };
  },
};

async function serve() {
  // It is only an ES module, for which Node does not look in NODE_PATH.
  const navcat = library === "navcat" && (await import(`${process.env.NODE_PATH}/navcat/dist/index.js`));
  const send = (message) => console.log(JSON.stringify(message));
  let solve;
  for await (const line of require("readline").createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === "hello") send({ type: "hello", protocol: 1, supports: ["mesh"] });
    if (message.type === "mesh") solve = adapters[library]({ ...message, polygons: message.polygons.map((polygon) => polygon.reverse()) }, navcat);
    if (message.type !== "query") continue;
    try {
      send({ id: message.id, path: solve(message.start, message.goal) });
    } catch (error) {
      send({ id: message.id, error: String(error) });
    }
  }
}

serve();
