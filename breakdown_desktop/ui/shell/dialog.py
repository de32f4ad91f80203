"""A window beside the table that never blocks play, and explains refusals in place."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QPushButton

from ...rules import words
from ...rules.model import Refused, refusing
from ..widgets.basics import announce, column, container, fit, label, row, scrolling
from ..widgets.drafts import accept_drafts, set_scope
from ..widgets.keys import on_ctrl_enter
from ..widgets.tab_order import step_focus
from ..widgets.theme import px
from .host import Host


class SideDialog(QDialog):
    def __init__(self, host: Host, title: str = "") -> None:
        super().__init__(host.widget)
        self.host = host
        self.problem = label(role="error", wrap=True)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.addActions(host.commands.actions("pause", "hide", "undo", "redo"))
        set_scope(self, type(self).__name__)
        self._put_away = False
        host.live.closing.connect(self.close)
        host.modes.paused_changed.connect(self._follow_pause)

    @classmethod
    def open_for(cls, host: Host) -> Self:
        """Bring up the one that is open, or else a new one."""
        dialog = next((other for other in host.widget.findChildren(cls) if other.isVisible()), None) or cls(
            host
        )
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog

    def _follow_pause(self, paused: bool) -> None:
        if paused:
            self._put_away = self.isVisible()
            self.hide()
            self.host.widget.activateWindow()
        elif self._put_away:
            self.show()

    def arrange(self, body: QLayout, buttons: tuple[QPushButton, ...], width: int, height: int) -> None:
        on_ctrl_enter(self, buttons[-1].click)
        foot = row(self.problem, *buttons)
        foot.setStretch(0, 1)
        self.setLayout(column(scrolling(container(body)), foot, margin=16, gap=10))
        fit(self, px(width), px(height))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def finish(self) -> None:
        """Close the dialog, now that what was typed in it has been stored."""
        accept_drafts(self)
        self.close()

    def complain(self, text: str) -> None:
        if text:
            announce(self, text, urgent=True)
        self.problem.setText(words.isolated_runs(text))

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            with refusing():
                action()
        except Refused as refusal:
            self.complain(str(refusal))
        else:
            self.problem.clear()
            return True
        return False
