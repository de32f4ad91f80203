"""Measures the figures in docs/contributing/performance.md: `python -m tests.benchmarks`. Linux only."""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.app.start import tune_for_play
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.benchmarks import campaigns, launching, playing, sums
from tests.files import write_campaign
from tests.ui.driving import Driver


def figures(folder):
    usual, large = folder / "usual.breakdown", folder / "large.breakdown"
    for path, game_sessions in ((usual, 30), (large, 300)):
        campaign = campaigns.played(game_sessions)
        write_campaign(path, campaign)
        entries = sum(len(session.entries) for session in campaign.sessions)
        yield f"The {path.stem} campaign", f"{entries:,} entries, {path.stat().st_size / 2**20:.1f} MB"
    del campaign
    between = folder / "between.breakdown"
    write_campaign(between, campaigns.before_play(read_campaign(usual)))
    yield from launching.measure({"between game sessions": between, "in a game session": usual})
    yield "Odds for six Pros of 8 dice against 12", sums.odds()

    application = QApplication(["breakdown", *QT_ARGUMENTS])
    yield "Qt platform", application.platformName()
    app = Driver(None, folder)
    tune_for_play()
    yield "Table pack for six Pros", sums.table_pack(read_campaign(usual), folder / "pack.pdf")
    quick, slow = playing.opening(app, usual), playing.opening(app, large)
    yield "Opening the large campaign", f"{slow:.2f} s, {slow / quick:.1f}× the usual one"
    yield "Longest stall while saving, large", playing.longest_stall(app)
    yield "Search, large, a key", playing.search(app)
    yield "Key to repaint, large, 95th percentile", playing.key_to_repaint(app)
    app.launch(usual)
    yield "Key to repaint, usual, 95th percentile", playing.key_to_repaint(app)
    app.quit()
    yield "Memory in play", playing.memory_in_new_process(usual)


if __name__ == "__main__":
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BREAKDOWN_HOME"] = scratch
        for name, figure in figures(Path(scratch)):
            print(f"{name:42}{figure}", flush=True)
