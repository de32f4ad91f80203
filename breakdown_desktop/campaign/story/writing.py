"""Moves that write in the journal of any game session, open or closed. Each replaces only that session."""

from collections.abc import Callable, Iterable
from typing import Literal

from ...rules.breakdown.entries import Initiated, Relieved, Seized, Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.figures import Figure
from ...rules.journal import Entry, Note, Scene
from ...rules.model import Refused, require
from ...rules.moves import Move, Result
from ..model.campaign import Campaign
from ..people.people_moves import gather, place_for, staged
from .reasons import with_reason, write_reason
from .scene_changes import scene_opened_by


def write(campaign: Campaign, entry_id: str, field: str, text: str) -> Result[Campaign]:
    """Set one of the fields that `Entry.writable` lists."""
    entry = campaign.entry(entry_id)
    labels = {written.field: written.label for written in entry.writable()}
    require(field in labels, "That entry has no place for those words.")
    place = (
        {"place": place_for(campaign, entry, text)} if isinstance(entry, Scene) and field == "where" else {}
    )
    state = _replaced(campaign, _adopted(entry).with_text(field, text).replace(**place))
    if campaign.under_way(entry) and entry.kind in ("conflict", "result") and "/" not in field:
        state = state.replace(game=state.game.with_words(entry.tag, field, text))
    return Result(state, "typing in the journal", merge=f"entry/{entry_id}/{field}", typing=True)


def say(campaign: Campaign, entry_id: str, who: str, part: str, text: str) -> Result[Campaign]:
    """Keep a player's own words about an entry."""
    state = _replaced(campaign, campaign.entry(entry_id).with_text(f"{part}/{who}", text))
    return Result(state, f"the words of {campaign.names()[who]}’s player")


def set_cast(campaign: Campaign, entry_id: str, who: Iterable[str]) -> Result[Campaign]:
    scene, word = campaign.entry(entry_id), campaign.game.terms.scene
    require(isinstance(scene, Scene), f"Only a {word} has a cast.")
    # A turning point's Scene is named after its first character.
    owner = scene.who[:1] if isinstance(scene, Scene) and scene.occasion else ()
    cast = campaign.known((*owner, *who))
    # A cast that a person has changed is theirs, whatever becomes of the rolls.
    changes = {} if set(cast) == set(scene.who) else {"joined": ()}
    state = _replaced(campaign, _adopted(scene).replace(who=cast, **changes))
    return Result(state, f"change to who is in a {word}")


def reframe(campaign: Campaign, entry_id: str, where: str, who: Iterable[str], why: str) -> Result[Campaign]:
    """Change a Scene's where, who and why as one step."""
    state = set_cast(campaign, entry_id, who).state
    for field, text in (("where", where), ("why", why)):
        state = write(state, entry_id, field, text.strip()).state
    return Result(state, f"change to the {campaign.game.terms.scene}")


def set_people(campaign: Campaign, entry_id: str, place: str, people: Iterable[str]) -> Result[Campaign]:
    """Set a Scene's place and people."""
    scene, word = _adopted(campaign.entry(entry_id)), campaign.game.terms.scene
    if not isinstance(scene, Scene):
        raise Refused(f"Only a {word} has a place and people.")
    return Result(_replaced(campaign, staged(campaign, scene, place, people)), f"change to the {word}")


def list_people(campaign: Campaign, entry_id: str, text: str, new_id: Callable[[], str]) -> Result[Campaign]:
    """Set a Scene's people to those whom `text` names. A name with no card is given one."""
    state, people = gather(campaign, text, new_id)
    scene = campaign.entry(entry_id)
    return set_people(state, entry_id, scene.place if isinstance(scene, Scene) else "", people)


def add_moment(campaign: Campaign, after: str, moment: Note | Scene) -> Result[Campaign]:
    """Add a note or a Scene that was missed. Its id is the `next_id` that its game session had."""
    earlier, session = campaign.entry(after), campaign.session_with(after)
    new = moment.replace(id=session.next_id, at=earlier.at, who=campaign.known(moment.who))
    place = [entry.id for entry in session.entries].index(after) + 1
    if session.closed and place == len(session.entries) and earlier.kind == "session":
        place -= 1  # Nothing follows the closing.
    entries = (*session.entries[:place], new, *session.entries[place:])
    word = "note" if isinstance(moment, Note) else campaign.game.terms.scene
    return Result(campaign.with_session(session.replace(entries=entries)), f"adding a {word}")


