"""Measures the figures that have targets, in each checkout by turns. A row has a result for each."""

import json
import resource
import shutil
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.launching import HERE, launch, python

LAUNCHES, ROUNDS = 9, 3
PAGES = ("prep", "write_up", "people", "stress_page", "print", "restore")
# The file chooser, the phones, the samples and the text size.
_EXEMPT = ("open", "phones", "sample", "sample_dryh", "afresh", "larger", "smaller", "usual")


def job(checkout, *arguments):
    return json.loads(python(checkout, Path(__file__).with_name("in_checkout.py"), *arguments))


class Bench:
    def __init__(self, checkouts, scratch, usual, large):
        """The first checkout is this one."""
        self.checkouts, self.scratch, self.usual, self.large = checkouts, scratch, usual, large

    def copy(self, checkout, source):
        """Return a fresh copy of a campaign, in a checkout's own format."""
        converted = self.scratch / f"{self.checkouts.index(checkout)}-{source.name}"
        if not converted.exists():
            job(checkout, "convert", converted, source)
        return shutil.copyfile(converted, converted.with_stem(f"{converted.stem}-copy"))

    def by_turns(self, measure, rounds=ROUNDS):
        """Return an empty window's seconds, timed between the turns, and each checkout's results."""
        empty, results = [launch(HERE)[0]], [[] for _ in self.checkouts]
        for _ in range(rounds):
            for checkout, found in zip(self.checkouts, results, strict=True):
                found.append(measure(checkout))
            empty.append(launch(HERE)[0])
        return median(empty), results

    def launch(self):
        def sample(checkout):
            # A sample that an earlier launch left behind may be in another format.
            for left in self.scratch.glob("**/samples"):
                shutil.rmtree(left)
            return launch(checkout, "--demo")

        self.by_turns(sample, 1)  # This compiles the bytecode.
        empty, results = self.by_turns(sample, LAUNCHES)
        seconds, megabytes = ([median(run[part] for run in runs) for runs in results] for part in (0, 1))
        yield "Launch of the sample", "15% less than 7b01016", *(_times(each, empty) for each in seconds)
        yield "Memory then", "No more than 7b01016", *(f"{each:.1f} MB" for each in megabytes)

    def keys(self):
        empty, results = self.by_turns(
            lambda checkout: job(checkout, "keys", self.copy(checkout, self.large))
        )
        for part, name in enumerate(("Key to repaint", "Letter of a note to repaint")):
            cuts = [quantiles([key for run in runs for key in run[part]], n=20) for runs in results]
            told = (f"{c[-1] / empty:.1%}; {c[-1] * 1000:.1f} ms (median {c[9] * 1000:.1f})" for c in cuts)
            yield f"{name}, 95th percentile, large", "8%", *told

    def pages(self):
        guide = HERE / "tests/faults/guide-500.breakdown"
        for source, command in (*((self.large, page) for page in PAGES), (guide, "prep")):

            def opening(checkout, source=source, command=command):
                return job(checkout, "page", self.copy(checkout, source), command)

            empty, results = self.by_turns(opening)
            told = (_times(median(runs), empty) for runs in results)
            yield f"First opening of `{command}`, {source.stem}", "1×", *told

    def commands(self):
        def every_command(checkout):
            return json.loads(
                python(checkout, "-m", "tests.benchmarks.commands", self.copy(checkout, self.large))
            )

        def over_target(times, never_enabled):
            others = sorted(times.keys() - {*_EXEMPT, *PAGES}, key=times.get, reverse=True)
            slow = [f"`{name}` {times[name] / empty:.2f}×" for name in others if times[name] > empty / 2]
            unrun = "".join(f"; `{name}` was never enabled" for name in never_enabled)
            return f"{len(slow)} of {len(others)}{': ' * bool(slow)}{', '.join(slow)}{unrun}"

        empty, results = self.by_turns(every_command, 1)
        yield "Other commands over 0.5×, large", "None", *(over_target(*runs[0]) for runs in results)

    def files(self):
        """Time the commands that need no window, in this checkout alone."""
        notes, blank = self.scratch / "notes", [""] * (len(self.checkouts) - 1)
        notes.mkdir()
        for number in range(500):
            text = f"# Person {number}\n\nOwes [[Person {(number + 1) % 500}]] a favour.\n\n"
            (notes / f"Person {number}.md").write_text(text + "Works **nights** on the ward. " * 30)
        usual, large = self.copy(HERE, self.usual), self.copy(HERE, self.large)
        book = ("book", "-o", self.scratch / "book.pdf")
        _command_seconds("print", usual, *book)  # This compiles the bytecode.
        for name, target, arguments in (
            ("The book, usual", "5 s", ("print", usual, *book)),
            ("The book, large", "50 s", ("print", large, *book)),
            ("Importing 500 notes", "5 s", ("import", usual, notes, "-o", self.scratch / "noted.breakdown")),
        ):
            yield name, target, f"{_command_seconds(*arguments):.1f} s", *blank


def _times(seconds, empty):
    return f"{seconds / empty:.2f}×; {seconds * 1000:.0f} ms"


def _command_seconds(*arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    python(HERE, "-m", "breakdown_desktop", *arguments)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
