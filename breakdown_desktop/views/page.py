"""What the stage shows above its question: the Scene, or those who are in a conflict.

Texts keep their mentions, and none is cut short. While private things are hidden, they are left out here.
"""

from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import Person
from ..campaign.model.prep import PreparedScene, StoryGuide
from ..campaign.people import people_moves
from ..campaign.prep import guide_moves
from ..campaign.public import screened
from ..rules import words
from ..rules.cast import Member
from ..rules.journal import Scene
from ..rules.mentions import mentioned, plain
from ..rules.moves import Move, bind
from .games import views_for
from .journal import wording
from .pieces import Board, Hand, Token, member_token, person_token
from .scene import absentees, in_this_scene, moment_being_played, turning_point

_REMINDERS = {"breakdown": ("Problem", "Caring"), "dryh": ("Why awake", "Goal")}
_KNOWS = {"breakdown": "Only Darkness knows", "dryh": "Only the GM knows"}


class Tile(NamedTuple):
    """Somebody in a Scene or a conflict, or a Scene still to play."""

    name: str
    token: Token | None = None
    line: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    secret: str = ""
    """Private, and Markdown."""
    hands: tuple[Hand, ...] = ()
    cast: tuple[Token, ...] = ()
    dice: int | None = None
    action: tuple[str, Move[Campaign]] | None = None


class Page(NamedTuple):
    caption: str
    title: str
    why: str = ""
    suggestion: str = ""
    """How to play a turning point."""
    notes: tuple[str, str] = ("", "")
    """A caption, and a private text in Markdown."""
    tiles_caption: str = ""
    tiles: tuple[Tile, ...] = ()
    news: tuple[str, str] = ("", "")
    """The latest event, as a headline and its detail."""


def scene_page(campaign: Campaign, hiding: bool = False) -> Page:
    session, scene = campaign.session, campaign.session.scene
    guide = (not hiding and guide_moves.guide_in_use(campaign)) or StoryGuide(session=session.number)
    told = [entry for entry in in_this_scene(screened(campaign, hiding).session) if entry.traits.news]
    if scene is None:
        page = _free_narration(campaign, guide)
    elif hiding and scene.private:
        page = Page(f"{campaign.game.terms.scene} {len(session.scenes)}", "Private, and hidden for now")
    else:
        page = _scene(campaign, scene, guide, hiding)
    return page._replace(news=wording.news(campaign, told[-1])) if told else page


def parties(campaign: Campaign, board: Board) -> tuple[Tile, ...]:
    """List the characters in a conflict whose dice are still being chosen."""
    views = views_for(campaign)
    tiles = []
    for who in dict.fromkeys(hand.whose for hand in board.hands if hand.whose in campaign.game.ids):
        hands = tuple(hand for hand in board.hands if hand.whose == who)
        dice = sum(hand.roll.count for hand in hands if hand.roll)
        tiles.append(Tile(hands[0].name, views.badge(campaign, who), hands=hands, dice=dice))
    return tuple(tiles)


def opponent(campaign: Campaign, name: str, hiding: bool) -> Tile:
    """Describe what the facilitator's dice stand for, with the secret of its card if it has one."""
    card = next(filter(None, map(campaign.person, mentioned(name))), None)
    token = person_token(plain(name))._replace(id=card.id if card else "")
    return Tile(name, token, secret=card.notes if card and not hiding else "")


def _free_narration(campaign: Campaign, guide: StoryGuide) -> Page:
    session, terms = campaign.session, campaign.game.terms
    starter = guide.section("starters")
    tiles = tuple(_to_play(campaign, guide, scene) for scene in guide.scenes if not scene.played)
    page = Page(
        f"Session {session.number}",
        words.capitalised(terms.free_play),
        f"Talk the story forward until somebody frames a {terms.scene} or starts a {terms.conflict}.",
        notes=(starter.title, starter.text) if starter else ("", ""),
        tiles_caption=f"{terms.scene}s still to play" if tiles else "",
        tiles=tiles,
    )
    if not session.scenes and (absent := absentees(campaign)):
        return page._replace(
            news=(f"{absent}.", f"If not, choose Mark present under ⋯ on their {terms.sheet}.")
        )
    return page


def _to_play(campaign: Campaign, guide: StoryGuide, scene: PreparedScene) -> Tile:
    return Tile(
        words.capitalised(scene.where.strip()) or "Somewhere",
        facts=(("", scene.why),),
        cast=tuple(member_token(m) for m in campaign.game.cast() if m.present and m.id in scene.who),
        action=("Play", bind(guide_moves.frame_prepared, guide.session, scene.id)),
    )


def _scene(campaign: Campaign, scene: Scene, guide: StoryGuide, hiding: bool) -> Page:
    prepared = None if hiding else guide_moves.prepared_under_way(campaign)
    moment = moment_being_played(campaign)
    moment = None if moment and hiding and moment.private else moment
    point = turning_point(campaign) if moment else None
    present = [member for member in campaign.game.cast() if member.present]
    # A Scene that was framed with no cast may be anybody's.
    named = set(scene.who) - set(scene.joined)
    cast = [member for member in campaign.game.cast() if member.id in scene.who] if named else present
    there = dict.fromkeys((*scene.people, *(prepared.cards if prepared else ()), scene.place))
    cards = filter(None, map(campaign.person, there))
    # The title has already named the place.
    shown = (card for card in cards if card.id != scene.place or card.line or card.notes or not card.met)
    return Page(
        f"{campaign.game.terms.scene} {len(campaign.session.scenes)}",
        words.capitalised(scene.name(campaign.entry_names())) or "Somewhere unnamed",
        scene.why,
        point.suggestion if point else "",
        (_KNOWS[campaign.game.kind], prepared.notes if prepared else ""),
        tiles_caption="" if named else f"No {campaign.game.terms.characters} were chosen, so all are shown",
        tiles=(
            *(_person(card, prepared, hiding) for card in shown if card.met or not hiding),
            *(
                _character(campaign, member, guide, bool(moment and member.id == moment.subject))
                for member in cast
            ),
        ),
    )


def _person(card: Person, prepared: PreparedScene | None, hiding: bool) -> Tile:
    tile = Tile(card.name, person_token(card.name)._replace(id=card.id), card.line)
    if hiding:
        return tile
    meet = ("Mark as met", bind(people_moves.edit_person, card.id, met=True))
    dice = prepared.dice_of(card) if prepared else card.dice
    return tile._replace(secret=card.notes, dice=dice, action=None if card.met else meet)


def _character(campaign: Campaign, member: Member, guide: StoryGuide, turning: bool) -> Tile:
    """Remind of a character. A turning point can draw on more of their Profile."""
    wanted = {*_REMINDERS[campaign.game.kind], *(label for label, _ in member.profile[:3] if turning)}
    facts = tuple((label, text) for label, text in member.profile if label in wanted)
    return Tile(member.short, member_token(member), facts=facts, secret=guide.hook(member.id))
