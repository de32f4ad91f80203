"""Has a screen reader say something, without moving the keyboard."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, text: str, urgent: bool = False) -> None:
    """Say `text` once the reader has finished or, if it is `urgent`, at once."""
    if text and listening():
        event, politeness = QAccessibleAnnouncementEvent(source, text), QAccessible.AnnouncementPoliteness
        event.setPoliteness(politeness.Assertive if urgent else politeness.Polite)
        QAccessible.updateAccessibility(event)
