"""What several features do with cards: the fields that name or make them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QSizePolicy

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person
from ...campaign.people import people_moves
from ...rules.mentions import mention
from ...rules.moves import bind
from ..widgets.basics import ElidedLabel
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.rating import Rating
from .live import LiveTable
from .markdown_field import MarkdownField


class CardFields:
    """A card's name, dice and private notes. Whoever shows them lays them out."""

    def __init__(self, live: LiveTable, who: str, lines: int) -> None:
        self._live, self._who = live, who
        terms = live.campaign.game.terms
        self.name = without_mentions(LineEdit("Name"))
        self.name.returnPressed.connect(self._rename)
        self.name.left.connect(self._rename)
        self.rating = Rating(terms.opposition_dice, terms, self._rate)
        self.notes = MarkdownField(
            live,
            lambda text: bind(people_moves.write_person, who, "notes", text),
            "Private notes",
            "Private notes",
            lines,
        )

    def show_card(self, card: Person) -> None:
        self.name.show_text(card.name)
        self.rating.show_dice(card.dice)
        self.notes.show_stored(card.notes)

    def _rename(self) -> None:
        wanted = self.name.draft.pending and self._live.campaign.person(self._who)
        if wanted and self._live.play(bind(people_moves.rename_person, self._who, self.name.text())):
            self.name.draft.discard()

    def _rate(self, dice: int | None) -> None:
        card = self._live.campaign.person(self._who)
        if card and not self._live.play(bind(people_moves.edit_person, self._who, dice=dice), self.rating):
            self.rating.show_dice(card.dice)


def players_see(when: str, what: str = "") -> QLabel:
    """Mark a field that is not private. `when` completes "Players see this"."""
    mark = ElidedLabel(f"◉ Players see {what}".strip(), "small")
    mark.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
    mark.setToolTip(f"Players see this {when}.")
    return mark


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
