"""Where the table's docks stand and how large they are, by default and as the facilitator left them."""

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow

from ..widgets.basics import settle_layouts
from ..widgets.screens import keep_on_screen
from ..widgets.theme import look, px
from .host import PlayHost
from .sheet_dock import SheetDock
from .side_dock import SideDock
from .tray import TRAY_HEIGHT, Tray

_TOP = Qt.DockWidgetArea.TopDockWidgetArea
_SIDES = (Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea)
_GUTTER = 6
_STAGE_WIDTH, _STAGE_HEIGHT, _SIDE_WIDTH, _LEAST_SIDE_WIDTH = 900, 330, 394, 350
_FOLDS_BELOW = 1000
"""On a narrower table, the side panel is folded away until it is called for."""
_EVEN_WITHIN = 24
"""Sheets that differ in width by less than this were not sized by hand."""


class Arrangement(QMainWindow):
    def __init__(self, host: PlayHost) -> None:
        super().__init__()
        self._host = host
        self._placed = False
        self._shares = (0, 0)
        """What `_usual_shares` gave for the last size."""
        self._saved: tuple[tuple[int, int], QByteArray] | None = None
        """A remembered layout, while it waits for the window to reach the size that it was made at."""
        self._put_away: list[QDockWidget] = []
        self.sheets: dict[str, SheetDock] = {}
        self.setWindowFlags(Qt.WindowType.Widget)
        # No tabs, since a tab would hide somebody's sheet.
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self.side = SideDock(host)
        self.tray = Tray(host)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.side)
        self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.tray)
        host.modes.paused_changed.connect(self.show_floating)
        host.live.closing.connect(self.remember_layout)
        for returned in (self.side.topLevelChanged, self.side.called_out):
            returned.connect(self._widen_side, Qt.ConnectionType.QueuedConnection)

    def reset_layout(self) -> None:
        self._saved = None
        areas = {self.side: Qt.DockWidgetArea.RightDockWidgetArea} | dict.fromkeys(self.sheets.values(), _TOP)
        for dock in areas:
            dock.setFloating(False)
            self.removeDockWidget(dock)
        for dock, area in areas.items():
            self.addDockWidget(area, dock, Qt.Orientation.Horizontal)
            dock.show()
        self._share_out()

    def show_floating(self) -> None:
        """Show floating docks only with the table, so that they cover neither a pause nor a page."""
        if self._host.at_table and not self._host.modes.paused:
            self._bring_back()
        else:
            self._put_floating_away()

    def _put_floating_away(self) -> None:
        for dock in (self.side, *self.sheets.values()):
            if dock.isFloating() and not dock.isHidden():
                self._put_away.append(dock)
                dock.hide()

    def _bring_back(self) -> None:
        for dock in (self.side, *self.sheets.values()):
            if dock in self._put_away:
                dock.show()
        self._put_away.clear()

    def remember_layout(self) -> None:
        if self._placed:
            self._bring_back()
            state = self.saveState().toBase64().toStdString()
            self._host.preferences.set(
                self._layout_key, [self._layout_for, self.width(), self.height(), state]
            )

    def showEvent(self, event: QShowEvent) -> None:
        if self._placed:
            return
        self._placed = True
        self._share_out()
        made_for, width, height, state = self._host.preferences.get(
            self._layout_key, tuple[str, int, int, str], ("", 0, 0, "")
        )
        if made_for == self._layout_for:
            self._saved = (width, height), QByteArray.fromBase64(state.encode("ascii", "ignore"))
            self._restore()
        settle_layouts()

    def _restore(self) -> None:
        assert self._saved
        size, state = self._saved
        if size == self.size().toTuple():
            self._saved = None
        self._bring_back()
        self.restoreState(state)
        if difference := abs(size[0] - self.width()):
            # Qt has given the whole difference to one sheet.
            settle_layouts()
            self._spread_as_they_were(_EVEN_WITHIN + difference)
        for dock in self.findChildren(QDockWidget):
            if dock.isFloating():
                keep_on_screen(dock)
        # Shown ahead of the window, they would stay behind it.
        self._put_floating_away()
        QTimer.singleShot(0, self, self.show_floating)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out a change of size. Qt would take it all from the stage and the last sheet."""
        super().resizeEvent(event)
        if not self._placed:
            return
        if self._saved and self._saved[0] == self.size().toTuple():
            self._shares = self._usual_shares()
            self._restore()
        elif self._usual_shares() != self._shares:
            self._share_out()
        elif 0 < event.oldSize().width() != self.width():
            self._spread_as_they_were(_EVEN_WITHIN)

    @property
    def _layout_key(self) -> str:
        return f"layout of {self._host.campaign.id}"

    @property
    def _layout_for(self) -> str:
        """Name the sheets and the text size, as a layout suits only those that it was made for."""
        return " ".join((str(look.scale), *self.sheets))

    def _line_up(self) -> None:
        """Dock the sheets in order, except those that the facilitator has put elsewhere."""
        for dock in self.sheets.values():
            if dock.parent() is not self or dock in self._top_row():
                self.addDockWidget(_TOP, dock, Qt.Orientation.Horizontal)
                dock.show()
        self._share_out()

    def _top_row(self) -> list[QDockWidget]:
        docked = (dock for dock in self.sheets.values() if dock.parent() is self and not dock.isFloating())
        return [dock for dock in docked if self.dockWidgetArea(dock) == _TOP]

    def _share_out(self) -> None:
        if not self._placed:
            return
        self.side.set_folding(self.width() < px(_FOLDS_BELOW))
        self.tray.set_slim(self._is_short())
        width, height = self._shares = self._usual_shares()
        self.resizeDocks([self.side], [width], Qt.Orientation.Horizontal)
        if docks := self._top_row():
            self._spread(docks, [1] * len(docks))
            self.resizeDocks(docks, [height] * len(docks), Qt.Orientation.Vertical)

    def _usual_shares(self) -> tuple[int, int]:
        """Return the side panel's width and the sheets' height that leave the stage its room."""
        least = min(px(_LEAST_SIDE_WIDTH), self.width() * 2 // 5)
        width = min(px(_SIDE_WIDTH), max(least, self.width() - px(_STAGE_WIDTH)))
        sheet = next(iter(self.sheets.values()), None)
        if sheet is None:
            return width, 0
        title, body = sheet.title.sizeHint().height(), sheet.body
        spare = self.height() - px(TRAY_HEIGHT + _STAGE_HEIGHT) - title
        fitting = (height for height in (body.sizeHint().height(), body.dense_height) if height <= spare)
        return width, title + next(fitting, body.minimumSizeHint().height())

    def _is_short(self) -> bool:
        return self.height() < px(TRAY_HEIGHT + _STAGE_HEIGHT + 110)

    def _widen_side(self) -> None:
        """Widen the side panel, which Qt brings back at its least width."""
        beside = self.dockWidgetArea(self.side) in _SIDES and not self.side.isFloating()
        if beside and self.side.width() < self._shares[0]:
            self.resizeDocks([self.side], [self._shares[0]], Qt.Orientation.Horizontal)

    def _spread_as_they_were(self, even_within: int) -> None:
        if docks := self._top_row():
            widths = [dock.width() for dock in docks]
            self._spread(docks, [1] * len(docks) if max(widths) - min(widths) < even_within else widths)

    def _spread(self, docks: list[QDockWidget], shares: list[int]) -> None:
        room = self.width() - _GUTTER * (len(docks) - 1)
        self.resizeDocks(docks, [room * share // sum(shares) for share in shares], Qt.Orientation.Horizontal)
