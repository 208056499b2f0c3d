"""An adapter for libtcod's A*, with its defaults."""
import ctypes
import ctypes.util
import json
import sys

tcod = ctypes.CDLL(ctypes.util.find_library("tcod"))
tcod.TCOD_map_new.restype = tcod.TCOD_path_new_using_map.restype = ctypes.c_void_p
tcod.TCOD_path_compute.restype = ctypes.c_bool
grid = finder = None


def load(message):
    global grid, finder
    if finder:
        tcod.TCOD_path_delete(finder)
        tcod.TCOD_map_delete(grid)
    width = message["width"]
    grid = ctypes.c_void_p(tcod.TCOD_map_new(width, message["height"]))
    for index, cost in enumerate(message["costs"]):
        tcod.TCOD_map_set_properties(grid, index % width, index // width, True, cost > 0)
    finder = ctypes.c_void_p(tcod.TCOD_path_new_using_map(grid, ctypes.c_float(1.41421356)))


def cell(index):
    x, y = ctypes.c_int(), ctypes.c_int()
    tcod.TCOD_path_get(finder, index, ctypes.byref(x), ctypes.byref(y))
    return [x.value, y.value]


for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "hello":
        print(line, end="", flush=True)
    elif request["type"] == "map":
        load(request)
    else:
        found = tcod.TCOD_path_compute(finder, *request["start"], *request["goal"])
        path = [cell(index) for index in range(tcod.TCOD_path_size(finder))] if found else None
        print(json.dumps({"id": request["id"], "path": path}), flush=True)
