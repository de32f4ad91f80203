"""A program that starts the app on a file, or an empty window, and prints its memory once painted."""

import os
import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow


def resident_megabytes():
    with open("/proc/self/statm") as statm:  # noqa: PTH123  # pathlib would add to the empty window's time.
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Watcher(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted = self.painted or event.type() == QEvent.Type.Paint
        return False


def until_painted(*_):
    watcher = Watcher()
    next(one for one in QApplication.topLevelWidgets() if one.isVisible()).installEventFilter(watcher)
    while not watcher.painted:
        QApplication.processEvents()
    print(resident_megabytes(), flush=True)
    os._exit(0)


if __name__ == "__main__":
    if sys.argv[1:]:
        from breakdown_desktop.cli import main

        QApplication.exec = until_painted
        main(sys.argv[1:])
    else:
        app = QApplication([])
        window = QMainWindow()
        window.resize(1366, 720)
        window.show()
        until_painted()
