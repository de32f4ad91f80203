"""Notices that stay until their cause has gone. They float over the page, so that nothing on it moves."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from .announcing import announce
from .basics import button, column, container, label, row
from .theme import look, px

NoticeAction = tuple[str, Callable[[], object]]
_WIDTH = 380


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, str] = {}
        self._shown: dict[str, tuple[QFrame, list[str]]] = {}
        self._layout = column(gap=4)
        self._cards = container(self._layout)
        self._unfold = button("Show notices", partial(self._fold, False), "primary")
        self.setLayout(column(self._cards, self._unfold, gap=0))
        self.setContentsMargins(0, 0, 14, 0)
        self._fit()
        look.changed.connect(self._fit)
        self.hide()

    def float_over(self, page: QLayout) -> QGridLayout:
        """Lay the notices over a page, low on its right, where the table has only its side panel."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(container(page), 0, 0, 3, 2)
        grid.addWidget(self, 1, 1)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(0, 5)
        grid.setRowStretch(2, 2)
        return grid

    def show_notice(
        self, key: str, text: str, actions: Sequence[NoticeAction] = (), closable: bool = False
    ) -> None:
        """Show a notice, in place of any with the same key. One that cannot be closed can be folded away."""
        names = [name for name, _ in actions]
        if self.notices.get(key) == text and self._shown[key][1] == names:
            return
        self.drop(key)
        away: NoticeAction = (
            ("Dismiss", partial(self.drop, key)) if closable else ("Hide", partial(self._fold, True))
        )
        buttons = [button(*action) for action in (*actions, away)]
        notice = QFrame()
        notice.setProperty("role", "notice")
        notice.setAccessibleName(text)
        layout = column(label(text, wrap=True), margin=10)
        notice.setLayout(layout)
        self._layout.addWidget(notice)
        wide = sum(made.sizeHint().width() + 8 for made in buttons) > px(_WIDTH) - 40
        layout.addLayout(column(*buttons, gap=4) if wide else row(None, *buttons, gap=6))
        self.notices[key], self._shown[key] = text, (notice, names)
        self._fold(False)
        self.show()
        self.raise_()
        announce(self, text, urgent=True)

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

    def _fold(self, folded: bool) -> None:
        self._cards.setVisible(not folded)
        self._unfold.setVisible(folded)

    def _fit(self) -> None:
        self._cards.setFixedWidth(px(_WIDTH))
