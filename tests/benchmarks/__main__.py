"""Prints the table of docs/contributing/performance.md, measured on this machine. It needs Linux."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from tests.benchmarks import launching


def figures(folder):
    """Yield the name, target and result of each figure."""
    from PySide6.QtWidgets import QApplication

    from breakdown_desktop.storage.campaign_file import read_campaign
    from breakdown_desktop.ui.app.start import tune_for_play
    from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
    from tests.benchmarks import (
        campaigns,
        commands,
        computing,
        people,
        phones,
        picturing,
        playing,
        preparing,
        writing,
    )
    from tests.files import write_campaign
    from tests.ui.driving import Driver

    usual, large = folder / "usual.breakdown", folder / "large.breakdown"
    for path, game_sessions in ((usual, 30), (large, 300)):
        write_campaign(path, campaigns.played(game_sessions))
    unplayed = shutil.copyfile(large, folder / "phones.breakdown")
    between = folder / "between.breakdown"
    write_campaign(between, campaigns.before_play(read_campaign(usual)))
    yield from launching.figures(between)
    yield from commands.figures("usual", usual)
    yield from commands.figures("large", large)
    yield from preparing.figures(folder)
    yield "Odds for six Pros of 8 dice against 12", "10× faster than icepool", computing.odds()
    yield (
        "Refusing a 9 MB file of 2.9 million wrong values",
        "",
        computing.refusal(folder / "wrong.breakdown"),
    )

    _ = QApplication(["breakdown", *QT_ARGUMENTS])
    app = Driver(None, folder)
    tune_for_play()
    yield (
        "Table pack for six Pros, as a PDF",
        "1 s",
        computing.table_pack(read_campaign(usual), folder / "pack.pdf"),
    )
    quick, slow = playing.opening(app, usual), playing.opening(app, large)
    yield "Opening the large campaign", "1 s, and 10× the usual one", f"{slow:.2f} s; {slow / quick:.1f}×"
    yield "First opening of the write-up, large", "", writing.opening_write_up(app)
    yield "Editing session 1 to repaint and to save, large", "As quick as a move", writing.editing(app)
    yield "Longest stall while saving, large", "50 ms", playing.longest_stall(app)
    yield "Slowest key of a search, large", "50 ms", playing.search(app)
    yield "Key press to repaint, 95th percentile, large", "5%", playing.key_to_repaint(app)
    app.launch(usual)
    yield "Key press to repaint, 95th percentile, usual", "5%", playing.key_to_repaint(app)
    yield from picturing.figures(app, usual)
    yield from people.figures(app, read_campaign(usual), folder / "crowded.breakdown")
    yield from phones.figures(app, unplayed)
    app.quit()
    yield "Memory over 2,000 further moves", "Flat", playing.memory_in_new_process(usual)


def print_rows(rows):
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launch", action="store_true", help="measure only the launch of the sample")
    only_launch = parser.parse_args().launch
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        print("There is no display, so windows are drawn offscreen.\n")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BREAKDOWN_HOME"] = scratch
        print("| Figure | Target | Measured |\n|---|---|---|")
        print_rows(launching.figures() if only_launch else figures(Path(scratch)))
    print(f"\nThe load average of the last five minutes is {os.getloadavg()[1]:.1f}.")


if __name__ == "__main__":
    main()
