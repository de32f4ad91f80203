"""The window's notices: a banner that stays, and a line that passes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from .basics import announce, button, column, frame, label, named, row
from .keys import native_keys
from .paint import text_height
from .theme import SMALL, px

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


class Toast(QLabel):
    def __init__(self, page: QWidget, spare: QWidget | None = None) -> None:
        """It lies over `spare` if it fits there, and otherwise takes a line at the foot of the page."""
        super().__init__(page)
        self._page, self._spare = page, spare
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "toast")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        if spare:
            spare.installEventFilter(self)

    def eventFilter(self, spare: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible() and self.parent() is spare:
            self._place()
        return False

    def say(self, text: str) -> None:
        """Show a line, or with "" take it away."""
        if not text:
            self.hide()
            return
        self.setText(native_keys(text))
        self._place()
        announce(self, self.text())
        self._timer.start(3000 + 40 * len(text))

    def _place(self) -> None:
        spare, layout = self._spare, self._page.layout()
        assert layout
        if spare and text_height(self.text(), spare.width() - px(24), SMALL) <= spare.height() - 2:
            self.setParent(spare)
            self.setGeometry(spare.rect())
        elif layout.indexOf(self) < 0:
            layout.addWidget(self)
        self.show()
