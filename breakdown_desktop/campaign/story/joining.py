"""Making characters, at set-up or later (B1, B6, B7, D1).

Until a character has been played, a choice about them amends how they joined, and is no correction.
"""

from collections.abc import Mapping, Sequence
from itertools import dropwhile

from ...rules.breakdown import corrections, exchange, house_changes, roster
from ...rules.breakdown.entries import ProJoined
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import HouseRules
from ...rules.breakdown.pros import Pro
from ...rules.dryh import corrections as dryh_corrections
from ...rules.dryh import roster as dryh_roster
from ...rules.dryh.entries import CharacterJoined
from ...rules.journal import Entry
from ...rules.model import require
from ...rules.moves import Move, Result, bind
from ..model.campaign import Campaign, G, Game, in_game
from .reasons import gift_reasons

_SET_UP = ("cast", "correction", "profile", "house")
"""The kinds of entry that, before play, only say how the table came to be as it is."""


def is_new(campaign: Campaign, who: str) -> bool:
    """Say whether nothing has happened to a character since they joined."""
    if campaign.before_play:
        return True
    since = list(dropwhile(lambda entry: not _joins(entry, who), campaign.session.entries))
    played = (
        (who in entry.who and entry.kind != "profile") or any(change.who == who for change in entry.changes)
        for entry in since[1:]
    )
    return bool(since) and not campaign.game.conflict and not any(played)


def add_character(campaign: Campaign, who: str, name: str) -> Result[Campaign]:
    """Add a character of either game, with the usual roles or Responses. A Pro gives an Opening at once."""
    game, name = campaign.game, " ".join(name.split())
    require(name, f"A {game.terms.character} needs a name.")
    if not isinstance(game, BreakdownGame):
        return in_game(bind(dryh_roster.add_character, who, name))(campaign)
    pro = Pro(id=who, name=name, pools=roster.starting_pools(game.house, game.house.emotions))
    taker = next((other.id for other in (*game.present, *game.in_play)), None)
    return _with_exchange(campaign, in_game(bind(roster.add_pro, pro, taker))(campaign))


def remove_character(campaign: Campaign, who: str) -> Result[Campaign]:
    if isinstance(campaign.game, BreakdownGame):
        return _with_exchange(campaign, in_game(bind(roster.remove_pro, who))(campaign))
    return change_rules(campaign, bind(dryh_roster.remove_character, who))


def set_roles(campaign: Campaign, who: str, order: Sequence[str]) -> Result[Campaign]:
    """Give each of a Pro's roles its Emotion, in the order of the house's roles."""
    result = in_game(bind(corrections.set_roles, who, order))(campaign)
    return _amended(campaign, result, who, "roles")


def set_split(campaign: Campaign, who: str, dice: Sequence[int]) -> Result[Campaign]:
    """Spread a new Pro's dice freely, in the order of their Pools."""
    game = campaign.game_as(BreakdownGame)
    pro = game.pro(who)
    require(
        is_new(campaign, who), f"{game.name(who)} has been played, so only Darkness can correct the dice."
    )
    pools = roster.starting_pools(game.house, [pool.emotion for pool in pro.pools], dice)
    state = campaign.replace(game=game.with_pro(pro.replace(pools=pools)))
    return _amended(campaign, Result(state, ""), who, "dice")


def set_responses(campaign: Campaign, who: str, fight: int) -> Result[Campaign]:
    """Make `fight` of a character's three Responses Fight, and the rest Flight."""
    result = in_game(bind(dryh_corrections.correct, who, fight=fight))(campaign)
    return _amended(campaign, result, who, "Responses")


