"""What a player may write or choose: their Profile, a new character's dice, and their part of the story."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...campaign.model.campaign import Campaign, in_game
from ...campaign.story import joining, writing
from ...rules import words
from ...rules.breakdown import roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh.characters import RESPONSE_BOXES
from ...rules.journal import Entry
from ...rules.model import require
from ...rules.moves import Move, Result, bind
from ...rules.names import Names
from ..game import PROFILE_PROMPTS
from ..journal.wording import wording_of
from .games import seat_rules
from .view import SeatField

_OPTIONAL = "Optional. Everybody can read it."
_LABELS = {"stakes": "What is at stake for you?", "reason": "Why did you give the Opening?"}


class Writable(NamedTuple):
    field: SeatField
    move: Callable[[str], Move[Campaign]]


def profile(campaign: Campaign, who: str) -> Iterator[Writable]:
    member, rules = campaign.member(who), seat_rules(campaign)

    def writable(field: str, label: str, text: str, prompt: str = "") -> Writable:
        return Writable(
            SeatField(field, label, text, prompt),
            lambda new: in_game(bind(rules.edit_profile, who, **{field: new})),
        )

    yield writable("name", "Name", member.name)
    for field, (label, text) in zip(rules.profile_fields, member.profile, strict=True):
        yield writable(field, label, text, PROFILE_PROMPTS.get(field, ""))
    if not campaign.game.conflict and joining.is_new(campaign, who):
        game = campaign.game
        if isinstance(game, BreakdownGame):
            yield from _pools(game, who)
        else:
            splits = tuple(f"{n} Fight, {RESPONSE_BOXES - n} Flight" for n in range(RESPONSE_BOXES + 1))
            responses = SeatField("responses", "Responses", splits[game.character(who).fight], options=splits)
            yield Writable(responses, lambda new: bind(joining.set_responses, who, splits.index(new)))
    yield writable("player", "Played by", member.player, "Your own name, if you like")
    if not campaign.before_play:
        yield _epilogue(campaign, who)


def story(campaign: Campaign, who: str) -> Iterator[Writable]:
    """Offer the player's moments of this evening, the latest first, until the next one opens."""
    session = campaign.past[-1] if campaign.past and not campaign.playing else campaign.session
    began = {entry.conflict: entry.at for entry in session.entries if entry.kind == "conflict"}
    recent, wording = campaign.playing, wording_of(campaign)
    if who in campaign.game.ids and not campaign.member(who).in_play:
        yield _epilogue(campaign, who)
    for entry in reversed(session.entries):
        if not entry.struck and (part := writing.part_of(entry, who)):
            # Going back keeps an entry's tag. The time tells its conflict from one that was abandoned.
            at = began.get(entry.conflict, entry.at)
            text = entry.said_by(who, part)
            field = SeatField(
                f"{part}/{entry.tag or entry.id}/{at.timestamp() if at else 0:.0f}",
                _label(entry, part, wording.names),
                text,
                _OPTIONAL,
                about=wording.line(entry).headline,
                due=recent
                and not text
                and (part != "stakes" or (campaign.under_way(entry) and not entry.text_of(part))),
            )
            yield Writable(field, partial(_telling, entry, who))
        recent = recent and entry.kind != "conflict"


def _telling(entry: Entry, who: str, text: str) -> Move[Campaign]:
    def tell(campaign: Campaign) -> Result[Campaign]:
        # After an undo, the id can belong to another entry.
        found = campaign.entry(entry.id)
        require((found.type, found.at) == (entry.type, entry.at), "That moment is gone.")
        return writing.tell(campaign, entry.id, who, text)._replace(lasting=True)

    return tell


def _epilogue(campaign: Campaign, who: str) -> Writable:
    prompt = "When their story ends: what becomes of them? Everybody can read it."
    field = SeatField("epilogue", "Epilogue", campaign.member(who).epilogue, prompt)

    def write(now: Campaign, text: str) -> Result[Campaign]:
        return writing.set_epilogue(now, who, text)._replace(lasting=True)

    return Writable(field, lambda new: bind(write, new))


def _label(entry: Entry, part: str, names: Names) -> str:
    if entry.scene_occasion and entry.traits.turning_point:
        return f"Tell your {names.term(entry.scene_occasion)}"
    return _LABELS.get(part, "Tell what happened")


def _pools(game: BreakdownGame, who: str) -> Iterator[Writable]:
    house, pools = game.house, game.pro(who).pools
    order = [pool.emotion for pool in pools]

    def assign(place: int, emotion: str) -> Move[Campaign]:
        return bind(joining.set_roles, who, roster.assigned(order, place, emotion))

    for place, pool in enumerate(pools if not (house.free_split and house.no_maximums) else ()):
        label = pool.role or f"Starts with {words.dice(pool.dice)}"
        yield Writable(
            SeatField(f"role-{place}", label, pool.emotion, options=house.emotions), partial(assign, place)
        )
    if house.free_split:
        split = SeatField(
            "split",
            f"Spread {words.dice(house.starting_dice)}",
            " ".join(str(pool.dice) for pool in pools),
            options=tuple(map(str, range(1, house.starting_dice + 1))),
            parts=tuple(order),
        )
        yield Writable(split, lambda new: bind(joining.set_split, who, [int(n) for n in new.split(" ")]))
