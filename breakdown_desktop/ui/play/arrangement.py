"""Where the table's docks stand and how large they are, by default and as the facilitator left them."""

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow

from ..shell.host import Host
from ..widgets.basics import keep_on_screen, settle_layouts
from ..widgets.theme import look, px
from .docks import SideDock
from .sheet_dock import SheetDock
from .tray import Tray

_Area = Qt.DockWidgetArea
_LEFT, _RIGHT = _Area.LeftDockWidgetArea, _Area.RightDockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_GUTTER = 6
_SHEET_WIDTH, _LEAST_SHEET_WIDTH, _SIDE_WIDTH = 300, 210, 320
_FOLDS_BELOW = 1180
"""On a narrower table, the side panel is folded away until it is called for."""


class Arrangement(QMainWindow):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._placed = False
        self._widths = (0, 0)
        """What `_usual_widths` gave for the last size."""
        self._saved: tuple[tuple[int, int], QByteArray] | None = None
        """A remembered layout, while it waits for the window to reach the size that it was made at."""
        self._put_away: list[QDockWidget] = []
        self.sheets: dict[str, SheetDock] = {}
        self.setWindowFlags(Qt.WindowType.Widget)
        # No tabs, since a tab would hide somebody's sheet.
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self.side = SideDock(host)
        self.tray = Tray(host)
        self.addDockWidget(_RIGHT, self.side)
        self.addDockWidget(_Area.BottomDockWidgetArea, self.tray)
        host.modes.paused_changed.connect(self.show_floating)
        host.live.closing.connect(self.remember_layout)
        for returned in (self.side.topLevelChanged, self.side.called_out):
            returned.connect(self._widen_side, Qt.ConnectionType.QueuedConnection)

    def reset_layout(self) -> None:
        self._saved = None
        areas = {self.side: _RIGHT} | dict.fromkeys(self.sheets.values(), _LEFT)
        for dock in areas:
            dock.setFloating(False)
            self.removeDockWidget(dock)
        for dock, area in areas.items():
            self.addDockWidget(area, dock, _DOWN)
            dock.show()
        self.side.setHidden(self.side.folding)
        self._share_out()

    def float_sheet(self, dock: SheetDock) -> None:
        """Float a sheet clear of the column, where it would hide another. Or dock it again."""
        dock.setFloating(not dock.isFloating())
        if dock.isFloating():
            dock.move(dock.x() + dock.width() + px(24), dock.y())
            keep_on_screen(dock)
        self._share_height()

    def show_floating(self) -> None:
        """Show floating docks only with the table, so that they cover neither a pause nor a page."""
        if self._host.at_table and not self._host.modes.paused:
            self._bring_back()
        else:
            self._put_floating_away()

    def remember_layout(self) -> None:
        if self._placed:
            self._bring_back()
            state = self.saveState().toBase64().toStdString()
            made_for = " ".join((self._style, *self.sheets))
            self._host.preferences.set(self._layout_key, [made_for, self.width(), self.height(), state])

    def showEvent(self, event: QShowEvent) -> None:
        if self._placed:
            return
        self._placed = True
        self._share_out()
        made_for, width, height, encoded = self._host.preferences.get(
            self._layout_key, tuple[str, int, int, str], ("", 0, 0, "")
        )
        style, *sheets = made_for.split(" ")
        if sheets == list(self.sheets):
            state = QByteArray.fromBase64(encoded.encode("ascii", "ignore"))
            self._restore(state)
            if style.isdigit():
                # Earlier releases lined the sheets up along the top, without being asked to.
                self._line_up(_Area.TopDockWidgetArea)
            elif (style, width, height) != (self._style, self.width(), self.height()):
                self._saved = ((width, height), state) if style == self._style else None
                self._share_out()
            if style != self._style or width != self.width():
                self.side.setHidden(self.side.folding and not self.side.isFloating())
        settle_layouts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out a change of size. Qt would take it all from the stage and the last sheet."""
        super().resizeEvent(event)
        if not self._placed:
            return
        if self._saved and self._saved[0] == self.size().toTuple():
            state, self._saved = self._saved[1], None
            self._share_out()
            self._restore(state)
        elif self._usual_widths() != self._widths or self._is_narrow() != self.side.folding:
            self._share_out()
        elif event.oldSize().height() != self.height():
            self._share_height()

    @property
    def _layout_key(self) -> str:
        return f"layout of {self._host.campaign.id}"

    @property
    def _style(self) -> str:
        """Name the text size, as a layout's sizes suit only the one that they were made for."""
        return f"{look.scale}%"

    def _restore(self, state: QByteArray) -> None:
        self._bring_back()
        self.restoreState(state)
        for dock in self.findChildren(QDockWidget):
            if dock.isFloating():
                keep_on_screen(dock)
        # Shown ahead of the window, they would stay behind it.
        self._put_floating_away()
        QTimer.singleShot(0, self, self.show_floating)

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

    def _line_up(self, area: Qt.DockWidgetArea = _LEFT) -> None:
        """Put new sheets and those of an area in the column, in order. The rest stay where they were put."""
        for dock in self.sheets.values():
            if dock.parent() is not self or dock in self._docked_in(area):
                self.addDockWidget(_LEFT, dock, _DOWN)
                dock.show()
        self._share_out()

    def _docked_in(self, area: Qt.DockWidgetArea) -> list[SheetDock]:
        docked = (dock for dock in self.sheets.values() if dock.parent() is self and not dock.isFloating())
        return [dock for dock in docked if self.dockWidgetArea(dock) == area]

    def _share_out(self) -> None:
        if self._placed:
            self.side.set_folding(self._is_narrow())
            sheet, side = self._widths = self._usual_widths()
            docks = self._docked_in(_LEFT)
            self.resizeDocks([self.side, *docks], [side, *[sheet] * len(docks)], _ACROSS)
            self._share_height()

    def _share_height(self) -> None:
        if docks := self._docked_in(_LEFT):
            height = (self.height() - self.tray.sizeHint().height()) // len(docks) - _GUTTER
            for dock in docks:
                dock.suit_height(height)
            self.resizeDocks(docks, [height] * len(docks), _DOWN)

    def _is_narrow(self) -> bool:
        return self.width() < px(_FOLDS_BELOW)

    def _usual_widths(self) -> tuple[int, int]:
        """Return the sheets' width and the side panel's, which leave the stage its room."""
        sheet = min(px(_SHEET_WIDTH), max(px(_LEAST_SHEET_WIDTH), self.width() // 4))
        return sheet, min(px(_SIDE_WIDTH), self.width() // 3)

    def _widen_side(self) -> None:
        """Widen the side panel, which Qt brings back at its least width."""
        beside = self.dockWidgetArea(self.side) in (_LEFT, _RIGHT) and not self.side.isFloating()
        if beside and self.side.width() < self._widths[1]:
            self.resizeDocks([self.side], [self._widths[1]], _ACROSS)
