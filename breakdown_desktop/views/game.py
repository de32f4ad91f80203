"""What the screens need from each game. Shared code asks this, and never which game is being played."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, cast

from ..campaign.model.campaign import Campaign, G, in_game
from ..rules.breakdown.pros import Opening
from ..rules.journal import Entry
from ..rules.moves import Decision, Move, Option, TextPrompt
from .pieces import Board, Mark, Sheet, Token, Well
from .wizard import Wizard

PROFILE_PROMPTS = {
    "problem": "What trouble follows them?",
    "drive": "What keeps them going?",
    "caring": "Who or what do they care for?",
    "success": "What are they known to do well?",
    "past": "Who were they, before?",
    "awake": "What keeps them from sleep?",
    "goal": "What are they after?",
    "exhaustion_talent": "What are they uncannily good at?",
    "madness_talent": "What impossible thing can they do?",
    "scars": "What has marked them?",
}


class GameAction(NamedTuple):
    """Something that the facilitator starts from the stage, such as a Conflict."""

    id: str
    label: str
    effect: str
    key: str
    offered: Callable[[Campaign], object]
    move: Move[Campaign] | None = None
    ask: Callable[[Campaign], Decision[Campaign]] | None = None
    """Takes the place of a move. Either may refuse, and the reason is shown."""


class GameViews(Protocol):
    """A module with these names. Each view is a function of a campaign, so it serves the public view too."""

    TRAY: str
    ACTIONS: tuple[GameAction, ...]

    def mark(self, campaign: Campaign, pool: str) -> Mark: ...

    def badge(self, campaign: Campaign, who: str) -> Token:
        """Return the token of a character, or of the facilitator."""

    def sheets(self, campaign: Campaign) -> tuple[Sheet, ...]: ...

    def wells(self, campaign: Campaign) -> tuple[Well, ...]: ...

    def openings(self, campaign: Campaign) -> tuple[Opening, ...]:
        """Return the tokens that the map draws as arrows."""

    def board(self, campaign: Campaign) -> Board | None:
        """Return the dice of the conflict under way, if there is one."""

    def wizard(self, campaign: Campaign) -> Wizard | None:
        """Return the present page of the conflict under way, if there is one."""

    def narration_prompt(self, campaign: Campaign, result: Entry) -> str:
        """Say who should tell what came of a finished conflict, and how."""

    def between(self, campaign: Campaign) -> Decision[Campaign] | None:
        """Return what may change before the next game session opens."""

    def token_moved(self, campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Campaign]:
        """Ask what is meant by dropping a token on another well or, with `to` None, by picking it up."""

    def set_track(self, who: str, track: str, value: int) -> Move[Campaign]: ...

    def set_limit(self, who: str, track: str, limit: int) -> Move[Campaign]: ...

    def sheet_options(self, campaign: Campaign, who: str) -> list[Option[Campaign]]:
        """Return what the menu of a character's sheet offers."""


def lift_decision(decision: Decision[G]) -> Decision[Campaign]:
    return cast("Decision[Campaign]", decision)._replace(
        options=tuple(map(lift_option, decision.options)),
        extras=tuple(map(lift_option, decision.extras)),
        prose=lift_text(decision.prose) if decision.prose else None,
    )


def lift_option(option: Option[G]) -> Option[Campaign]:
    then = option.then
    return cast("Option[Campaign]", option)._replace(
        move=in_game(option.move) if option.move else None,
        then=(lambda: lift_decision(then())) if then else None,
    )


def lift_text(prompt: TextPrompt[G]) -> TextPrompt[Campaign]:
    return TextPrompt(prompt.label, prompt.text, lambda text: in_game(prompt.write(text)))
