"""Prints the table of docs/contributing/performance.md, measured on this machine. It needs Linux."""

import argparse
import os
import tempfile
from pathlib import Path

from tests.benchmarks.launching import HERE
from tests.benchmarks.targets import Bench, job

PARTS = ("launch", "keys", "pages", "commands", "files")


def others(bench):
    """Yield the name, target and result of each figure that is measured in this checkout alone."""
    from PySide6.QtWidgets import QApplication

    from breakdown_desktop.storage.campaign_file import read_campaign
    from breakdown_desktop.ui.app.start import tune_for_play
    from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
    from tests.benchmarks import computing, people, picturing, playing, writing
    from tests.ui.driving import Driver

    folder, usual, large = bench.scratch, bench.copy(HERE, bench.usual), bench.copy(HERE, bench.large)
    yield "Odds for six Pros of 8 dice against 12", "10× faster than icepool", computing.odds()
    refusal = computing.refusal(folder / "wrong.breakdown")
    yield "Refusing a 9 MB file of 2.9 million wrong values", "", refusal

    _ = QApplication(["breakdown", *QT_ARGUMENTS])
    app = Driver(None, folder)
    tune_for_play()
    pack = computing.table_pack(read_campaign(usual), folder / "pack.pdf")
    yield "Table pack for six Pros, as a PDF", "1 s", pack
    quick, slow = playing.opening(app, usual), playing.opening(app, large)
    yield "Opening the large campaign", "1 s, and 10× the usual one", f"{slow:.2f} s; {slow / quick:.1f}×"
    yield "Editing session 1 to repaint and to save, large", "As quick as a move", writing.editing(app)
    yield "Longest stall while saving, large", "50 ms", playing.longest_stall(app)
    yield "Slowest key of a search, large", "50 ms", playing.search(app)
    yield from picturing.figures(app, usual)
    yield from people.figures(app, read_campaign(usual), folder / "crowded.breakdown")
    app.quit()
    yield "Memory over 2,000 further moves", "Flat", playing.memory_in_new_process(usual)


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=(*PARTS, "others"), default=PARTS)
    parser.add_argument("--beside", type=Path, metavar="PATH", help="an older checkout, to measure by turns")
    parser.add_argument("--campaigns", type=Path, metavar="FOLDER", help="keep the long campaigns here")
    args = parser.parse_args()
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        print("There is no display, so windows are drawn offscreen.\n")
    checkouts = [HERE, args.beside.resolve()] if args.beside else [HERE]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BREAKDOWN_HOME"] = scratch
        folder = (args.campaigns or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(checkouts, Path(scratch), folder / "usual.breakdown", folder / "large.breakdown")
        for path, game_sessions in ((bench.usual, "30"), (bench.large, "300")):
            if args.only != ["launch"] and not path.exists():
                # The older checkout makes them, so that both can read them.
                job(checkouts[-1], "make", path, game_sessions)
        print_row("Figure", "Target", "Measured", *(checkout.name for checkout in checkouts[1:]))
        print("|---" * (2 + len(checkouts)) + "|")
        for part in args.only:
            for row in others(bench) if part == "others" else getattr(bench, part)():
                print_row(*row)
    print(f"\nThe load average of the last five minutes is {os.getloadavg()[1]:.1f}.")


if __name__ == "__main__":
    main()
