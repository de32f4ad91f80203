"""Game words say what they mean, on a click or a long hover."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolTip, QWidget

from ...reference.glossary import Term, terms_in
from .basics import LabelRole, set_up_label
from .theme import px

GAME = "game"
"""The property that names the game, on a widget whose descendants use its words."""
_MOST = 3


class Explains:
    """Mix it into a widget, ahead of its Qt class."""

    def words_at(self, point: QPointF, clicked: bool) -> str:
        """Return the text whose game words a click, or else a hover, explains."""
        raise NotImplementedError

    def enterEvent(self, event: QEnterEvent) -> None:
        # Only under the pointer: a filter on every such widget would bring each paint through Python.
        assert isinstance(self, QWidget)
        _Explainer(self, self.words_at)


class ExplainedLabel(Explains, QLabel):
    def __init__(self, text: str = "", role: LabelRole = "", wrap: bool = False) -> None:
        super().__init__()
        set_up_label(self, text, role, wrap)

    def words_at(self, point: QPointF, clicked: bool) -> str:
        return self.text()


class _Explainer(QObject):
    def __init__(self, widget: QWidget, words_at: Callable[[QPointF, bool], str]) -> None:
        super().__init__(widget)
        self._widget, self._words_at = widget, words_at
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            return self._show(QPointF(event.pos()), False)
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            if event.button() == Qt.MouseButton.LeftButton:
                # Releasing the button takes any tooltip away, so this one must come after.
                QTimer.singleShot(0, self, partial(self._show, event.position(), True))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.Enter):
            self._widget.removeEventFilter(self)
            self.deleteLater()
        return False

    def _show(self, point: QPointF, clicked: bool) -> bool:
        widget = self._widget
        found = terms(widget, self._words_at(point, clicked))[:_MOST]
        if found:
            told = "".join(f"<p><b>{escape(term.title)}</b><br>{escape(term.meaning)}</p>" for term in found)
            # A button's own tooltip names its key.
            own = widget.toolTip() if isinstance(widget, QAbstractButton) else ""
            text = f'<table width="{px(300)}"><tr><td>{own}{told}</td></tr></table>'
            QToolTip.showText(widget.mapToGlobal(point.toPoint()), text, widget)
        return bool(found)


def terms(widget: QWidget, text: str, place: int | None = None) -> list[Term]:
    """Return the game words in a text, or only the one that has its letter at `place`."""
    owner: QWidget | None = widget
    while owner and not owner.property(GAME):
        owner = owner.parentWidget()
    found = terms_in(owner.property(GAME), text) if owner else ()
    return list(dict.fromkeys(term for start, end, term in found if place is None or start <= place < end))
