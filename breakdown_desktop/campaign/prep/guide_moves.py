"""Moves that write a Story Guide. Each names its guide by game session, and begins a blank one if need be."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from ...rules.model import Refused, cache_by_identity
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.prep import (
    NOTES,
    Hook,
    Opposition,
    PreparedScene,
    SceneRating,
    Section,
    StoryGuide,
    Thread,
    blank_guide,
)
from ..people.people_moves import place_for, staged
from ..story import sessions
from .opposition import add_cards, card_for

T = TypeVar("T")
Item = TypeVar("Item", Section, PreparedScene, Thread)
SceneField = Literal["where", "why", "stakes", "notes"]
_GONE = "That is no longer there."


def guide_for(campaign: Campaign, session: int) -> StoryGuide:
    return campaign.guide(session) or blank_guide(session, campaign.game.terms.opposition)


@cache_by_identity
def guide_in_use(campaign: Campaign) -> StoryGuide | None:
    """Return this game session's guide, or else the latest before it."""
    return guide_before(campaign, campaign.session.number + 1)


def guide_before(campaign: Campaign, session: int) -> StoryGuide | None:
    written = (guide for guide in campaign.guides if guide.session < session)
    return max(written, key=lambda guide: guide.session, default=None)


def guide_to_show(campaign: Campaign) -> int:
    """Return the session number of the guide in use, or the current one if there is no guide."""
    guide = guide_in_use(campaign)
    return guide.session if guide else campaign.session.number


def with_guide(campaign: Campaign, new: StoryGuide) -> Campaign:
    others = (guide for guide in campaign.guides if guide.session != new.session)
    return campaign.replace(guides=tuple(sorted((*others, new), key=lambda guide: guide.session)))


def delete_guide(campaign: Campaign, session: int) -> Result[Campaign]:
    kept = tuple(guide for guide in campaign.guides if guide.session != session)
    return Result(campaign.replace(guides=kept), f"deleting session {session}’s {campaign.game.terms.guide}")


def write_section(campaign: Campaign, session: int, section_id: str, text: str) -> Result[Campaign]:
    sections = _edited(guide_for(campaign, session).sections, section_id, text=text)
    return _typing_result(campaign, session, f"section/{section_id}", sections=sections)


def rename_section(campaign: Campaign, session: int, section_id: str, title: str) -> Result[Campaign]:
    sections = _edited(guide_for(campaign, session).sections, section_id, title=title)
    return _typing_result(campaign, session, f"title/{section_id}", sections=sections)


def add_section(campaign: Campaign, session: int, section: Section) -> Result[Campaign]:
    sections = (*guide_for(campaign, session).sections, section)
    return _changed(campaign, session, "adding a section", sections=sections)


def move_section(campaign: Campaign, session: int, section_id: str, by: int) -> Result[Campaign]:
    sections = _moved(guide_for(campaign, session).sections, section_id, by)
    return _changed(campaign, session, "moving a section", sections=sections)


def remove_section(campaign: Campaign, session: int, section_id: str) -> Result[Campaign]:
    """Remove a section and empty its list, so that nothing stays where it cannot be seen."""
    sections = guide_for(campaign, session).sections
    kind = _find(sections, section_id).kind
    emptied = {} if kind == "text" else {kind: ()}
    kept = _without(sections, section_id)
    return _changed(campaign, session, "removing a section", sections=kept, **emptied)


def missing_sections(campaign: Campaign, session: int) -> tuple[Section, ...]:
    """Return the sections of the starting layout that were removed, and can be put back."""
    guide = guide_for(campaign, session)
    kinds = {section.kind for section in guide.sections} - {"text"}
    layout = blank_guide(session, campaign.game.terms.opposition).sections
    return tuple(section for section in layout if not guide.section(section.id) and section.kind not in kinds)


def write_hook(campaign: Campaign, session: int, who: str, text: str) -> Result[Campaign]:
    texts = {hook.who: hook.text for hook in guide_for(campaign, session).hooks} | {who: text}
    hooks = tuple(Hook(who=owner, text=written) for owner, written in texts.items() if written)
    return _typing_result(campaign, session, f"hook/{who}", hooks=hooks)


def add_to_hook(campaign: Campaign, session: int, who: str, text: str) -> Result[Campaign]:
    written = guide_for(campaign, session).hook(who).rstrip()
    state = write_hook(campaign, session, who, f"{written}\n{text}" if written else text).state
    return Result(state, "adding a hook")


def add_scene(campaign: Campaign, session: int, scene: PreparedScene) -> Result[Campaign]:
    scenes = (*guide_for(campaign, session).scenes, scene)
    return _changed(campaign, session, f"preparing a {campaign.game.terms.scene}", scenes=scenes)


