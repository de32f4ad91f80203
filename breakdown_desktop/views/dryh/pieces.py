"""A game of Don't Rest Your Head as sheets and coins."""

from ...campaign.model.campaign import Campaign, plain_game
from ...rules import words
from ...rules.dice import SIDES, Roll
from ...rules.dryh import rolling
from ...rules.dryh.characters import (
    CRASH_ABOVE,
    FULL_DISCIPLINE,
    POOLS,
    PROFILE_FIELDS,
    RESPONSES,
    Character,
    Pool,
    Response,
)
from ...rules.dryh.conflict import Attempt, Conflict, roller
from ...rules.dryh.game import DryhGame
from ...rules.dryh.phrases import LOSS
from ...rules.dryh.reading import Reading, read, verdict
from ...rules.dryh.record import out_of_control
from ...rules.moves import FACILITATOR
from ..pieces import Board, Hand, Mark, Sheet, Token, Track, Well, mark_index, member_token

TRACKS = {
    "Discipline": "discipline",
    "Exhaustion": "exhaustion",
    "Madness": "permanent_madness",
    "Fight": "checked_fight",
    "Flight": "checked_flight",
}
"""Each row of a sheet, and the number that it shows."""
_HUES = {"Discipline": "white", "Madness": "red", "Exhaustion": "black", "Pain": "blue"}
_RESPONSE_MARKS = {"fight": Mark(3, "orange"), "flight": Mark(5, "orange")}
_COINS_DRAWN = 12


def mark(campaign: Campaign, pool: str) -> Mark:
    return Mark(mark_index(POOLS, pool), _HUES.get(pool, _HUES["Pain"]))


def badge(campaign: Campaign, who: str) -> Token:
    member = next((member for member in campaign.game.cast() if member.id == who), None)
    return member_token(member) if member else Token("GM", None, "GM", who)


def sheets(campaign: Campaign) -> tuple[Sheet, ...]:
    game, snapped = plain_game(campaign).game_as(DryhGame), out_of_control(campaign.session.entries)
    return tuple(
        Sheet(
            character.id,
            game.seat(character.id),
            game.name(character.id),
            character.colour,
            _tracks(campaign, character),
            *_status(game, character, character.id in snapped),
            part=_part(game, character.id),
            away=not character.ready,
            footer=_reminder(character),
            notes=tuple((label, text) for label, text in _talents(character) if text.strip()),
        )
        for character in sorted(game.in_play, key=lambda character: game.seat(character.id))
    )


def wells(campaign: Campaign) -> tuple[Well, ...]:
    game = campaign.game_as(DryhGame)
    hope = Token("H", None, "One of the players’ Hope coins", "hope", "yellow")
    despair = Token("D", None, "One of the GM’s Despair coins", "despair")
    later = hope._replace(name="A Hope coin for after this conflict", locked=True)
    coins = tuple(
        hope if place < game.spendable_hope else later for place in range(min(game.hope, _COINS_DRAWN))
    )
    return (
        Well("hope", "Hope", coins, total=game.hope, locked=game.hope - game.spendable_hope),
        Well("despair", "Despair", (despair,) * min(game.despair, _COINS_DRAWN), True, game.despair),
    )


def _tracks(campaign: Campaign, character: Character) -> tuple[Track, ...]:
    def pool(name: str, note: str, value: int, limit: int, line: int = 0) -> Track:
        return Track(name, note, mark(campaign, name), value, limit, line, fixed=True)

    reach = max(CRASH_ABOVE + 1, character.exhaustion)
    return (
        pool(
            "Discipline",
            "rolls only 1" if character.recovering else "",
            character.discipline,
            FULL_DISCIPLINE,
        ),
        pool("Exhaustion", f"crash at {CRASH_ABOVE + 1}", character.exhaustion, reach, CRASH_ABOVE),
        pool("Madness", "permanent", character.permanent_madness, FULL_DISCIPLINE),
        *(_responses(character, kind) for kind in RESPONSES),
    )


def _responses(character: Character, kind: Response) -> Track:
    checked, boxes = character.checked(kind), character.boxes(kind)
    note = f"{checked} used" if boxes else "none"
    return Track(kind.capitalize(), note, _RESPONSE_MARKS[kind], checked, boxes, half=True)


def _status(game: DryhGame, character: Character, snapped: bool) -> tuple[str, str]:
    """Return the most pressing state, and its alert."""
    if character.absent or character.asleep:
        return character.status, "" if character.absent else "danger"
    if snapped:
        return "Out of control", "danger"
    status = character.status
    if game.about_to_snap(character.id) and not character.recovering:
        status = "May snap or crash" if status else "About to snap"
    return status, "warning" if status else ""


