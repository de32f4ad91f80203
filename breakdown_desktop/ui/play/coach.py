"""The line of advice above the table during a practice conflict."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ...campaign.model.campaign import Campaign
from ...rules.moves import Decision
from ...views.practice import Tip, arranged_dice, tip_for, with_advice
from ...views.stage.controller import StageController
from ...views.stage.prompt import Prompt
from ..shell.live import LiveTable
from ..widgets.basics import announce, button, column, row, set_role
from ..widgets.prose import Prose, caption, lines, span
from ..widgets.theme import BODY, colours, look, px


class Coach(QFrame):
    def __init__(
        self,
        live: LiveTable,
        controller: StageController,
        leave: Callable[[], object],
        begin_own: Callable[[], object],
    ) -> None:
        super().__init__()
        self._controller = controller
        self.tip = Tip("", "")
        self.advice = Prose()
        self.begin_own, self.leave = (
            button("Set up a campaign", begin_own),
            button("Leave the practice", leave),
        )
        for way_out in (self.begin_own, self.leave):
            way_out.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(column(self.advice, None, gap=0), 12, self.begin_own, self.leave)
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 5, 10, 3)
        self.setLayout(layout)
        self.setProperty("role", "notice")
        look.changed.connect(self._show)
        # A private note does not redraw the stage.
        live.changed.connect(self._follow)
        controller.coach(self._advise, arranged_dice)

    def _advise(self, prompt: Prompt, decision: Decision[Campaign] | None) -> Prompt:
        tip = tip_for(self._controller.campaign, prompt, decision)
        if tip != self.tip:
            self.tip = tip
            self._show()
            announce(self, tip.text)
        return with_advice(prompt, tip)

    def _follow(self) -> None:
        self._advise(self._controller.view.prompt, self._controller.view.decision)

    def _show(self) -> None:
        heading = caption("Practice · the dice are arranged, and nothing is saved", colours().warning)
        self.advice.show_html(lines(heading, span(self.tip.text, size=BODY + 1)))
        self.begin_own.setVisible(self.tip.step in ("note", "done"))
        set_role(self.begin_own, "primary" if self.tip.step == "done" else "")
        # Room for two lines, so that the table stays still from step to step.
        self.setMinimumHeight(px(70))
