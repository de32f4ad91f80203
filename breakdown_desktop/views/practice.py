"""A practice conflict: its small campaign, its arranged dice, and the advice at each step.

The advice follows the campaign, not a script, so any answer may be given, and undo works.
"""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import PreparedScene
from ..campaign.play import play
from ..campaign.prep import guide_moves
from ..campaign.story import joining, sessions
from ..reference.texts import tables
from ..rules.breakdown import corrections
from ..rules.breakdown.game import BreakdownGame
from ..rules.dice import Roll
from ..rules.dryh import corrections as dryh_corrections
from ..rules.dryh.game import DryhGame
from ..rules.moves import Decision, Move, bind
from ..table import now
from .games import views_for
from .stage.prompt import Choice, Prompt

MARA, THEO = "mara", "theo"
_FACES = {
    "darkness": (1, 2, 5, 3),
    "Pain": (1, 5, 2),
    "Discipline": (1, 4, 4),
    "Madness": (6, 5),
    "Exhaustion": (4,),
}
_PRO_FACES = (6, 2, 4, 4, 5, 5, 4, 4)

_HOSPITAL: tuple[PreparedScene, tuple[Move[Campaign], ...]] = (
    PreparedScene(
        id="scene",
        where="The night manager’s office",
        who=(MARA,),
        why="Mara’s patient needs a bed, and the manager has said no twice.",
        stakes="Mara gets the bed tonight",
    ),
    (
        bind(joining.set_roles, THEO, ("Fury", "Focus", "Compassion")),
        bind(joining.change_rules, bind(corrections.set_dice, MARA, "Compassion", 5)),
        bind(joining.change_rules, bind(corrections.set_dice, THEO, "Fury", 6)),
    ),
)


_STATION: tuple[PreparedScene, tuple[Move[Campaign], ...]] = (
    PreparedScene(
        id="scene",
        where="A station that is on no map",
        who=(MARA,),
        why="The last train is leaving, and the ticket collector has no face.",
        stakes="Mara gets aboard",
    ),
    (
        bind(
            joining.change_rules,
            bind(dryh_corrections.correct, MARA, exhaustion=1, checked_fight=2, checked_flight=1),
        ),
        bind(joining.change_rules, bind(dryh_corrections.correct_coins, hope=2)),
    ),
)


class Tip(NamedTuple):
    step: str
    text: str
    choice: str = ""
    """The id of the answer that it advises."""


def practice_campaign(kind: str) -> Campaign:
    breakdown = kind == "breakdown"
    game = BreakdownGame() if breakdown else DryhGame(edition="rulebook")
    campaign, at = Campaign(id=f"practice/{kind}", title="Practice", game=game), now()
    scene, strain = _HOSPITAL if breakdown else _STATION
    for move in (
        bind(joining.add_character, MARA, "Mara"),
        bind(joining.add_character, THEO, "Theo"),
        *strain,
        bind(guide_moves.add_scene, 1, scene),
        bind(sessions.open_session, at),
        bind(guide_moves.frame_prepared, 1, scene.id),
    ):
        campaign = play(campaign, move, at).state
    return campaign


def arranged_dice(roll: Roll) -> Sequence[int]:
    """Have Mara lose on hits, with the highest die."""
    return tuple(islice(cycle(_FACES.get(roll.roller.rpartition("/")[2], _PRO_FACES)), roll.count))


def tip_for(campaign: Campaign, prompt: Prompt, decision: Decision[Campaign] | None) -> Tip:
    tips = _tips(campaign.game.kind)
    tip = tips.get(_step(campaign, prompt, decision), tips["astray"])
    return tip if tip.choice in ("", *(choice.id for choice in prompt.choices)) else tips["astray"]


def with_advice(prompt: Prompt, tip: Tip) -> Prompt:
    """Make the advised answer the filled one, which Enter takes."""

    def marked(choice: Choice) -> Choice:
        advised, spec = choice.id == tip.choice, choice.spec
        keys = (*(key for key in choice.keys if key != "Enter"), *["Enter"] * advised)
        key = "" if spec.key == "Enter" else spec.key
        return choice._replace(spec=spec._replace(key=key, preselected=advised, filled=False), keys=keys)

    if tip.step == "astray":
        return prompt
    return prompt._replace(
        cards=tuple(map(marked, prompt.cards)),
        numerals=tuple(map(marked, prompt.numerals)),
        buttons=tuple(map(marked, prompt.buttons)),
        offers=tuple(map(marked, prompt.offers)),
        likely=prompt.likely and marked(prompt.likely),
    )


@cache
def _tips(kind: str) -> dict[str, Tip]:
    return {table["step"]: Tip(**table) for table in tables(kind, "practice")}


def _step(campaign: Campaign, prompt: Prompt, decision: Decision[Campaign] | None) -> str:
    """Name the step by its decision or, where the advice depends on more, by how things stand."""
    game = campaign.game
    if decision is None:
        kinds = (e.kind for e in reversed(campaign.session.entries) if e.kind in ("note", "result"))
        return "begin" if not game.conflicts else "done" if next(kinds, "") == "note" else "note"
    step = "stakes" if prompt.likely else decision.id.partition("/")[0]
    if isinstance(game, BreakdownGame):
        if step == "result" and game.conflict and game.conflict.seizes:
            return "seized"
        if step == "narrate" and any(pro.id == MARA and pro.on_edge for pro in game.pros):
            return "on-edge"
    elif step == "dice" and any(roll.roller == f"{MARA}/Madness" and roll.count for roll in _rolls(campaign)):
        return "risking"
    elif step == "result" and "fails" in prompt.question:
        return "failing"
    return step


def _rolls(campaign: Campaign) -> list[Roll]:
    board = views_for(campaign).board(campaign)
    return [hand.roll for hand in board.hands if hand.roll] if board else []
