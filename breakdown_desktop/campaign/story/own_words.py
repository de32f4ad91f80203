"""What a player may tell in their own words, and the moves that keep them."""

from ...rules.breakdown.entries import Initiated, Relieved, Seized, Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.figures import Figure
from ...rules.journal import Entry
from ...rules.moves import Move, Result
from ..model.campaign import Campaign
from .reasons import with_reason, write_reason
from .writing import say


def part_of(entry: Entry, who: str) -> str:
    """Return the part of an entry that this character's player may write, or ""."""
    if entry.kind == "conflict":
        return "stakes" if who in entry.who or (isinstance(entry, Initiated) and entry.by == who) else ""
    if isinstance(entry, Seized):
        return "reason" if entry.by == who else ""
    if who != (entry.winner if isinstance(entry, Won) else entry.subject):
        return ""
    if isinstance(entry, Relieved) and entry.origin:
        return "reason"
    return "narration" if entry.kind == "result" or entry.scene_occasion or entry.kind == "retire" else ""


def tell(campaign: Campaign, entry_id: str, who: str, text: str) -> Result[Campaign]:
    """Keep a player's words. A reason goes on the Opening too, unless it has moved on or has another."""
    entry, game = campaign.entry(entry_id), campaign.game
    part = part_of(entry, who)
    result = say(campaign, entry_id, who, part, text)
    if part == "reason" and isinstance(game, BreakdownGame):
        later = [other for session in campaign.sessions[-2:] for other in session.entries]
        moved = {change.key: other for other in later for change in other.played}
        for place, token in enumerate(game.openings):
            given = moved.get(Figure(token.origin, "holder", game.token_number(place)))
            if given is entry and token.reason in ("", entry.said_by(who, part)):
                return result._replace(state=write_reason(result.state, place, text).state)
    return result


def with_own_reason(move: Move[Campaign], who: str, reason: str) -> Move[Campaign]:
    """Make a move that gives an Opening away, with the player's reason."""

    def given(campaign: Campaign) -> Result[Campaign]:
        state = with_reason(move, reason)(campaign).state
        result = move(campaign)
        entries = (
            entry.with_text(f"reason/{who}", reason.strip()) if part_of(entry, who) == "reason" else entry
            for entry in result.entries
        )
        return result._replace(state=state, entries=tuple(entries))

    return given if reason.strip() else move
