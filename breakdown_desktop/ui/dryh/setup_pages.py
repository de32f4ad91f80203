"""The game's own steps of set-up."""

from ...campaign.model.campaign import Campaign, in_game
from ...campaign.play import play
from ...rules.dryh.game import DryhGame
from ...table import now
from ..setup.page import SetupPage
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
        self.setLayout(column(self.choice))
        self.setFocusProxy(self.choice)

    def load(self, campaign: Campaign) -> None:
        # Until there are characters, the file's edition may be only a stand-in.
        if (game := campaign.game_as(DryhGame)).characters:
            self.choice.choices[game.edition].setChecked(True)
        for option, switch in self.choice.switches.items():
            switch.setChecked(option in game.options)

    def leave(self, campaign: Campaign) -> Campaign:
        if campaign.game.cast():
            return play(campaign, in_game(self.choice.applying()), now()).state
        game = campaign.game.replace(edition=self.choice.edition(), options=self.choice.options())
        return campaign.replace(game=game)

    def leave_unfinished(self, campaign: Campaign) -> Campaign:
        return campaign.replace(game=campaign.game.replace(options=self.choice.options()))


class CharactersPage(SetupPage):
    step = "Characters"
    heading = "Who can’t sleep?"
    about = "Everybody starts with 3 Discipline and three Responses: Fight is going berserk, Flight is panic."
    has_cast = True

    def __init__(self) -> None:
        super().__init__()
        self.grid = CharacterGrid()
        self.setLayout(column(self.grid))
        self.setFocusProxy(self.grid)

    def load(self, campaign: Campaign) -> None:
        self.grid.show_characters(campaign.game_as(DryhGame))

    def leave(self, campaign: Campaign) -> Campaign:
        return play(campaign, in_game(self.grid.joining()), now()).state
