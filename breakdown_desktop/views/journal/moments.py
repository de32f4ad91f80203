"""A game session as moments to write about. A conflict's entries make one moment."""

from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...rules import words
from ...rules.journal import Entry, Kind, Scene, TakenBack, Written, session_of
from ...rules.mentions import mentioned_in
from .wording import Wording, wording_of

_IN_A_CONFLICT = frozenset({"seize", "result"})
_PROMPTS = {
    "stakes": "What was at stake?",
    "opposition": "Who or what?",
    "reason": "Why was the Opening given?",
    "loss": "What did it cost?",
    "where": "Where did it take place?",
    "why": "Why was it happening?",
}
_PROMPTS_BY_KIND = {
    "snap": "How did {} lose control?",
    "break": "How did {} come apart?",
    "crash": "How did {} crash?",
    "relief": "What eased it for {}?",
    "retire": "How did {} leave?",
}


class Passage(NamedTuple):
    """One place to write in."""

    entry: str
    field: str
    label: str
    prompt: str
    text: str
    wanted: bool
    """It is empty, and the recap would be the better for it."""


class JournalMoment(NamedTuple):
    entry: Entry
    """The entry whose marks stand for the moment: for a conflict, its start."""
    headline: str
    facts: str
    passages: tuple[Passage, ...]
    ids: tuple[str, ...]
    """The id of every entry that it covers, in order."""
    cast: tuple[tuple[str, str, bool], ...] = ()
    """For a Scene: each character's id, their name, and whether they are in it."""
    finished_conflict: bool = False
    unmet: tuple[tuple[str, str], ...] = ()
    """The id and the name of each card in its public entries that the players have not met."""
    said: tuple[Passage, ...] = ()
    """What players wrote."""

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def kind(self) -> Kind:
        return self.entry.kind

    @property
    def takes_words(self) -> bool:
        """Say whether the story is told here. A Snap's own Scene leaves that to the Snap."""
        return bool(self.passages) and not (isinstance(self.entry, Scene) and self.entry.occasion)

    @property
    def wordless(self) -> bool:
        return any(passage.wanted for passage in self.passages)


def moments(campaign: Campaign, session: GameSession) -> tuple[JournalMoment, ...]:
    """List a game session's moments in order, without corrections and the like."""

    def told(entry: Entry) -> bool:
        # The recap tells of an earlier game session's conflict that was put right in this one.
        return not entry.traits.bookkeeping or (
            isinstance(entry, TakenBack) and entry.session != session.number
        )

    return _described(campaign, session, [group for group in _groups(session) if told(group[0])])


def moment_with(campaign: Campaign, entry_id: str) -> JournalMoment | None:
    """Return the moment that covers any entry, or None if the entry has gone."""
    if session_of(entry_id) > campaign.session.number:
        return None
    session = campaign.session_with(entry_id)
    covering = [group for group in _groups(session) if any(entry.id == entry_id for entry in group)]
    return _described(campaign, session, covering)[0] if covering else None


def narrated_before(campaign: Campaign, note: Entry) -> tuple[str, str] | None:
    """Return the id and the headline of the last entry in a note's Scene that says what happened."""
    entries = campaign.session_with(note.id).entries
    for entry in reversed(entries[: [entry.id for entry in entries].index(note.id)]):
        if entry.traits.boundary:
            break
        if not entry.struck and any(written.field == "narration" for written in entry.writable()):
            return entry.id, wording_of(campaign).line(entry).headline
    return None


def wordless_count(shown: tuple[JournalMoment, ...]) -> str:
    """Say how many moments have no words, or return "" if none."""
    number = sum(moment.wordless for moment in shown)
    return f"{words.count(number, 'moment has', 'moments have')} no words" if number else ""


def _groups(session: GameSession) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    conflicts: dict[int, list[Entry]] = {}
    for entry in session.entries:
        if entry.kind in _IN_A_CONFLICT and entry.conflict in conflicts:
            conflicts[entry.conflict].append(entry)
        else:
            groups.append([entry])
            if entry.kind == "conflict" and entry.conflict:
                conflicts[entry.conflict] = groups[-1]
    return groups


def _described(
    campaign: Campaign, session: GameSession, groups: list[list[Entry]]
) -> tuple[JournalMoment, ...]:
    wording = wording_of(campaign)
    numbers = {scene.id: number for number, scene in enumerate(session.scenes, start=1)}
    seen = campaign.game.ids & {who for entry in session.entries for who in entry.who}
    playing = {member.id for member in campaign.in_play()} | seen
    unmet = {person.id: person.name for person in campaign.people if not person.met}

    def described(group: list[Entry]) -> JournalMoment:
        if isinstance(first := group[0], Scene):
            moment = _scene(wording, first, numbers[first.id], playing)
        else:
            moment = _moment(campaign, wording, group)
        cards = {who for entry in group if unmet and entry.in_recap for who in _cards_in(entry)}
        return moment._replace(unmet=tuple(sorted((who, unmet[who]) for who in cards if who in unmet)))

    return tuple(map(described, groups))


def _scene(wording: Wording, scene: Scene, number: int, playing: set[str]) -> JournalMoment:
    cast = tuple(
        (who, name, who in scene.who)
        for who, name in wording.names.characters
        if who in playing or who in scene.who
    )
    passages = tuple(_passage(wording, scene, written) for written in scene.writable())
    # Its place is in the field below.
    headline = f"Scene {number}" if scene.where else scene.heading(wording.names, number)
    return JournalMoment(scene, headline, "", passages, (scene.id,), cast)


def _moment(campaign: Campaign, wording: Wording, group: list[Entry]) -> JournalMoment:
    first, results = group[0], [entry for entry in group if entry.kind == "result"]
    lead = results[0] if len(results) == 1 else first
    others = (f"{wording.line(entry).headline}." for entry in group[1:] if entry is not lead)
    passages = tuple(
        _passage(wording, entry, written, named=len(results) > 1 and entry.kind == "result")
        for entry in group
        for written in entry.writable()
        if not written.by
    )
    said = tuple(
        Passage(entry.id, w.field, f"{wording.names.name(w.by)}’s player", w.label, w.text, wanted=False)
        for entry in group
        for w in entry.writable()
        if w.by
    )
    return JournalMoment(
        first,
        wording.line(lead).headline,
        words.sentences(*others, wording.line(lead).small_print),
        passages,
        tuple(entry.id for entry in group),
        finished_conflict=first.kind == "conflict" and not campaign.under_way(first),
        said=said,
    )


def _passage(wording: Wording, entry: Entry, written: Written, named: bool = False) -> Passage:
    name = wording.names.name(entry.subject)
    usual = "What happened to {}?" if named else "What happened?"
    prompt = _PROMPTS.get(written.field) or _PROMPTS_BY_KIND.get(entry.kind, usual).format(name)
    wanted = entry.in_recap and not written.optional and not written.text.strip()
    label = name if named and written.field == "narration" else written.label
    return Passage(entry.id, written.field, label, prompt, written.text, wanted)


def _cards_in(entry: Entry) -> frozenset[str]:
    return mentioned_in(entry) | ({entry.place, *entry.people} if isinstance(entry, Scene) else set())
