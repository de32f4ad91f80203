"""Launch time and memory, beside an empty window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

RUNS = 11


def _launch(*arguments):
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("first_paint.py"), *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # An installed app has its bytecode cached.
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": ""},
    ) as child:
        megabytes = float(child.stdout.readline())
        return time.perf_counter() - start, megabytes


def measure(path):
    """The runs alternate, after one of each to warm the disk's cache."""
    runs = [(*_launch("empty"), *_launch("models"), *_launch("app", path)) for _ in range(RUNS + 1)][1:]
    empty, empty_memory, floor, floor_memory, app, memory = map(median, zip(*runs, strict=True))
    yield "An empty window", f"{empty * 1000:.0f} ms, {empty_memory:.0f} MB"
    yield (
        "The same with the models loaded",
        f"{floor / empty:.2f}× the time, {floor_memory / empty_memory:.2f}× the memory",
    )
    yield "Launch to a painted table", f"{app / empty:.2f}× ({app * 1000:.0f} ms)"
    yield "Memory then", f"{memory / empty_memory:.2f}× ({memory:.0f} MB)"
