"""Turns on the phones of the real window, and waits for things while keeping the window alive."""

import time
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtWidgets import QPushButton

from breakdown_desktop.bundled import resource
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.phones.feature import PhonesSwitch
from breakdown_desktop.ui.phones.key_guard import KeyGuard
from breakdown_desktop.ui.phones.phones import Network
from breakdown_desktop.ui.setup.setup import Setup

LOOPBACK = Network("127.0.0.1", "lo", "This computer only")
PATIENCE = 60
BREAKDOWN, DRYH = SAMPLES = ("the-breaking-point", "dont-rest-your-head")


def sample(name):
    return read_campaign(resource("samples", f"{name}.breakdown"))


def switch_of(app):
    return app.window.page.findChild(PhonesSwitch)


def phones_of(app):
    return switch_of(app).phones


def turn_on(app):
    return switch_of(app).turn_on((LOOPBACK.host, 0))


def begin_setup(app, game):
    """Name a new campaign of this sample's game, which is as far as phones need set-up to be."""
    app.press("Ctrl+N")
    app.write("Night Shift")
    if game == DRYH:
        app.click(app.window.page.games["dryh"], QPoint(10, 10))
    app.press("Ctrl+Enter")
    return app.window.findChild(Setup)


def until(condition):
    """Run the window until `condition` holds. Unlike `QTest.qWait`, this lets other threads run."""
    deadline, loop = time.monotonic() + PATIENCE, QEventLoop()
    timer = QTimer(interval=2)
    timer.timeout.connect(loop.quit)
    timer.start()
    try:
        while not (found := condition()):
            assert time.monotonic() < deadline, "It never happened."
            loop.exec()
    finally:
        timer.stop()
    return found


def result(future):
    until(future.done)
    return future.result()


def beside(function, *arguments, **options):
    """Call something that waits for the server, which in turn waits for the window."""
    with ThreadPoolExecutor(1) as thread:
        return result(thread.submit(function, *arguments, **options))


def click(app, within, name):
    """Click the button with this accessible name."""
    wait_for_guards(app)
    app.settle()
    app.click(
        next(b for b in within.findChildren(QPushButton) if b.accessibleName() == name and b.isVisible())
    )


def press(app, keys):
    """Press keys as a facilitator does who has seen what the phones did."""
    wait_for_guards(app)
    app.press(keys)


def wait_for_guards(app):
    until(lambda: not any(guard.raised for guard in app.window.findChildren(KeyGuard)))
