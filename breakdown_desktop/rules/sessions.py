"""Moves that both games share: game sessions, Scenes, notes and no-go topics (B25)."""

from collections.abc import Iterable
from datetime import datetime

from . import words
from .campaign import Campaign
from .journal import Entry, GameSession, net_changes
from .model import Refused, require
from .moves import Result

_WORTH_RECALLING = frozenset({"result", "seize", "snap", "break", "crash", "recovery", "retire"})


def open_session(campaign: Campaign, at: datetime) -> Result[Campaign]:
    number = campaign.session.number
    require(not campaign.playing, f"Session {number} is already open.")
    present = [member for member in campaign.game.cast() if member.present]
    require(present, f"Nobody is at the table. Add a {campaign.game.terms.character} first.")
    entry = Entry(
        kind="session",
        text=f"Session {number} opened",
        detail=f"At the table: {words.listed(member.short for member in present)}.",
        who=tuple(member.id for member in present),
    )
    state = campaign.replace(game=campaign.game.opened(), session=campaign.session.replace(opened=at))
    return Result(state, f"opening session {number}", (entry,))


def close_session(campaign: Campaign, at: datetime) -> Result[Campaign]:
    session = campaign.session
    require(campaign.playing, "No game session is open.")
    require(not campaign.game.conflict, f"Finish or abandon the {campaign.game.terms.conflict} first.")
    entry = Entry(
        kind="session",
        text=f"Session {session.number} closed",
        detail=words.sentences(*summary(campaign, session)),
        at=at,
    )
    state = campaign.replace(
        game=campaign.game.closed(),
        past=(*campaign.past, session.with_entries([entry]).replace(closed=at)),
        session=GameSession(number=session.number + 1),
    )
    return Result(state, f"closing session {session.number}")


def summary(campaign: Campaign, session: GameSession) -> tuple[str, ...]:
    """Describe what a game session changed, in a line for the evening and one for each character."""
    terms = campaign.game.terms
    conflicts = sum(entry.kind == "conflict" for entry in session.entries)
    lines = [f"{words.count(len(session.scenes), terms.scene)} and {words.count(conflicts, terms.conflict)}."]
    # Joining the campaign fills a character's pools, which is no change to them.
    changes = net_changes(entry for entry in session.entries if entry.kind != "cast")
    for member in campaign.game.cast():
        moved = [f"{c.pool} {c.before} → {c.after}" for c in changes if c.who == member.id]
        if moved:
            lines.append(f"{member.short}: {', '.join(moved)}.")
    turns = [e.text for e in session.entries if e.kind in ("snap", "break", "crash", "recovery", "retire")]
    for text in dict.fromkeys(turns):
        lines.append(f"{text} ({turns.count(text)} times)." if turns.count(text) > 1 else f"{text}.")
    return tuple(lines)


def recap(session: GameSession) -> tuple[Entry, ...]:
    """Return the entries worth reading out at the start of the next game session."""
    return tuple(entry for entry in session.entries if entry.kind in _WORTH_RECALLING and not entry.private)


def frame_scene(campaign: Campaign, where: str, who: Iterable[str], why: str) -> Result[Campaign]:
    require(campaign.playing, "Open the game session first.")
    entry = _scene(campaign, where, who, why)
    return Result(campaign, campaign.game.terms.scene, (entry,))


def reframe_scene(campaign: Campaign, where: str, who: Iterable[str], why: str) -> Result[Campaign]:
    """Change the words of the Scene under way."""
    old = _scene_under_way(campaign)
    new = _scene(campaign, where, who, why).replace(at=old.at)
    entries = tuple(new if entry is old else entry for entry in campaign.session.entries)
    state = campaign.replace(session=campaign.session.replace(entries=entries))
    return Result(state, f"change to the {campaign.game.terms.scene}")


def end_scene(campaign: Campaign) -> Result[Campaign]:
    _scene_under_way(campaign)
    terms = campaign.game.terms
    return Result(campaign, f"ending the {terms.scene}", (Entry(kind="scene_end", text=terms.free_play),))


def add_note(campaign: Campaign, text: str, private: bool = True) -> Result[Campaign]:
    require(text.strip(), "The note is empty.")
    return Result(campaign, "note", (Entry(kind="note", text=text.strip(), private=private),))


def rewrite_note(campaign: Campaign, note: Entry, text: str, private: bool) -> Result[Campaign]:
    """Change a note of this game session, or remove it if `text` is empty."""
    entries = list(campaign.session.entries)
    require(note.kind == "note" and note in entries, "Only this game session’s notes can be changed.")
    place = entries.index(note)
    entries[place : place + 1] = [note.replace(text=text.strip(), private=private)] if text.strip() else []
    return Result(
        campaign.replace(session=campaign.session.replace(entries=tuple(entries))), "change to the note"
    )


def set_no_go(campaign: Campaign, topics: Iterable[str]) -> Result[Campaign]:
    """Set the no-go topics. They are sorted and never journalled, so nothing shows who asked, or when."""
    kept = {words.folded(topic.strip()): topic.strip() for topic in topics if topic.strip()}
    return Result(
        campaign.replace(no_go=tuple(kept[key] for key in sorted(kept))), "change to the no-go topics"
    )


def add_no_go(campaign: Campaign, topic: str) -> Result[Campaign]:
    require(topic.strip(), "The topic is empty.")
    return set_no_go(campaign, (topic, *campaign.no_go))


def rename(campaign: Campaign, title: str) -> Result[Campaign]:
    return Result(campaign.replace(title=title.strip()), "renaming the campaign")


def _scene(campaign: Campaign, where: str, who: Iterable[str], why: str) -> Entry:
    known = {member.id for member in campaign.game.cast()}
    present = tuple(member_id for member_id in who if member_id in known)
    return Entry(kind="scene", text=where.strip(), detail=why.strip(), who=present)


def _scene_under_way(campaign: Campaign) -> Entry:
    scene = campaign.session.scene
    if scene is None:
        raise Refused(f"No {campaign.game.terms.scene} is under way.")
    return scene
