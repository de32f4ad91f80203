"""What the players may know. All that they get is built from `public_view`, and from nothing else."""

import operator
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from ..rules import journal
from ..rules.breakdown import conflict as breakdown_conflict
from ..rules.breakdown import entries as breakdown
from ..rules.breakdown.game import BreakdownGame, Emotion, Interlude
from ..rules.breakdown.house import HouseRules, Role
from ..rules.breakdown.pros import Opening, Pool, Pro
from ..rules.cast import BaseCharacter, FormerMember
from ..rules.dice import PoolRoll, Roll
from ..rules.dryh import conflict as dryh_conflict
from ..rules.dryh import entries as dryh
from ..rules.dryh.characters import Character
from ..rules.dryh.game import DryhGame
from ..rules.figures import Change, Value
from ..rules.journal import Entry, Scene, Withheld
from ..rules.mentions import plain
from ..rules.model import Model, cache_by_identity
from .model.campaign import Campaign, Game
from .model.game_session import GameSession
from .model.people import MapSpot, Person, Picture, Tie, only_of
from .model.prep import Setting

T = TypeVar("T")


class PublicCampaign(Campaign):
    """A campaign as the players may know it. Only `public_view` makes one, and no move is made on it."""


PUBLIC: Mapping[type[Model], str] = {
    Campaign: "format id title setting no_go game people removed_people ties map_spots session past pictures",
    Setting: "name about pressure focus bond",
    Person: "id name kind line met",
    Tie: "id source target words caring",
    MapSpot: "who x y centre",
    Picture: "id of data crop",
    GameSession: "number title previously opened closed entries",
    BaseCharacter: "id name short_name player epilogue",
    FormerMember: "id name short colour",
    Change: "who figure of before after",
    Roll: "roller count source seat faces told_hits told_highest",
    PoolRoll: "pool roll",
    journal.Said: "by part text",
    journal.Entry: "type id at tag who pool changes said late left_out struck",
    journal.Narrated: "narration",
    journal.ConflictStart: "stakes opposition",
    journal.ConflictResult: "rolls",
    journal.Scene: "where why place people occasion joined",
    journal.Note: "text",
    journal.Attendance: "absent",
    journal.ProfileChanged: "label before after",
    journal.TakenBack: "session number position again partly",
    journal.Sentence: "was headline detail stakes opposition rolls",
    BreakdownGame: "kind house emotions pros removed openings conflicts conflict interlude",
    HouseRules: "emotions roles ties counter_seize check free_split no_maximums",
    Role: "name dice maximum",
    Emotion: "id name dropped",
    Interlude: "allowance changed",
    Pro: "problem drive caring success colour pools broken standing reliefs",
    Pool: "emotion role dice maximum",
    Opening: "origin holder reason",
    breakdown_conflict.Conflict: "number step stakes initiator approaches opposition darkness_dice seizes "
    "read_at_table rolls winner_pick darkness_yields tone_pick winner tone adjustments changes narration "
    "reliefs checks scene",
    breakdown_conflict.Approach: "pro emotion helps dice",
    breakdown_conflict.Seize: "by origin to changes",
    breakdown_conflict.Adjustment: "pro choice emotion",
    breakdown_conflict.Relief: "pro emotion origin to changes",
    breakdown_conflict.Check: "pro outcome emotion scene",
    breakdown.TokenGiven: "origin to reason",
    breakdown.ProJoined: "gift_to",
    breakdown.Initiated: "by",
    breakdown.Seized: "by",
    breakdown.Won: "winner beaten approaches hits rival_hits seized yielded",
    breakdown.Relieved: "origin to count",
    breakdown.Snapped: "dice",
    breakdown.Broke: "dice",
    breakdown.Retired: "cause",
    breakdown.LongBreak: "allowance",
    breakdown.RolesCorrected: "order",
    breakdown.StandingCorrected: "now",
    breakdown.TokenMoved: "holder",
    breakdown.EmotionChange: "old new",
    breakdown.HouseChanged: "emotions emotion_changes roles ties turned_on turned_off",
    DryhGame: "kind edition options characters removed despair hope later_hope conflicts conflict",
    Character: "past awake goal exhaustion_talent madness_talent scars colour discipline exhaustion "
    "permanent_madness fight checked_fight checked_flight asleep recovering absent",
    dryh_conflict.Conflict: "number step turn stakes opposition pain duel tie_winner attempts rolls effects",
    dryh_conflict.Attempt: "who raised madness talent madness_talent helpers coins narration "
    "toll_narration loss",
    dryh_conflict.Coin: "use pool uncovers",
    dryh_conflict.Effect: "cause who outcome exhaustion shifts",
    dryh_conflict.Shift: "counter before after",
    dryh_conflict.Score: "hits from_talent from_help pain rival",
    dryh_conflict.Dominance: "rivals shared deciding ran_out",
    dryh.CharacterJoined: "fight",
    dryh.Faced: "pain duel attempts",
    dryh.Attempted: "success rival score dominance coins outcomes loss",
    dryh.LostControl: "nightmare",
    dryh.Crashed: "exhaustion",
    dryh.HopeSpent: "outcome price left",
    dryh.Woke: "recovering",
    dryh.EditionChanged: "edition",
    dryh.OptionChanged: "option on",
}
"""The fields that may reach the players, with those of each base class. Any other has its default."""


