"""What one Pro's player may decide now, without waiting for the others' turns."""

from functools import partial

from ..moves import Decision, Option
from . import adjustments, approaches, between, relief, result_decisions, roll_decisions, seizing
from .conflict import Conflict
from .decisions import pending
from .game import BreakdownGame
from .pros import Opening

_Option = Option[BreakdownGame]
_Decision = Decision[BreakdownGame]


def question(game: BreakdownGame, pro: str) -> _Decision | None:
    """Return what the Conflict asks of this Pro, apart from their dice."""
    conflict = game.conflict
    if conflict is None or not game.pro(pro).present:
        return None
    if conflict.step == "approach":
        return _approach(game, conflict, pro)
    if conflict.step == "adjust" and pro in adjustments.undecided(game):
        decision = result_decisions.adjustment_for(game, conflict, pro)
    else:
        decision = pending(game)
    own = decision.options_for(pro)
    if conflict.step == "stakes":
        why = "You say what is at Stake, and have initiative."
        own = tuple(option._replace(label="I initiate", effect=why) for option in own)
    elif conflict.step == "narrate":
        # Relief is among the Pro's actions.
        own = ()
    return decision._replace(options=own, extras=()) if own or decision.whose == pro else None


def actions(game: BreakdownGame, pro: str, playing: bool) -> tuple[_Option, ...]:
    """Return what this Pro may start unasked."""
    conflict, found = game.conflict, list[_Option]()
    if game.interlude:
        for change in between.time_passes(game).options_for(pro):
            found.append(change._replace(id="time-passes", label="Time passes", who=""))
    if conflict and conflict.step == "approach" and pro in conflict.pros:
        ask = partial(roll_decisions.change_approach, game, pro)
        found.append(Option("change", "Change your Approach", then=ask))
    if playing and pro in seizing.seizers(game):
        [seize] = seizing.who_seizes(game).options_for(pro)
        found.append(Option("seize", "Seize Narration", "Give an Opening away to win.", then=seize.then))
    if conflict and conflict.seizes:
        found += (
            extra for extra in pending(game).extras if extra.id == "take-back-seize" and extra.whose == pro
        )
    if pro in relief.relievable(game):
        shed = relief.option_for(game, pro, "Relief")
        found.append(shed._replace(id="relief", effect=f"Shed a die. {shed.effect}", who=""))
    return tuple(found)


def holdings(game: BreakdownGame, pro: str) -> tuple[tuple[str, str], ...]:
    """List the origin of each Opening that a Pro holds, with whose it is and why it was given."""

    def described(token: Opening) -> str:
        whose = "Your own" if token.origin == pro else f"{game.name(token.origin)}’s"
        return f"{whose}: {token.reason.strip()}" if token.reason.strip() else whose

    return tuple((token.origin, described(token)) for token in game.openings if token.holder == pro)


def _approach(game: BreakdownGame, conflict: Conflict, pro: str) -> _Decision | None:
    if pro in approaches.pros_yet_to_join(game):
        return _emotions(game, pro, game.pro(pro).broken)
    ways = (
        ("compete", "Compete", "Roll a whole Pool, for your own side.", False),
        ("help", "Help", "Roll half a Pool, for another Pro.", True),
    )
    options = tuple(
        _Option(way, label, effect, then=partial(_emotions, game, pro, helping))
        for way, label, effect, helping in ways
        if pro in roll_decisions.joinable(game, conflict, helping)
    )
    if not options:
        return None
    why = "To stay out, do nothing."
    return Decision(f"join/{pro}", f"Does {game.name(pro)} join in?", why, options, topic="join")


def _emotions(game: BreakdownGame, pro_id: str, helping: bool) -> _Decision:
    """Ask for an Approach, and warn of each Emotion whose Tone would bring a Snap or a Break nearer."""
    decision, pro = roll_decisions.which_emotion(game, pro_id, helping), game.pro(pro_id)
    warnings = {"snap": "Its Tone would put you on edge.", "break": "Its Tone could Break you."}

    def warned(option: _Option) -> _Option:
        due = pro.plus(option.pool, 1).due
        return (
            option._replace(effect=f"{option.effect} {warnings[due]}") if due and due != pro.due else option
        )

    return decision._replace(options=tuple(map(warned, decision.options)))
