"""A stage on which an old conflict is entered again, apart from the real table."""

from PySide6.QtCore import Signal

from ....campaign.history.choices import chosen_before
from ....campaign.history.played import Played
from ....campaign.model.campaign import Campaign
from ....rules.moves import Decision
from ....table import Table
from ....views.stage.controller import StageController
from ....views.stage.prompt import Choice, Prompt
from ...shell.host import Host
from ...widgets.keys import KeyFilter
from ..base_stage import BaseStage


class RehearsalStage(BaseStage):
    """Its writing line makes notes in the real campaign."""

    ended = Signal()
    """The conflict was finished or abandoned."""

    def __init__(self, host: Host, scratch: Campaign, played: Played) -> None:
        table = Table(scratch)

        def adapt(prompt: Prompt, decision: Decision[Campaign] | None) -> Prompt:
            return _rehearsed(prompt, chosen_before(played, table.campaign, decision) if decision else "")

        super().__init__(host, StageController(table, host.preferences, adapt))
        self.table = table
        KeyFilter(self, self.offer_key).switch(True)
        self.redraw()

    def redraw(self) -> None:
        if self.controller.view.wizard:
            super().redraw()
        else:
            self.ended.emit()


def _rehearsed(prompt: Prompt, before: str) -> Prompt:
    """Offer no field, as the words are carried over, and mark the choice that was made the first time."""
    prompt = prompt._replace(fields=(), likely=None, presets=())
    if all(card.id != f"option/{before}" for card in prompt.cards):
        return prompt
    return prompt._replace(cards=tuple(_marked(card, card.id == f"option/{before}") for card in prompt.cards))


def _marked(card: Choice, as_before: bool) -> Choice:
    label = f"{card.spec.label}, as before" if as_before else card.spec.label
    keys = [key for key in card.keys if key != "Enter"]
    spec = card.spec._replace(label=label, preselected=as_before, key=next(iter(keys), ""))
    return card._replace(spec=spec, keys=(*keys, *["Enter"] * as_before))
