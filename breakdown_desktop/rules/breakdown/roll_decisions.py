"""What the table is asked until the dice are in."""

from functools import partial

from .. import words
from ..dice import MAX_DICE
from ..moves import (
    CHANGE_KEY,
    FACILITATOR,
    FACILITATOR_KEY,
    HELP_KEY,
    JOIN_KEY,
    SKIP_KEY,
    TABLE,
    Decision,
    Option,
    bind,
    chain,
    dice_are_in,
    numbered,
)
from . import approaches, rolling
from .conflict import Conflict
from .game import BreakdownGame
from .options import emotion_option, party_option
from .pros import DARKNESS

_Option = Option[BreakdownGame]
_RECORD_RESULT = Option(
    "record-result", "Record just the result", move=rolling.read_at_table, key=SKIP_KEY, whose=FACILITATOR
)


def who_initiates(game: BreakdownGame, conflict: Conflict) -> Decision[BreakdownGame]:
    seizer = conflict.seizes[0].by if conflict.seizes else None
    options = tuple(
        party_option(
            game, party, move=bind(approaches.initiate, party), preselected=party == seizer, whose=party
        )
        for party in approaches.able_parties(game)
    )
    why = "They say what is at Stake, and have initiative."
    return Decision("initiator", "Who initiates?", why, options, topic="stakes")


def next_approach(game: BreakdownGame, conflict: Conflict) -> Decision[BreakdownGame]:
    if waiting := approaches.pros_yet_to_join(game):
        return which_emotion(game, waiting[0], helping=game.pro(waiting[0]).broken)
    if not conflict.approaches:
        return _who_joins(game, conflict, helping=False)
    return _how_many_dice(game, conflict)


def roll_decision(game: BreakdownGame) -> Decision[BreakdownGame]:
    rolls = rolling.rolls(game)
    if all(roll.complete for roll in rolls) and any(roll.count for roll in rolls):
        return dice_are_in(rolling.read_dice, _RECORD_RESULT)
    return Decision("roll", "Roll.", "1, 2 and 3 are hits.", extras=(_RECORD_RESULT,), topic="roll")


def _who_joins(game: BreakdownGame, conflict: Conflict, helping: bool) -> Decision[BreakdownGame]:
    options = tuple(
        party_option(game, pro, then=partial(which_emotion, game, pro, helping), whose=pro)
        for pro in joinable(game, conflict, helping)
    )
    return Decision(
        "who-helps" if helping else "who-competes",
        "Who Helps?" if helping else "Who Competes?",
        options=options,
        topic="join",
    )


def joinable(game: BreakdownGame, conflict: Conflict, helping: bool) -> list[str]:
    outside = [pro for pro in game.present if pro.id not in conflict.pros]
    return [pro.id for pro in outside if (approaches.helpable(game, pro.id) if helping else not pro.broken)]


def which_emotion(game: BreakdownGame, pro_id: str, helping: bool) -> Decision[BreakdownGame]:
    pro, name = game.pro(pro_id), game.name(pro_id)
    conflict, helpable = game.conflict_at(), approaches.helpable(game, pro_id)
    # Whoever is asked in their turn may Help a Pro yet to join; anybody else can wait for that Pro.
    backed = [other for other in helpable if other in conflict.pros]
    helped = backed if backed and pro_id not in approaches.pros_yet_to_join(game) else list(helpable)
    options = []
    for pool in game.pools_by_key(pro_id) if helped or not (helping or pro.broken) else ():
        dice = words.dice(approaches.dice_for(pro, pool.emotion, helping))
        half = "" if pro.broken or not helping else f", half of {pool.dice}"
        effect = words.sentences(f"{pool.role}." if pool.role else "", f"Rolls {dice}{half}.")
        option = emotion_option(game, pool.emotion, effect, bind(approaches.join, pro_id, pool.emotion))
        options.append(_as_helper(game, pro_id, option, helped) if helping else option)
    if helping:
        why = (
            "Broken: rolls no dice, but takes the adjustments."
            if pro.broken
            else "Their hits go to the Pro helped."
        )
        return Decision(
            f"help-emotion/{pro_id}",
            f"How does {name} Help?",
            why,
            tuple(options),
            topic="help",
            about=pro_id,
            whose=pro_id,
        )
    instead = _Option(
        "help-instead", "Help instead", then=partial(which_emotion, game, pro_id, True), key=HELP_KEY
    )
    why = "Choose the Emotion behind it."
    extras = (instead,) if helpable else ()
    return Decision(
        f"emotion/{pro_id}",
        f"How does {name} Compete?",
        why,
        tuple(options),
        extras,
        topic="approach",
        about=pro_id,
        whose=pro_id,
    )


