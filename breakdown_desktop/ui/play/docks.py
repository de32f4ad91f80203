"""The rounded panel that every dock is drawn as."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget

from ..shell.host import Host
from ..widgets.keys import KeyFilter
from ..widgets.paint import draw_box
from ..widgets.theme import colours, px


class _SystemMove(QObject):
    """Has Wayland move a floating dock by its title. Qt's own drag moves it only on the newest desktops."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        self._dock = dock
        self._pressed = False
        """False during the drag that floats the dock, which stays Qt's."""

    def switch(self, on: bool) -> None:
        title, self._pressed = self._dock.titleBarWidget(), False
        if on and QGuiApplication.platformName().startswith("wayland"):
            title.installEventFilter(self)
        else:
            title.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.buttons() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseMove and self._pressed:
            self._pressed = False
            return self._dock.windowHandle().startSystemMove()
        # Keep the press from starting Qt's drag. A double click still docks it.
        self._pressed = event.type() == QEvent.Type.MouseButtonPress
        return self._pressed


class Dock(QDockWidget):
    def __init__(self, host: Host, name: str) -> None:
        super().__init__()
        self.host = host
        self.edge = ""
        """Which of the theme's colours outlines it, if any."""
        self.setObjectName(name)
        self.setFeatures(
            self.DockWidgetFeature.DockWidgetMovable | self.DockWidgetFeature.DockWidgetFloatable
        )
        # Keys do not travel out of a floating dock by themselves.
        self.topLevelChanged.connect(KeyFilter(self, host.offer_key).switch)
        self.topLevelChanged.connect(_SystemMove(self).switch)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.edge or ("line" if self.isFloating() else "")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            radius = 0 if self.isFloating() else px(8)
            draw_box(
                painter, QRectF(self.rect()), radius, colours().panel, edge and getattr(colours(), edge), 1.2
            )
