"""What the journal offers the next guide: suggested hooks, and notes and moments to take up (B26)."""

from collections.abc import Iterator
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...campaign.model.prep import NOTES
from ...campaign.prep.guide_moves import guide_for
from ...campaign.prep.leads import Lead
from ...rules import words
from ...rules.breakdown.entries import Seized
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS
from ...rules.journal import Entry, Scene
from ...rules.mentions import mentioned, plain
from .moments import moment_with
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


def lead_from(campaign: Campaign, entry_id: str) -> Lead | None:
    """Return the lead in the moment that covers an entry, or None if it has nothing to take up."""
    moment = moment_with(campaign, entry_id)
    if not moment or moment.kind in ("session", "scene_end", "withheld"):
        return None
    entries = [campaign.entry(part) for part in moment.ids]
    first = moment.entry
    private = any(entry.private for entry in entries)
    if isinstance(first, Scene):
        text = ": ".join(filter(None, (first.where.strip(), first.why.strip())))
        lead = Lead(
            text, private, _about(campaign, text, first), first.where.strip(), first.place, first.people
        )
    else:
        told = (p.text.strip() for p in moment.passages if p.field != "opposition")
        text = "\n".join(filter(None, told))
        if moment.kind != "note":
            text = f"{moment.headline}: {text}" if text else moment.headline
        lead = Lead(text, private, _about(campaign, text, *entries))
    return lead if lead.text else None


def offered_notes(campaign: Campaign, session: int) -> tuple[int, list[Lead]]:
    """Return the last game session played before `session`, and its private notes that are not used yet.

    Notes made since it closed count too, as does each line of its guide's notes from play.
    """
    if not (earlier := campaign.played_before(session)):
        return 0, []
    last, guide = earlier[-1], guide_for(campaign, session)
    since = (s for s in campaign.sessions[last.number - 1 :] if s is last or not s.opened)
    notes = [
        (entry.text_of("text"), (entry,))
        for played in since
        for entry in played.entries
        if entry.kind == "note" and entry.private and not entry.struck
    ]
    from_play = guide_for(campaign, last.number).section(NOTES)
    lines = [(line, ()) for line in from_play.text.splitlines()] if from_play else []
    leads = {
        text.strip(): Lead(text.strip(), True, _about(campaign, text, *entries))
        for text, entries in (*notes, *lines)
        if text.strip()
    }
    return last.number, [lead for lead in leads.values() if not lead.used_in(guide)]


def _about(campaign: Campaign, text: str, *entries: Entry) -> tuple[str, ...]:
    """List the characters in play who took part in these entries, or whom `text` mentions."""
    named = {*mentioned(text), *(who for entry in entries for who in entry.who)}
    return tuple(member.id for member in campaign.in_play() if member.id in named)
