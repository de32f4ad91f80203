"""Starts the app or an empty window, and prints its processor time and memory once it is drawn and idle."""

import gc
import os
import sys
import time

WINDOW = 500  # Milliseconds. This is longer than the app puts off any work after opening a campaign.
IDLE_BELOW = 0.005  # Seconds of processor time in one window.


def resident_megabytes():
    with open("/proc/self/statm") as statm:  # noqa: PTH123  # pathlib would add to the empty window's time.
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def report_when_idle():
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    loop, before = QEventLoop(), 0.0

    def check():
        nonlocal before
        now = time.process_time()
        drawn = any(window.isExposed() for window in QApplication.topLevelWindows())
        if drawn and now - before < IDLE_BELOW:
            print(before, resident_megabytes(), flush=True)
            os._exit(0)
        before = now

    timer = QTimer(interval=WINDOW)
    timer.timeout.connect(check)
    timer.start()
    loop.exec()


def start_empty():
    from PySide6.QtWidgets import QApplication, QMainWindow

    _ = QApplication([])
    window = QMainWindow()
    window.resize(1366, 720)
    window.show()
    report_when_idle()


def start_app(arguments):
    """Run the real command, with `report_when_idle` as its event loop."""
    from breakdown_desktop.cli import main

    def enable_and_replace_loop():
        from PySide6.QtWidgets import QApplication

        enable()
        QApplication.exec = lambda *_: report_when_idle()

    # Importing Qt ahead of the app would change the figures. The app calls this just before its loop.
    enable, gc.enable = gc.enable, enable_and_replace_loop
    main(arguments)


if __name__ == "__main__":
    if sys.argv[1:]:
        start_app(sys.argv[1:])
    else:
        start_empty()
