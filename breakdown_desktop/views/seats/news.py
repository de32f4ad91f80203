"""Tells one player what has happened to them, and why, from the ledger."""

from collections.abc import Iterable

from ...campaign.public import PublicCampaign
from ...rules import words
from ...rules.breakdown.entries import Won
from ...rules.breakdown.house import DARKNESS_TONE
from ...rules.figures import Change
from ...rules.journal import Entry, TakenBack, session_of
from ...rules.names import Names
from ..journal.wording import describe
from .view import News, Question, Told

_EARLIER = 12
_LONGEST = 600
_FOR_ALL = ("note", "house")
_FOR_ITS_SUBJECT = ("waiver", "correction", "between")


class Newsreel:
    """News is fresh until the question after it, and for as long as its conflict lasts."""

    def __init__(self, who: str) -> None:
        self._who, self._asked = who, ""
        self._source: object = None
        self._worded: dict[str, tuple[Entry, Names, Told | None]] = {}
        self._told: dict[str, Told] = {}
        """By entry, the oldest first."""
        self._read: dict[str, Told] | None = None
        self._undone: dict[str, Told] = {}

    def news(self, campaign: PublicCampaign, names: Names, question: Question) -> News:
        session = campaign.session
        if question.text and question.id != self._asked and self._read is not None:
            for entry, told in self._told.items():
                if self._read.get(entry) is not told and not campaign.under_way(self._worded[entry][0]):
                    self._read[entry] = told
            self._undone = {}
        self._asked = question.id
        if self._source != (session, names):
            self._source = (session, names)
            self._follow(campaign, names)
        if self._read is None:
            # A phone that has just come is told the latest thing, unless that is who joined.
            latest = [entry for entry in list(self._told)[-1:] if self._worded[entry][0].kind != "cast"]
            self._read = {entry: told for entry, told in self._told.items() if entry not in latest}
        fresh: list[Told] = []
        earlier: list[Told] = []
        for entry, told in reversed(self._told.items()):
            read = self._read.get(entry)
            known = read is told or (read and read[:2] == told[:2])
            (earlier if known else fresh).append(told)
        fresh.sort(key=lambda told: not told.own)
        return News((*self._undone.values(), *fresh), tuple(earlier[:_EARLIER]))

    def _follow(self, campaign: PublicCampaign, names: Names) -> None:
        session, before = campaign.session, self._worded
        self._worded = {}
        for entry in session.entries:
            known = before.get(entry.id)
            same = known and known[:2] == (entry, names)
            self._worded[entry.id] = (
                known if known and same else (entry, names, _tell(entry, self._who, names))
            )
        self._told = {entry: told for entry, (_, _, told) in self._worded.items() if told}
        struck = {entry.id for entry in session.entries if entry.struck}
        for old, _, told in before.values():
            if told and old.id not in self._told and old.id not in struck:
                undone = (c.replace(before=c.after, after=c.before) for c in _own(old, self._who))
                lines = _lines(undone, self._who, names)
                if isinstance(old, TakenBack):
                    # One of tonight's is told again, with its changes.
                    again = f"Undone on the laptop: that {names.terms.conflict} stands as it first did"
                    self._undone[old.id] = Told(again, () if old.session == session.number else lines)
                elif lines:
                    self._undone[old.id] = Told(f"Taken back on the laptop: {told.headline}", lines)
        self._undone = {
            entry: told
            for entry, told in self._undone.items()
            if entry not in self._told and session_of(entry) == session.number
        }
        self._read = self._read and {entry: told for entry, told in self._read.items() if entry in self._told}


def _tell(entry: Entry, who: str, names: Names) -> Told | None:
    if entry.struck or entry.late:
        return None
    changes = _own(entry, who)
    own = _lines(changes, who, names)
    theirs = entry.kind in _FOR_ITS_SUBJECT and entry.subject == who
    if not (own or theirs or entry.traits.news or entry.kind in _FOR_ALL):
        return None
    line = describe(entry, names)
    if entry.kind == "note":
        return Told(words.shortened(line.story, _LONGEST))
    facts = line.small_print
    for said in map(names.change, changes):
        facts = "" if said.endswith(facts) else facts.replace(said, "")
    # The table has just heard a result's narration.
    story = "" if entry.kind in ("result", "conflict") else words.shortened(line.story, _LONGEST)
    why = _why_adjusted(entry, who, names) if isinstance(entry, Won) else ""
    return Told(line.headline, (*own, why) if why else own, words.join_texts(story, words.one_line(facts)))


def _own(entry: Entry, who: str) -> list[Change]:
    """List the changes to a character's sheet, to the Openings that they hold, and to the shared coins."""
    return [
        change
        for change in entry.changes
        if (who in (change.before, change.after) if change.figure == "holder" else change.who in (who, ""))
    ]


def _lines(changes: Iterable[Change], who: str, names: Names) -> tuple[str, ...]:
    def worded(change: Change) -> str:
        if change.figure != "holder":
            return names.change(change)
        whose = "your own" if change.who == who else f"{names.name(change.who)}’s"
        return f"You {'now hold' if change.after == who else 'have parted with'} {whose} Opening."

    return tuple(dict.fromkeys(filter(None, map(worded, changes))))


def _why_adjusted(result: Won, who: str, names: Names) -> str:
    """Give the rule behind a Pro's adjustment (B17 to B19)."""
    used = next((approach.emotion for approach in result.approaches if approach.pro == who), "")
    steps = [change.step for change in result.dice_changes if change.who == who]
    if not used or result.pool == DARKNESS_TONE:
        return "Darkness won in its own Tone, and chose that Pool." if steps else ""
    emotion, tone = names.pool(used), names.pool(result.pool)
    if used == result.pool:
        gain = "that Pool gains a die" if steps else "that Pool is already at its Maximum"
        return f"You used {emotion}, which set the Tone, {'so' if steps else 'but'} {gain}."
    done = f"raised {tone}" if steps and steps[0] > 0 else f"lowered {emotion}" if steps else "stayed"
    return f"You used {emotion} and the Tone was {tone}, so you {done}."
