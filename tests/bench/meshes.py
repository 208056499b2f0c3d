"""Times loading a mesh and locating points on it, at two sizes. Usage: meshes.py PROGRAM"""
import json
import math
import os
import random
import re
import struct
import subprocess
import sys
import tempfile

from measure import measure, race

program = sys.argv[1]
SIZES = (30_000, 300_000)
POINTS = 200_000


def level(count):
    """Uneven triangles on a slope, with a tenth of the squares left out, in no order."""
    chance = random.Random(1)
    side = math.isqrt(int(count / 1.8)) + 8
    vertices = [(x + chance.uniform(-0.2, 0.2), x / 16, z + chance.uniform(-0.2, 0.2))
                for z in range(side + 1) for x in range(side + 1)]
    corners = (z * (side + 1) + x for z in range(side) for x in range(side) if chance.random() > 0.1)
    polygons = [half for a in corners for half in ((a, a + 1, a + side + 2), (a, a + side + 2, a + side + 1))][:count]
    chance.shuffle(polygons)
    return vertices, polygons


def own_json(vertices, polygons, queries=()):
    return json.dumps({"format": 1, "vertices": vertices, "polygons": polygons, "queries": queries}).encode()


def obj(vertices, polygons):
    return "".join([f"v {x:.6f} {y} {z:.6f}\n" for x, y, z in vertices]
                   + [f"f {a + 1} {c + 1} {b + 1}\n" for a, b, c in polygons]).encode()


def glb(vertices, polygons):
    """Each triangle has its own copies of its vertices, so that all must be welded."""
    data = b"".join(struct.pack("<3f", *vertices[vertex]) for polygon in polygons for vertex in reversed(polygon))
    text = json.dumps({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                       "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                       "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3",
                                      "count": len(data) // 12}],
                       "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
                       "buffers": [{"byteLength": len(data)}]}).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def instructions(command):
    """In billions. Unlike a time, this does not jump when a mesh outgrows the processor's caches."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={os.devnull}"]
    log = subprocess.run(counter + command, capture_output=True, text=True, check=True).stderr
    return int(re.search(r"I +refs: +([\d,]+)", log)[1].replace(",", "")) / 1e9


def figures(count, folder):
    """Each query ends where it starts, so there is no search."""
    vertices, polygons = level(count)
    centres = [[sum(vertices[vertex][axis] for vertex in polygon) / 3 for axis in range(3)] for polygon in polygons]
    points = random.Random(2).choices(centres, k=POINTS)
    one = [{"start": centres[0], "goal": centres[0]}]
    files = {"JSON": ("a.json", own_json(vertices, polygons, one)), "OBJ": ("a.obj", obj(vertices, polygons)),
             "GLB": ("a.glb", glb(vertices, polygons)), "OBJ in rows": ("b.obj", obj(vertices, sorted(polygons)))}
    many = own_json(vertices, polygons, [{"start": point, "goal": point} for point in points])
    for name, content in list(files.values()) + [("points.json", many)]:
        with open(os.path.join(folder, name), "wb") as file:
            file.write(content)
    point = ",".join(map(str, centres[0]))
    quiet = ["--solver", "none", "--quiet", "--jobs", "1"]
    loads = {what: [program, os.path.join(folder, name), f"--start={point}", f"--goal={point}"] + quiet
             for what, (name, _) in files.items()}
    locate = [program, os.path.join(folder, "points.json")] + quiet
    *seconds, read_only, located = race(list(loads.values()) + [locate + ["--query", "1"], locate])
    return {**{f"load {what}, s": time for what, time in zip(loads, seconds)},
            **{f"load {what}, G instructions": instructions(loads[what]) for what in ("JSON", "OBJ", "GLB")},
            "a query that only locates, us": (located - read_only) * 1e6 / POINTS,
            "memory for OBJ, MiB": measure(loads["OBJ"]).mebibytes}


with tempfile.TemporaryDirectory() as scratch:
    small, large = (figures(size, scratch) for size in SIZES)
growth = math.log(SIZES[1]) / math.log(SIZES[0])
print(f"{'polygons':30}{SIZES[0]:10,}{SIZES[1]:10,}     ratio")
for what in small:
    print(f"{what:30}{small[what]:10.3f}{large[what]:10.3f}{large[what] / small[what]:10.2f}")
print(f"n log n would give {SIZES[1] / SIZES[0] * growth:.2f}, and log n {growth:.2f}")
