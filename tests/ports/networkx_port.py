"""An adapter for NetworkX. Its argument is dijkstra_path, astar_path or bidirectional_dijkstra, for paths."""
import json
import math
import sys

import networkx


def load(message):
    at = message["nodes"]
    graph = networkx.MultiDiGraph()
    graph.add_nodes_from(range(len(at)))
    graph.add_weighted_edges_from(message["edges"])
    scale = min([1] + [cost / math.dist(at[a], at[b]) for a, b, cost in message["edges"] if at[a] != at[b]])
    return graph, {
        "dijkstra_path": lambda *ends: networkx.dijkstra_path(graph, *ends),
        "astar_path": lambda *ends: networkx.astar_path(graph, *ends, lambda a, b: scale * math.dist(at[a], at[b])),
        "bidirectional_dijkstra": lambda *ends: networkx.bidirectional_dijkstra(graph, *ends)[1],
    }[sys.argv[1]]


for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "hello":
        print(json.dumps({"type": "hello", "protocol": 1, "supports": ["graph", "range", "field"]}), flush=True)
    elif request["type"] == "graph":
        graph, search = load(request)
    elif request["type"] == "range":
        cells = list(networkx.single_source_dijkstra_path_length(graph, request["start"], cutoff=request["budget"]))
        print(json.dumps({"id": request["id"], "cells": cells}), flush=True)
    elif request["type"] == "field":
        costs = networkx.multi_source_dijkstra_path_length(graph.reverse(copy=False), request["goals"])
        print(json.dumps({"id": request["id"], "distances": [costs.get(node) for node in graph]}), flush=True)
    elif request["type"] == "query":
        try:
            path = search(request["start"], request["goal"])
        except networkx.NetworkXNoPath:
            path = None
        print(json.dumps({"id": request["id"], "path": path}), flush=True)
