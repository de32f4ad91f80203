"""Measures the work that needs no window: the odds, the table pack, and refusing a bad file."""

import subprocess
import sys
import time
from fractions import Fraction
from statistics import median

from breakdown_desktop.documents import catalog, output
from breakdown_desktop.documents.page import PAPERS
from breakdown_desktop.documents.request import Request
from tests.formats.refresh import frozen


def ours():
    from breakdown_desktop.rules.breakdown import approaches
    from breakdown_desktop.rules.breakdown.odds import Lineup
    from tests.rules.breakdown.positions import table

    play = table(6)(approaches.begin)(approaches.initiate, "Ana")
    for pro in play.game.pros:
        play.set(pro.id, **{pro.pools[0].emotion: 8})(approaches.join, pro.id, pro.pools[0].emotion)

    def work():
        outlook = Lineup.of(play.game, 12).outlook("Ana")
        return outlook.win.sure, outlook.tones[-1].alone

    return work


def icepools():
    """Have icepool follow hits and highest die jointly, since the risk to Snap depends on both."""
    import icepool

    def party(dice):
        die = icepool.d6.map(lambda face: (int(face <= 3), face))
        return icepool.reduce(lambda a, b: (a[0] + b[0], max(a[1], b[1])), [die] * dice)

    def work():
        pro = party(8)
        others = icepool.reduce(lambda a, b: (max(a[0], b[0]), max(a[1], b[1])), [pro] * 5)
        ends = icepool.map(
            lambda a, rest, dark: (a[0] >= max(rest[0], dark[0]), dark[1] > max(a[1], rest[1])),
            pro,
            others,
            party(12),
            star=False,
        )
        return ends.marginals[0].probability(True), ends.marginals[1].probability(True)

    return work


def _cold(name):
    """Time one side in a new process, so that neither side has anything cached."""
    printed = subprocess.run(
        [sys.executable, "-m", __name__, name], capture_output=True, text=True, check=True
    )
    seconds, *chances = printed.stdout.split()
    return float(seconds), tuple(map(Fraction, chances))


def odds():
    runs = [(*_cold("ours"), *_cold("icepools")) for _ in range(3)]
    assert all(mine == theirs for _, mine, _, theirs in runs)
    mine, theirs = (median(run[place] for run in runs) for place in (0, 2))
    return f"{theirs / mine:.0f}× faster ({mine * 1000:.1f} ms against {theirs * 1000:.0f})"


def refusal(path):
    """Run `breakdown check` on a file with 2.9 million wrong values."""
    wrong = b'"no_go": [' + b"0, " * 2_900_000
    path.write_bytes(frozen("breakdown").read_bytes().replace(b'"no_go": [', wrong, 1))
    # A child's `ru_maxrss` would start from this process's size.
    code = (
        "import sys, time; from breakdown_desktop.cli import main; assert main(sys.argv[1:]) == 1\n"
        "print(time.process_time(), open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    printed = subprocess.run([sys.executable, "-c", code, "check", path], capture_output=True, check=True)
    seconds, kilobytes = map(float, printed.stdout.split())
    return f"{seconds:.1f} s; {kilobytes / 1024:.0f} MB"


def table_pack(campaign, path):
    start = time.perf_counter()
    printout = catalog.lay_out(campaign, Request("pack", PAPERS["a4"]))
    output.save_pdf(printout, path)
    return f"{time.perf_counter() - start:.2f} s ({len(printout.pages)} pages)"


if __name__ == "__main__":
    job = {"ours": ours, "icepools": icepools}[sys.argv[1]]()
    began = time.perf_counter()
    answer = job()
    print(time.perf_counter() - began, *answer)
