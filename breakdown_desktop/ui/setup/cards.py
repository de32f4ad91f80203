"""The cards and mentions of set-up, whose pages make the campaign afresh at every step."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person
from ...campaign.people.linking import AT, known_names, link_names
from ...campaign.people.renaming import character_renames, renamed_everywhere
from ...rules.model import MAX_TEXT, Model
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea


class SetupCards:
    def __init__(self) -> None:
        self.made: list[Person] = []
        self._casts: dict[object, Campaign] = {}
        """A campaign for each set of names that the characters have had."""

    def added_to(self, campaign: Campaign) -> Campaign:
        new = (card for card in self.made if not campaign.person(card.id))
        return campaign.replace(people=(*campaign.people, *new))

    def note_names(self, campaign: Campaign) -> None:
        self._casts[tuple(campaign.names(full=True).items())] = campaign

    def linked(self, campaign: Campaign, pages: Iterable[QWidget]) -> Campaign:
        """Link the names that were typed before their owners existed, and follow any renames since."""
        campaign = self.added_to(campaign)
        self.note_names(campaign)
        here = campaign.present_ids()
        names = tuple(
            n for cast in (*self._casts.values(), campaign) for n in known_names(cast) if n[0] in here
        )
        typed = {
            field.text().strip()
            for page in pages
            for field in page.findChildren(QWidget)
            if isinstance(field, LineEdit | TextArea) and field.mentions.offered and AT.search(field.shown())
        }

        def link(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(link, value))
            if isinstance(value, Model):
                return value.replace(**{field: link(old) for field, old in value if field != "name"})
            if isinstance(value, str) and value.strip() in typed:
                return text if len(text := link_names(value, names)) <= MAX_TEXT else value
            return value

        if typed:
            game, setting, guides = link((campaign.game, campaign.setting, campaign.guides))
            campaign = campaign.replace(game=game, setting=setting, guides=guides)
        for cast in self._casts.values():
            campaign = renamed_everywhere(campaign, character_renames(cast, campaign))
        return campaign
