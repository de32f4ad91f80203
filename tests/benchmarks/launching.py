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
    runs = [(*_launch(), *_launch(path)) for _ in range(RUNS + 1)][1:]
    empty, empty_memory, app, memory = map(median, zip(*runs, strict=True))
    yield "Launch to a painted table", f"{app / empty:.2f}× ({app * 1000:.0f} ms against {empty * 1000:.0f})"
    yield "Memory then", f"{memory / empty_memory:.2f}× ({memory:.0f} MB against {empty_memory:.0f})"
