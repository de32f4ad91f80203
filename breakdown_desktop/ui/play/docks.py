"""The rounded panel that every dock is drawn as."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget

from ..theme import colours, px
from ..widgets.keys import KEY_EVENTS
from ..widgets.paint import draw_box

if TYPE_CHECKING:
    from ..shell import Shell


class Dock(QDockWidget):
    def __init__(self, shell: "Shell", name: str) -> None:
        super().__init__()
        self.shell = shell
        self.edge = ""
        """Which of the theme's colours outlines it, if any."""
        self.setObjectName(name)
        self.setFeatures(
            self.DockWidgetFeature.DockWidgetMovable | self.DockWidgetFeature.DockWidgetFloatable
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.edge or ("line" if self.isFloating() else "")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            radius = 0 if self.isFloating() else px(8)
            draw_box(
                painter, QRectF(self.rect()), radius, colours().panel, edge and getattr(colours(), edge), 1.2
            )

    def event(self, event: QEvent) -> bool:
        """Keys do not travel out of a floating dock by themselves."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() in KEY_EVENTS
            and self.isFloating()
            and self.shell.offer_key(event)
        ):
            return True
        return super().event(event)