class _Hidden(NamedTuple):
    """What is kept back wherever it turns up."""

    cards: frozenset[str]
    reasons: frozenset[Value]
    linked: frozenset[str]
    """The ids whose mentions stay mentions. Any other becomes its words."""


def public_view(campaign: Campaign, links: bool = False) -> PublicCampaign:
    """Return what the players may know. With `links`, a mention of somebody whom they know stays one."""
    if isinstance(campaign, PublicCampaign):
        return campaign
    hidden = _hidden_in(campaign)
    known, unmet = hidden.linked, hidden.cards
    hidden = hidden if links else hidden._replace(linked=frozenset())
    chosen = dict(campaign) | {
        "game": _told_game(campaign),
        "people": tuple(person for person in campaign.people if person.met),
        "removed_people": tuple(person for person in campaign.removed_people if person.met),
        "ties": tuple(t for t in campaign.live_ties() if not t.private and {t.source, t.target} <= known),
        "map_spots": tuple(s for s in campaign.map_spots if s.who not in unmet and s.centre not in unmet),
        "pictures": only_of(campaign.pictures, known),
    }
    return PublicCampaign.model_construct(
        **{field: _part(chosen[field], hidden) for field in public_fields(Campaign)}
    )


def screened(campaign: Campaign, hiding: bool, number: int = 0) -> Campaign:
    """While private things are hidden, put the players' version in the place of the game and of one session.

    That is game session `number`, or else the present one. It is only for showing: the moves that it offers
    are made on the real campaign. Its texts keep every mention, as they can be edited and stored again.
    """
    if not hiding:
        return campaign
    hidden = _hidden_in(campaign)._replace(linked=frozenset(campaign.all_names()))
    sessions = list(campaign.sessions)
    game, sessions[number - 1] = _part((_told_game(campaign), sessions[number - 1]), hidden)
    return campaign.model_copy(update={"game": game, "session": sessions[-1], "past": tuple(sessions[:-1])})


def _hidden_in(campaign: Campaign) -> _Hidden:
    known = frozenset(person.id for person in campaign.people if person.met) | campaign.game.ids
    unmet = frozenset(person.id for person in (*campaign.people, *campaign.removed_people) if not person.met)
    return _Hidden(unmet, _private_reasons(campaign), known)


def _told_game(campaign: Campaign) -> Game:
    return campaign.game.without_words() if campaign.conflict_is_private else campaign.game


@cache
def public_fields(model: type[Model]) -> frozenset[str]:
    return frozenset(field for base in model.__mro__ for field in PUBLIC.get(base, "").split())


def secrets_of(campaign: Campaign) -> Entry:
    """Return an entry that changes nothing, but keeps the same reasons private in a scratch campaign."""
    reasons = (Change(figure="reason", after=text) for text in _private_reasons(campaign))
    return journal.Adjusted(private=True, late=True, changes=(Change(figure="holder"), *reasons))


def _private_reasons(campaign: Campaign) -> frozenset[Value]:
    """A token's reason is as private as the moment that gave it, unless another has told it openly."""
    given = [pair for session in campaign.sessions for pair in _reasons_given(session)]
    return frozenset(text for text, private in given if private) - {
        text for text, private in given if not private
    }