def set_gift(campaign: Campaign, who: str, to: str) -> Result[Campaign]:
    """Choose who gets a new Pro's Opening. At set-up, other gifts shift so that everybody receives one."""
    game = campaign.game_as(BreakdownGame)
    require(is_new(campaign, who), f"{game.name(who)} has been played. Move the token on the table.")
    require(to != who and not game.pro(to).retired, "A Pro gives their token to another Pro.")
    if campaign.before_play:
        gifts = exchange.gifts_in(game.openings) or exchange.suggested([pro.id for pro in game.pros])
        state = _dealt(campaign, exchange.redirect_gift(gifts, who, to), gift_reasons(campaign))
    else:
        tokens = list(game.openings)
        place = exchange.gift_place(tokens, who)
        tokens[place] = tokens[place].replace(holder=to)
        state = campaign.replace(game=game.replace(openings=tuple(tokens)))
    return _amended(campaign, Result(state, ""), who, "Opening")


def set_house(campaign: Campaign, house: HouseRules) -> Result[Campaign]:
    """Change the house rules. At set-up, new starting dice reach each Pro who has not chosen their own."""
    old = campaign.game_as(BreakdownGame)
    starting = [role.dice for role in old.house.roles]
    keep_splits = house.free_split and starting == [role.dice for role in house.roles]

    def change(game: BreakdownGame) -> Result[BreakdownGame]:
        result = house_changes.set_house(game, house)
        new = result.state
        for pro in old.pros if campaign.before_play and not keep_splits else ():
            if old.house.free_split or [pool.dice for pool in pro.pools] == starting:
                order = [pool.emotion for pool in new.pro(pro.id).pools]
                new = new.with_pro(new.pro(pro.id).replace(pools=roster.starting_pools(house, order)))
        return result._replace(state=new)

    return change_rules(campaign, change)


def change_rules(campaign: Campaign, move: Move[G]) -> Result[Campaign]:
    """Make a move that the journal notes only once play has begun."""
    result = in_game(move)(campaign)
    return _rejoined(campaign, result) if campaign.before_play else result


def _with_exchange(campaign: Campaign, result: Result[Campaign]) -> Result[Campaign]:
    """At set-up, fit the exchange of Openings to the Pros that there now are."""
    if not campaign.before_play:
        return result
    reasons = {giver: reason for giver, reason in gift_reasons(campaign).items() if reason}
    pros = [member.id for member in result.state.game.cast()]
    gifts = exchange.carried_over(exchange.gifts_in(campaign.game_as(BreakdownGame).openings), pros, reasons)
    return _rejoined(campaign, result._replace(state=_dealt(result.state, gifts, reasons)))


def _dealt(campaign: Campaign, gifts: Mapping[str, str], reasons: Mapping[str, str]) -> Campaign:
    tokens = exchange.deal_tokens([member.id for member in campaign.game.cast()], gifts, reasons)
    return campaign.replace(game=campaign.game.replace(openings=tokens))


def _amended(campaign: Campaign, result: Result[Campaign], who: str, what: str) -> Result[Campaign]:
    if not is_new(campaign, who):
        return result
    return _rejoined(campaign, result._replace(name=f"choosing {campaign.game.name(who)}’s {what}"), who)


def _rejoined(campaign: Campaign, result: Result[Campaign], who: str = "") -> Result[Campaign]:
    """Write again that `who` joined, or at set-up that everybody did, in place of the move's own entries."""
    game, entries = result.state.game, campaign.session.entries
    if game == campaign.game:
        return Result(campaign, "")
    if campaign.before_play:
        joining = [member.id for member in game.cast()]
        kept = [entry.replace(changes=()) for entry in entries if entry.kind not in _SET_UP]
    else:
        joining, kept = [who], [entry for entry in entries if not _joins(entry, who)]
    state = result.state.replace(session=campaign.session.replace(entries=tuple(kept)))
    return Result(state, result.name, tuple(_joined(game, one) for one in joining))


def _joined(game: Game, who: str) -> Entry:
    if not isinstance(game, BreakdownGame):
        return CharacterJoined(who=(who,), fight=game.character(who).fight)
    holder = game.openings[exchange.gift_place(game.openings, who)].holder
    return ProJoined(who=(who,), gift_to=None if holder == who else holder)


def _joins(entry: Entry, who: str) -> bool:
    return isinstance(entry, ProJoined | CharacterJoined) and entry.subject == who
