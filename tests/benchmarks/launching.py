"""Measures a launch's processor time and memory, as multiples of an empty window's."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

RUNS = 15
TIME_TARGET, MEMORY_TARGET = 2.9, 1.8


def _launch(arguments):
    child = subprocess.run(
        [sys.executable, Path(__file__).with_name("until_idle.py"), *arguments],
        stdout=subprocess.PIPE,
        # An installed app has its bytecode cached. The scratch sample is removed with our folder.
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "", "TMPDIR": os.environ["BREAKDOWN_HOME"]},
        timeout=60,
    )
    if not child.stdout:
        sys.exit("No window was drawn. Run packaging/launch.py once, to install what Qt needs.")
    return tuple(map(float, child.stdout.split()))


def empty_start():
    return _launch([])[0]


def _medians(arguments):
    """Launch an empty window and the app by turns. The first pair only warms the caches."""
    runs = [(*_launch([]), *_launch(arguments)) for _ in range(RUNS + 1)][1:]
    return map(median, zip(*runs, strict=True))


def sample():
    empty_time, empty_memory, seconds, memory = _medians(["--demo"])
    yield "An empty window", "", f"{empty_time * 1000:.0f} ms; {empty_memory:.0f} MB"
    yield (
        "Launch of the sample",
        f"{TIME_TARGET}× an empty window",
        f"{seconds / empty_time:.2f}×; {seconds * 1000:.0f} ms",
    )
    yield "Memory then", f"{MEMORY_TARGET}× an empty window", f"{memory / empty_memory:.2f}×; {memory:.0f} MB"


def campaign(name, path):
    empty_time, empty_memory, seconds, memory = _medians([path])
    yield (
        f"Launch of {name}",
        "",
        f"{seconds / empty_time:.2f}×, with {memory / empty_memory:.2f}× the memory",
    )
