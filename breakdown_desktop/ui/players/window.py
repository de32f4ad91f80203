"""The players' window. It takes no moves, and draws nothing but a `PlayersView`."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
)

from ...campaign.public import public_view
from ...views.players import PlayersView, players_view
from ..shell.commands import sequences_for
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets.qr_code import QrCode
from ..widgets.theme import look
from .art import draw_invitation, draw_pause, draw_picture

_OPENING_MS = 1500


class PlayersWindow(LiveView):
    """It has no parent, so that minimising the laptop's window leaves it up."""

    fill_wanted = Signal(bool)

    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self.picture: PlayersView | None = None
        """None during a pause."""
        self.code: QrCode = ()
        self._opening = QTimer(self, singleShot=True, interval=_OPENING_MS)
        """It runs while the window is opening on a display away from the table."""
        self.setWindowTitle("Players’ screen")
        self.setAccessibleName("Players’ screen")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(320, 180)
        host.modes.paused_changed.connect(self.refresh_if_shown)
        host.modes.shown_changed.connect(self.refresh_if_shown)
        host.phones.follow_invitation(self.refresh_if_shown)
        look.changed.connect(self.update)

    def refresh(self) -> None:
        modes = self._host.modes
        shown = None if modes.paused else players_view(public_view(self._host.campaign), modes.shown)
        if (shown, code := self._host.phones.invitation) != (self.picture, self.code):
            self.picture, self.code = shown, code
            self.setAccessibleDescription(shown.in_words if shown else "Paused")
            self.update()

    def fill(self, screen: QScreen) -> None:
        # A window that is already full screen stays on its old display.
        self.hide()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setCursor(Qt.CursorShape.BlankCursor)
        # `showFullScreen` would take the keyboard from the table.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._opening.stop() if screen is self._host.widget.screen() else self._opening.start()
        self.show()

    def float_on(self, screen: QScreen) -> None:
        room = screen.availableGeometry()
        box = QRect(0, 0, room.width() * 2 // 3, min(room.width() * 3 // 8, room.height() * 4 // 5))
        box.moveCenter(room.center())
        self.unsetCursor()
        self.showNormal()
        self.setGeometry(box)
        self.raise_()

    def changeEvent(self, event: QEvent) -> None:
        # Wayland has no way to show a window without the keyboard, so give it back.
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self._opening.isActive()
        ):
            self._opening.stop()
            self._host.widget.activateWindow()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture:
                rest = draw_invitation(painter, QRectF(self.rect()), self.code)
                draw_picture(painter, rest, self.picture)
            else:
                draw_pause(painter, QRectF(self.rect()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fill_wanted.emit(not self.isFullScreen())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._host.commands.run("players_display")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass on the keys of the pause and the stage, which work in either window."""
        pressed = QKeySequence(event.keyCombination())
        if pressed in sequences_for("F11") or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.fill_wanted.emit(not self.isFullScreen())
            return
        for command in ("pause", "players", "players_display"):
            if pressed in self._host.commands[command].sequences and not event.isAutoRepeat():
                self._host.commands.run(command)
                return
        self._host.offer_key(event)
