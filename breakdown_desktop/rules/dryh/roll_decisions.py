"""What the table is asked until the dice are in."""

from collections.abc import Callable, Iterator
from functools import partial

from .. import words
from ..dice import MAX_DICE
from ..moves import (
    CHANGE_KEY,
    FACILITATOR,
    HELP_KEY,
    JOIN_KEY,
    SKIP_KEY,
    TABLE,
    Decision,
    Option,
    Result,
    bind,
    dice_are_in,
    numbered,
)
from . import declaring, rolling
from .characters import CRASH_ABOVE, Character
from .conflict import MAX_TEMPORARY_MADNESS, Attempt, Talent
from .game import DryhGame
from .going_back import abandon
from .keys import POOL_KEYS, character_option
from .phrases import declared

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]
_TALENTS: tuple[tuple[Talent, str, str], ...] = (
    ("minor", "4", "The hits are lifted to at least {}."),
    ("major", "5", "Adds {} to the hits."),
)


def who_faces_it(game: DryhGame) -> _Decision:
    chosen = game.conflict_at().party[:1]
    options = tuple(
        character_option(
            game, character.id, move=bind(declaring.choose, character.id), whose=character.id
        )._replace(preselected=character.id in chosen)
        for character in game.ready
    )
    if not options:
        leave = Option("abandon", "Abandon the conflict", move=abandon, preselected=True)
        return Decision(
            "stuck", "Nobody is awake and at the table.", options=(leave,), topic="who", whose=FACILITATOR
        )
    return Decision(
        "who-faces",
        "Who faces it?",
        "Others can help, face the same Pain or oppose them.",
        options,
        topic="who",
    )


def how_much_pain(game: DryhGame) -> _Decision:
    conflict = game.conflict_at()
    options = numbered(range(1, MAX_DICE + 1), lambda n: bind(declaring.set_pain, n), conflict.pain)
    facing = words.listed(game.name(attempt.who) for attempt in conflict.attempts)
    why = f"The GM rolls it once, against {facing}."
    return Decision(
        "pain",
        "How much Pain?",
        why,
        options,
        (*_join_and_leave_options(game), *_duel_options(game)),
        topic="pain",
        whose=FACILITATOR,
    )


def which_dice(game: DryhGame) -> _Decision:
    conflict = game.conflict_at()
    attempt = conflict.attempt
    character, name = game.character(attempt.who), game.name(attempt.who)
    sizes = rolling.declared_sizes(character, attempt)
    pools = words.listed(f"{dice} {pool}" for pool, dice in sizes.items() if dice)
    following = conflict.attempts[conflict.turn + 1 :]
    go_on = Option(
        "confirm",
        f"On to {game.name(following[0].who)}" if following else "Roll",
        f"{pools} against {_against(game)}.",
        declaring.confirm_dice,
        preselected=True,
    )
    madness = _Option(
        "madness",
        "Change the Madness" if attempt.madness else "Add Madness",
        f"Up to {MAX_TEMPORARY_MADNESS} dice, for this roll only.",
        then=partial(_how_much_madness, game),
        key=POOL_KEYS["Madness"],
        pool="Madness",
    )
    raising = (_exhaustion(character, attempt),) if game.may_raise(character.id) else ()
    helpers = (
        (_Option("add-helper", "Add a helper", then=partial(_who_helps, game), key=HELP_KEY, whose=TABLE),)
        if _outside(game)
        else ()
    )
    talents = tuple(_talents(character, attempt))
    return Decision(
        f"dice/{character.id}",
        f"What does {name} put into it?",
        declared(attempt, game.name) or "Every extra die may hit, and may dominate.",
        (go_on, *raising, madness),
        (*(talent for talent in talents if talent.move), *helpers, *_join_and_leave_options(game)),
        topic="dice",
        about=character.id,
        whose=character.id,
        barred=tuple(talent for talent in talents if not talent.move),
    )


def _against(game: DryhGame) -> str:
    conflict = game.conflict_at()
    rival = conflict.rival_of(conflict.turn)
    if not rival:
        return f"{conflict.pain} Pain"
    dice = sum(rolling.declared_sizes(game.character(rival.who), rival).values())
    return f"{game.name(rival.who)}’s {words.dice(dice)}{' and help' if rival.helpers else ''}"


def roll_decision(game: DryhGame) -> _Decision:
    if game.conflict_at().rolled:
        return dice_are_in(rolling.read_dice)
    needed = (
        "Enter every face, since pools are compared die by die."
        if game.edition == "rulebook"
        else "Enter the faces, or each pool’s hits and highest die."
    )
    return Decision("roll", "Roll.", f"1, 2 and 3 are hits. {needed}", topic="roll")


