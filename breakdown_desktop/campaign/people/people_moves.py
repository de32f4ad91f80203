"""Moves on a campaign's cards, ties, pictures and map."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ...rules import words
from ...rules.journal import Scene
from ...rules.mentions import MENTION, mention, mentioned, plain, rewritten
from ...rules.model import Refused, require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.people import MAX_PICTURES_BYTES, MapSpot, Person, Picture, Tie, only_of
from ..model.prep import PreparedScene, StoryGuide

MAX_NAME = 80
MAX_PEOPLE = 2000
_GONE = "That card is no longer there."
AnyScene = TypeVar("AnyScene", Scene, PreparedScene)


def set_picture(campaign: Campaign, who: str, picture: Picture) -> Result[Campaign]:
    require(who in campaign.present_ids(), "They are no longer in the campaign.")
    if (present := campaign.picture_of(who)) and present.id == picture.id:
        return Result(campaign, "the picture")
    kept = {other.id: other for other in remove_picture(campaign, who).state.pictures}
    sharers = kept[picture.id].of if picture.id in kept else ()
    kept[picture.id] = kept.get(picture.id, picture).replace(of=(*sharers, who))
    require(
        sum(len(other.data) for other in kept.values()) <= MAX_PICTURES_BYTES,
        f"A campaign’s pictures can take at most {MAX_PICTURES_BYTES // 2**20} MB. Remove some first.",
    )
    return Result(campaign.replace(pictures=tuple(kept.values())), "the picture")


def remove_picture(campaign: Campaign, who: str) -> Result[Campaign]:
    pictures = only_of(campaign.pictures, campaign.present_ids() - {who})
    return Result(campaign.replace(pictures=pictures), "removing the picture")


def move_crop(campaign: Campaign, who: str, crop: int) -> Result[Campaign]:
    kept = min(1000, max(0, crop))
    pictures = tuple(
        picture.replace(crop=kept) if who in picture.of else picture for picture in campaign.pictures
    )
    return Result(campaign.replace(pictures=pictures), "moving the crop", merge=f"crop/{who}", typing=True)


def add_person(campaign: Campaign, person: Person) -> Result[Campaign]:
    require(len(campaign.people) < MAX_PEOPLE, f"A campaign holds at most {MAX_PEOPLE:,} people and places.")
    require(person.id not in campaign.all_names(), "That card is already there.")
    new = person.replace(name=_checked_name(campaign, person.id, person.name))
    return Result(campaign.replace(people=(*campaign.people, new)), f"adding {new.name}")


def rename_person(campaign: Campaign, person_id: str, name: str) -> Result[Campaign]:
    old = _card(campaign, person_id)
    new = old.replace(name=_checked_name(campaign, person_id, name))
    return Result(_with_card(campaign, new), f"renaming {old.name}")


def write_person(campaign: Campaign, person_id: str, field: str, text: str) -> Result[Campaign]:
    """Type in a card's `line` or `notes`."""
    result = edit_person(campaign, person_id, **{field: text})
    return result._replace(merge=f"person/{person_id}/{field}", typing=True)


def edit_person(campaign: Campaign, /, person_id: str, **changes: object) -> Result[Campaign]:
    """Change a card's `kind`, `met` or `dice`."""
    old = _card(campaign, person_id)
    return Result(_with_card(campaign, old.replace(**changes)), f"change to {old.name}’s card")


def remove_person(campaign: Campaign, person_id: str) -> Result[Campaign]:
    """Remove a card. Mentions, Scenes and ties keep the name."""
    old = _card(campaign, person_id)
    state = campaign.replace(
        people=tuple(person for person in campaign.people if person is not old),
        removed_people=(
            *campaign.removed_people,
            Person(id=old.id, name=old.name, kind=old.kind, met=old.met),
        ),
    )
    return Result(state, f"removing {old.name}")


