"""Starts the app."""

import gc
import linecache
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ... import APP_NAME, __version__
from ...bundled import resource
from ...storage.crashes import catch_crashes
from ...storage.preferences import Preferences
from ..phones.feature import PhonesSwitch
from ..widgets import theme
from .window import Window


class Application(QApplication):
    """macOS hands a double-clicked file over as an event to the application, not as an argument."""

    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def qt_arguments() -> list[str]:
    # macOS also announces the command line's words as files to open. Qt drops those that it was given.
    own = [*sys.argv, *sys.orig_argv[1:]] if sys.platform == "darwin" else sys.argv[:1]
    return [*own, *theme.QT_ARGUMENTS]


def run(file: Path | None, demo: bool, phones: tuple[str, int] | bool) -> int:
    """Run the app. `phones` turns them on, at an address or else where they are likeliest to connect."""
    earlier = qInstallMessageHandler(_explain_no_window)
    app = Application(qt_arguments())
    qInstallMessageHandler(earlier)
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("breakdown-desktop")
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    window = Window(Preferences())
    stop_catching = catch_crashes(window.campaigns.flush, window.faulted.emit)
    app.file_opened.connect(window.campaigns.open)
    _close_on_signals(window)
    if phones:
        window.start_phones = partial(_start_phones, None if phones is True else phones)
    # PySide has read the source of every module that was imported after it.
    linecache.clearcache()
    window.start(file, demo)
    window.show()
    tune_for_play()
    try:
        return app.exec()
    finally:
        stop_catching()


def _start_phones(address: tuple[str, int] | None, switch: PhonesSwitch) -> None:
    phones = switch.turn_on(address)
    if phones.server:
        print(phones.server.link, flush=True)
    else:
        print(f"breakdown: {phones.problem}", file=sys.stderr, flush=True)


def tune_for_play() -> None:
    # What has been built so far lasts, so later collections need not walk it in the middle of a key press.
    gc.freeze()
    gc.enable()
    # Otherwise the saving thread can keep a key press waiting 5 ms at a time.
    sys.setswitchinterval(0.001)


def _explain_no_window(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Say why no window opens. Left alone, Qt aborts and blames one library whatever the cause."""
    if "could not connect to display" in message:
        cause = f"There is no display at {os.environ.get('DISPLAY')} to open a window on."
    elif kind == QtMsgType.QtFatalMsg:
        cause = "Qt cannot open a window. A system library may be missing: packaging/launch.py finds which."
    else:
        return
    print(f"breakdown: {cause}", file=sys.stderr, flush=True)
    os._exit(1)


def _close_on_signals(window: Window) -> None:
    """Close the window properly on Ctrl+C in a terminal, or on a shutdown."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window, window.close))
    # Python only notices a signal while it is running.
    heartbeat = QTimer(window, interval=500)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
