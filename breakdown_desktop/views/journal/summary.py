"""Sums up a game session."""

from collections import Counter

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...rules import words
from ...rules.figures import net_changes
from .wording import wording_of


def summary(campaign: Campaign, session: GameSession) -> tuple[str, ...]:
    """Describe what a game session changed, in a line for the evening and one for each character."""
    terms, wording = campaign.game.terms, wording_of(campaign)
    conflicts = sum(entry.kind == "conflict" and not entry.struck for entry in session.entries)
    lines = [f"{words.count(len(session.scenes), terms.scene)} and {words.count(conflicts, terms.conflict)}."]
    played = (change for entry in session.entries for change in entry.played if change.moves_dice)
    changes = net_changes(played)
    for member in campaign.game.cast():
        moved = [f"{wording.names.pool(c.of)} {c.before} → {c.after}" for c in changes if c.who == member.id]
        if moved:
            lines.append(f"{wording.names.name(member.id)}: {', '.join(moved)}.")
    turns = Counter(wording.line(e).headline for e in session.entries if e.traits.turn and e.in_recap)
    lines += (f"{text} ({times} times)." if times > 1 else f"{text}." for text, times in turns.items())
    return tuple(lines)
