"""A program that starts the app or an empty window, and prints its memory once that is painted."""

import os
import sys


def resident_megabytes():
    with open("/proc/self/statm") as statm:  # noqa: PTH123  # pathlib would add to the empty window's time.
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def until_painted(window):
    from PySide6.QtCore import QCoreApplication, QEvent, QObject

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched, event):
            self.painted = self.painted or event.type() == QEvent.Type.Paint
            return False

    watcher = Watcher()
    window.installEventFilter(watcher)
    while not watcher.painted:
        QCoreApplication.processEvents()
    print(resident_megabytes(), flush=True)
    os._exit(0)


def start_empty():
    from PySide6.QtWidgets import QApplication, QMainWindow

    _ = QApplication([])
    window = QMainWindow()
    window.resize(1366, 720)
    window.show()
    until_painted(window)


def start_app(path):
    """The real command, stopped where it would enter Qt's event loop. Qt is not imported ahead of it."""
    import gc

    from breakdown_desktop.cli import main

    def instead_of_the_loop():
        from PySide6.QtWidgets import QApplication

        QApplication.exec = lambda *_: until_painted(
            next(w for w in QApplication.topLevelWidgets() if w.isVisible())
        )

    # The app turns the collector on as its last step before the loop.
    gc.enable = instead_of_the_loop
    main([path])


if __name__ == "__main__":
    if sys.argv[1] == "app":
        start_app(sys.argv[2])
    else:
        start_empty()