def _exhaustion(character: Character, attempt: Attempt) -> _Option:
    move = bind(declaring.raise_exhaustion, not attempt.raised)
    if attempt.raised:
        return Option(
            "undo-raise",
            "Take back the raise",
            f"Exhaustion stays at {character.exhaustion}.",
            move,
            key=POOL_KEYS["Exhaustion"],
            pool="Exhaustion",
        )
    crashing = character.exhaustion >= CRASH_ABOVE
    risk = "That means a crash, unless Discipline dominates." if crashing else ""
    effect = words.sentences("One more die, and the Exhaustion stays.", risk)
    return Option(
        "raise",
        "Raise Exhaustion",
        effect,
        move,
        key=POOL_KEYS["Exhaustion"],
        pool="Exhaustion",
        warning=crashing,
    )


def _how_much_madness(game: DryhGame) -> _Decision:
    attempt = game.conflict_at().attempt
    permanent = game.character(attempt.who).permanent_madness
    allowed = range(MAX_TEMPORARY_MADNESS + 1)
    options = numbered(allowed, lambda n: bind(declaring.set_madness, n), attempt.madness)
    why = f"They are rolled on top of {permanent} permanent." if permanent else "They are for this roll only."
    return Decision(
        f"madness/{attempt.who}",
        "How many temporary Madness dice?",
        why,
        options,
        topic="dice",
        about=attempt.who,
        whose=attempt.who,
    )


def _talents(character: Character, attempt: Attempt) -> Iterator[_Option]:
    exhaustion = rolling.declared_sizes(character, attempt)["Exhaustion"]
    for talent, key, effect in _TALENTS:
        if attempt.talent == talent:
            yield Option(
                f"no-{talent}-talent",
                f"No {talent} talent",
                move=bind(declaring.use_talent, None),
                key=key,
                pool="Exhaustion",
            )
        elif obstacle := declaring.talent_obstacle(character, attempt, talent):
            yield Option(
                f"{talent}-talent", f"{talent.capitalize()} talent", obstacle, key=key, pool="Exhaustion"
            )
        else:
            label = f"{talent.capitalize()} talent"
            yield Option(
                f"{talent}-talent",
                label,
                words.join_texts(character.exhaustion_talent, effect.format(exhaustion)),
                bind(declaring.use_talent, talent),
                key=key,
                pool="Exhaustion",
            )
    if obstacle := declaring.talent_obstacle(character, attempt, "madness"):
        yield Option("madness-talent", "Madness talent", obstacle, key="6", pool="Madness")
    else:
        yield Option(
            "no-madness-talent" if attempt.madness_talent else "madness-talent",
            "No Madness talent" if attempt.madness_talent else "Madness talent",
            words.join_texts(character.madness_talent, "It changes what can be tried, not the dice."),
            bind(declaring.use_madness_talent, not attempt.madness_talent),
            key="6",
            pool="Madness",
        )


def _outside(game: DryhGame) -> list[str]:
    return [character.id for character in game.ready if character.id not in game.conflict_at().party]


def _join_and_leave_options(game: DryhGame) -> Iterator[_Option]:
    conflict = game.conflict_at()
    party = [who for who in conflict.party if not (conflict.duel and who in conflict.facing)]
    if not conflict.duel and (outside := _outside(game)):
        why = "Each is read against the same Pain dice in turn."
        ask = partial(_pick, game, "who-joins", "Who else faces it?", why, outside, declaring.join)
        yield Option("join", "Another faces it", then=ask, key=JOIN_KEY, whose=TABLE)
    if party and len(conflict.party) > 1:
        yield Option(
            "leave",
            "Somebody steps out",
            then=partial(_pick, game, "who-leaves", "Who steps out?", "", party, declaring.leave),
            key=CHANGE_KEY,
            whose=TABLE,
        )


def _duel_options(game: DryhGame) -> Iterator[_Option]:
    if len(game.conflict_at().attempts) == 1 and _outside(game):
        yield Option("duel", "Between characters", then=partial(_against_whom, game), key=SKIP_KEY)


def _against_whom(game: DryhGame) -> _Decision:
    who = game.conflict_at().attempt.who
    options = tuple(
        character_option(game, rival, move=bind(declaring.oppose, rival)) for rival in _outside(game)
    )
    question, why = f"Who is {game.name(who)} up against?", "Each rolls their own dice. Most hits wins."
    return Decision(f"rival/{who}", question, why, options, topic="duel", about=who, whose=FACILITATOR)


def _who_helps(game: DryhGame) -> _Decision:
    helped = game.conflict_at().attempt.who
    question = f"Who helps {game.name(helped)}?"
    why = "They roll their Discipline. Its hits count, and it cannot dominate."
    return _pick(game, f"who-helps/{helped}", question, why, _outside(game), declaring.add_helper)


def _pick(
    game: DryhGame,
    decision_id: str,
    question: str,
    why: str,
    among: list[str],
    move: Callable[[DryhGame, str], Result[DryhGame]],
) -> _Decision:
    options = tuple(character_option(game, who, move=bind(move, who), whose=who) for who in among)
    return Decision(decision_id, question, why, options, topic="join")