@cache_by_identity
def _reasons_given(session: GameSession) -> list[tuple[Value, bool]]:
    """List the reasons and the words of each relief or gift of a token, and whether it is private."""
    found: list[tuple[Value, bool]] = []
    for entry in session.entries:
        if entry.kind != "relief" and not any(change.figure == "holder" for change in entry.changes):
            continue
        told = [written.text for written in entry.writable() if written.text]
        if entry.private:
            found += ((c.after, True) for c in entry.changes if c.figure == "reason" and c.after)
        if entry.private or not entry.struck:
            found += ((text, entry.private) for text in told)
    return found


def _part(value: object, hidden: _Hidden) -> Any:
    """Project one field of the campaign. The same model gives the very same result, for others' caches."""
    if isinstance(value, tuple):
        return tuple(_part(item, hidden) for item in value)
    if isinstance(value, GameSession):
        own = _secrets_in(value)
        relevant = _Hidden(hidden.cards & own, hidden.reasons & own, hidden.linked)
    elif isinstance(value, Model):
        relevant = _Hidden(frozenset(), hidden.reasons, hidden.linked)
    else:
        return _allowed(value, hidden)
    cached = _projections(value)
    # Read once, as another thread may be projecting an earlier campaign.
    secrets, projection = cached.get(bool(hidden.linked), (None, None))
    if secrets != relevant:
        new = _allowed(
            _without_private(value, relevant) if isinstance(value, GameSession) else value, relevant
        )
        projection = None if new is value else new
        cached[bool(hidden.linked)] = (relevant, projection)
    return projection or value


@cache_by_identity
def _projections(_: Model) -> dict[bool, tuple[_Hidden, Model | None]]:
    """Return a model's cache of its latest projections, with and without links."""
    return {}


@cache_by_identity
def _secrets_in(session: GameSession) -> frozenset[Value]:
    """Return the cards and the reasons of a game session, so that no others' secrecy spoils its cache."""
    reasons = (c for entry in session.entries for c in entry.changes if c.figure == "reason")
    return frozenset(who for scene in session.scenes for who in (scene.place, *scene.people)).union(
        *((change.before, change.after) for change in reasons)
    )


def _allowed(value: Any, hidden: _Hidden) -> Any:
    """Copy the public fields of a model or a tuple, to any depth. What needs no change is shared."""
    if (kind := type(value)) is str:
        return plain(value, keep=hidden.linked)
    if kind is tuple:
        items = tuple([item if type(item) is int else _allowed(item, hidden) for item in value])
        return value if all(map(operator.is_, items, value)) else items
    if kind is int or Model not in kind.__mro__:  # Quicker than `isinstance`.
        return value
    public, changed = public_fields(value.__class__), {}
    for field, old in vars(value).items():
        if not old:
            continue
        if field not in public:
            new = kind.model_fields[field].default
        elif kind is Opening and field == "reason" and old in hidden.reasons:
            new = ""
        elif (
            kind is Change
            and value.figure == "reason"
            and field in ("before", "after")
            and old in hidden.reasons
        ):
            new = None
        elif type(old) is int or (type(old) is str and "@" not in old):
            continue  # Most fields end here, and a call for each would double the time.
        else:
            new = _allowed(old, hidden)
        if new is not old:
            changed[field] = new
    return value.model_copy(update=changed) if changed else value


def _without_private(session: GameSession, hidden: _Hidden) -> GameSession:
    """Withhold what is private, and what is struck, which may hold a copy of private words."""
    shown = (
        _stand_in(entry) if entry.private or entry.struck else _without(entry, hidden.cards)
        for entry in session.entries
    )
    return session.model_copy(update={"entries": tuple(filter(None, shown))})


def _without(entry: Entry, unmet: frozenset[str]) -> Entry:
    if not (unmet and isinstance(entry, Scene)):
        return entry
    people = tuple(who for who in entry.people if who not in unmet)
    return entry.replace(place="" if entry.place in unmet else entry.place, people=people)


def _stand_in(private: Entry) -> Entry | None:
    """Keep what the entries around a private one rely on: where Scenes start and end, and the figures."""
    if isinstance(private, Scene):
        return Scene(id=private.id, at=private.at, left_out=private.left_out)
    if private.kind == "scene_end":
        return private
    changes = tuple(change for change in private.changes if change.figure != "reason")
    # A recap gives one line to a conflict that was taken back, unless it never knew of it.
    told = private.struck and private.kind == "conflict" and not (private.private or private.left_out)
    if not (changes or told):
        return None
    tag = f"{private.conflict}/{'start' if told else ''}" if private.struck else ""
    return Withheld(
        id=private.id, at=private.at, changes=changes, late=private.late, struck=private.struck, tag=tag
    )
