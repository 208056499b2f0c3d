"""Times `pathproof run` on folders of small generated fixtures, and prints how time and memory grow."""
import os
import statistics
import subprocess
import sys
import tempfile
import time


def measure(command):
    started = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


program = sys.argv[1]
print("fixtures  seconds  over the last  peak MiB")
last = None
for count in (1000, 10000, 100000):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "generate", "--diagonal", "--size", "12", "--cases", str(count), "-o", folder],
                       check=True, capture_output=True)
        runs = [measure([program, "run", folder]) for _ in range(3)]
    seconds = statistics.median(run[0] for run in runs)
    growth = f"{seconds / last:.1f}x" if last else "-"
    print(f"{count:8}  {seconds:7.2f}  {growth:>13}  {max(run[1] for run in runs):8.0f}", flush=True)
    last = seconds
