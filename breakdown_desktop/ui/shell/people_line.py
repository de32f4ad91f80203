"""A line that lists who is in a Scene, besides the characters."""

from collections.abc import Sequence

from ...campaign.model.campaign import Campaign
from ...rules.mentions import mention
from ..widgets.fields import LineEdit


class PeopleLine(LineEdit):
    """Its text is for `people_moves.gather`, which makes a card for any name that has none."""

    def __init__(self, keeps_enter: bool = True) -> None:
        super().__init__("With", "Other people, with commas between", keeps_enter=keeps_enter)
        self.mentions.expects = "person"

    def show_people(self, campaign: Campaign, people: Sequence[str]) -> None:
        self.show_text(people_text(campaign, people))


def people_text(campaign: Campaign, people: Sequence[str]) -> str:
    names = campaign.all_names() if people else {}
    return ", ".join(mention(who, names[who]) for who in people if who in names)
