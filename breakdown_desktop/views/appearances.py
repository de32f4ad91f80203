"""Where somebody appears: in a Scene, in a mention, or by name in plain text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, get_args

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..campaign.model.prep import StoryGuide
from ..campaign.people.linking import PlainNames, known_names
from ..campaign.people.people_moves import write_person
from ..campaign.people.pro_cards import character_notes, write_character_notes, write_profile
from ..campaign.prep import guide_moves
from ..campaign.prep.setting_moves import write_setting
from ..campaign.story import writing
from ..rules import words
from ..rules.journal import Entry, Scene
from ..rules.mentions import MENTION, mentioned, plain
from ..rules.model import cache_by_identity
from ..rules.moves import Move, Result
from .hit import Hit
from .journal.wording import wording_of

_LINE, _LEAD_IN = 160, 30

_Field = tuple[str, Callable[..., Result[Campaign]], tuple[object, ...]]
"""A text, the move that writes it, and that move's arguments between the campaign and the text."""


class Appearance(NamedTuple):
    hit: Hit
    link: Move[Campaign] | None
    """Makes mentions of the name where it is plain text."""


def appearances(campaign: Campaign, who: str) -> Iterator[Appearance]:
    """Yield the newest first, and then what has no date."""
    finder = _Finder(campaign, who)
    guides = {guide.session: guide for guide in campaign.guides}
    told: set[tuple[str, str]] = set()
    for number in sorted({*guides, *range(1, campaign.session.number + 1)}, reverse=True):
        for session in campaign.sessions[number - 1 : number]:
            yield from finder.in_journal(session)
        for found in finder.in_guide(guides[number]) if number in guides else ():
            # A guide carries its words over to the next.
            if (found.hit.key, found.hit.title) not in told:
                told.add((found.hit.key, found.hit.title))
                yield found
    yield from finder.on_cards()


class _Finder:
    def __init__(self, campaign: Campaign, who: str) -> None:
        self._campaign, self._who = campaign, who
        self._ids = {who, *(card.id for card in campaign.removed_people if card.merged_into == who)}
        self._names = PlainNames(known_names(campaign), {who})

    def in_journal(self, session: GameSession) -> Iterator[Appearance]:
        named = self._may_be_in(_all_words(session))
        for position, entry in reversed(list(enumerate(session.entries))):
            there = type(entry) is Scene and bool(self._ids & {entry.place, *entry.people, *entry.who})
            if (named or there) and not entry.struck and entry.kind != "profile":
                fields: list[_Field] = [
                    (w.text, writing.write, (entry.id, w.field)) for w in entry.writable()
                ]
                hit = Hit("journal", "", "", f"Session {session.number}", entry.id, session.number, position)
                yield from self._found(hit, partial(self._title, entry), fields, there)

    def in_guide(self, guide: StoryGuide) -> Iterator[Appearance]:
        number, names = guide.session, self._campaign.names()
        for section in guide.sections:
            hit = Hit("guide", "", "", f"Guide {number}", section.id, number)
            own = (section.text, guide_moves.write_section, (number, section.id))
            yield from self._found(hit, _after(section.title), [own])
            for hook in guide.hooks if section.kind == "hooks" else ():
                title = _after(f"{names.get(hook.who, 'Somebody')}’s hook")
                yield from self._found(hit, title, [(hook.text, guide_moves.write_hook, (number, hook.who))])
            for place, thread in enumerate(guide.threads if section.kind == "threads" else ()):
                asked = (thread.text, guide_moves.write_thread, (number, thread.id))
                yield from self._found(hit._replace(position=place), str, [asked])
            for place, scene in enumerate(guide.scenes if section.kind == "scenes" else ()):
                fields: list[_Field] = [
                    (getattr(scene, field), guide_moves.write_scene, (number, scene.id, field))
                    for field in get_args(guide_moves.SceneField)
                ]
                if not scene.played:
                    title, there = _always(f"Prepared: {scene.where or scene.why}"), self._who in scene.cards
                    yield from self._found(hit._replace(position=place), title, fields, there)

    def on_cards(self) -> Iterator[Appearance]:
        campaign = self._campaign
        for member in (member for member in campaign.game.cast() if member.id != self._who):
            hit = Hit("character", "", where=member.short, key=member.id)
            for label, text in member.profile:
                yield from self._found(hit, _after(label), [(text, write_profile, (member.id, label))])
            notes = (character_notes(campaign, member.id), write_character_notes, (member.id,))
            yield from self._found(hit._replace(place="person"), str, [notes])
        for card in campaign.people:
            if card.id != self._who and self._may_be_in(card.line + card.notes):
                fields: list[_Field] = [
                    (getattr(card, f), write_person, (card.id, f)) for f in ("line", "notes")
                ]
                yield from self._found(Hit("person", "", where=card.name, key=card.id), str, fields)
        for field, text in campaign.setting:
            if field != "name":
                yield from self._found(
                    Hit("setting", "", where="Setting"), str, [(text, write_setting, (field,))]
                )

    def _may_be_in(self, text: str) -> bool:
        return self._names.may_be_in(text) or any(who in text for who in self._ids)

    def _found(
        self, hit: Hit, title: Callable[[str], str], fields: list[_Field], there: bool = False
    ) -> Iterator[Appearance]:
        """Yield one appearance if they are `there`, or if any of the fields names them."""
        texts = [self._names.linked(text) for text, _, _ in fields]
        naming = next((text for text in texts if not self._ids.isdisjoint(mentioned(text))), "")
        writes = [
            (write, (*args, new)) for new, (old, write, args) in zip(texts, fields, strict=True) if new != old
        ]

        def link(campaign: Campaign) -> Result[Campaign]:
            for write, args in writes:
                campaign = write(campaign, *args).state
            return Result(campaign, "linking a name")

        if naming or there:
            line = plain(words.shortened(title(self._excerpt(naming)), _LINE))
            yield Appearance(hit._replace(title=line), link if writes else None)

    def _excerpt(self, text: str) -> str:
        """Start a long text a few words before their name."""
        start = next((found.start() for found in MENTION.finditer(text) if found["id"] in self._ids), 0)
        before = plain(text[:start])
        return (
            f"…{before[-_LEAD_IN:].partition(' ')[2]}{text[start:]}" if len(before) > 2 * _LEAD_IN else text
        )

    def _title(self, entry: Entry, text: str) -> str:
        wording = wording_of(self._campaign)
        if isinstance(entry, Scene):
            heading = entry.heading(
                wording.names, self._campaign.session_with(entry.id).scenes.index(entry) + 1
            )
            return heading if entry.name(wording.names) or not entry.why else f"{heading}: {entry.why}"
        return text if entry.kind == "note" else f"{wording.line(entry).headline}: {text}"


def _after(label: str) -> Callable[[str], str]:
    return lambda text: f"{label}: {text}"


def _always(title: str) -> Callable[[str], str]:
    return lambda _: title


@cache_by_identity
def _all_words(session: GameSession) -> str:
    return "\n".join(written.text for entry in session.entries for written in entry.writable())
