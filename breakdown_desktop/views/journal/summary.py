"""Sums up a game session."""

from collections import Counter

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...rules import words
from ...rules.journal import Change, TakenBack
from .wording import wording_of

_TURNS = frozenset({"snap", "break", "crash", "recovery", "retire"})


def summary(campaign: Campaign, session: GameSession) -> tuple[str, ...]:
    """Describe what a game session changed, in a line for the evening and one for each character."""
    terms, wording = campaign.game.terms, wording_of(campaign)
    conflicts = sum(entry.kind == "conflict" and not entry.struck for entry in session.entries)
    lines = [f"{words.count(len(session.scenes), terms.scene)} and {words.count(conflicts, terms.conflict)}."]
    changes = _standing_changes(campaign, session)
    for member in campaign.game.cast():
        moved = [f"{words.isolated(c.pool)} {c.before} → {c.after}" for c in changes if c.who == member.id]
        if moved:
            lines.append(f"{wording.names.name(member.id)}: {', '.join(moved)}.")
    turns = Counter(wording.line(e).headline for e in session.entries if e.kind in _TURNS and e.in_recap)
    lines += (f"{text} ({times} times)." if times > 1 else f"{text}." for text, times in turns.items())
    return tuple(lines)


def _standing_changes(campaign: Campaign, session: GameSession) -> list[Change]:
    """Add up each pool's changes, as if what was taken back had never happened."""
    net: dict[tuple[str, str], Change] = {}
    # Joining the campaign fills a character's pools, which is no change to them.
    for entry in (e for e in session.entries if e.kind != "cast" and not isinstance(e, TakenBack)):
        for change in entry.all_changes:
            key = change.who, campaign.pool_name(entry, change.pool)
            total = net.get(key) or change.replace(pool=key[1], after=change.before)
            after = total.after + (0 if entry.struck else change.after - change.before)
            net[key] = total.replace(after=change.after if entry.kind == "correction" else max(0, after))
    return [change for change in net.values() if change.before != change.after]
