"""Stops keys and clicks that were already on their way when a phone changed what they would do."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from ..widgets.keys import KEY_EVENTS, typed_text

GUARD_MS = 800
BURST_MS = 500
"""Keys closer together than this are one burst, such as a row of faces, and are stopped together."""
SENTENCE_MS = 2000
"""The same after a letter, as a writer stops to think."""

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class KeyGuard(QObject):
    """It watches only the widgets that matter. A filter on the whole app would slow every paint."""

    stopped = Signal(str)
    """Carries what the key would have typed, if anything."""

    def __init__(self, parent: QObject, stops: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(parent)
        self._stops = stops
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._lower)
        self._filter: _Filter | None = None
        self._buttons: Sequence[QWidget] = ()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch_keyboard)

    @property
    def raised(self) -> bool:
        return self._filter is not None

    def raise_over(self, buttons: Sequence[QWidget]) -> None:
        self._lower()
        self._filter, self._buttons = _Filter(self, self._stop), buttons
        for button in buttons:
            button.installEventFilter(self._filter)
        self._watch_keyboard()
        self._timer.start(GUARD_MS)

    def _watch_keyboard(self) -> None:
        widget = QApplication.focusWidget() or QApplication.activeWindow()
        # A dialog's keys never reach the stage.
        if self._filter and widget and not widget.window().inherits("QDialog"):
            widget.installEventFilter(self._filter)

    def _stop(self, watched: QObject, event: QEvent) -> bool:
        key = isinstance(event, QKeyEvent) and event.type() in KEY_EVENTS and self._stops(event)
        if not self.raised or not (key or (event.type() in _CLICKS and watched in self._buttons)):
            return False
        event.accept()
        if event.type() != QEvent.Type.ShortcutOverride:
            text = typed_text(event) if isinstance(event, QKeyEvent) else ""
            self._timer.start(max(SENTENCE_MS if text.isalpha() else BURST_MS, self._timer.remainingTime()))
            self.stopped.emit(text)
        return True

    def _lower(self) -> None:
        if self._filter:
            self._filter.deleteLater()
            self._filter = None


class _Filter(QObject):
    """Deleting it takes it off every widget that it was put on."""

    def __init__(self, parent: QObject, stop: Callable[[QObject, QEvent], bool]) -> None:
        super().__init__(parent)
        self._stop = stop

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return self._stop(watched, event)
