"""Runs a command and measures it."""
import collections
import concurrent.futures
import subprocess
import sys
import tempfile
import time

Measured = collections.namedtuple("Measured", "seconds mebibytes")


def seconds_of(command, output=subprocess.DEVNULL, verdicts=(0,)):
    started = time.perf_counter()
    if subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL).returncode not in verdicts:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started


def measure(command, verdicts=(0,)):
    """GNU time starts the command, because a child of this process would inherit its peak memory."""
    with tempfile.NamedTemporaryFile("r") as figures:
        seconds = seconds_of(["time", "--format=%M", f"--output={figures.name}"] + command, verdicts=verdicts)
        return Measured(seconds, int(figures.read().split()[-1]) / 1024)


def race(commands, rounds=3):
    """The best time of each command. They take turns, so that a slow spell of the machine falls on all."""
    runs = [[seconds_of(command) for command in commands] for _ in range(rounds)]
    return [min(seconds) for seconds in zip(*runs)]


def seconds_of_two_copies(command):
    started = time.perf_counter()
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        list(pool.map(seconds_of, [command, command]))
    return time.perf_counter() - started
