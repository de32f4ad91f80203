"""Builds a game session's recap from the public view alone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...campaign.history import stress
from ...campaign.ledger import figures_at_close, in_order_of_joining
from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...campaign.public import PublicCampaign
from ...rules import words
from ...rules.breakdown.entries import ProJoined
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh.entries import Attempted, CharacterJoined
from ...rules.figures import in_play, net_changes, pools_in
from ...rules.journal import Attendance, Entry, ProfileChanged, Scene, SessionOpened, TakenBack
from ...rules.model import require
from ...rules.names import Names
from ..journal.wording import wording_of
from . import breakdown, dryh
from .parts import Moment, Recap, RecapScene, Standing


def is_arrival(entry: Entry) -> bool:
    return entry.kind == "cast" and isinstance(entry, ProJoined | CharacterJoined)


def standing(campaign: PublicCampaign, number: int, names: Names) -> tuple[tuple[Standing, ...], str]:
    """Return each character's standing, and the sentences that sum them up."""
    teller = breakdown if isinstance(campaign.game, BreakdownGame) else dryh
    before, figures = figures_at_close(campaign, number - 1), figures_at_close(campaign, number)
    took_part = {who for entry in campaign.sessions[number - 1].entries for who in entry.who}
    everyone = []
    for who in in_order_of_joining(campaign):
        sizes, playing = pools_in(figures, who), in_play(figures, who)
        if sizes and (playing or who in took_part or in_play(before, who)):
            pools = ", ".join(f"{names.pool(pool)} {dice}" for pool, dice in sizes.items())
            pools = ", ".join(filter(None, (pools, dryh.responses_left(figures, who))))
            everyone.append(
                Standing(who, names.name(who), teller.state(figures, who), pools if playing else "")
            )
    return tuple(everyone), words.sentences(*_in_sentences(everyone), teller.shared(figures, names))


def _in_sentences(everyone: Sequence[Standing]) -> list[str]:
    """Group those who are in the same state, and end with those who are in none."""
    sentences = []
    for state in sorted(dict.fromkeys(person.state for person in everyone), key=lambda state: not state):
        group = [person.name for person in everyone if person.state == state]
        said = {"": "holding together", "a Nightmare": state if len(group) == 1 else "Nightmares"}
        verb = "is" if len(group) == 1 else "are"
        sentences.append(f"{words.listed(group)} {verb} {said.get(state, state)}.")
    return sentences


def played_sessions(campaign: Campaign) -> tuple[int, ...]:
    return tuple(session.number for session in campaign.sessions if session.opened)


def played_on(session: GameSession) -> str:
    """Return the date that the game session opened, in the table's own time zone."""
    return words.date(session.opened) if session.opened else ""


def recap(public: PublicCampaign, session_number: int) -> Recap:
    """Tell one game session for the players. Raise `Refused` if it has yet to open."""
    played = played_sessions(public)
    last = f"The latest is {played[-1]}." if played else "No session has been played yet."
    require(session_number in played, f"The campaign has no recap for session {session_number}. {last}")
    session = public.sessions[session_number - 1]
    teller = Teller(public, session)
    everyone, closing = standing(public, session_number, teller.names)
    title, date = words.one_line(session.title), played_on(session)
    numbered = f"session {session_number}{'' if session.closed else ', so far'}"
    dateline = (words.isolated(words.shortened(public.title, 100)), title and numbered, date)
    return Recap(
        campaign=public.title,
        number=session_number,
        title=title or numbered.capitalize(),
        date=date,
        dateline=" · ".join(filter(None, dateline)),
        present=tuple(map(teller.names.name, _present(session))),
        scenes=tuple(
            _with_body(s, teller.names) for s in teller.scenes() if s.moments or _has_words(s, session)
        ),
        standing=everyone,
        closing=closing,
        previously=session.previously.strip(),
    )


def chart_story(public: PublicCampaign, number: int | None) -> stress.StressStory:
    """Return the stress story of a game session, or of all, with marks only for what a recap tells."""
    story = stress.story(public, number)

    def told(lane: stress.Lane) -> stress.Lane:
        return lane._replace(marks=tuple(m for m in lane.marks if story.moments[m.step - 1].entry.in_recap))

    return story._replace(lanes=tuple(map(told, story.lanes)))


def _has_words(scene: RecapScene, session: GameSession) -> bool:
    placed = any(own.id == scene.entry and own.where.strip() for own in session.scenes)
    return bool(scene.why or placed)


def _with_body(scene: RecapScene, names: Names) -> RecapScene:
    """Give a sentence to a Scene with only a place, so that its heading does not stand alone."""
    if scene.moments or scene.why:
        return scene
    who = f"{words.listed(scene.cast)} had" if scene.cast else "There was"
    return scene._replace(cast=(), why=f"{who} a {names.terms.scene} here.")


