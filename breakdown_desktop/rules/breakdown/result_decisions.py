"""What the table is asked once the dice are in.

An answer has the key of what is chosen: a Pro's number, an Emotion's number, 9 for Darkness or 0 for nothing.
A number never accepts a result, so one face too many can do no more than change what is outlined.
"""

from operator import attrgetter

from .. import words
from ..moves import (
    FACILITATOR,
    FACILITATOR_KEY,
    TABLE,
    Decision,
    Move,
    Option,
    Result,
    TextPrompt,
    bind,
    chain,
)
from . import adjustments, aftermath, pool_changes, relief, rolling, seizing
from .conflict import Adjustment, Conflict
from .game import BreakdownGame
from .house import DARKNESS_TONE
from .options import emotion_option, party_option
from .pros import BREAK_AT
from .reading import Reading, read

_Option = Option[BreakdownGame]
_Decision = Decision[BreakdownGame]


def result_decision(game: BreakdownGame, conflict: Conflict) -> _Decision:
    reading = read(game)
    wins = f"{game.name(reading.winner)} wins."
    match _open_choice(conflict, reading):
        case "winner":
            return _who_wins(game, conflict, reading)
        case "yield":
            why = f"{reading.winner_why} Darkness ties for the highest die: who sets the Tone?"
            return Decision(
                "yield", wins, why, _keep_or_yield(game, reading), topic="tone", whose=FACILITATOR
            )
        case "tone":
            ask = "What was the Tone?" if conflict.read_at_table else f"{reading.tone_why} Which is the Tone?"
            return Decision(
                "tone", wins, f"{reading.winner_why} {ask}", _tones(game, conflict, reading), topic="tone"
            )
    effect = adjustments.describe_result(game, reading.winner, reading.tone)
    accept = Option(
        "accept",
        f"The Tone is {reading.tone}",
        effect,
        _ending_if_calm(adjustments.accept),
        preselected=True,
        pool=reading.tone,
    )
    return Decision(
        "result", wins, words.sentences(reading.winner_why, reading.tone_why), (accept,), topic="tone"
    )


def next_adjustment(game: BreakdownGame, conflict: Conflict) -> _Decision:
    waiting = adjustments.undecided(game)
    if not waiting:
        return Decision(
            "adjust",
            "Nothing is left to choose.",
            options=(_go_on(_ending_if_calm(adjustments.settle)),),
            topic="adjust",
        )
    return adjustment_for(game, conflict, waiting[0])


def adjustment_for(game: BreakdownGame, conflict: Conflict, pro: str) -> _Decision:
    name = game.name(pro)
    by_darkness = conflict.tone == DARKNESS_TONE
    choices = adjustments.choices_for(game, pro)
    options = tuple(
        sorted((_adjustment(game, choice, by_darkness) for choice in choices), key=attrgetter("key"))
    )
    if by_darkness:
        question, why = f"Does Darkness add a die to {name}?", "Darkness won in its own Tone."
    else:
        question, why = f"{name} chooses.", f"The Tone is {conflict.tone}, and {name} used another Emotion."
    return Decision(
        f"adjust/{pro}",
        question,
        why,
        options,
        topic="adjust",
        about=pro,
        whose=FACILITATOR if by_darkness else pro,
    )


def narration_decision(game: BreakdownGame, conflict: Conflict) -> _Decision:
    assert conflict.winner
    at_risk = aftermath.at_risk(game)
    if at_risk:
        outcomes = words.listed(
            f"{game.name(p.id)} {'Snaps' if p.due == 'snap' else 'Breaks'}" for p in at_risk
        )
        go_on = Option(
            "check",
            "On to the check",
            f"Without relief, {outcomes}.",
            aftermath.check,
            preselected=True,
            warning=True,
            whose=TABLE,
        )
    else:
        moved = pool_changes.describe(game, conflict.changes) if not conflict.reliefs else ""
        effect = words.sentences(moved, "Nobody Snaps or Breaks.")
        go_on = Option(
            "finish", "Finish the Conflict", effect, aftermath.check, preselected=True, whose=TABLE
        )
    reliefs = (relief.option_for(game, pro.id, f"Relief for {game.name(pro.id)}") for pro in at_risk)
    why = words.sentences(
        f"Tell how the Stakes were won, in a Tone of {conflict.tone}.",
        *(
            seizing.prompt(game, seized.by, seized.origin, seized.earlier_reason)
            for seized in conflict.seizes[-1:]
        ),
    )
    prose = TextPrompt("What happened", conflict.narration, lambda text: bind(aftermath.narrate, text))
    topic = "darkness_tone" if conflict.tone == DARKNESS_TONE else "narrate"
    return Decision(
        f"narrate/{conflict.winner}",
        f"{game.name(conflict.winner)} narrates.",
        why,
        (go_on, *reliefs),
        prose=prose,
        topic=topic,
        whose=conflict.winner,
    )


