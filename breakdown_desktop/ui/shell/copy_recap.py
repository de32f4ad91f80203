"""Puts a recap on the clipboard, whole or in parts that fit a chat."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...campaign.public import public_view
from ...rules import words
from ...views.recap import as_text, in_parts, recap
from ...views.recap.parts import Recap
from ..widgets.basics import button, column
from .host import Host


def copy_recap(host: Host, session: int) -> None:
    told = recap(public_view(host.campaign), session)
    QGuiApplication.clipboard().setText(as_text(told))
    long = "It is too long for one Discord message, so the Story page offers it in parts."
    host.say(
        words.sentences(f"Copied the recap of session {session}.", long if len(in_parts(told)) > 1 else "")
    )


class RecapParts(QWidget):
    """A button that copies a long recap's next part each time. It is hidden for a short one."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._parts: list[str] = []
        self._next = 0
        self.button = button("", self._copy)
        self.button.setToolTip("Each part fits one Discord message.")
        self.setLayout(column(self.button))
        self.hide()

    def show_recap(self, told: Recap | None) -> None:
        parts = in_parts(told) if told else []
        if parts != self._parts:
            self._parts, self._next = parts, 0
        self._relabel()

    def _relabel(self) -> None:
        self.button.setText(f"Copy part {self._next + 1} of {len(self._parts)}")
        self.button.setAccessibleName(self.button.text())
        self.setVisible(len(self._parts) > 1)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._parts[self._next])
        self._host.say(f"Copied part {self._next + 1} of {len(self._parts)}.")
        self._next = (self._next + 1) % len(self._parts)
        self._relabel()