def _run_of(entry: Entry) -> str:
    """Name the kind of run that an entry is told in, if any."""
    if entry.struck:
        return "struck"
    if entry.kind in ("correction", "house") and not isinstance(entry, TakenBack):
        return "corrections"
    return "arrivals" if is_arrival(entry) else ""


def _capitalised(where: str) -> str:
    """Start a heading with a capital, unless its first word has one elsewhere, as "eBay" does."""
    return words.capitalised(where) if where.partition(" ")[0].islower() else where


def _present(session: GameSession) -> dict[str, None]:
    """List who was there when the session opened, or came later."""
    present: dict[str, None] = {}
    opened = False
    for entry in session.entries:
        opened = opened or isinstance(entry, SessionOpened)
        arrived = is_arrival(entry) or (isinstance(entry, Attendance) and not entry.absent)
        if opened and (arrived or entry.kind == "session"):
            present |= dict.fromkeys(entry.who)
    return present


class Teller:
    def __init__(self, campaign: PublicCampaign, session: GameSession) -> None:
        self._session, self._wording = session, wording_of(campaign)
        self.names = self._wording.names
        self._talents = dryh.talents_of(campaign.game)
        self._full_names = campaign.names(full=True)
        self._put_right_here = {e.number for e in session.entries if isinstance(e, TakenBack)}
        self._entries: list[Entry] = list(session.entries)
        told = [entry for entry in self._entries if entry.in_recap and entry.conflict]
        self._starts = {entry.conflict: entry for entry in told if entry.kind == "conflict"}
        self._first_results = {e.conflict: e for e in reversed(told) if e.kind == "result"}
        self._seizes = [e for e in told if e.kind == "seize" and e.conflict in self._first_results]
        self._rivals = {
            e.conflict: e
            for e in told
            if isinstance(e, Attempted) and e.rival and e is not self._first_results[e.conflict]
        }
        """The second result of each duel."""

    def scenes(self) -> Iterator[RecapScene]:
        between = RecapScene("", f"Between {self.names.terms.scene}s")
        waiting = any(isinstance(entry, SessionOpened) for entry in self._entries)
        before = "Since last time" if self._session.number > 1 else "To begin with"
        scene, number = RecapScene("", before if waiting else ""), 0
        entries: list[Entry] = []
        for entry in self._entries:
            if isinstance(entry, Scene):
                number += 1
                following = self._scene(entry, number)
            elif entry.kind == "scene_end" or isinstance(entry, SessionOpened):
                following = (
                    between
                    if number
                    else RecapScene("", "At the table" if any(self._moments(entries)) else "")
                )
            else:
                entries.append(entry)
                continue
            yield scene._replace(moments=tuple(self._moments(entries)))
            scene, entries = following, []
        yield scene._replace(moments=tuple(self._moments(entries)))

    def _moments(self, entries: Iterable[Entry]) -> Iterator[Moment]:
        """Tell each entry. A Seize goes with its result, and a duel or a run of arrivals is one moment."""
        folded = {entry.id for entry in (*self._seizes, *self._rivals.values())}
        told = (e for e in entries if (e.in_recap and e.id not in folded) or e.struck)
        for run, group in groupby(told, _run_of):
            if run == "arrivals":
                yield self._arrivals(list(group))
            elif run == "corrections":
                yield from self._corrections(list(group))
            elif run == "struck":
                yield from filter(None, map(self._struck, group))
            else:
                yield from filter(None, map(self.moment, group))

    def _corrections(self, entries: Sequence[Entry]) -> Iterator[Moment]:
        """Give one line to corrections in a row. Those before any play only set the starting figures."""
        opening = next((e for e in self._entries if isinstance(e, SessionOpened)), None)
        if (
            self._session.number == 1
            and opening
            and self._entries.index(entries[0]) < self._entries.index(opening)
        ):
            return
        if changed := self.names.changes(net_changes(c for entry in entries for c in entry.changes)):
            yield Moment(entries[0].id, "correction", told=f"Corrected: {changed}")

    def _struck(self, entry: Entry) -> Moment | None:
        """Give one line to a conflict that a later game session put right, whose figures stood tonight."""
        if not entry.tag.endswith("/start") or entry.late or entry.conflict in self._put_right_here:
            return None
        played = (change for part in self._session.of_conflict(entry.conflict) for change in part.changes)
        figures = self.names.changes(net_changes(played))
        told = f"A {self.names.terms.conflict} here was put right later."
        return Moment(entry.id, "correction", told=told, figures=figures and f"As played: {figures}")

    def _figures(self, parts: Sequence[Entry], start: Entry | None) -> str:
        """Word a moment's changes to the pools, with its characters' own at the conflict's start."""
        subjects = {part.subject for part in parts}
        raised = [change for change in start.dice_changes if change.who in subjects] if start else []
        return self.names.changes(net_changes((*raised, *(c for part in parts for c in part.dice_changes))))

    def _arrivals(self, entries: Sequence[Entry]) -> Moment:
        joined = words.listed(
            words.isolated(self._full_names.get(entry.who[0], "Somebody")) for entry in entries
        )
        told = words.sentences(f"{joined} joined the story.", breakdown.gifts(entries, self.names))
        return Moment(entries[0].id, "cast", told=told)

    def _scene(self, scene: Scene, number: int) -> RecapScene:
        """Head a Scene with its place. One that is left out keeps a number, to set its moments apart."""
        numbered = f"{self.names.terms.scene.capitalize()} {number}"
        if not scene.in_recap:
            return RecapScene("", numbered)
        cast = scene.present(self.names)
        # "Theo’s Snap" already says who is there.
        if scene.occasion and len(cast) == 1 and not scene.where.strip():
            cast = ()
        heading = _capitalised(scene.name(self.names)) if scene.where else scene.title(self.names)
        return RecapScene(scene.id, heading or numbered, cast, self._words(scene, "why"))

    def _said(self, *entries: Entry) -> tuple[str, ...]:
        about = {"stakes": f", on the {self.names.term('stakes')}", "reason": ", on why"}
        return tuple(
            words.full_stop(
                f"{w.label}{about.get(w.field.partition('/')[0], '')}: “{words.isolated(w.text)}”"
            )
            for entry in entries
            for w in self._wording.line(entry).written
            if w.by
        )

    def _words(self, entry: Entry | None, *fields: str) -> str:
        written = self._wording.line(entry).written if entry else ()
        return "\n".join(part.text for part in written if part.field in fields)

    def moment(self, entry: Entry) -> Moment | None:
        start = self._starts.get(entry.conflict) if entry.kind == "result" else None
        first = self._first_results.get(entry.conflict) is entry
        rival = self._rivals.get(entry.conflict) if first else None
        parts = (entry, rival) if rival else (entry,)
        moment = Moment(
            entry.id,
            entry.kind,
            stakes=self._words(start, "stakes") if first else "",
            words="\n".join(filter(None, (self._words(part, "narration", "text") for part in parts))),
            figures=self._figures(parts, start),
            said=self._said(*filter(None, [start if first else None]), *parts),
        )
        if rival and isinstance(entry, Attempted):
            return moment._replace(told=dryh.duel((entry, rival), start, self.names, self._talents))
        opposition = words.isolated(words.one_line(self._words(start, "opposition")))
        told = (
            breakdown.tell(moment, entry, opposition, self.names)
            or dryh.tell(moment, entry, start, opposition, self.names, self._talents)
            or self._tell(moment, entry, opposition)
        )
        if told and first:
            seizes = list(
                filter(None, (self.moment(e) for e in self._seizes if e.conflict == entry.conflict))
            )
            told = told._replace(
                told=words.sentences(*(seize.told for seize in seizes), told.told),
                said=(*told.said, *(said for seize in seizes for said in seize.said)),
            )
        return told

    def _tell(self, moment: Moment, entry: Entry, opposition: str) -> Moment | None:
        """Tell what both games share, and what format 1 kept only as a sentence."""
        if isinstance(entry, ProfileChanged):
            return self._profile_change(moment, entry)
        if isinstance(entry, TakenBack):
            line = self._wording.line(entry)
            return moment._replace(told=f"{line.headline}.", figures=line.figures)
        if not entry.traits.news:
            return moment._replace(figures="") if moment.words else None
        headline = words.full_stop(self._wording.line(entry).headline)
        if entry.traits.turning_point or entry.kind == "retire":
            return moment._replace(turn=headline)
        return moment._replace(
            told=words.sentences(headline, opposition and words.full_stop(f"Against {opposition}"))
        )

    def _profile_change(self, moment: Moment, entry: ProfileChanged) -> Moment | None:
        before, after = (words.one_line(text) for text in (entry.before, entry.after))
        field = f"{self.names.name(entry.subject)}’s {entry.label}"
        if not after or after == before:
            return None
        if f"{after} ".startswith(f"{before} ".lstrip()):
            added = after.removeprefix(before).strip()
            return moment._replace(told=f"Added to {field}: “{words.isolated(added)}”")
        return moment._replace(told=f"{field} changed: “{words.isolated(after)}”")
