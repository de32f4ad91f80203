"""The game's own steps of set-up."""

from ...rules.campaign import Campaign, in_game, play
from ...rules.dryh.game import DryhGame
from ...table import now
from ..setup.page import SetupPage, narrow
from ..widgets.basics import column
from .character_grid import CharacterGrid
from .editions import EditionChoice


class EditionPage(SetupPage):
    step = "Edition"
    heading = "Which edition do you play?"
    about = "Our sources disagree on points that change play, so the choice is yours."

    def __init__(self) -> None:
        super().__init__()
        self.choice = EditionChoice()
        self.setLayout(narrow(self.choice))
        self.setFocusProxy(self.choice)

    def leave(self, campaign: Campaign) -> Campaign:
        return campaign.replace(game=DryhGame(edition=self.choice.edition()))


class CharactersPage(SetupPage):
    step = "Characters"
    heading = "Who can’t sleep?"
    about = "Everybody starts with 3 Discipline and three Responses: Fight is going berserk, Flight is panic."

    def __init__(self) -> None:
        super().__init__()
        self.grid = CharacterGrid()
        self.setLayout(column(self.grid))
        self.setFocusProxy(self.grid)

    def leave(self, campaign: Campaign) -> Campaign:
        return play(campaign, in_game(self.grid.joining()), now()).state
