"""A long page that builds only the rows that come into view, or that the keyboard reaches."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from ..widgets.basics import column, container, scrolling, settle_layouts
from ..widgets.tab_order import tab_stops
from ..widgets.theme import px
from .parts import K, Rows, W, when_focus_moves

T = TypeVar("T")

_SETTLING_MS = 400


class LazySlot(QWidget, Generic[W]):
    """Keeps a row's place on a `ScrollPage` until the row is needed."""

    def __init__(self, build: Callable[[], W], height: int) -> None:
        super().__init__()
        self._build, self._height = build, height
        self.built: W | None = None
        self.setAccessibleName("More of the page")
        self._show: Callable[[W], None] | None = None

    @property
    def content(self) -> W:
        if self.built is None:
            self.built = self._build()
            self.setAccessibleName("")
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setLayout(column(self.built))
            if self._show:
                self._show(self.built)
            self.built.show()
            self.updateGeometry()
        return self.built

    def show_with(self, show: Callable[[W], None], has_controls: bool) -> None:
        """Call `show` on the row now, or else once it is built."""
        self._show = show
        if self.built is not None:
            show(self.built)
        else:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_controls else Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(0, px(self._height)) if self.built is None else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self.built is None else super().minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.built is None:
            page = self.parentWidget()
            while page and not isinstance(page, ScrollPage):
                page = page.parentWidget()
            if isinstance(page, ScrollPage):
                page.gap_seen.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the keyboard on to the row's first control, or to its last if Tab is going backwards."""
        forward = event.reason() != Qt.FocusReason.BacktabFocusReason
        row = self.content
        settle_layouts()
        if stops := tab_stops(row):
            stops[0 if forward else -1].setFocus(event.reason())
        else:
            self.focusNextPrevChild(forward)


class LazyRows(Rows[K, LazySlot[W]], Generic[K, W, T]):
    """A row for each item. `height` is a guess, which stands until the row is built."""

    def __init__(
        self, build: Callable[[K], W], show: Callable[[W, T], None], height: int, gap: int = 8
    ) -> None:
        super().__init__(lambda key: LazySlot(partial(build, key), height), gap)
        self._show = show

    def show_items(self, items: Mapping[K, T], has_controls: Callable[[T], bool] = lambda _: True) -> None:
        for slot, item in zip(self.arrange(list(items)), items.values(), strict=True):
            slot.show_with(partial(self._show_item, item), has_controls(item))

    def row(self, key: K) -> W:
        return self.widgets[key].content

    def row_at(self, place: int | None) -> W | None:
        slots = list(self.widgets.values())
        return slots[place].content if place is not None and place < len(slots) else None

    def _show_item(self, item: T, row: W) -> None:
        self._show(row, item)


class ScrollPage(QWidget):
    """A scrolling column that can keep a place in view while the rows above it find their heights."""

    gap_seen = Signal()
    """A row that is not built yet has come into view."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._content = container(layout)
        self.area = scrolling(self._content)
        self._target: QWidget | None = None
        self._follows_focus = True
        self._settled = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self.area.verticalScrollBar().rangeChanged.connect(self._scroll)
        self.area.verticalScrollBar().actionTriggered.connect(self._let_go)
        self.gap_seen.connect(self._fill, Qt.ConnectionType.QueuedConnection)
        when_focus_moves(self._follow_focus)
        self.setLayout(column(self.area))

    def refresh(self) -> None:
        raise NotImplementedError

    def scroll_to(self, target: QWidget) -> None:
        self._target, self._follows_focus = target, False
        settle_layouts()
        self._settled.start()
        self._scroll()

    def showEvent(self, event: QShowEvent) -> None:
        """Fill the page ahead of its first paint, so that it does not flash empty."""
        self.gap_seen.emit()

    def _fill(self) -> None:
        bar = self.area.verticalScrollBar()
        settle_layouts()
        while slot := self._first_gap():
            scrolled, height = bar.value(), self._content.height()
            from_above = self._top_of(slot) < scrolled
            slot.content.show()
            settle_layouts()
            # A row that comes in from above grows upwards, so that what is being read stays still.
            if from_above:
                bar.setValue(scrolled + self._content.height() - height)
                self._scroll()

    def _first_gap(self) -> "LazySlot[Any] | None":
        unbuilt = (slot for slot in self._content.findChildren(LazySlot) if slot.built is None)
        return min((s for s in unbuilt if not s.visibleRegion().isEmpty()), key=self._top_of, default=None)

    def _top_of(self, widget: QWidget) -> int:
        return widget.mapTo(self._content, QPoint()).y()

    def _let_go(self) -> None:
        """Leave the page where its reader has scrolled it."""
        self._target, self._follows_focus = None, False

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._content.isAncestorOf(focused):
            self._follows_focus = True
            if self._target and not (isValid(self._target) and self._target.isAncestorOf(focused)):
                self._target = None

    def _scroll(self) -> None:
        target, focused = self._target, self._content.focusWidget()
        if self._settled.isActive() and target and isValid(target):
            self.area.verticalScrollBar().setValue(self._top_of(target) - px(6))
        elif self._follows_focus and focused and focused.hasFocus():
            self.area.ensureWidgetVisible(focused, 0, px(12))
