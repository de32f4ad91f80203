"""Tells the moments of Don't Rest Your Head, and where its characters and coins stand."""

import re
from collections.abc import Mapping, Sequence

from ...campaign.model.campaign import Game
from ...rules import words
from ...rules.dryh import entries
from ...rules.dryh.characters import CRASH_ABOVE, RESPONSE_BOXES
from ...rules.dryh.conflict import Outcome
from ...rules.dryh.game import DryhGame
from ...rules.figures import Figure, Figures, in_play, number, pools_in, responses_used
from ...rules.journal import Entry
from ...rules.mentions import plain
from ...rules.names import Names
from .parts import Moment

_FAILING: Mapping[Outcome, str] = {"fail_fight": "went berserk", "fail_flight": "ran in blind panic"}
_DOMINATING: Mapping[Outcome, str] = {"check_fight": "went berserk", "check_flight": "ran in blind panic"}
_TALENT_NAME = re.compile(r"[^.:;!?(—–\n]*")
_MAX_TALENT, _WORDS_IN_A_NAME = 120, 3
Talents = Mapping[tuple[str, str], str]
"""By character and pool, what each talent is called."""
_HOPES: Mapping[Outcome, str] = {
    "drop_exhaustion": "to shake off some Exhaustion",
    "clear_fight": "to clear a Fight",
    "clear_flight": "to clear a Flight",
    "win_discipline": "to win back some Discipline",
}


def tell(
    moment: Moment, entry: Entry, start: Entry | None, opposition: str, names: Names, talents: Talents
) -> Moment | None:
    """Add our sentences to a moment, or return None if they are the same in both games."""
    name = names.name(entry.subject)
    match entry:
        case entries.Attempted():
            outcome = _outcome(entry, _means(entry, start, names, talents), opposition, names)
            return moment._replace(told=words.sentences(outcome, _dominance(entry, names)))
        case entries.LostControl(nightmare=True):
            return moment._replace(turn=f"{name} snapped, and became a Nightmare.")
        case entries.LostControl():
            return moment._replace(turn=f"{name} snapped.")
        case entries.Crashed():
            return moment._replace(turn=f"{name} crashed, and fell asleep.")
        case entries.HopeSpent():
            return moment._replace(told=f"{name} spent Hope {_HOPES.get(entry.outcome, 'to recover')}.")
        case entries.Woke():
            return moment._replace(told=f"{name} woke{', still weak' if entry.recovering else ''}.")
        case entries.Rested():
            return moment._replace(told=f"{name} recovered from the crash.")
    return None


def duel(sides: Sequence[entries.Attempted], start: Entry | None, names: Names, talents: Talents) -> str:
    """Tell who won once, what losing cost, and then what dominated for each side."""
    winner, loser = sorted(sides, key=lambda side: not side.success)
    dominance = [_dominance(side, names, f" for {names.name(side.subject)}") for side in (winner, loser)]
    if winner.pool == loser.pool and not any(_dominated(side, names) for side in sides):
        dominance = [_dominance(winner, names, " for both")]
    means, cost = _means(loser, start, names, talents), _acts(loser, _FAILING)
    lost = f"{names.name(loser.subject)} lost{means and f' even with {means}'}{cost and f', and {cost}'}"
    won = _outcome(winner, _means(winner, start, names, talents), "", names)
    return words.sentences(won, words.full_stop(lost) if means or cost else "", *dominance)


def talents_of(game: Game) -> Talents:
    """Name each talent by the first clause on the sheet, in quotes if that is a description."""
    found = {}
    for character in game.characters if isinstance(game, DryhGame) else ():
        for pool, text in (
            ("Exhaustion", character.exhaustion_talent),
            ("Madness", character.madness_talent),
        ):
            name = words.one_line(next(iter(_TALENT_NAME.findall(text.strip())), ""))
            if 0 < len(name) <= _MAX_TALENT:
                shown = words.isolated(name)
                found[character.id, pool] = f"“{shown}”" if len(name.split()) > _WORDS_IN_A_NAME else shown
    return found


def _outcome(entry: entries.Attempted, means: str, opposition: str, names: Names) -> str:
    name = names.name(entry.subject)
    outcome = f"{name} {'succeeded' if entry.success else 'failed'}"
    outcome += opposition and f" against {opposition}"
    if entry.rival:
        outcome = f"{name} {'beat' if entry.success else 'lost to'} {names.name(entry.rival)}"
    if means:
        outcome += f", {'with' if entry.success else 'even with'} {means}"
    cost = _acts(entry, _FAILING)
    return words.full_stop(f"{outcome}{cost and f', and {cost}'}")


def _means(entry: entries.Attempted, start: Entry | None, names: Names, talents: Talents) -> str:
    """List the talents and the help that a character had."""
    means = [
        talents.get((attempt.who, pool), f"their {pool} talent")
        for attempt in (start.attempts if isinstance(start, entries.Faced) else ())
        for pool, used in (("Exhaustion", attempt.talent), ("Madness", attempt.madness_talent))
        if used and attempt.who == entry.subject
    ]
    helpers = names.listed(entry.who[1:])
    return words.listed([*means, f"help from {helpers}"] if helpers else means)


def _dominance(entry: entries.Attempted, names: Names, whose: str = "") -> str:
    return entry.pool and words.full_stop(f"{entry.pool} dominated{whose}{_dominated(entry, names)}")


def _dominated(entry: entries.Attempted, names: Names) -> str:
    """Tell what the dominant pool caused."""
    loss = words.isolated(words.one_line(plain(entry.loss)))
    lost = f"lost something{loss and f': {loss}'}" if entry.pool == "Pain" or loss else ""
    caused = words.listed(filter(None, (_acts(entry, _DOMINATING), lost)))
    return caused and f", and {names.name(entry.subject)} {caused}"


def _acts(entry: entries.Attempted, caused: Mapping[Outcome, str]) -> str:
    return next((caused[outcome] for outcome in entry.outcomes if outcome in caused), "")


def state(figures: Figures, who: str) -> str:
    """Say what is the matter with a character, if anything."""
    sizes = pools_in(figures, who)
    states = (
        ("a Nightmare", not sizes.get("Discipline")),
        ("asleep", figures.get(Figure(who, "asleep"))),
        ("recovering from a crash", figures.get(Figure(who, "recovering"))),
        ("about to crash", sizes.get("Exhaustion", 0) >= CRASH_ABOVE),
        ("living with permanent Madness", sizes.get("Madness")),
    )
    return next((label for label, holds in states if holds), "")


def responses_left(figures: Figures, who: str) -> str:
    """Describe the Responses that are not checked off, or return "" in a game with none."""
    if Figure(who, "fight") not in figures:
        return ""
    fight = number(figures[Figure(who, "fight")])
    left = (
        ("Fight", fight - number(figures.get(Figure(who, "checked_fight")))),
        ("Flight", RESPONSE_BOXES - fight - number(figures.get(Figure(who, "checked_flight")))),
    )
    return f"{words.listed(f'{count} {name}' for name, count in left if count) or 'no Responses'} left"


def shared(figures: Figures, names: Names) -> str:
    """Say who has used Responses, and count the coins."""
    worn = (who for who, _ in names.characters if in_play(figures, who) and responses_used(figures, who))
    hope, despair = (figures.get(Figure("", coin)) or "no" for coin in ("hope", "despair"))
    return words.sentences(
        *(f"{names.name(who)} has {responses_left(figures, who)}." for who in sorted(worn)),
        f"The players share {hope} Hope, and the GM holds {despair} Despair.",
    )
