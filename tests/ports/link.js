// The protocol loop that the test ports share.
"use strict";

/** `onMap` returns the function that answers the map's queries, with a path or a whole answer. It is called again after an edit. */
module.exports = function serve(onMap, send = (message) => console.log(JSON.stringify(message)), takesEdits = false, givesTraces = false) {
  let map;
  let solve;
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.type === "hello") send({ type: "hello", protocol: 1, supports: [...(takesEdits ? ["edit"] : []), ...(givesTraces ? ["trace"] : [])] });
    if (message.type === "map") solve = onMap((map = message), false);
    if (message.type === "edit" && takesEdits) {
      for (const [x, y, cost] of message.cells) map.costs[y * map.width + x] = cost;
      solve = onMap(map, true);
    }
    if (message.type !== "query") return;
    try {
      const found = solve(message.start, message.goal, message.trace);
      send({ id: message.id, ...(found === null || Array.isArray(found) ? { path: found } : found) });
    } catch (error) {
      send({ id: message.id, error: String(error) });
    }
  });
};
