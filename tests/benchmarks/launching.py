"""Runs the benchmarks' scripts in new processes, with the code of any checkout."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

HERE = Path(__file__).parents[2]


def python(checkout, *arguments):
    """Run Python with a checkout's packages, and return what it prints."""
    # An installed app has its bytecode cached. Ours goes in the scratch folder, and so in neither checkout.
    scratch = os.environ["BREAKDOWN_HOME"]
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    return subprocess.run(
        [sys.executable, "-P", *arguments],
        env={**os.environ, **caching, "PYTHONPATH": str(checkout), "TMPDIR": scratch},
        stdout=subprocess.PIPE,
        check=True,
        timeout=900,
    ).stdout


def launch(checkout, *arguments):
    """Return the seconds and megabytes of a launch. With no arguments, those of an empty window."""
    return tuple(map(float, python(checkout, Path(__file__).with_name("until_idle.py"), *arguments).split()))


def empty_seconds():
    """Return the processor time of an empty window's start, as the machine now is."""
    return median(launch(HERE)[0] for _ in range(3))
