"""Making characters: the shared grid, with the split of Responses at the foot of every column."""

from functools import reduce

from PySide6.QtWidgets import QComboBox

from ...campaign.model.people import Person
from ...rules.dryh import corrections, roster
from ...rules.dryh.characters import (
    MAX_CHARACTERS,
    PROFILE_FIELDS,
    RESPONSE_BOXES,
    USUAL_FIGHT,
)
from ...rules.dryh.game import DryhGame
from ...rules.moves import Move, bind, chain
from ..setup.cast_grid import CastGrid, Column
from ..shell.host import Host
from ..shell.new_character import NewCharacterDialog
from ..widgets.basics import button, column
from ..widgets.fields import options
from .editions import EditionChoice


def response_splits(name: str) -> QComboBox:
    """Make a drop-down whose index is the number of Fight boxes."""
    splits = (f"{fight} Fight, {RESPONSE_BOXES - fight} Flight" for fight in range(RESPONSE_BOXES + 1))
    box = options(name, splits)
    box.setMinimumContentsLength(len(box.itemText(0)) - 3)
    box.setCurrentIndex(USUAL_FIGHT)
    return box


class Responses:
    def __init__(self, who: str) -> None:
        self.split = response_splits(f"{who}: Responses")
        self.rows = [("Responses", self.split)]


class CharacterGrid(CastGrid[Responses]):
    def __init__(self, count: int = 4, most: int = MAX_CHARACTERS) -> None:
        # Scars come from play.
        fields = [(field, title) for field, title in PROFILE_FIELDS.items() if field != "scars"]
        super().__init__("character", fields, Responses, count, most)

    def joining(self) -> Move[DryhGame]:
        return reduce(chain, map(_joining, self.filled()))

    def show_characters(self, game: DryhGame) -> None:
        self.show_cast(game.cast())
        for entry, character in zip(self.columns, game.characters, strict=False):
            entry.extras.split.setCurrentIndex(character.fight)


def _joining(entry: Column[Responses]) -> Move[DryhGame]:
    fight = entry.extras.split.currentIndex()
    if entry.existing:
        edit = bind(roster.edit_profile, entry.id, **entry.profile)
        return chain(edit, bind(corrections.correct, entry.id, fight=fight))
    return bind(roster.add_character, entry.id, fight=fight, **entry.profile)


class AddCharacters(NewCharacterDialog):
    """One more character or, when there are none, all of them."""

    def __init__(self, host: Host) -> None:
        game = host.campaign.game_as(DryhGame)
        first = not game.in_play
        super().__init__(host, "Create the characters" if first else "Add a character")
        self.grid = CharacterGrid() if first else CharacterGrid(1, 1)
        # Set-up may have been left before it asked for the edition.
        self.edition = None if game.characters else EditionChoice()
        self.add = button("Next" if self.edition else "Add", lambda: self.attempt(self._add), "primary")
        body = column(*filter(None, (self.edition, self.grid)))
        self.arrange(
            body,
            (button("Cancel", self.close), self.add),
            1200 if first else 620,
            560,
        )
        self.grid.setVisible(self.edition is None)
        (self.edition or self.grid).setFocus()

    def start_from(self, card: Person) -> None:
        self.grid.columns[0].id = card.id
        self.grid.columns[0].name.show_text(card.name)

    def _add(self) -> None:
        edition = self.edition.applying() if self.edition else None
        if self.edition and self.grid.isHidden():
            self.edition.hide()
            self.grid.show()
            self.grid.setFocus()
            self.add.setText("Add")
            return
        move = self.grid.joining()
        self.store(chain(move, edition) if edition else move)
