"""What each game's dialog for adding characters has in common."""

from ...campaign.model.campaign import G, in_game
from ...campaign.model.people import Person
from ...campaign.people.pro_cards import add_characters
from ...rules.moves import Move, bind
from .dialog import SideDialog


class NewCharacterDialog(SideDialog):
    def start_from(self, card: Person) -> None:
        """Give the first new character the id and the name of a card, whose place they will take."""
        raise NotImplementedError

    def store(self, move: Move[G]) -> None:
        self.host.live.table.apply(bind(add_characters, in_game(move)))
        self.finish()
