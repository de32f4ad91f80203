"""Changing the house rules of a campaign under way."""

from ...campaign.story import joining
from ...rules import words
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house_changes import losses, set_house
from ...rules.model import require
from ...rules.moves import bind
from ..shell.dialog import SideDialog
from ..shell.host import Host
from ..widgets.basics import button, column, label
from .house_editor import HouseEditor, remember_roles

_EFFECT = (
    "A changed Maximum reaches every Pro, and takes off any dice above it. Starting dice reach only new Pros."
)


class HouseDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "House rules")
        self._before = host.campaign.game_as(BreakdownGame).house
        self._warned: list[str] = []
        self.editor = HouseEditor(self._before)
        self.apply = button("Apply", lambda: self.attempt(self._apply), "primary")
        self.apply.setDefault(True)
        effect = "" if joining.before_play(host.campaign) else _EFFECT
        body = column(self.editor, label(effect, "muted", wrap=True))
        self.arrange(body, (button("Cancel", self.close), self.apply), 1180, 540)

    def _apply(self) -> None:
        house = self.editor.house()
        game = self.host.campaign.game_as(BreakdownGame)
        lost = [] if joining.before_play(self.host.campaign) else losses(game, set_house(game, house).state)
        warned, self._warned = self._warned, lost
        require(not lost or lost == warned, words.sentences(*lost, "Choose Apply again to go ahead."))
        self.host.live.table.apply(bind(joining.set_house, house))
        if house.roles != self._before.roles:
            remember_roles(self.host.preferences, house)
        self.finish()
