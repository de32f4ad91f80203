"""What stands round every step of set-up: the steps, a heading, and the ways on and back."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QWidget

from ...rules import words
from ..widgets.announcing import announce
from ..widgets.basics import Item, button, column, container, frame, label, row
from ..widgets.explaining import explaining
from ..widgets.fields import ENTER
from ..widgets.keys import native_keys, on_ctrl_enter
from ..widgets.stepper import Stepper
from ..widgets.theme import px


class StepFrame(QWidget):
    def __init__(
        self, leave: QPushButton, go_on: Callable[[], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__()
        self.stepper, self.stack = Stepper(), QStackedWidget()
        self.heading, self.about = label(role="title", wrap=True), explaining(label(role="muted", wrap=True))
        self.problem = label(role="error", wrap=True)
        self.leave, self.back, self.next = leave, button("Back", go_back), button("Next", go_on, "primary")
        self.next.setToolTip(native_keys("Ctrl+Enter"))
        on_ctrl_enter(self, go_on)
        foot = row(self.leave, 12, self.problem, self.back, self.next)
        foot.setStretchFactor(self.problem, 1)
        body = column(self.heading, self.about, 10, self.stack, frame("rule"), 2, foot, gap=6)
        body.setContentsMargins(20, 10, 20, 12)
        body.setStretchFactor(self.stack, 1)
        self.setLayout(column(frame("panel", column(self.stepper, body, gap=0))))

    def complain(self, text: str) -> None:
        if text:
            announce(self, text, urgent=True)
        self.problem.setText(words.isolated_runs(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.next).click()
        else:
            event.ignore()


def narrow(*items: Item) -> QHBoxLayout:
    """Make a column no wider than is easy to read."""
    content = container(column(*items, gap=6))
    content.setMaximumWidth(px(820))
    layout = row(content, None)
    layout.setStretch(0, 100)
    return layout