def rewrite_note(campaign: Campaign, entry_id: str, text: str, private: bool) -> Result[Campaign]:
    """Change a note and its mark as one step, or remove it if `text` is empty."""
    if not text.strip():
        return remove_note(campaign, entry_id)
    state = write(campaign, entry_id, "text", text.strip()).state
    return Result(set_private(state, entry_id, private).state, "change to the note")


def move_note(campaign: Campaign, note_id: str, entry_id: str) -> Result[Campaign]:
    """Add a note's words to what happened in another entry, and remove the note."""
    texts = campaign.entry(entry_id).text_of("narration"), campaign.entry(note_id).text_of("text")
    state = write(campaign, entry_id, "narration", "\n".join(filter(None, texts))).state
    return Result(remove_note(state, note_id).state, "moving the note’s words")


def remove_note(campaign: Campaign, entry_id: str) -> Result[Campaign]:
    require(isinstance(campaign.entry(entry_id), Note), "Only a note can be removed.")
    session = campaign.session_with(entry_id)
    entries = tuple(entry for entry in session.entries if entry.id != entry_id)
    return Result(campaign.with_session(session.replace(entries=entries)), "removing the note")


def set_private(campaign: Campaign, entry_id: str, private: bool) -> Result[Campaign]:
    state = _marked(campaign, entry_id, "private", private)
    return Result(state, "making an entry private" if private else "sharing an entry")


def set_left_out(campaign: Campaign, entry_id: str, left_out: bool) -> Result[Campaign]:
    state = _marked(campaign, entry_id, "left_out", left_out)
    return Result(state, "leaving a moment out of the recap" if left_out else "putting a moment in the recap")


def set_title(campaign: Campaign, session: int, title: str) -> Result[Campaign]:
    require(1 <= session <= campaign.session.number, f"There is no session {session}.")
    state = campaign.with_session(campaign.sessions[session - 1].replace(title=title))
    return Result(state, f"session {session}’s title", merge=f"title/{session}", typing=True)


def set_previously(campaign: Campaign, session: int, text: str) -> Result[Campaign]:
    require(1 <= session <= campaign.session.number, f"There is no session {session}.")
    state = campaign.with_session(campaign.sessions[session - 1].replace(previously=text))
    return Result(state, f"session {session}’s “Previously”")


def set_epilogue(campaign: Campaign, who: str, text: str) -> Result[Campaign]:
    game = campaign.game
    if isinstance(game, BreakdownGame):
        game = game.with_pro(game.pro(who).replace(epilogue=text))
    else:
        game = game.with_character(game.character(who).replace(epilogue=text))
    return Result(campaign.replace(game=game), f"{game.name(who)}’s epilogue")


def _marked(campaign: Campaign, entry_id: str, mark: Literal["private", "left_out"], on: bool) -> Campaign:
    """Mark an entry. A conflict's start stands for all of it, as does any part of one still in progress."""
    entry = campaign.entry(entry_id)
    whole = entry.kind == "conflict" or campaign.under_way(entry)
    if whole and (parts := campaign.session_with(entry_id).of_conflict(entry.conflict)):
        following = (part for part in parts if not (mark == "private" and part.private_alone))
        return _replaced(campaign, *(part.replace(**{mark: on}) for part in following))
    # The heading of a Snap's Scene would give the Snap away.
    scene = scene_opened_by(campaign.session_with(entry_id), entry)
    marks = {mark: on, **({"private_alone": on} if mark == "private" and entry.conflict else {})}
    return _replaced(campaign, *(part.replace(**marks) for part in (entry, *filter(None, [scene]))))


def _adopted(entry: Entry) -> Entry:
    """Part a Scene from the conflict that framed it, so that abandoning the conflict leaves its words."""
    return entry.replace(tag="") if isinstance(entry, Scene) and not entry.occasion else entry


def _replaced(campaign: Campaign, *entries: Entry) -> Campaign:
    session, new = campaign.session_with(entries[0].id), {entry.id: entry for entry in entries}
    return campaign.with_session(session.replace(entries=tuple(new.get(e.id, e) for e in session.entries)))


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
