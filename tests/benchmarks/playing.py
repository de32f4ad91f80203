"""Measures the figures that need the real window."""

import random
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from breakdown_desktop.ui.app.start import tune_for_play
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.benchmarks.launching import empty_seconds
from tests.benchmarks.until_idle import resident_megabytes
from tests.ui.driving import Driver

KEYS = 400
BETWEEN_KEYS = 60  # Milliseconds: long enough for each save to start, so that keys land while it runs.


def idle(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def keys_of_play(app, chance):
    """Yield the keys of endless Conflicts, with every face typed and a relief for whoever is on edge."""
    while True:
        prompt = app.stage.prompt.prompt
        if app.stage.controller.view.cursor:
            yield str(chance.randint(1, 6))
        elif not app.game.conflict:
            strained = [app.game.seat(pro.id) for pro in app.game.pros if pro.on_edge]
            if len(app.campaign.session.entries) > 70:
                yield from ("Ctrl+E", "Ctrl+Enter")
            yield from ("Ctrl+Down", strained[0], "Enter", "0") if strained else ("Space",)
        elif prompt.numerals:
            yield from ("=", "Esc") if chance.random() < 0.3 else str(chance.randint(2, 7))
        else:
            keys = [card.spec.key for card in prompt.cards]
            outlined = any(choice.spec.preselected for choice in prompt.listed)
            yield "Enter" if outlined else chance.choice([key for key in keys if key not in ("0", "8")])


def timed(app, key):
    start = time.perf_counter()
    app.press(key)
    return (time.perf_counter() - start) * 1000


def key_to_repaint(app):
    """Word the 95th percentile of processor time, as a share of an empty window's start and by itself."""
    empty = empty_seconds() * 1000
    app.activate(app.window)
    keys, working = keys_of_play(app, random.Random(1)), []
    for _ in range(KEYS):
        key, start = next(keys), time.thread_time()
        app.press(key)
        working.append((time.thread_time() - start) * 1000)
        idle(BETWEEN_KEYS)
    cuts = quantiles(working, n=20)
    return f"{cuts[-1] / empty:.1%}; {cuts[-1]:.1f} ms (median {cuts[9]:.1f})"


def longest_stall(app):
    """Measure the longest gap between ticks of a 1 ms timer, from each move's repaint until it is saved."""
    longest, keys = 0, keys_of_play(app, random.Random(2))
    for _ in range(20):
        app.press(next(keys))
        ticks = [time.perf_counter()]
        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda ticks=ticks: ticks.append(time.perf_counter()))
        timer.start()
        idle(20)
        while app.window.campaigns.saving.autosaver.status.state == "saving":
            idle(20)
        timer.stop()
        longest = max(longest, *(after - before for before, after in pairwise(ticks)))
    return f"{longest * 1000:.0f} ms"


def search(app):
    times = []
    for query in ("ambulance debt", "CAFE", "snapped", "no such thing"):
        app.press("Ctrl+K")
        for letter in query:
            idle(BETWEEN_KEYS)
            times.append(timed(app, letter.replace(" ", "Space")))
        app.press("Esc")
    return f"{max(times):.0f} ms"


def memory_over_moves(app):
    keys, moves, readings = keys_of_play(app, random.Random(3)), [], [resident_megabytes()]
    app.shell.live.table.listeners.append(lambda _: moves.append(None))
    for mark in (1000, 3000):
        while len(moves) < mark:
            app.press(next(keys))
        app.window.campaigns.flush()
        readings.append(resident_megabytes())
    first, further = (after - before for before, after in pairwise(readings))
    return f"{further:+.1f} MB, after {first:+.1f} MB over the first 1,000"


def opening(app, path):
    times = []
    for _ in range(3):
        app.window.go_home()
        app.settle()
        start = time.perf_counter()
        assert app.window.campaigns.open(path)
        app.settle()
        times.append(time.perf_counter() - start)
    return sorted(times)[1]


def memory_in_new_process(path):
    """Measure memory in a new process. In this one, memory freed by the large campaign would hide growth."""
    command = [sys.executable, "-m", __name__, path]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


if __name__ == "__main__":
    application = QApplication(["breakdown", *QT_ARGUMENTS])
    driver = Driver(None, None)
    driver.launch(Path(sys.argv[1]))
    tune_for_play()
    print(memory_over_moves(driver))
    driver.quit()
