"""Keeps windows where they can be seen."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget


def keep_on_screen(window: QWidget) -> None:
    """Bring a window back if too little of its top edge is on any screen to take hold of."""
    frame = window.frameGeometry()
    handle = QRect(frame.x(), frame.y(), frame.width(), 30)
    seen = (screen.geometry().intersected(handle) for screen in QGuiApplication.screens())
    if not any(part.width() >= min(80, frame.width()) and part.height() >= 15 for part in seen):
        room = QGuiApplication.primaryScreen().availableGeometry()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())


def gather_windows() -> None:
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and not window.isFullScreen():
            keep_on_screen(window)


def fit(window: QWidget, width: int, height: int) -> None:
    """Resize a window as near to this size as the screen allows."""
    room = window.screen().availableGeometry()
    window.resize(min(width, room.width() - 16), min(height, room.height() - 48))
