"""Notices that stay until their cause has gone, and never stop play."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from .basics import button, column, label, row

NoticeAction = tuple[str, Callable[[], object]]


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, str] = {}
        self._shown: dict[str, tuple[QFrame, list[str]]] = {}
        self._layout = column(gap=4)
        self._layout.setContentsMargins(8, 2, 8, 4)
        self.setLayout(self._layout)
        self.hide()

    def show_notice(
        self, key: str, text: str, actions: Sequence[NoticeAction] = (), closable: bool = False
    ) -> None:
        """Show a notice, in place of any with the same key."""
        names = [name for name, _ in actions]
        if self.notices.get(key) == text and self._shown[key][1] == names:
            return
        self.drop(key)
        offered: list[NoticeAction] = (
            [*actions, ("Dismiss", partial(self.drop, key))] if closable else [*actions]
        )
        layout = row(label(text, wrap=True), *(button(*action) for action in offered), margin=6)
        layout.setContentsMargins(12, 6, 6, 6)
        layout.setStretch(0, 1)
        notice = QFrame()
        notice.setProperty("role", "notice")
        notice.setAccessibleName(text)
        notice.setLayout(layout)
        self.notices[key], self._shown[key] = text, (notice, names)
        self._layout.addWidget(notice)
        self.show()

    def drop(self, key: str) -> None:
        if key in self.notices:
            del self.notices[key]
            notice = self._shown.pop(key)[0]
            notice.hide()
            notice.deleteLater()
            self.setVisible(bool(self.notices))

    def drop_all(self) -> None:
        for key in list(self.notices):
            self.drop(key)
