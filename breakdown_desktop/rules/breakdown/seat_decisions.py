"""What one Pro's player may decide now, without waiting for the others' turns."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from .. import words
from ..moves import Decision, Option, bind
from . import adjustments, aftermath, approaches, between, relief, result_decisions, roll_decisions, seizing
from .conflict import Conflict
from .decisions import pending
from .game import BreakdownGame
from .house import DARKNESS_TONE
from .pros import Opening, recalled

_Option = Option[BreakdownGame]
_Decision = Decision[BreakdownGame]
DOING = {
    "compete": "joining in",
    "help": "joining in",
    "help-instead": "joining in",
    "seize": "Seizing",
    "relief": "taking relief",
}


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
        decision = _shared(game, pending)
    own = decision.options_for(pro)
    if conflict.step == "stakes":
        why = "You say what is at Stake, and have initiative."
        own = tuple(option._replace(label="I initiate", effect=why) for option in own)
    elif conflict.step == "narrate":
        return _narration(game, decision, pro)
    elif decision.topic == "break":
        own = tuple(_confirming(game.name(pro), option) for option in own)
    return decision._replace(options=own, extras=()) if own or decision.whose == pro else None


def actions(game: BreakdownGame, pro: str, playing: bool) -> tuple[_Option, ...]:
    """Return what this Pro may start unasked."""
    conflict, found = game.conflict, list[_Option]()
    if game.interlude:
        for change in between.time_passes(game).options_for(pro):
            asking = _confirming(game.name(pro), change)
            found.append(asking._replace(id="time-passes", label="Time passes", who=""))
    if conflict and conflict.step == "approach" and pro in conflict.pros:
        ask = partial(roll_decisions.change_approach, game, pro)
        found.append(Option("change", "Change your Approach", then=ask))
    if playing and pro in seizing.seizers(game):
        [seize] = _shared(game, seizing.who_seizes).options_for(pro)
        ask_token = partial(_past_only_answer, seize, recalled(game.token(game.held(pro)[0], pro).reason))
        effect = f"Give an Opening away to win{'' if conflict else ' a new Conflict'}."
        found.append(Option("seize", "Seize Narration", effect, then=ask_token))
    if conflict and conflict.seizes:
        found += (
            extra
            for extra in _shared(game, pending).extras
            if extra.id == "take-back-seize" and extra.whose == pro
        )
    if playing and pro in relief.relievable(game) and not (conflict and _threat(game, pro)):
        found.append(_relief(game, pro))
    return tuple(found)


def answers(game: BreakdownGame, pro: str) -> Iterator[str]:
    """Name each answer that stands for this Pro, whoever gave it."""
    if game.interlude and pro in game.interlude.changed:
        yield "your change between sessions"
    if not (conflict := game.conflict):
        return
    if conflict.initiator == pro:
        yield "initiating"
    for own in (approach for approach in conflict.approaches if approach.pro == pro):
        yield f"{f'Helping {game.name(own.helps)}' if own.helps else 'Competing'} with {own.emotion}"
        if conflict.tone not in (own.emotion, DARKNESS_TONE):
            yield from ("your adjustment" for made in conflict.adjustments if made.pro == pro)
    yield from ("your dice" for roll in conflict.rolls if roll.roller == pro and roll.begun)
    yield from ("your Break" for made in conflict.checks if made.pro == pro and made.outcome == "break")


def holdings(game: BreakdownGame, pro: str) -> tuple[tuple[str, str], ...]:
    """List the origin of each Opening that a Pro holds, with whose it is and why it was given."""

    def described(token: Opening) -> str:
        whose = "Your own" if token.origin == pro else f"{game.name(token.origin)}’s"
        return f"{whose}: {token.reason.strip()}" if token.reason.strip() else whose

    return tuple((token.origin, described(token)) for token in game.openings if token.holder == pro)


@lru_cache(maxsize=2)
def _shared(game: BreakdownGame, ask: Callable[[BreakdownGame], _Decision]) -> _Decision:
    """Work out once what every seat asks for."""
    return ask(game)


def _narration(game: BreakdownGame, decision: _Decision, pro: str) -> _Decision | None:
    """Ask the winner to narrate, and put relief to a Pro who needs it. Others find it among their actions."""
    threat = _threat(game, pro)
    options = (_relief(game, pro)._replace(warning=True),) if threat else ()
    if decision.whose == pro:
        return decision._replace(why=words.sentences(decision.why, threat), options=options, extras=())
    if not threat:
        return None
    why = f"{decision.question} Take relief now, or do nothing and let it come."
    return Decision(f"at-risk/{pro}", threat, why, options, topic="relief")


def _threat(game: BreakdownGame, pro_id: str) -> str:
    due = next((pro.due for pro in aftermath.at_risk(game) if pro.id == pro_id), "")
    return f"Without relief, {game.name(pro_id)} {due.capitalize()}s." if due else ""


def _relief(game: BreakdownGame, pro: str) -> _Option:
    shed = relief.option_for(game, pro, "Relief")
    return Option("relief", "Relief", f"Shed a die. {shed.effect}", then=partial(_past_only_answer, shed))


def _past_only_answer(option: _Option, repeated: str = "") -> _Decision:
    """Return the question that an option leads to, or the one after it if it has only one answer.

    `repeated` is a sentence that ends that answer, and that the next question says too.
    """
    assert option.then
    decision = option.then()
    only, *others = decision.options
    if others or only.then is None:
        return decision
    following = only.then()
    return following._replace(why=words.sentences(only.effect.removesuffix(repeated).strip(), following.why))


def _confirming(name: str, option: _Option) -> _Option:
    """Ask again before any move under `option` that has a warning, which here means that it Retires a Pro."""
    if then := option.then:
        return option._replace(then=partial(_confirming_each, name, then))
    if not option.warning:
        return option
    sure = _Option("retire", f"Yes, Retire {name}", move=option.move, warning=True)
    why = f"{option.effect} Only the laptop can undo it."
    ask = Decision(f"retire/{option.id}", f"Does {name} Retire for good?", why, (sure,))
    return option._replace(move=None, then=lambda: ask)


def _confirming_each(name: str, ask: Callable[[], _Decision]) -> _Decision:
    decision = ask()
    return decision._replace(options=tuple(_confirming(name, option) for option in decision.options))


def _approach(game: BreakdownGame, conflict: Conflict, pro: str) -> _Decision | None:
    waiting, helpable = approaches.pros_yet_to_join(game), approaches.helpable(game, pro)
    if pro in waiting:
        if game.pro(pro).broken:
            return _whom(game, pro)
        instead = _Option("help-instead", "Help instead", then=partial(_whom, game, pro))
        return _emotions(game, pro)._replace(extras=(instead,) if helpable else ())
    options = []
    if pro in roll_decisions.joinable(game, conflict, helping=False):
        effect = "Roll a whole Pool, for your own side."
        options.append(_Option("compete", "Compete", effect, then=partial(_emotions, game, pro)))
    if pro in roll_decisions.joinable(game, conflict, helping=True):
        options += (_help(game, pro, other) for other in helpable if other in (*conflict.pros, *waiting))
    why = "To stay out, do nothing."
    ask = Decision(f"join/{pro}", f"Does {game.name(pro)} join in?", why, tuple(options), topic="join")
    return ask if options else None


def _whom(game: BreakdownGame, pro: str) -> _Decision:
    options = tuple(_help(game, pro, other) for other in approaches.helpable(game, pro))
    return Decision(f"help-whom/{pro}", f"Whom does {game.name(pro)} Help?", "", options, topic="help")


def _help(game: BreakdownGame, pro: str, helped: str) -> _Option:
    """Name whom before asking how, so that nobody else's joining changes the question."""
    effect = (
        "Broken: roll no dice, but take the adjustments." if game.pro(pro).broken else "Roll half a Pool."
    )
    ask = partial(_emotions, game, pro, helped)
    return _Option(f"help/{helped}", f"Help {game.name(helped)}", effect, then=ask, who=helped)


def _emotions(game: BreakdownGame, pro_id: str, helped: str | None = None) -> _Decision:
    """Ask for an Approach, and warn of each Emotion whose Tone would bring a Snap or a Break nearer."""
    decision, pro = roll_decisions.which_emotion(game, pro_id, bool(helped)), game.pro(pro_id)
    warnings = {"snap": "Its Tone would put you on edge.", "break": "Its Tone could Break you."}

    def choice(emotion: str) -> _Option:
        role, due = pro.pool(emotion).role, pro.plus(emotion, 1).due
        effect = words.sentences(
            f"{role}." if role else "",
            f"Rolls {words.dice(approaches.dice_for(pro, emotion, bool(helped)))}.",
            warnings[due] if due and due != pro.due else "",
        )
        return _Option(emotion, emotion, effect, bind(approaches.join, pro_id, emotion, helped), pool=emotion)

    question = f"How does {game.name(pro_id)} Help {game.name(helped)}?" if helped else decision.question
    options = tuple(choice(pool.emotion) for pool in game.pools_by_key(pro_id))
    return decision._replace(question=question, options=options, extras=())
