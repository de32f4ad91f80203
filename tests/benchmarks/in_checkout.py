"""Does one job of `targets.py`, and prints the result. It uses only what the last release has too."""

import json
import random
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.app.start import tune_for_play
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.benchmarks import playing
from tests.files import write_campaign
from tests.ui.driving import Driver

KEYS = 200
NOTE = "The ward is quiet, and Ana waits for the ambulance to come in from the storm at last."


def make(path, game_sessions):
    from tests.benchmarks.campaigns import played

    write_campaign(path, played(int(game_sessions)))


def convert(path, source):
    """Copy a campaign into this checkout's format, so that no figure includes a migration."""
    write_campaign(path, read_campaign(Path(source)))


def _opened(path):
    app = Driver(None, None)
    app.launch(path)
    tune_for_play()
    app.window.campaigns.flush()
    playing.idle(600)
    return app


def _timed(action, argument, afterwards=0):
    """Return the main thread's seconds until no event is left, and over `afterwards` milliseconds more."""
    start = time.thread_time()
    action(argument)
    if afterwards:
        playing.idle(afterwards)
    seconds = time.thread_time() - start
    playing.idle(playing.BETWEEN_KEYS)
    return seconds


def keys(path):
    """Time the letters of a note, and then the keys of Conflicts."""
    app = _opened(path)
    app.window.commands.run("note")
    letters = [_timed(app.write, letter) for letter in NOTE]
    app.press("Enter Esc")
    assert app.campaign.session.entries[-1].text == NOTE
    play = playing.keys_of_play(app, random.Random(1))
    presses = [_timed(app.press, next(play)) for _ in range(KEYS)]
    app.quit()
    return presses, letters


def page(path, command):
    app = _opened(path)
    assert app.window.commands[command].available
    seconds = _timed(app.window.commands.run, command, afterwards=400)
    app.quit()
    return seconds


if __name__ == "__main__":
    application = QApplication(["breakdown", *QT_ARGUMENTS])
    job = {job.__name__: job for job in (make, convert, keys, page)}[sys.argv[1]]
    print(json.dumps(job(Path(sys.argv[2]), *sys.argv[3:])))
