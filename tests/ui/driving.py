"""Plays the real window with real key and mouse events, and counts the keys."""

from itertools import count

import PySide6
from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.ui.app.window import Window
from breakdown_desktop.ui.journal.panel import JournalPanel
from breakdown_desktop.ui.widgets.prose import Prose
from tests.files import write_campaign

# Qt 6.12 changed the kind of point that a drag enters at.
DRAG_POINT = QPointF(9, 9) if PySide6.__version_info__ >= (6, 12) else QPoint(9, 9)
_NAMES = {"Enter": "Return"}


class Driver:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.keys = 0
        self._window = None

    @property
    def window(self):
        """The app starts when it is first wanted, so a test that opens a campaign builds no welcome page."""
        if self._window is None:
            self.launch()
        return self._window

    def launch(self, file=None, demo=False):
        self.quit()
        self._window = Window(Preferences())
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 720)
        self.window.start(file, demo)
        self.window.show()
        self.activate(self.window)

    def quit(self):
        if self._window:
            assert self._window.close()
            self._window.deleteLater()
            self._window = None
            self.settle()

    def open(self, campaign):
        """Saves a campaign in the documents folder, and opens it."""
        paths = (self.folder / f"{number}.breakdown" for number in count())
        path = next(path for path in paths if not path.exists())
        write_campaign(path, campaign)
        if self._window is None:
            self.launch(path)
        assert self.window.campaigns.open(path)
        self.settle()
        self.keys = 0
        return path

    def scale_text(self, scale):
        """Fixes the text size, now or for when the app starts."""
        if self._window:
            self._window._choose_scale(scale)
        else:
            Preferences().set("text_scale", scale)

    def activate(self, window):
        # On a real desktop, a window that is still opening would take the keyboard back.
        deadline = QDeadlineTimer(5000)
        while any(other.isVisible() and not other.isExposed() for other in QApplication.topLevelWindows()):
            assert not deadline.hasExpired()
            self.settle()
        if QApplication.platformName() == "wayland" and QApplication.activeWindow():
            QTest.qWait(200)  # There a window counts as exposed before the desktop has shown it.
        self.settle()
        deadline = QDeadlineTimer(5000)
        # `qWaitForWindowActive` alone passes a dialog whose parent has the keyboard.
        while QApplication.activeWindow() is not window.window():
            assert not deadline.hasExpired()
            window.activateWindow()
            assert QTest.qWaitForWindowActive(window)
            self.settle()

    def settle(self):
        for _ in range(2):
            if QApplication.platformName() == "wayland":
                QApplication.sync()  # The desktop answers in its own time.
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def keyboard(self):
        """The widget that the next key goes to."""
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.window

    @property
    def focus(self):
        """The same, except that the stage stands for its writing line."""
        at_stage = self.window.view and self.keyboard is self.stage.line.edit
        return self.stage if at_stage else self.keyboard

    def press(self, keys):
        """Keys with spaces between, such as "Space 1 Enter Ctrl+Z". Each goes wherever the keyboard is."""
        for name in keys.split():
            combination = QKeySequence(_NAMES.get(name, name))[0]
            QTest.keyClick(self.keyboard, combination.key(), combination.keyboardModifiers())
            self.keys += 1
            self.settle()

    def write(self, text):
        """Prose, which is not counted."""
        self.type(text)
        self.settle()

    def type(self, text):
        """The same, with no time for the window to be drawn."""
        for letter in text:
            if letter == "\n":
                QTest.keyClick(self.keyboard, Qt.Key.Key_Return)
            elif letter.isascii():
                QTest.keyClick(self.keyboard, letter)
            else:
                self.send_text(letter)

    def send_text(self, text):
        """One press of a key that types all of this."""
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(self.keyboard, QKeyEvent(kind, 0, Qt.KeyboardModifier.NoModifier, text))

    def note(self, text):
        self.write(text + "\n")

    def send(self, text, place):
        """Types in the writing line, and clicks the public place with this label."""
        self.write(text)
        self.click(next(button for button in self.stage.line.places.buttons if button.spec.label == place))

    def enter_field(self, field_id):
        """Clicks one of the stage's public fields."""
        self.click(self.stage.field(field_id))

    def click(self, widget, at=None):
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
        self.settle()

    def answer(self, label):
        """Clicks the stage's button with this label."""
        self.click(next(button for button in self.stage.answers if button.spec.label == label))

    def menu(self, name, text):
        """Opens a menu, and clicks the item that starts with `text`."""
        bar, menu = self.window.menuBar(), self.window.commands.menu(name)
        self.click(bar, bar.actionGeometry(menu.menuAction()).center())
        action = next(action for action in menu.actions() if action.text().startswith(text))
        assert action.isEnabled()
        self.click(menu, menu.actionGeometry(action).center())

    def dialog(self, kind):
        """The open dialog of this class, with the keyboard."""
        found = next(dialog for dialog in self.window.findChildren(kind) if dialog.isVisible())
        self.activate(found)
        return found

    @property
    def shell(self):
        return self.window.view

    @property
    def view(self):
        return self.shell.table_view

    @property
    def stage(self):
        return self.view.stage

    @property
    def campaign(self):
        return self.shell.campaign

    @property
    def game(self):
        return self.campaign.game

    @property
    def question(self):
        return self.stage.prompt.prompt.question

    @property
    def why(self):
        return self.stage.prompt.why.text()

    @property
    def page_text(self):
        """All the running text that the stage shows."""
        return "\n".join(prose.text() for prose in self.stage.findChildren(Prose) if prose.isVisible())

    @property
    def answers(self):
        return [button.spec.label for button in self.stage.answers]

    @property
    def journal_panel(self):
        """The journal, turned to without moving the keyboard."""
        tabs = self.view.side.tabs
        tabs.setCurrentIndex([tabs.tabText(place) for place in range(tabs.count())].index("Journal"))
        self.settle()
        return self.view.findChild(JournalPanel)

    @property
    def journal(self):
        rows = self.journal_panel.list.rows
        return [(f"{row.text} " + "\n".join(filter(None, (row.story, row.detail)))).strip() for row in rows]

    @property
    def toast(self):
        return self.shell.toast.text() if self.shell.toast.isVisible() else ""
