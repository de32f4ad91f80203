"""Measures a launch's processor time and memory, as multiples of an empty window's."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

RUNS = 9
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


def empty_seconds():
    """Return the processor time of an empty window's start, as the machine now is."""
    return median(empty_start() for _ in range(3))


def _medians(*commands):
    """Launch each by turns, and return its seconds and megabytes. The first round only warms the caches."""
    rounds = [[_launch(arguments) for arguments in commands] for _ in range(RUNS + 1)][1:]
    return [tuple(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]


def figures(usual=None):
    """Yield the figures of the sample's launch, and of the campaign in the file `usual` if it is given."""
    others = {"An empty window with pydantic and the campaign's models": ["--models"]}
    if usual:
        others["Launch of the usual campaign, between game sessions"] = [usual]
    (empty_time, empty_memory), (seconds, memory), *rest = _medians([], ["--demo"], *others.values())
    yield "An empty window", "", f"{empty_time * 1000:.0f} ms; {empty_memory:.0f} MB"
    yield "Launch of the sample", f"{TIME_TARGET}×", f"{seconds / empty_time:.2f}×; {seconds * 1000:.0f} ms"
    yield "Memory then", f"{MEMORY_TARGET}×", f"{memory / empty_memory:.2f}×; {memory:.0f} MB"
    for name, (seconds, memory) in zip(others, rest, strict=True):
        yield name, "", f"{seconds / empty_time:.2f}×, with {memory / empty_memory:.2f}× the memory"