def next_check(game: BreakdownGame, conflict: Conflict) -> _Decision:
    waiting = aftermath.at_risk(game)
    if not waiting:
        return Decision("check", "Nobody is left to check.", options=(_go_on(aftermath.check),), topic="snap")
    pro, name = waiting[0], game.name(waiting[0].id)
    cause = f"{pro.fullest.emotion} holds {pro.fullest.dice} dice."
    prose = TextPrompt("The Scene", conflict.scene, lambda text: bind(aftermath.describe_scene, text))
    if pro.due == "snap":
        effect = "No dice come off, so it can happen again."
        played = Option(
            "snap", "Play the Snap", effect, bind(aftermath.snap, pro.id), preselected=True, warning=True
        )
        waived = Option(
            "waive",
            "Waive it",
            "The table lets it pass, and the journal says so.",
            bind(aftermath.waive_snap, pro.id),
            key="0",
            whose=FACILITATOR,
        )
        why = f"{cause} Play a Scene in which {name} causes a real setback."
        return Decision(
            f"snap/{pro.id}",
            f"{name} Snaps.",
            why,
            (played, waived),
            prose=prose,
            topic="snap",
            about=pro.id,
            whose=pro.id,
        )
    pools = aftermath.pools_a_break_can_ease(pro)
    options = [
        Option(
            f"break/{pool.emotion}",
            f"Break, easing {pool.emotion}",
            f"{pool.emotion} {pool.dice} → {pool.dice - 1}.",
            bind(aftermath.break_down, pro.id, pool.emotion),
            key=game.emotion_key(pool.emotion),
            pool=pool.emotion,
        )
        for pool in game.pools_by_key(pro.id)
        if pool.emotion in pools
    ] or [
        Option(
            "break",
            "Break",
            f"No Pool holds 1 to {BREAK_AT - 1} dice, so none is eased.",
            bind(aftermath.break_down, pro.id),
            preselected=True,
        )
    ]
    effect = f"{name} and their two tokens leave play."
    options.append(
        Option(
            "retire", "Retire instead", effect, bind(aftermath.retire_instead, pro.id), key="8", warning=True
        )
    )
    why = f"{cause} Play a bigger Scene: {name} is Broken until no Pool holds {BREAK_AT}."
    return Decision(
        f"break/{pro.id}",
        f"{name} Breaks.",
        why,
        tuple(options),
        prose=prose,
        topic="break",
        about=pro.id,
        whose=pro.id,
    )


def _open_choice(conflict: Conflict, reading: Reading) -> str:
    if (conflict.read_at_table or len(reading.winners) > 1) and conflict.winner_pick is None:
        return "winner"
    if reading.may_yield and conflict.darkness_yields is None:
        return "yield"
    return "tone" if (conflict.read_at_table or len(reading.tones) > 1) and conflict.tone_pick is None else ""


def _ending_if_calm(move: Move[BreakdownGame]) -> Move[BreakdownGame]:
    """Wrap `move` so that it also ends the Conflict, if the adjustments leave nobody to Snap or Break."""

    def answered(game: BreakdownGame) -> Result[BreakdownGame]:
        result = move(game)
        calm = result.state.conflict_at().step == "narrate" and not aftermath.at_risk(result.state)
        return result.then(aftermath.check) if calm else result

    return answered


def _who_wins(game: BreakdownGame, conflict: Conflict, reading: Reading) -> _Decision:
    usual = None if conflict.read_at_table else reading.winner
    options = tuple(
        party_option(game, party, move=bind(rolling.pick_winner, party), preselected=party == usual)
        for party in reading.winners
    )
    if conflict.read_at_table:
        return Decision(
            "recorded-winner", "Who won?", "Record the dice as the table read them.", options, topic="winner"
        )
    return Decision("winner", "The table picks the winner.", reading.winner_why, options, topic="winner")


def _keep_or_yield(game: BreakdownGame, reading: Reading) -> tuple[_Option, ...]:
    keep = Option(
        "keep",
        "Darkness keeps it",
        adjustments.describe_result(game, reading.winner, DARKNESS_TONE),
        _ending_if_calm(chain(bind(rolling.yield_tone, False), adjustments.accept)),
        key=FACILITATOR_KEY,
        preselected=True,
        pool=DARKNESS_TONE,
    )
    yields = (
        _tone(game, reading, tone, chain(bind(rolling.yield_tone, True), bind(rolling.pick_tone, tone)))
        for tone in sorted(read(rolling.yield_tone(game, True).state).tones, key=game.emotion_key)
    )
    return (keep, *(option._replace(label=f"Darkness yields to {option.label}") for option in yields))


def _tones(game: BreakdownGame, conflict: Conflict, reading: Reading) -> tuple[_Option, ...]:
    options = []
    for tone in sorted(reading.tones, key=game.emotion_key):
        option = _tone(game, reading, tone, pick := bind(rolling.pick_tone, tone))
        if tone == reading.tone and not conflict.read_at_table:
            option = option._replace(move=_ending_if_calm(chain(pick, adjustments.accept)), preselected=True)
        options.append(option)
    return tuple(options)


def _tone(game: BreakdownGame, reading: Reading, tone: str, move: Move[BreakdownGame]) -> _Option:
    return emotion_option(game, tone, adjustments.describe_result(game, reading.winner, tone), move)


def _adjustment(game: BreakdownGame, choice: Adjustment, by_darkness: bool) -> _Option:
    pro = game.pro(choice.pro)
    if by_darkness:
        move = bind(adjustments.darkness_adds, pro.id, choice.emotion or None)
    else:
        move = bind(adjustments.choose, pro.id, choice.choice)
    move = _ending_if_calm(move)
    if choice.choice == "stay" and by_darkness:
        return Option("stay", "No die", f"{game.name(pro.id)} is spared.", move, key="0", preselected=True)
    if choice.choice == "stay":
        return Option("stay", "Stay", "The Tone’s Pool is at its Maximum.", move, key="0")
    after = adjustments.adjusted(pro, choice)
    return Option(
        f"{choice.choice}/{choice.emotion}",
        f"{choice.choice.capitalize()} {choice.emotion}",
        pool_changes.preview(pro, choice.emotion, 1 if choice.choice == "raise" else -1),
        move,
        key=game.emotion_key(choice.emotion),
        pool=choice.emotion,
        warning=bool(after.due) and after.due != pro.due and choice.choice == "raise",
    )


def _go_on(move: Move[BreakdownGame]) -> _Option:
    """Make the only option of a step that a correction has left with nothing to decide."""
    return Option("go-on", "Go on", move=move, preselected=True)