def merge_people(campaign: Campaign, person_id: str, into: str) -> Result[Campaign]:
    """Fold one card into another. If the players have met just one of the two, they learn nothing."""
    require(into not in campaign.names(), f"A card cannot be merged into a {campaign.game.terms.character}.")
    old, kept = _card(campaign, person_id), _card(campaign, into)
    require(old is not kept, "Choose another card to merge with.")
    alike = old.kind == kept.kind or "opposition" in (old.kind, kept.kind)
    require(alike, f"A {old.kind} cannot be merged into a {kept.kind}.")
    name, secret = f"merging {old.name} into {kept.name}", old.met != kept.met
    if secret and old.met:
        old, kept = kept, old
    line = kept.line if secret else kept.line or old.line
    notes = (
        kept.notes,
        f"Also: {old.name}" if secret else "",
        old.line if old.line != line else "",
        old.notes,
        f"Also rated {words.dice(old.dice)}." if old.dice and kept.dice not in (None, old.dice) else "",
    )
    merged = kept.replace(
        kind=old.kind if kept.kind == "opposition" and not secret else kept.kind,
        line=line,
        notes="\n".join(dict.fromkeys(text for text in notes if text.strip())),
        dice=kept.dice or old.dice,
    )

    def moved(who: str) -> str:
        return kept.id if who == old.id else who

    def recast(scene: AnyScene) -> AnyScene:
        if old.id not in (scene.place, *scene.people):
            return scene
        return scene.replace(place=moved(scene.place), people=tuple(dict.fromkeys(map(moved, scene.people))))

    def regrouped(guide: StoryGuide) -> StoryGuide:
        scenes = (
            recast(scene).replace(ratings=tuple(r.replace(who=moved(r.who)) for r in scene.ratings))
            for scene in guide.scenes
        )
        return guide.replace(
            scenes=tuple(scenes), opposition=tuple(dict.fromkeys(map(moved, guide.opposition)))
        )

    def relink(text: str) -> str:
        return MENTION.sub(lambda found: mention(moved(found["id"]), found["name"]), text)

    ties: dict[object, Tie] = {}
    for tie in campaign.ties:
        private = tie.private or (secret and old.id in (tie.source, tie.target))
        new = tie.replace(source=moved(tie.source), target=moved(tie.target), private=private)
        if new.source != new.target:
            ties.setdefault((new.source, new.target, new.words, new.private, new.caring), new)
    state = campaign.replace(
        people=tuple(merged if person is kept else person for person in campaign.people if person is not old),
        ties=tuple(ties.values()),
        guides=tuple(rewritten(regrouped(g), relink) for g in campaign.guides),
    )
    if secret:
        # What the players have seen goes on referring to the unmet card, which stays a secret.
        former = Person(id=old.id, name=old.name, kind=old.kind, merged_into=kept.id)
        return Result(state.replace(removed_people=(*state.removed_people, former)), name)
    for session in state.sessions:
        if any(recast(scene) is not scene for scene in session.scenes):
            entries = tuple(recast(entry) if isinstance(entry, Scene) else entry for entry in session.entries)
            state = state.with_session(session.replace(entries=entries))
    if (picture := campaign.picture_of(old.id)) and not campaign.picture_of(kept.id):
        state = set_picture(state, kept.id, picture).state
    return Result(rewritten(state, relink), name)


def add_tie(campaign: Campaign, tie: Tie) -> Result[Campaign]:
    names = campaign.all_names()
    require(tie.source in names and tie.target in names, _GONE)
    require(tie.source != tie.target, "A tie joins two different cards.")
    # Otherwise it would reach the players unasked, once they had met both.
    if any(card.id in (tie.source, tie.target) and not card.met for card in campaign.people):
        tie = tie.replace(private=True)
    return Result(campaign.replace(ties=(*campaign.ties, tie)), "adding a tie")


def write_tie(campaign: Campaign, tie_id: str, text: str) -> Result[Campaign]:
    return edit_tie(campaign, tie_id, words=text)._replace(merge=f"tie/{tie_id}", typing=True)


def edit_tie(campaign: Campaign, /, tie_id: str, **changes: object) -> Result[Campaign]:
    new = _tie(campaign, tie_id).replace(**changes)
    ties = {tie.id: tie for tie in (*campaign.ties, new)}
    return Result(campaign.replace(ties=tuple(ties.values())), "change to a tie")


def remove_tie(campaign: Campaign, tie_id: str) -> Result[Campaign]:
    require(_tie(campaign, tie_id) in campaign.ties, "This tie comes from a mention in the Pro’s Caring.")
    ties = tuple(tie for tie in campaign.ties if tie.id != tie_id)
    return Result(campaign.replace(ties=ties), "removing a tie")