def _part(game: DryhGame, who: str) -> str:
    for turn, attempt in enumerate(game.conflict.attempts if game.conflict else ()):
        if who == attempt.who:
            rival = game.conflict_at().rival_of(turn)
            return f"Against {game.name(rival.who)}" if rival else "Facing it"
        if who in attempt.helpers:
            return f"Helping {game.name(attempt.who)}"
    return ""


def _talents(character: Character) -> list[tuple[str, str]]:
    fields = ("exhaustion_talent", "madness_talent", "scars")
    return [(PROFILE_FIELDS[field], getattr(character, field)) for field in fields]


def _reminder(character: Character) -> str:
    """Return the talents and Scars as three lines, so that sheets line up."""
    return "\n".join(
        f"{label}: {words.isolated(words.shortened(text, 200)) or 'none yet'}"
        for label, text in _talents(character)
    )


def board(campaign: Campaign) -> Board | None:
    campaign = plain_game(campaign)
    game = campaign.game_as(DryhGame)
    conflict = game.conflict
    if conflict is None:
        return None
    if not conflict.reached("pain"):
        return Board(conflict.stakes, ())
    # Against Pain, the dice are read for one character at a time.
    together = conflict.duel or not conflict.reached("result")
    turns = range(len(conflict.attempts)) if together else (conflict.turn,)
    readings = {turn: read(game, turn) if conflict.reached("result") else None for turn in turns}
    hands = [
        hand for turn in turns for hand in _hands(campaign, conflict, conflict.attempts[turn], readings[turn])
    ]
    reading = readings[conflict.turn]
    if conflict.pain:
        note = words.shortened(conflict.opposition, 40)
        pain = _hand(campaign, conflict, "", "Pain", conflict.pain, note, reading)
        hands.append(pain._replace(called="Pain"))
    if reading is None:
        return Board(conflict.stakes, tuple(hands))
    headline, why = verdict(game)
    loss = LOSS.format(name=game.name(reading.who)) if reading.dominant == "Pain" else ""
    return Board(
        conflict.stakes, tuple(hands), *map(words.isolated_runs, (headline, words.sentences(loss, why)))
    )


def _hands(campaign: Campaign, conflict: Conflict, attempt: Attempt, reading: Reading | None) -> list[Hand]:
    game = campaign.game_as(DryhGame)
    sizes = rolling.declared_sizes(game.character(attempt.who), attempt)
    hands = [
        _hand(campaign, conflict, attempt.who, pool, dice, _note(attempt, pool), reading)
        for pool, dice in sizes.items()
    ]
    for helper in attempt.helpers:
        dice, note = game.character(helper).discipline_dice, f"helps {game.name(attempt.who)}"
        hand = _hand(campaign, conflict, helper, "Discipline", dice, note, None)
        hands.append(hand._replace(called=hand.name))
    hands = [hand for hand in hands if hand.roll and hand.roll.count]
    if hands and reading and conflict.duel:
        hands[0] = hands[0]._replace(overall=f"{words.count(reading.score.hits, 'hit')} in all")
    return hands


def _hand(
    campaign: Campaign,
    conflict: Conflict,
    who: str,
    pool: Pool,
    dice: int,
    note: str,
    reading: Reading | None,
) -> Hand:
    """Build one pool's hand. `dice` is how many there will be, and is used only before the roll."""
    name = campaign.game_as(DryhGame).name(who) if who else "GM"
    key = roller(who, pool)
    roll = conflict.roll(key) if conflict.reached("roll") else Roll(roller=key, count=dice)
    total = words.count(roll.hits, "hit") if roll.begun else ""
    called = f"{name}’s {pool}" if len(conflict.attempts) > 1 else pool
    hand = Hand(who or FACILITATOR, name, note, pool, mark(campaign, pool), roll, total, called=called)
    if reading is None:
        return hand
    shown, dominant = reading.pools[pool], pool == reading.dominant
    faces = {"add": SIDES, "hope": 1}
    return hand._replace(
        total=f"{'Dominates · ' if dominant else ''}{words.count(shown.hits, 'hit')}",
        strong=dominant,
        ringed=max(shown.dice, default=0) if dominant else 0,
        uncovered=tuple(coin.uncovers for coin in shown.coins if coin.uncovers),
        added=tuple(faces[coin.use] for coin in shown.coins if coin.use in faces),
        struck=sum(coin.use == "remove" for coin in shown.coins),
    )


def _note(attempt: Attempt, pool: Pool) -> str:
    if pool == "Exhaustion":
        return f"{attempt.talent} talent" if attempt.talent else "raised" if attempt.raised else ""
    return "talent" if pool == "Madness" and attempt.madness_talent else ""