def write_scene(
    campaign: Campaign, session: int, scene_id: str, field: SceneField, text: str
) -> Result[Campaign]:
    scenes = guide_for(campaign, session).scenes
    scene = _find(scenes, scene_id)
    place = place_for(campaign, scene, text) if field == "where" else scene.place
    scenes = _edited(scenes, scene_id, place=place, **{field: text})
    return _typing_result(campaign, session, f"scene/{scene_id}/{field}", scenes=scenes)


def cast_scene(campaign: Campaign, session: int, scene_id: str, who: Iterable[str]) -> Result[Campaign]:
    scenes = _edited(guide_for(campaign, session).scenes, scene_id, who=tuple(who))
    return _changed(campaign, session, f"change to who is in a {campaign.game.terms.scene}", scenes=scenes)


def set_scene_people(
    campaign: Campaign, session: int, scene_id: str, place: str, people: Iterable[str]
) -> Result[Campaign]:
    scenes = guide_for(campaign, session).scenes
    index = _index_of(scenes, scene_id)
    scenes = _splice(scenes, index, staged(campaign, scenes[index], place, people))
    return _changed(campaign, session, f"change to a {campaign.game.terms.scene}", scenes=scenes)


def move_scene(campaign: Campaign, session: int, scene_id: str, by: int) -> Result[Campaign]:
    scenes = _moved(guide_for(campaign, session).scenes, scene_id, by)
    return _changed(campaign, session, f"moving a {campaign.game.terms.scene}", scenes=scenes)


def remove_scene(campaign: Campaign, session: int, scene_id: str) -> Result[Campaign]:
    scenes = _without(guide_for(campaign, session).scenes, scene_id)
    return _changed(campaign, session, f"removing a {campaign.game.terms.scene}", scenes=scenes)


def mark_played(campaign: Campaign, session: int, scene_id: str, played: bool) -> Result[Campaign]:
    state = _edit_in_later_guides(campaign, session, "scenes", scene_id, played=played)
    return Result(state, f"marking a {campaign.game.terms.scene} as {'played' if played else 'unplayed'}")


def frame_prepared(campaign: Campaign, session: int, scene_id: str) -> Result[Campaign]:
    """Start a prepared Scene. Where, who and why go into the journal, and its Stakes stay private."""
    scene = _find(guide_for(campaign, session).scenes, scene_id)
    present = {character.id for character in campaign.game.present}
    who = (character for character in scene.who if character in present)
    framed = sessions.frame_scene(campaign, scene.where, who, scene.why, scene_id, scene.place, scene.people)
    return framed._replace(state=mark_played(framed.state, session, scene_id, True).state)


def prepared_under_way(campaign: Campaign) -> PreparedScene | None:
    """Return what was prepared for the Scene under way."""
    scene, guide = campaign.session.scene, guide_in_use(campaign)
    return next((one for one in guide.scenes if one.id == scene.prepared), None) if scene and guide else None


def likely_stakes(campaign: Campaign) -> str:
    """Return the Stakes prepared for the Scene under way, on one line, until a conflict uses them."""
    scene, prepared, entries = campaign.session.scene, prepared_under_way(campaign), campaign.session.entries
    if not scene or not prepared:
        return ""
    stakes = " ".join(prepared.stakes.split())
    used = (entry.text_of("stakes").strip() for entry in entries[entries.index(scene) :])
    return "" if stakes in used else stakes


def add_opposition(campaign: Campaign, session: int, opposition: Opposition) -> Result[Campaign]:
    """List a card in the guide, making it first if there is none of that name."""
    made = add_cards(campaign, [opposition])
    card = card_for(made.state, opposition.name)
    assert card
    listed = tuple(dict.fromkeys((*guide_for(campaign, session).opposition, card.id)))
    return _changed(made.state, session, made.name, opposition=listed)


def remove_opposition(campaign: Campaign, session: int, who: str) -> Result[Campaign]:
    """Take a card off the guide's list. The card itself stays."""
    listed = tuple(other for other in guide_for(campaign, session).opposition if other != who)
    name = f"removal from the {campaign.game.terms.opposition}"
    return _changed(campaign, session, name, opposition=listed)


def rate_for_scene(
    campaign: Campaign, session: int, scene_id: str, who: str, dice: int | None
) -> Result[Campaign]:
    """Give a card other dice for one Scene. With none, or with its own, it follows the card again."""
    scenes, card = guide_for(campaign, session).scenes, campaign.person(who)
    ratings = [rating for rating in _find(scenes, scene_id).ratings if rating.who != who]
    if card and dice and dice != card.dice:
        ratings.append(SceneRating(who=who, dice=dice))
    scenes = _edited(scenes, scene_id, ratings=tuple(ratings))
    return _typing_result(campaign, session, f"scene/{scene_id}/rating/{who}", scenes=scenes)


