"""Where everyone stood at the end of a game session, however much has been played since."""

from collections.abc import Sequence
from itertools import takewhile

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.breakdown.entries import HouseChanged, ProJoined
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh.entries import CharacterJoined
from ...rules.journal import Entry
from ..journal.names import Names
from . import breakdown, dryh
from .figures import Figures
from .parts import Standing

_GONE = ("Retired", "a Nightmare")
_UNSETTLING = frozenset({"result", "relief", "break", "snap", "crash", "recovery", "retire", "correction"})


def is_arrival(entry: Entry) -> bool:
    return entry.kind == "cast" and isinstance(entry, ProJoined | CharacterJoined)


def standing(
    campaign: Campaign, number: int, names: Names, figures: Figures
) -> tuple[tuple[Standing, ...], str]:
    """Return each character's standing, and the sentences that sum them up."""
    game = campaign.game
    history, later = _split(campaign, number)
    joined_later = {who for entry in later if is_arrival(entry) for who in entry.who[:1]}
    moved_on = {who for entry in later if entry.kind in _UNSETTLING for who in entry.who}
    moved_on |= {change.who for entry in later for change in entry.changes}
    took_part = {who for entry in campaign.sessions[number - 1].entries for who in entry.who}
    added_later = {
        campaign.pool_name(entry, emotion.new)
        for entry in later
        if entry.kind == "house" and isinstance(entry, HouseChanged)
        for emotion in entry.emotion_changes
        if not emotion.old
    }
    everyone = []
    for member in game.cast():
        sizes = {
            pool: figures.size(member.id, pool, dice)
            for pool, dice in member.pools
            if pool not in added_later
        }
        if member.id in moved_on:
            state = (breakdown if isinstance(game, BreakdownGame) else dryh).state(member.id, sizes, history)
        elif isinstance(game, BreakdownGame):
            state = breakdown.present_state(game, member.id)
        else:
            state = dryh.present_state(game, member.id)
        if member.id not in joined_later and (state not in _GONE or member.id in took_part):
            pools = ", ".join(f"{words.isolated(pool)} {dice}" for pool, dice in sizes.items())
            everyone.append(
                Standing(member.id, names.name(member.id), state, "" if state in _GONE else pools)
            )
    if isinstance(game, BreakdownGame):
        shared = breakdown.held_by_darkness(game, later, names)
    else:
        shared = dryh.coins(game, later)
    return tuple(everyone), words.sentences(*_in_sentences(everyone), shared)


def _split(campaign: Campaign, number: int) -> tuple[list[Entry], list[Entry]]:
    """Split what still counts at a session's end. Corrections made before play goes on belong to it."""
    history: list[Entry] = [
        e for session in campaign.sessions[:number] for e in session.entries if not e.struck
    ]
    later: list[Entry] = [
        e for session in campaign.sessions[number:] for e in session.entries if not e.struck
    ]
    before_play = takewhile(lambda entry: entry.kind not in _UNSETTLING - {"correction"}, later)
    corrections = {entry.id: entry for entry in before_play if entry.kind == "correction"}
    return [*history, *corrections.values()], [entry for entry in later if entry.id not in corrections]


def _in_sentences(everyone: Sequence[Standing]) -> list[str]:
    """Group those who are in the same state, and end with those who are in none."""
    sentences = []
    for state in sorted(dict.fromkeys(person.state for person in everyone), key=lambda state: not state):
        group = [person.name for person in everyone if person.state == state]
        said = {"": "holding together", "a Nightmare": state if len(group) == 1 else "Nightmares"}
        verb = "is" if len(group) == 1 else "are"
        sentences.append(f"{words.listed(group)} {verb} {said.get(state, state)}.")
    return sentences