def _as_helper(game: BreakdownGame, pro_id: str, emotion: _Option, helped: list[str]) -> _Option:
    """Ask whom a Pro Helps only if there is a choice. If not, the id names them, so no tap Helps another."""
    if len(helped) > 1:
        return emotion._replace(move=None, then=partial(_whom, game, pro_id, emotion.pool, helped))
    return emotion._replace(
        id=f"{emotion.id}/{helped[0]}",
        effect=f"Helps {game.name(helped[0])}. {emotion.effect}",
        move=bind(approaches.join, pro_id, emotion.pool, helped[0]),
    )


def _whom(game: BreakdownGame, pro_id: str, emotion: str, helped: list[str]) -> Decision[BreakdownGame]:
    options = tuple(
        party_option(game, pro, move=bind(approaches.join, pro_id, emotion, pro)) for pro in helped
    )
    return Decision(
        f"help-whom/{pro_id}/{emotion}",
        f"Whom does {game.name(pro_id)} Help?",
        options=options,
        topic="join",
        whose=pro_id,
    )


def _how_many_dice(game: BreakdownGame, conflict: Conflict) -> Decision[BreakdownGame]:
    fewest = 1 if approaches.why_darkness_is_needed(game) else 0
    options = numbered(range(fewest, MAX_DICE + 1), lambda n: bind(approaches.fix, n), conflict.darkness_dice)
    joins = tuple(
        _Option(
            "help" if helping else "compete",
            label,
            then=partial(_who_joins, game, conflict, helping),
            key=key,
            whose=TABLE,
        )
        for label, key, helping in (
            ("Somebody Competes", JOIN_KEY, False),
            ("Somebody Helps", HELP_KEY, True),
        )
        if joinable(game, conflict, helping)
    )
    record_result = _RECORD_RESULT if fewest else _RECORD_RESULT._replace(move=None, then=_was_darkness_in)
    why = words.sentences(
        "Once you answer, no Approach can change.", "" if fewest else "With 0, Darkness stays out."
    )
    return Decision(
        "darkness-dice",
        "How many dice for Darkness?",
        why,
        options,
        (
            *joins,
            _Option(
                "change",
                "Change Approach",
                then=partial(_whose_approach, game, conflict),
                key=CHANGE_KEY,
                whose=TABLE,
            ),
            record_result,
        ),
        topic="darkness",
        whose=FACILITATOR,
    )


def _was_darkness_in() -> Decision[BreakdownGame]:
    alone = chain(bind(approaches.fix, 0), rolling.read_at_table)
    options = (
        _Option(
            "with-darkness",
            "Darkness Competed too",
            move=rolling.read_at_table,
            key=FACILITATOR_KEY,
            preselected=True,
            who=DARKNESS,
        ),
        _Option("without-darkness", "Only the Pros", move=alone, key="0"),
    )
    return Decision(
        "darkness-competed", "Was Darkness in it?", options=options, topic="join", whose=FACILITATOR
    )


def _whose_approach(game: BreakdownGame, conflict: Conflict) -> Decision[BreakdownGame]:
    options = tuple(
        party_option(game, pro, then=partial(change_approach, game, pro), whose=pro) for pro in conflict.pros
    )
    return Decision(
        "whose-approach",
        "Whose Approach changes?",
        "Everybody else keeps theirs, and their dice.",
        options,
        topic="join",
    )


def change_approach(game: BreakdownGame, pro_id: str) -> Decision[BreakdownGame]:
    options = (
        emotion_option(game, pool.emotion, move=bind(approaches.change_emotion, pro_id, pool.emotion))
        for pool in game.pools_by_key(pro_id)
    )
    out = _Option("step-out", "Take it back", move=bind(approaches.step_out, pro_id), key="0")
    return Decision(
        f"change-emotion/{pro_id}",
        f"Which Emotion does {game.name(pro_id)} use?",
        options=(*options, out),
        topic="join",
        whose=pro_id,
    )
