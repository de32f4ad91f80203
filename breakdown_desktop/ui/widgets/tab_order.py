"""Tab order that follows what is on screen, for views whose widgets come and go."""

from collections.abc import Iterable, Iterator
from functools import cmp_to_key
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QWidget


def follow_reading_order(root: QWidget) -> None:
    follow(tab_stops(root))


def follow(widgets: Iterable[QWidget]) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    children = root.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    shown = [child for child in children if child.isVisible() and not child.isWindow()]
    for child in sorted(shown, key=cmp_to_key(_reading_order)):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None and child.isEnabled():
            yield child
        if not isinstance(child, QAbstractSpinBox | QComboBox):
            yield from tab_stops(child)


def _reading_order(first: QWidget, second: QWidget) -> int:
    a, b = first.geometry(), second.geometry()
    side_by_side = a.top() < b.bottom() and b.top() < a.bottom()
    return a.left() - b.left() if side_by_side else a.top() - b.top()
