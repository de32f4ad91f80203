"""Prepares a game session from the last guide and from what the journal knows (B26)."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import words
from .breakdown.game import BreakdownGame
from .breakdown.pros import DARKNESS
from .campaign import Campaign
from .guide_moves import guide_for, with_guide
from .journal import Entry, GameSession
from .moves import Result
from .story_guide import NOTES

_QUOTED = 160
_TURNING_POINTS = frozenset({"snap", "break", "crash"})


@dataclass(frozen=True)
class HookSuggestion:
    """Something from play that could become a character's hook."""

    who: str
    text: str


def next_to_prepare(campaign: Campaign) -> int:
    return max(campaign.session.number, *(guide.session + 1 for guide in campaign.guides), 1)


def prepare_next(campaign: Campaign) -> Result[Campaign]:
    """Copy the last guide, without its played Scenes, closed threads and notes from play."""
    number = next_to_prepare(campaign)
    last = guide_for(campaign, max((guide.session for guide in campaign.guides), default=number))
    in_play = {member.id for member in campaign.game.cast() if member.in_play}
    guide = last.replace(
        session=number,
        sections=tuple(
            section.replace(text="") if section.id == NOTES else section for section in last.sections
        ),
        hooks=tuple(hook for hook in last.hooks if hook.who in in_play),
        scenes=tuple(
            scene.replace(who=tuple(who for who in scene.who if who in in_play))
            for scene in last.scenes
            if not scene.played
        ),
        threads=tuple(thread for thread in last.threads if not thread.closed),
    )
    return Result(with_guide(campaign, guide), f"preparing session {number}")


def hook_suggestions(campaign: Campaign, session: int) -> tuple[HookSuggestion, ...]:
    """Suggest hooks from the last game session played before `session`, unless that is over."""
    played = [
        game_session
        for game_session in campaign.sessions
        if game_session.opened and game_session.number < session
    ]
    if not played or session < campaign.session.number:
        return ()
    names = {member.id: member.short for member in campaign.game.cast() if member.in_play}
    found = (
        *(hook for entry in played[-1].entries for hook in _from_entry(entry, played[-1].number, names)),
        *_held_by_darkness(campaign),
        *_out_of_scenes(played, names),
    )
    return tuple(hook for hook in dict.fromkeys(found) if hook.who in names)


def _from_entry(entry: Entry, number: int, names: dict[str, str]) -> Iterator[HookSuggestion]:
    when = f"in session {number}"
    if entry.kind in _TURNING_POINTS and entry.who:
        yield HookSuggestion(entry.who[0], _quoting(f"{entry.text} {when}", entry.detail))
    elif entry.kind == "seize" and entry.subject in names:
        yield HookSuggestion(
            entry.subject, f"{names[entry.subject]} was compromised {when}, when {entry.text}."
        )
    elif entry.kind == "result" and entry.stakes and entry.subject not in entry.who:
        for who in entry.who:
            yield HookSuggestion(who, _quoting(f"Lost {when}", entry.stakes))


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
        seen = {who for e in session.entries if e.kind in ("scene", "conflict", "result") for who in e.who}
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
