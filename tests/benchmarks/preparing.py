"""Measures the first opening of Prep and of the Story Guide tab, in processor time."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from breakdown_desktop.campaign.model.people import Person
from tests.benchmarks import launching

RUNS = 5
_ACTIONS = {"Ctrl+G": "Opening Prep", "F6": "Opening the Story Guide tab"}


def long_guide(campaign):
    """Give the latest guide 200 Scenes, 100 of opposition and 200 threads."""
    *earlier, guide = campaign.guides

    def many(items):
        return tuple(items[n % len(items)].replace(id=f"n{n}") for n in range(200))

    cards = tuple(Person(id=f"foe{n}", name=f"Foe {n}", kind="opposition", dice=4) for n in range(100))
    opposition = tuple(card.id for card in cards)
    guide = guide.replace(scenes=many(guide.scenes), threads=many(guide.threads), opposition=opposition)
    return campaign.replace(guides=(*earlier, guide), people=(*campaign.people, *cards))


def figures(folder):
    from tests.files import write_campaign
    from tests.ui.prep.preparer import sample

    for name, campaign in (("the sample", sample()), ("a guide of 500 items", long_guide(sample()))):
        write_campaign(path := folder / "guide.breakdown", campaign)
        for key, action in _ACTIONS.items():
            runs = [(launching.empty_start(), _in_new_process(path, key)) for _ in range(RUNS + 1)][1:]
            empty, seconds = map(median, zip(*runs, strict=True))
            yield (
                f"{action}, {name}",
                "0.5×",
                f"{seconds / empty:.2f}×; {seconds * 1000:.0f} ms",
            )


def _in_new_process(path, key):
    command = [sys.executable, "-m", __name__, str(path), key]
    cached = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.run(command, env=cached, stdout=subprocess.PIPE, check=True, timeout=120).stdout)


def _first_press(path, key):
    """Time a key until the window is idle again, with the imports that it causes."""
    from PySide6.QtWidgets import QApplication

    from breakdown_desktop.ui.app.start import tune_for_play
    from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
    from tests.benchmarks.playing import idle
    from tests.ui.driving import Driver

    _ = QApplication(["breakdown", *QT_ARGUMENTS])
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(None, Path(folder))
        app.launch(path)
        tune_for_play()
        idle(1000)
        start = time.process_time()
        app.press(key)
        idle(500)
        print(time.process_time() - start)
        app.quit()


if __name__ == "__main__":
    _first_press(Path(sys.argv[1]), sys.argv[2])
