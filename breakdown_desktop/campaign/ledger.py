"""The ledger: the changes that the journal's entries hold, which give every figure at every moment."""

from collections.abc import Sequence
from datetime import datetime
from functools import reduce

from ..rules.figures import Change, Figures, diff, net_changes
from ..rules.journal import Adjusted, Entry
from ..rules.model import cache_by_identity
from .model.campaign import Campaign
from .model.game_session import GameSession


def recorded(old: Campaign, new: Campaign, written: Sequence[Entry], at: datetime) -> Campaign:
    """Record whatever the ledger lacks after a move, on the entries that the move has `written`."""
    true = new.game.figures()
    if old.session.number != new.session.number or (
        true == old.game.figures() and old.session is new.session
    ):
        return new
    # Going back withdraws entries, so the ledger is compared with the sheets, and not the move alone.
    known = {**old.game.figures(), **_opening(old.session), **_closing(new.session)}
    missing = diff(known, true)
    if not missing:
        return new
    if not written and all(change.figure == "reason" for change in missing):
        return reduce(_reworded, missing, new)
    conflict = new.game.conflict or (old.game.conflict if new.game.conflicts > old.game.conflicts else None)
    session = new.session
    for change in missing:
        session = _with_change(session, change, written, conflict.number if conflict else 0, at)
    kept = (entry for entry in session.entries if entry.changes or not isinstance(entry, Adjusted))
    return new.replace(session=session.replace(entries=tuple(kept)))


def figures_at_close(campaign: Campaign, number: int) -> Figures:
    """Return the figures as game session `number` left them. With 0, those before anything happened."""
    return _existing(_closes(campaign)[number])


def figures_before(campaign: Campaign, entry: Entry) -> Figures:
    session = campaign.session_with(entry.id)
    earlier = session.entries[: session.entries.index(entry)]
    return _existing({**_closes(campaign)[session.number - 1], **_last_values(earlier)})


@cache_by_identity
def in_order_of_joining(campaign: Campaign) -> list[str]:
    """List everybody who has had a sheet, in an order that removing one of them does not disturb."""
    recorded = (key.who for session in campaign.sessions for key in _closing(session) if key.name == "dice")
    return list(dict.fromkeys((*recorded, *(member.id for member in campaign.game.cast()))))


def with_reasons_as_recorded(campaign: Campaign) -> Campaign:
    """Give each token the reason that the ledger has for it, which may have been reworded."""
    now = campaign.game.figures()
    recorded = figures_at_close(campaign, campaign.session.number)
    wanted = {key: (recorded if key.name == "reason" else now).get(key) for key in {**now, **recorded}}
    return campaign.replace(game=campaign.game.with_figures(wanted)) if diff(now, wanted) else campaign


@cache_by_identity
def _closes(campaign: Campaign) -> list[Figures]:
    """A figure is what it was last changed to or, failing that, what it was first changed from."""
    first = dict(campaign.game.figures())
    for session in reversed(campaign.sessions):
        first.update(_opening(session))
    closes: list[Figures] = [first]
    for session in campaign.sessions:
        closes.append({**closes[-1], **_closing(session)})
    return closes


def _existing(figures: Figures) -> Figures:
    return {figure: value for figure, value in figures.items() if value is not None}


@cache_by_identity
def _opening(session: GameSession) -> Figures:
    return _first_values(session.entries)


@cache_by_identity
def _closing(session: GameSession) -> Figures:
    return _last_values(session.entries)


def _first_values(entries: Sequence[Entry]) -> Figures:
    return {change.key: change.before for entry in reversed(entries) for change in entry.played}


def _last_values(entries: Sequence[Entry]) -> Figures:
    return {change.key: change.after for entry in entries for change in entry.played}


def _with_change(
    session: GameSession, change: Change, written: Sequence[Entry], conflict: int, at: datetime
) -> GameSession:
    """Put a change on the entry that it belongs to, unless a later entry has moved the same figure."""
    entries, places = list(session.entries), {entry.id: n for n, entry in enumerate(session.entries)}
    rolls = [entry for entry in session.of_conflict(conflict) if entry.kind in ("conflict", "result")]
    owners = [*(entry for entry in written if entry.explains(change)), *written, *reversed(rolls)]
    place = places[owners[0].id] if owners else -1
    last = max((n for n, e in enumerate(entries) if any(c.key == change.key for c in e.played)), default=-1)
    if last > place:
        place = last if conflict and entries[last].conflict == conflict else -1
    if place < 0 and not (entries and isinstance(entries[-1], Adjusted) and entries[-1].conflict == conflict):
        tag = f"{conflict}/adjusted/{session.next_id}" if conflict else ""
        entries = list(session.with_entries([Adjusted(at=at, tag=tag)]).entries)
    entries[place] = entries[place].replace(changes=net_changes((*entries[place].changes, change)))
    return session.replace(entries=tuple(entries))


def _reworded(campaign: Campaign, change: Change) -> Campaign:
    """Reword a token's reason back to the entry that gave it, so that it stays as private as that entry."""
    token = (change.key, change.key._replace(name="holder"))
    for session in reversed(campaign.sessions):
        entries = list(session.entries)
        for place in reversed(range(len(entries))):
            own = [old for old in entries[place].played if old.key in token]
            if change.before is None and own:
                entries[place] = entries[place].replace(
                    changes=net_changes((*entries[place].changes, change))
                )
                return campaign.with_session(session.replace(entries=tuple(entries)))
            if own:
                changes = (_with_text(old, change) for old in entries[place].changes)
                entries[place] = entries[place].replace(changes=net_changes(changes))
        if tuple(entries) != session.entries:
            campaign = campaign.with_session(session.replace(entries=tuple(entries)))
    return campaign


def _with_text(old: Change, reworded: Change) -> Change:
    sides = (side for side in ("before", "after") if getattr(old, side) == reworded.before)
    return old.replace(**dict.fromkeys(sides, reworded.after)) if old.key == reworded.key else old
