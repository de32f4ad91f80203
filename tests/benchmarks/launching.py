"""Launch time and memory, beside an empty window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

RUNS = 31


def _launch(*arguments):
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("first_paint.py"), *arguments],
        stdout=subprocess.PIPE,
        # An installed app has its bytecode cached.
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": ""},
    ) as child:
        megabytes = child.stdout.readline()
        seconds = time.perf_counter() - start
    if not megabytes:
        sys.exit("No window was painted. Run packaging/launch.py once, to install what Qt needs.")
    return seconds, float(megabytes)


def measure(paths):
    """`paths` are by name. The runs alternate, after one of each to warm the disk's cache."""
    commands = [("empty",), *(("app", path) for path in paths.values())]
    runs = [[_launch(*command) for command in commands] for _ in range(RUNS + 1)][1:]
    (empty, empty_memory), *apps = (map(median, zip(*one, strict=True)) for one in zip(*runs, strict=True))
    yield "An empty window", f"{empty * 1000:.0f} ms, {empty_memory:.0f} MB"
    for name, (app, memory) in zip(paths, apps, strict=True):
        yield f"Launch, {name}", f"{app / empty:.2f}× ({app * 1000:.0f} ms)"
        yield "Memory then", f"{memory / empty_memory:.2f}× ({memory:.0f} MB)"