def set_caring(campaign: Campaign, tie_id: str, pro_id: str, caring: bool) -> Result[Campaign]:
    """Point a Pro's Caring along one of their ties, or stop it pointing there."""
    require(pro_id in campaign.carers(), "Only a Pro has a Caring.")
    tie = _tie(campaign, tie_id)
    require(pro_id in (tie.source, tie.target), "That is not one of this Pro’s ties.")
    result = edit_tie(campaign, tie_id, source=pro_id, target=tie.other(pro_id), caring=caring)
    return result._replace(name=f"change to {campaign.names()[pro_id]}’s Caring")


def named(campaign: Campaign, name: str) -> Person | None:
    """Return the card with this name, whatever its case."""
    wanted = words.one_line(name).casefold()
    return next((person for person in campaign.people if person.name.casefold() == wanted), None)


def gather(campaign: Campaign, text: str, new_id: Callable[[], str]) -> tuple[Campaign, tuple[str, ...]]:
    """Return the people whom `text` mentions or lists by name. A name with no card is given one."""
    people = mentioned(text)
    characters = {name.casefold() for full in (True, False) for name in campaign.names(full).values()}
    for name in (part.strip().lstrip("@＠").strip() for part in MENTION.sub(",", text).split(",")):
        if name and name.casefold() not in {*characters, "and"}:
            if not (person := named(campaign, name)):
                person = Person(id=new_id(), name=name)
                campaign = add_person(campaign, person).state
            people.append(person.id)
    return campaign, tuple(people)


def place_for(campaign: Campaign, scene: Scene | PreparedScene, where: str) -> str:
    """Return a Scene's place once `where` is written in it: the place that those words name, if any."""
    unnamed = scene.place != _place_in(campaign, scene.where)
    return _place_in(campaign, where) or (scene.place if unnamed else "")


def _place_in(campaign: Campaign, where: str) -> str:
    cards = (*map(campaign.person, mentioned(where)), named(campaign, where))
    return next((card.id for card in cards if card and card.kind == "place"), "")


def staged(campaign: Campaign, scene: AnyScene, place: str, people: Iterable[str]) -> AnyScene:
    """Set a Scene's place and people. With no words of its own for where it is, it names the place."""
    names = {person.id: person.name for person in (*campaign.people, *campaign.removed_people)}
    place = place if place in names else ""
    only = MENTION.fullmatch(scene.where.strip())
    unworded = not scene.where.strip() or (only and only["id"] == scene.place)
    where = (mention(place, names[place]) if place else "") if unworded else scene.where
    return scene.replace(
        where=where, place=place, people=tuple(p for p in dict.fromkeys(people) if p in names)
    )


def _card(campaign: Campaign, person_id: str) -> Person:
    person = campaign.person(person_id)
    if person is None:
        raise Refused(_GONE)
    return person


def _tie(campaign: Campaign, tie_id: str) -> Tie:
    """Find a tie, even one that so far is only a mention in a Caring."""
    tie = next((tie for tie in (*campaign.ties, *campaign.live_ties()) if tie.id == tie_id), None)
    if tie is None:
        raise Refused("That tie is no longer there.")
    return tie


def _with_card(campaign: Campaign, new: Person) -> Campaign:
    return campaign.replace(people=tuple(new if old.id == new.id else old for old in campaign.people))


def _checked_name(campaign: Campaign, person_id: str, name: str) -> str:
    name = words.one_line(plain(name))
    require(name, "A name cannot be blank.")
    require(len(name) <= MAX_NAME, f"A name holds at most {MAX_NAME} characters.")
    twin = named(campaign, name)
    reason = (
        f"There is already a card for {words.shortened(name, 40)}. Choose another name, or merge the two."
    )
    require(twin is None or twin.id == person_id, reason)
    return name


def arrange_map(campaign: Campaign, centre: str | None, spots: Iterable[MapSpot]) -> Result[Campaign]:
    """Replace the positions on the map that is centred on `centre`. With none, it arranges itself again."""
    others = (spot for spot in campaign.map_spots if spot.centre != centre)
    return Result(campaign.replace(map_spots=(*others, *spots)), "arranging the map")
