"""Times the first use of every command in the command table, in a new process for each campaign."""

import json
import sys
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog

from breakdown_desktop.campaign.model.prep import PreparedScene
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.app.start import tune_for_play
from breakdown_desktop.ui.phones import phones
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.benchmarks import campaigns
from tests.benchmarks.playing import idle
from tests.files import write_campaign
from tests.rules.breakdown.positions import table
from tests.ui.driving import Driver

AFTERWARDS = 0.15  # Seconds in which work that a command puts off is still counted.

# These restyle whatever has been built, so they come after the rest. Those that leave the campaign are last.
_LATE = ("theme", "larger", "smaller", "usual", "close", "new", "resume", "sample", "sample_dryh", "quit")
_TOGGLES = ("theme", "odds", "hide", "side", "players", "pause")


def longest_turn():
    """Return the most processor time that one turn of the event loop takes, over the next moments."""
    longest, end = 0, time.monotonic() + AFTERWARDS
    while time.monotonic() < end:
        time.sleep(0.001)
        start = time.thread_time()
        QApplication.processEvents()
        longest = max(longest, time.thread_time() - start)
    return longest


def until_quiet():
    """Wait for the saving thread to finish what opening a campaign gives it."""
    before = -1
    while time.process_time() - before > 0.05:
        before = time.process_time()
        idle(1000)


class Stopwatch:
    def __init__(self, app, path):
        self.app, self.path, self.start = app, path, app.campaign
        self.times = {}

    def time(self, name, action):
        """Note the processor time until the window is painted, or of the longest job that is put off."""
        ends = []

        def stop():
            ends.append(time.thread_time())
            self.close_dialogs()

        # A dialog with an event loop of its own returns only when this timer closes it.
        timer = QTimer(interval=500)
        timer.timeout.connect(lambda: QApplication.activeModalWidget() and stop())
        began = time.thread_time()
        timer.start()
        action()
        timer.stop()
        self.app.settle()
        ends.append(time.thread_time())
        self.times[name] = max(ends[0] - began, longest_turn())
        self.close_dialogs()

    def close_dialogs(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QDialog) and window.isVisible():
                window.reject()

    def run(self, command_id):
        app, commands = self.app, self.app.window.commands
        own = {"admit": self.ask_for_seat, "resume": self.seat_eight, "sample_dryh": self.app.window.go_home}
        usual = (self.frame_scene, self.undo, self.begin_conflict, self.end_play, self.seat_eight)
        for prepare in (own[command_id],) if command_id in own else (None, *usual):
            if prepare:
                self.reset()
                prepare()
                app.settle()
            if command_id in commands and commands[command_id].available:
                self.time(command_id, lambda: commands.run(command_id))
                if command_id in _TOGGLES:
                    commands.run(command_id)
                break
        if command_id != "quit":
            self.reset()

    def reset(self):
        app = self.app
        if not app.shell or app.campaign.id != self.start.id:
            assert app.window.campaigns.open(self.path)
            self.start = app.campaign
            until_quiet()
        self.close_dialogs()
        app.activate(app.window)
        app.press("Esc Esc")
        if app.campaign is not self.start:
            app.shell.live.table.load(self.start)
        app.shell.show_panel("journal")
        app.shell.show_table()
        app.settle()

    def frame_scene(self):
        table, number = self.app.shell.live.table, self.start.session.number
        table.apply(bind(guide_moves.add_scene, number, PreparedScene(id="next", where="The roof")))
        table.apply(bind(sessions.frame_scene, "The stairs", [self.app.game.pros[0].id], ""))

    def undo(self):
        self.frame_scene()
        self.app.press("Ctrl+Z")

    def begin_conflict(self):
        self.app.press("Space Enter 1")

    def end_play(self):
        self.app.shell.live.table.load(campaigns.before_play(self.start))

    def seat_eight(self):
        """Open a full table whose play has not begun."""
        path = self.path.with_stem("eight")
        write_campaign(path, campaigns.before_play(table(8).campaign).replace(id="eight"))
        assert self.app.window.campaigns.open(path)
        until_quiet()

    def ask_for_seat(self):
        self.app.shell.phones.turn_on().room.ask_for_seat(self.path.stem, self.app.game.cast()[0].id, "")

    def chart_everything(self):
        panel = self.app.shell.show_panel("stress")
        panel.scope.setCurrentIndex(0)
        panel.scope.activated.emit(0)


def measure(path):
    """Return the seconds of each command that could be run, and the ids of those that could not."""
    # Phones listen on loopback, and no file manager is started.
    phones.networks = lambda: [phones.Network("127.0.0.1", "lo", phones.CABLE)]
    QDesktopServices.openUrl = lambda _: True
    app = Driver(None, None)
    app.launch(path)
    tune_for_play()
    until_quiet()
    watch = Stopwatch(app, path)
    ids = [command.id for command in app.window.commands]
    for command_id in (name for name in ids if name not in _LATE):
        watch.run(command_id)
    watch.time("the whole campaign in the Stress panel", watch.chart_everything)
    for command_id in _LATE[:-1]:
        watch.run(command_id)
    app.window.campaigns.open_sample("dryh")
    until_quiet()
    for command_id in [command.id for command in app.window.commands if command.id not in ids]:
        ids.append(command_id)
        app.activate(app.window)
        app.press("Esc")
        if app.window.commands[command_id].available:
            watch.time(command_id, partial(app.window.commands.run, command_id))
    watch.reset()
    watch.run("quit")
    return watch.times, [name for name in ids if name not in watch.times]


if __name__ == "__main__":
    application = QApplication(["breakdown", *QT_ARGUMENTS])
    print(json.dumps(measure(Path(sys.argv[1]))))
