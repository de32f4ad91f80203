"""Suggests hooks for the next game session from what the journal knows (B26)."""

from collections.abc import Iterator
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...rules import words
from ...rules.breakdown.entries import Seized
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS
from ...rules.journal import Entry
from ...rules.mentions import plain
from .wording import Wording, wording_of

_QUOTED = 160


class HookSuggestion(NamedTuple):
    """Something from play that could become a character's hook."""

    who: str
    text: str


def hook_suggestions(campaign: Campaign, session: int) -> tuple[HookSuggestion, ...]:
    """Suggest hooks from the last game session played before `session`, unless that is over."""
    if not (played := campaign.played_before(session)):
        return ()
    names = {member.id: member.short for member in campaign.in_play()}
    wording = wording_of(campaign)
    found = (
        *(
            hook
            for entry in played[-1].entries
            if not entry.struck
            for hook in _from_entry(entry, played[-1], wording)
        ),
        *_held_by_darkness(campaign),
        *_out_of_scenes(played, names),
    )
    return tuple(hook for hook in dict.fromkeys(found) if hook.who in names)


def _from_entry(entry: Entry, session: GameSession, wording: Wording) -> Iterator[HookSuggestion]:
    when = f"in session {session.number}"
    if entry.traits.turning_point and entry.who:
        line = wording.line(entry)
        yield HookSuggestion(
            entry.who[0], _quoting(f"{line.headline} {when}", line.story or line.small_print)
        )
    elif isinstance(entry, Seized) and entry.origin != entry.by:
        name, seized = wording.names.name(entry.origin), wording.line(entry).headline
        yield HookSuggestion(entry.origin, f"{name} was compromised {when}, when {seized}.")
    elif entry.losers and (stakes := session.stakes_of(entry)):
        for who in entry.losers:
            yield HookSuggestion(who, _quoting(f"Lost {when}", plain(stakes)))


def _held_by_darkness(campaign: Campaign) -> Iterator[HookSuggestion]:
    game = campaign.game
    if isinstance(game, BreakdownGame):
        held = game.held(DARKNESS)
        for origin in held:
            tokens = "one" if held.count(origin) == 1 else "both"
            yield HookSuggestion(origin, f"Darkness holds {tokens} of {game.name(origin)}’s Openings.")


def _out_of_scenes(played: list[GameSession], names: dict[str, str]) -> Iterator[HookSuggestion]:
    """Suggest hooks for characters left out lately. Conflicts count too, as a Scene may name nobody."""
    unseen = dict(names)
    for session in reversed(played):
        shared = (e for e in session.entries if e.kind in ("scene", "conflict", "result") and not e.struck)
        seen = {who for entry in shared for who in entry.who}
        if session is played[-1] and not seen:
            return
        for who in [who for who in unseen if who in seen]:
            name = unseen.pop(who)
            if session is not played[-1]:
                yield HookSuggestion(who, f"{name} has had no scene since session {session.number}.")
        if not unseen:
            return
    for who, name in unseen.items():
        yield HookSuggestion(who, f"{name} has had no scene yet.")


def _quoting(what: str, text: str) -> str:
    return f"{what}: {words.shortened(text, _QUOTED)}" if text.strip() else f"{what}."
