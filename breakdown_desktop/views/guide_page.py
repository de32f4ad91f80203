"""The rest of tonight: all of the Story Guide that is not on the stage, and who waits for a Scene."""

from collections.abc import Iterator
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import SectionKind, StoryGuide
from ..rules import words
from ..rules.cast import Member
from ..rules.mentions import plain

_STARTERS = "starters"


class GuideItem(NamedTuple):
    """A hook, a prepared Scene, one of the opposition or a thread. `text` and `notes` are Markdown."""

    id: str
    title: str = ""
    text: str = ""
    who: str = ""
    aside: str = ""
    """A Scene's likely Stakes."""
    notes: str = ""
    """What only the facilitator knows of a Scene."""
    done: bool = False
    """The Scene is played, or the thread is closed."""
    colour: int | None = None
    """The colour of the character whose hook it is."""


class GuideSection(NamedTuple):
    id: str
    kind: SectionKind
    title: str
    text: str
    items: tuple[GuideItem, ...]


def guide_page(campaign: Campaign, guide: StoryGuide) -> list[GuideSection]:
    """List the sections that have anything in them."""
    scene = campaign.session.scene
    # A Scene that was framed with no cast shows everybody.
    everybody = [member.id for member in campaign.game.cast() if member.present]
    on_stage = (scene.who or everybody) if scene and campaign.in_free_play else ()
    free_narration = campaign.in_free_play and not scene
    lists = {
        "hooks": tuple(item for item in _hooks(campaign, guide) if item.id not in on_stage),
        "scenes": tuple(_scenes(campaign, guide, free_narration)),
        "opposition": tuple(
            GuideItem(card.id, card.name, card.notes, words.dice(card.dice) if card.dice else "")
            for card in filter(None, map(campaign.person, guide.opposition))
        ),
        "threads": tuple(
            GuideItem(thread.id, text=thread.text, done=thread.closed)
            for thread in guide.threads
            if thread.text.strip()
        ),
    }
    sections = [
        GuideSection(
            s.id, s.kind, plain(s.title).strip() or "Untitled", s.text.strip(), lists.get(s.kind, ())
        )
        for s in guide.sections
        if not (free_narration and s.id == _STARTERS)
    ]
    if on_stage:
        waiting = f"Waiting for a {campaign.game.terms.scene}"
        sections = [s._replace(title=waiting) if s.kind == "hooks" else s for s in sections]
    if campaign.playing:
        order = ("hooks", "threads", "scenes") if free_narration else ("scenes", "hooks", "threads")
        sections.sort(key=lambda s: order.index(s.kind) if s.kind in order else len(order))
    return [section for section in sections if section.text or section.items]


def _hooks(campaign: Campaign, guide: StoryGuide) -> Iterator[GuideItem]:
    """Yield each character's hook, starting with whoever has waited longest for a Scene."""
    word = campaign.game.terms.scene
    tonight = [scene for scene in campaign.session.scenes if not scene.struck]
    scenes = [scene for last in campaign.past[-1:] for scene in last.scenes] + tonight

    def ago(member: Member) -> int:
        return next(
            (ago for ago, scene in enumerate(reversed(scenes)) if member.id in scene.who), len(scenes)
        )

    for member in sorted(campaign.game.cast(), key=lambda member: (not member.present, -ago(member))):
        waited = ""
        if member.present and ago(member) and any(scene.who for scene in tonight):
            recent = ago(member) < len(tonight)
            waited = f"{words.count(ago(member), word)} ago" if recent else f"No {word} yet tonight"
        if (text := guide.hook(member.id).strip()) or waited:
            yield GuideItem(member.id, member.short, text, waited, colour=member.colour)
    for former in campaign.game.removed:
        if text := guide.hook(former.id).strip():
            yield GuideItem(former.id, f"{former.short} (removed)", text)


def _scenes(campaign: Campaign, guide: StoryGuide, on_stage: bool) -> Iterator[GuideItem]:
    """Yield the Scenes. While those to play are on the stage, only what it leaves out is given."""
    names, under_way = campaign.all_names(), campaign.session.scene
    for scene in sorted(guide.scenes, key=lambda scene: scene.played):
        where = (
            words.capitalised(plain(scene.where).strip())
            or names.get(scene.place)
            or campaign.game.terms.scene.capitalize()
        )
        if under_way and under_way.prepared == scene.id:
            continue
        if scene.played:
            yield GuideItem(scene.id, where, done=True)
            continue
        stakes = plain(scene.stakes).strip()
        item = GuideItem(scene.id, where, aside=stakes and f"Likely stakes: {stakes}", notes=scene.notes)
        if not on_stage:
            who = ", ".join(names[who] for who in (*scene.who, *scene.people) if who in names)
            yield item._replace(text=scene.why, who=who)
        elif item.aside or item.notes:
            yield item
