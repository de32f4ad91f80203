"""Game words say what they mean, on a click or a long hover."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from ...reference.glossary import Term, terms_in
from .theme import px

GAME = "game"
"""The property that names the game, on a widget whose descendants use its words."""
_MOST = 3


def explain(widget: QWidget, text_at: Callable[[QPointF], str], on_click: bool = True) -> None:
    """Explain the game words in the text that `text_at` finds at a point of the widget."""
    widget.installEventFilter(_Explainer(widget, text_at, on_click))


def explaining(label: QLabel) -> QLabel:
    explain(label, lambda _: label.text())
    return label


def terms(widget: QWidget, text: str, place: int | None = None) -> list[Term]:
    """Return the game words in a text, or only the one that has its letter at `place`."""
    owner: QWidget | None = widget
    while owner and not owner.property(GAME):
        owner = owner.parentWidget()
    found = terms_in(owner.property(GAME), text) if owner else ()
    return list(dict.fromkeys(term for start, end, term in found if place is None or start <= place < end))


class _Explainer(QObject):
    def __init__(self, widget: QWidget, text_at: Callable[[QPointF], str], on_click: bool) -> None:
        super().__init__(widget)
        self._widget, self._text_at, self._on_click = widget, text_at, on_click

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            return self._show(QPointF(event.pos()))
        if self._on_click and event.type() == QEvent.Type.MouseButtonRelease:
            assert isinstance(event, QMouseEvent)
            if event.button() == Qt.MouseButton.LeftButton:
                # Releasing the button takes any tooltip away, so this one must come after.
                QTimer.singleShot(0, self, partial(self._show, event.position()))
        return False

    def _show(self, point: QPointF) -> bool:
        widget = self._widget
        found = terms(widget, self._text_at(point))[:_MOST]
        if found:
            told = "".join(f"<p><b>{escape(term.title)}</b><br>{escape(term.meaning)}</p>" for term in found)
            # A button's own tooltip names its key.
            own = "" if self._on_click else widget.toolTip()
            text = f'<table width="{px(300)}"><tr><td>{own}{told}</td></tr></table>'
            QToolTip.showText(widget.mapToGlobal(point.toPoint()), text, widget)
        return bool(found)
