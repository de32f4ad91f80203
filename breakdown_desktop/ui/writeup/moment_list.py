"""A game session's moments in a scrolling column. Only those near the view are built."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from ...views.journal.moments import JournalMoment
from ..shell.moment_card import MomentCard, shape_of
from ..widgets.basics import column, settle_layouts
from ..widgets.theme import px

_AHEAD = 160
"""How far past the view cards are built, so that Tab always has one to go to."""


class _Slot(QWidget):
    """Keeps a moment's place, at about its height, until its card is built."""

    def __init__(self, moment: JournalMoment) -> None:
        super().__init__()
        self.moment = moment
        self.card: MomentCard | None = None

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self.card else QSize(0, px(50 + 30 * len(self.moment.passages)))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() if self.card else self.sizeHint()


class MomentList(QScrollArea):
    _changed = Signal()

    def __init__(self, build: Callable[[JournalMoment], MomentCard], foot: QWidget) -> None:
        super().__init__()
        self._build = build
        self._slots: dict[object, _Slot] = {}
        self._column = column(gap=7)
        content = QWidget()
        content.setLayout(column(self._column, foot, None, gap=7))
        content.setContentsMargins(0, 0, 4, 0)
        self.setViewport(QWidget())
        self.setWidgetResizable(True)
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Always there, so that its coming does not wrap every field anew.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        content.setAutoFillBackground(False)
        for signal in (self.verticalScrollBar().valueChanged, self._changed):
            signal.connect(self._build_near_view, Qt.ConnectionType.QueuedConnection)

    @property
    def cards(self) -> list[MomentCard]:
        """Return the cards that have been built."""
        return [slot.card for slot in self._slots.values() if slot.card]

    def show_moments(self, moments: Sequence[JournalMoment]) -> None:
        """Keep each card, with its caret, for as long as its moment lasts."""
        old, shaped = self._slots, {shape_of(moment): moment for moment in moments}
        if list(shaped) != list(old):
            self._slots = {shape: old.get(shape) or _Slot(moment) for shape, moment in shaped.items()}
            while self._column.takeAt(0) is not None:
                pass
            for shape in old.keys() - shaped.keys():
                self._drop(old[shape])
            for slot in self._slots.values():
                self._column.addWidget(slot)
                slot.show()
            self._changed.emit()
        for shape, moment in shaped.items():
            slot = self._slots[shape]
            if slot.card and slot.moment != moment:
                slot.card.show_moment(moment)
            slot.moment = moment

    def reveal(self, entry_id: str) -> MomentCard | None:
        """Build the card that covers an entry, and bring it into view."""
        slot = next((slot for slot in self._slots.values() if entry_id in slot.moment.ids), None)
        if slot is None:
            return None
        self._fill(slot)
        while True:
            settle_layouts()
            self.ensureWidgetVisible(slot, 0, px(90))
            if not self._fill_next():
                return slot.card

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._changed.emit()

    def _build_near_view(self) -> None:
        settle_layouts()
        while self.isVisible() and self._fill_next():
            settle_layouts()

    def _fill_next(self) -> bool:
        """Build the first card that is missing near the view. Return whether there was one."""
        top = self.verticalScrollBar().value() - px(_AHEAD)
        bottom = top + self.height() + 2 * px(_AHEAD)
        for slot in self._slots.values():
            if not slot.card and slot.geometry().bottom() >= top and slot.y() <= bottom:
                self._fill(slot)
                return True
        return False

    def _fill(self, slot: _Slot) -> None:
        if not slot.card:
            slot.card = self._build(slot.moment)
            slot.setLayout(column(slot.card))
            slot.card.show()
            slot.updateGeometry()

    def _drop(self, slot: _Slot) -> None:
        if slot.card:
            slot.card.keep_as_drafts()
        if (focused := QApplication.focusWidget()) and slot.isAncestorOf(focused):
            self.setFocus()
        slot.hide()
        slot.deleteLater()