def add_thread(campaign: Campaign, session: int, thread: Thread) -> Result[Campaign]:
    threads = (*guide_for(campaign, session).threads, thread)
    return _changed(campaign, session, "adding a thread", threads=threads)


def write_thread(campaign: Campaign, session: int, thread_id: str, text: str) -> Result[Campaign]:
    threads = _edited(guide_for(campaign, session).threads, thread_id, text=text)
    return _typing_result(campaign, session, f"thread/{thread_id}", threads=threads)


def close_thread(campaign: Campaign, session: int, thread_id: str, closed: bool) -> Result[Campaign]:
    state = _edit_in_later_guides(campaign, session, "threads", thread_id, closed=closed)
    return Result(state, "closing a thread" if closed else "reopening a thread")


def remove_thread(campaign: Campaign, session: int, thread_id: str) -> Result[Campaign]:
    threads = _without(guide_for(campaign, session).threads, thread_id)
    return _changed(campaign, session, "removing a thread", threads=threads)


def _splice(items: tuple[T, ...], place: int, *new: T) -> tuple[T, ...]:
    """Replace the item at `place` with `new`."""
    return (*items[:place], *new, *items[place + 1 :])


def _changed(campaign: Campaign, session: int, name: str, **changes: object) -> Result[Campaign]:
    return Result(with_guide(campaign, guide_for(campaign, session).replace(**changes)), name)


def _typing_result(campaign: Campaign, session: int, field: str, **changes: object) -> Result[Campaign]:
    result = _changed(campaign, session, f"typing in the {campaign.game.terms.guide}", **changes)
    return result._replace(merge=f"guide/{session}/{field}", typing=True)


def _edit_in_later_guides(
    campaign: Campaign, session: int, part: str, item_id: str, **changes: object
) -> Campaign:
    """Change an item in this guide, and in each later guide that it was carried over to."""
    _index_of(getattr(guide_for(campaign, session), part), item_id)
    guides = tuple(
        guide.replace(**{part: _edited(getattr(guide, part), item_id, **changes)})
        if guide.session >= session and any(item.id == item_id for item in getattr(guide, part))
        else guide
        for guide in campaign.guides
    )
    return campaign.replace(guides=guides)


def _index_of(items: tuple[Item, ...], item_id: str) -> int:
    for place, item in enumerate(items):
        if item.id == item_id:
            return place
    raise Refused(_GONE)


def _find(items: tuple[Item, ...], item_id: str) -> Item:
    return items[_index_of(items, item_id)]


def _edited(items: tuple[Item, ...], item_id: str, **changes: object) -> tuple[Item, ...]:
    place = _index_of(items, item_id)
    return _splice(items, place, items[place].replace(**changes))


def _without(items: tuple[Item, ...], item_id: str) -> tuple[Item, ...]:
    return _splice(items, _index_of(items, item_id))


def _moved(items: tuple[Item, ...], item_id: str, by: int) -> tuple[Item, ...]:
    place = _index_of(items, item_id)
    moved = list(items)
    moved.insert(max(0, place + by), moved.pop(place))
    return tuple(moved)


def next_to_prepare(campaign: Campaign) -> int:
    return max([campaign.session.number, *(guide.session + 1 for guide in campaign.guides)])


def next_to_play(campaign: Campaign) -> int:
    """Return the game session that preparation is for: the one under way only if it has no guide yet."""
    return min(next_to_prepare(campaign), campaign.session.number + campaign.playing)


def prepare_next(campaign: Campaign) -> Result[Campaign]:
    return prepare_session(campaign, next_to_prepare(campaign))


def prepare_session(campaign: Campaign, number: int) -> Result[Campaign]:
    """Copy the guide before this one, without its played Scenes, closed threads and notes from play."""
    last = guide_before(campaign, number) or guide_for(campaign, number)
    in_play = {member.id for member in campaign.in_play()}
    guide = last.replace(
        session=number,
        sections=tuple(
            section.replace(text="") if section.id == NOTES else section for section in last.sections
        ),
        hooks=tuple(hook for hook in last.hooks if hook.who in in_play),
        scenes=tuple(
            scene.replace(who=tuple(who for who in scene.who if who in in_play))
            for scene in last.scenes
            if not scene.played
        ),
        threads=tuple(thread for thread in last.threads if not thread.closed),
    )
    return Result(with_guide(campaign, guide), f"preparing session {number}")
