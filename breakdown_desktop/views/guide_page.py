"""A Story Guide as a page to read, with a name in place of each mention."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import SectionKind, StoryGuide
from ..rules import words
from ..rules.mentions import plain
from .pieces import Token, member_token

_MAX_CHARS = 4000


class GuideItem(NamedTuple):
    """A hook, a prepared Scene, one of the opposition or a thread."""

    id: str
    title: str = ""
    text: str = ""
    who: str = ""
    aside: str = ""
    """A Scene's likely Stakes."""
    done: bool = False
    """The Scene is played, or the thread is closed."""
    token: Token | None = None


class GuideSection(NamedTuple):
    id: str
    kind: SectionKind
    title: str
    text: str
    items: tuple[GuideItem, ...]


def guide_page(campaign: Campaign, guide: StoryGuide) -> list[GuideSection]:
    """List the sections that have anything in them."""

    def read(text: str) -> str:
        shown = plain(text).strip()
        return shown if len(shown) <= _MAX_CHARS else f"{shown[:_MAX_CHARS]}… [edit to read on]"

    lists = {
        "hooks": tuple(_hooks(campaign, guide, read)),
        "scenes": tuple(_scenes(campaign, guide, read)),
        "opposition": tuple(
            GuideItem(str(place), read(entry.name) or "Unnamed", read(entry.notes), _dice(entry.dice))
            for place, entry in enumerate(guide.opposition)
            if entry.name or entry.notes or entry.dice
        ),
        "threads": tuple(
            GuideItem(thread.id, text=read(thread.text), done=thread.closed)
            for thread in guide.threads
            if thread.text.strip()
        ),
    }
    sections = (
        GuideSection(s.id, s.kind, read(s.title) or "Untitled", read(s.text), lists.get(s.kind, ()))
        for s in guide.sections
    )
    return [section for section in sections if section.text or section.items]


def _dice(dice: int | None) -> str:
    return words.dice(dice) if dice else ""


def _hooks(campaign: Campaign, guide: StoryGuide, read: Callable[[str], str]) -> Iterator[GuideItem]:
    for member in campaign.game.cast():
        if text := read(guide.hook(member.id)):
            yield GuideItem(member.id, member.short, text, token=member_token(member))
    for former in campaign.game.removed:
        if text := read(guide.hook(former.id)):
            yield GuideItem(former.id, f"{former.short} (removed)", text)


def _scenes(campaign: Campaign, guide: StoryGuide, read: Callable[[str], str]) -> Iterator[GuideItem]:
    names = campaign.all_names()
    for scene in guide.scenes:
        where = read(scene.where) or names.get(scene.place) or campaign.game.terms.scene.capitalize()
        if scene.played:
            yield GuideItem(scene.id, where, done=True)
        else:
            who = ", ".join(names[who] for who in (*scene.who, *scene.people) if who in names)
            stakes = read(scene.stakes)
            yield GuideItem(scene.id, where, read(scene.why), who, stakes and f"Likely stakes: {stakes}")
