"""The rounded panel that every dock is drawn as."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget

from ..widgets.keys import KeyFilter
from ..widgets.paint import draw_box
from ..widgets.theme import colours, px
from .host import PlayHost


class Dock(QDockWidget):
    def __init__(self, host: PlayHost, name: str) -> None:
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

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.edge or ("line" if self.isFloating() else "")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            radius = 0 if self.isFloating() else px(8)
            draw_box(
                painter, QRectF(self.rect()), radius, colours().panel, edge and getattr(colours(), edge), 1.2
            )
