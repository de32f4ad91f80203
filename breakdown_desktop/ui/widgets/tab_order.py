"""Tab order that follows the layout. Qt's own follows the order of creation, and our widgets come and go."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLayout,
    QMainWindow,
    QRadioButton,
    QWidget,
)


def step_focus(window: QWidget, forward: bool) -> bool:
    """Move the keyboard to the next control, as a window's `focusNextPrevChild`."""
    focused = QApplication.focusWidget()
    order = [widget for widget in _in_order(window) if widget is focused or _is_stop(widget)]
    if not order:
        return False
    place = order.index(focused) + (1 if forward else -1) if focused and focused in order else forward - 1
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    order[place % len(order)].setFocus(reason)
    return True


def tab_stops(window: QWidget) -> list[QWidget]:
    return [widget for widget in _in_order(window) if _is_stop(widget)]


def _is_stop(widget: QWidget) -> bool:
    # The arrows move within a group of radio buttons.
    if (
        isinstance(widget, QRadioButton)
        and (group := widget.group())
        and group.checkedButton() not in (None, widget)
    ):
        return False
    if not (widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus):
        return False
    # This is asked last. Before 6.12, asking a viewport makes PySide lose track of its scroll area.
    return isinstance(widget, QAbstractSpinBox | QComboBox) or widget.focusProxy() is None


def _in_order(parent: QWidget) -> Iterator[QWidget]:
    docks = isinstance(parent, QMainWindow)
    layout = None if docks else parent.layout()
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    laid_out = list(_laid_out(layout, children)) if layout else []
    # Docks are read a column at a time, and anything else a row at a time.
    loose = sorted(
        (child for child in children if child not in laid_out),
        key=lambda child: (child.x(), child.y()) if docks else (child.y(), child.x()),
    )
    for child in (*laid_out, *loose):
        if child.isVisible() and not child.isWindow():
            yield child
            if not isinstance(child, QAbstractSpinBox | QComboBox):
                yield from _in_order(child)


def _laid_out(layout: QLayout, children: list[QWidget]) -> Iterator[QWidget]:
    """List a layout's widgets. This uses `indexOf`, as the wrappers from `itemAt` outlive their items."""
    inner = layout.findChildren(QLayout, options=Qt.FindChildOption.FindDirectChildrenOnly)
    places: dict[int, QWidget | QLayout] = {layout.indexOf(child): child for child in children}
    places |= {layout.indexOf(nested): nested for nested in inner}
    for place, item in sorted(places.items()):
        if place >= 0:
            yield from _laid_out(item, children) if isinstance(item, QLayout) else (item,)
