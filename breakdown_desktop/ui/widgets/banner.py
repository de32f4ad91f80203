"""Notices that stay until their cause has gone. Each has a line of its own under the page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from .announcing import announce
from .basics import button, column, frame, label, named, row

NoticeAction = tuple[str, Callable[[], object]]


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, str] = {}
        self._shown: dict[str, tuple[QFrame, list[str]]] = {}
        self._layout = column(gap=4)
        self._layout.setContentsMargins(8, 0, 8, 6)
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
        buttons = [button(*action) for action in actions]
        if closable:
            buttons.append(button("Dismiss", partial(self.drop, key), "quiet"))
        for made in buttons:
            # A click leaves the keyboard where it was.
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setAutoDefault(True)
        line = row(8, label(text, wrap=True), *buttons, gap=6, margin=3)
        line.setStretch(1, 1)
        notice = named(frame("notice", line), text)
        self._layout.addWidget(notice)
        self.notices[key], self._shown[key] = text, (notice, names)
        self.show()
        announce(self, text, urgent=True)

    def show_offer(self, key: str, text: str, action: NoticeAction) -> None:
        """Show a notice that reports no trouble, and so may be dismissed."""
        self.show_notice(key, text, [action], closable=True)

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
