"""Measures writing in an old game session, beside a move of play."""

import time
from statistics import median

from tests.benchmarks.playing import BETWEEN_KEYS, idle, timed

ROUNDS = 30


def repaint_and_save(app, key):
    """Return the milliseconds from a key until the window is painted, and until the file is written."""
    app.window.campaigns.flush()
    idle(BETWEEN_KEYS)
    before, start = app.campaign, time.perf_counter()
    painted = timed(app, key)
    assert app.window.campaigns.flush() and app.campaign is not before
    return painted, (time.perf_counter() - start) * 1000


def medians(times):
    painted, saved = map(median, zip(*times, strict=True))
    return f"{painted:.0f} and {saved:.0f} ms"


def editing(app):
    """Confirm new words in session 1, from the journal and from the write-up, in turn with a move."""
    entry = next(entry for entry in app.campaign.past[0].entries if entry.kind == "result")
    moves, journal, page = [], [], []
    for turn in range(ROUNDS):
        app.shell.show_table()
        app.press("Ctrl+1 1")
        moves.append(repaint_and_save(app, "12"[turn % 2]))
        app.shell.show_entry(1, entry)
        app.press("F5 End Right A")
        journal.append(repaint_and_save(app, "Enter"))
        app.shell.write_up(entry.id)
        app.press("B")
        page.append(repaint_and_save(app, "Enter"))
    app.shell.show_table()
    return f"Journal {medians(journal)}; write-up {medians(page)}; a move {medians(moves)}"
