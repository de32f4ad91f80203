"""Notices that stay until their cause has gone. They float over the page, so that nothing on it moves."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from .announcing import announce
from .basics import button, column, container, label, row
from .theme import look, px

NoticeAction = tuple[str, Callable[[], object]]
_WIDTH, _HIGH_WIDTH = 380, 560
"""Larger text widens a notice only as far as its buttons need."""
_LARGE_TEXT = 150
_READING_MS = 12_000


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, str] = {}
        self._shown: dict[str, tuple[QFrame, list[str]]] = {}
        self._layout = column(gap=4)
        self._cards = container(self._layout)
        self._unfold = button("Notices", partial(self._fold, False))
        self._grid, self._high = QGridLayout(), False
        self._offers: set[str] = set()
        self._reading = QTimer(self, singleShot=True, interval=_READING_MS)
        self._reading.timeout.connect(self._fold_offers)
        look.changed.connect(self._place)
        self.setLayout(column(self._cards, self._unfold, gap=0))
        self.setContentsMargins(0, 0, 14, 0)
        self.hide()

    def float_over(self, page: QLayout) -> QGridLayout:
        """Lay the notices over a page, low on its right, where the table has only its side panel."""
        grid = self._grid
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(container(page), 0, 0, 3, 2)
        grid.addWidget(self, 1, 1)
        grid.setColumnStretch(0, 1)
        grid.setRowMinimumHeight(0, 14)
        self._place()
        return grid

    def keep_high(self, high: bool) -> None:
        """Move the notices to the top, for a page whose only free corner is there, or back again."""
        self._high = high
        self._place()

    def _place(self) -> None:
        # The top has more width to spare than height.
        self._cards.setMinimumWidth(_HIGH_WIDTH if self._high else _WIDTH)
        # Very large text leaves no side panel, so the notices sink below the stage's answers.
        sunk = look.scale >= _LARGE_TEXT
        above, below = (0, 1) if self._high else (1, 0) if sunk else (5, 2)
        self._grid.setRowStretch(0, above)
        self._grid.setRowStretch(2, below)
        # Folded, they may stay for good, so they keep clear of the buttons at the foot of a page.
        self._grid.setRowMinimumHeight(2, px(80) if self._cards.isHidden() else 0)

    def show_notice(
        self, key: str, text: str, actions: Sequence[NoticeAction] = (), closable: bool = False
    ) -> None:
        """Show a notice, in place of any with the same key. One that cannot be closed can be folded away."""
        names = [name for name, _ in actions]
        if self.notices.get(key) == text and self._shown[key][1] == names:
            return
        self.drop(key)
        away: NoticeAction = (
            ("Dismiss", partial(self.drop, key)) if closable else ("Shrink notice", partial(self._fold, True))
        )
        buttons = [button(*action) for action in (*actions, away)]
        notice = QFrame()
        notice.setProperty("role", "notice")
        notice.setAccessibleName(text)
        words = label(text, wrap=True)
        policy = words.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        words.setSizePolicy(policy)
        layout = column(words, margin=10)
        notice.setLayout(layout)
        self._layout.addWidget(notice)
        wide = sum(made.sizeHint().width() + 8 for made in buttons) > px(self._cards.minimumWidth()) - 20
        layout.addLayout(column(*buttons, gap=4) if wide else row(None, *buttons, gap=6))
        self.notices[key], self._shown[key] = text, (notice, names)
        self._fold(False)
        self.show()
        self.raise_()
        announce(self, text, urgent=True)

    def show_offer(self, key: str, text: str, action: NoticeAction) -> None:
        """Show a notice that reports no trouble, and so folds away by itself."""
        self.show_notice(key, text, [action], closable=True)
        self._offers.add(key)

    def drop(self, key: str) -> None:
        if key in self.notices:
            del self.notices[key]
            notice = self._shown.pop(key)[0]
            self._offers.discard(key)
            self._reading.start()
            notice.hide()
            notice.deleteLater()
            self.setVisible(bool(self.notices))

    def drop_all(self) -> None:
        for key in list(self.notices):
            self.drop(key)

    def _fold_offers(self) -> None:
        focused = QApplication.focusWidget()
        if self.underMouse() or (focused and self._cards.isAncestorOf(focused)):
            self._reading.start()
        elif self._offers == self.notices.keys():
            self._fold(True)

    def _fold(self, folded: bool) -> None:
        self._cards.setVisible(not folded)
        self._unfold.setVisible(folded)
        self._place()
        if not folded:
            self._reading.start()
