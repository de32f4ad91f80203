"""Seats the Pros that set-up has made, which may be the second time that it does so."""

from collections.abc import Mapping, Sequence

from ...rules.breakdown import exchange, house_changes, roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import HouseRules
from ...rules.breakdown.pros import PROFILE_FIELDS, Pro
from ...rules.moves import Result, bind
from ..model.campaign import Campaign, in_game
from .reasons import gift_reasons


def seat(campaign: Campaign, pros: Sequence[Pro], gifts: Mapping[str, str] | None) -> Result[Campaign]:
    """Seat `pros`. One who is already there keeps all that set-up does not ask about.

    With no `gifts` the tokens stay as they are or, if the Pros have changed, as nearly so as they can.
    """
    game = campaign.game_as(BreakdownGame)
    seated = [_kept(game, pro) for pro in pros]
    same = [(pro.id, pro.pools) for pro in seated] == [(pro.id, pro.pools) for pro in game.pros]
    if same and gifts in (None, exchange.gifts_in(game.openings)):
        result = Result(campaign, "change to the Pros")
        for pro in pros:
            result = result.then(in_game(bind(roster.edit_profile, pro.id, **_texts(pro))))
        return result
    return _seat_again(campaign, seated, gifts)


def set_house(campaign: Campaign, house: HouseRules) -> Result[Campaign]:
    """Change the house rules. New starting dice reach each Pro who still has the old ones."""
    old = campaign.game_as(BreakdownGame)
    result = in_game(bind(house_changes.set_house, house))(campaign)
    starting = [role.dice for role in old.house.roles]
    if house.free_split or starting == [role.dice for role in house.roles]:
        return result
    untouched = {pro.id for pro in old.pros if [pool.dice for pool in pro.pools] == starting}
    seated = [
        pro.replace(pools=roster.starting_pools(house, [pool.emotion for pool in pro.pools]))
        if pro.id in untouched
        else pro
        for pro in result.state.game_as(BreakdownGame).pros
    ]
    return result.then(lambda changed: _seat_again(changed, seated, None))


def _seat_again(
    campaign: Campaign, seated: Sequence[Pro], gifts: Mapping[str, str] | None
) -> Result[Campaign]:
    game = campaign.game_as(BreakdownGame)
    # Play has not begun, so what the journal says of the old seating is only set-up's own bookkeeping.
    kept = (e for e in campaign.session.entries if e.kind not in ("cast", "correction", "profile"))
    entries = tuple(entry.replace(changes=()) for entry in kept)
    # It is not validated until the Pros are back, as ties and pictures still refer to them.
    cleared = campaign.model_copy(
        update={
            "game": game.replace(pros=(), openings=()),
            "session": campaign.session.replace(entries=entries),
        }
    )
    reasons = {giver: reason for giver, reason in gift_reasons(campaign).items() if reason}
    gifts = gifts or exchange.carried_over(
        exchange.gifts_in(game.openings), [pro.id for pro in seated], reasons
    )
    return in_game(bind(roster.seat_pros, seated, gifts, reasons))(cleared)


def _kept(game: BreakdownGame, new: Pro) -> Pro:
    if new.id not in game.ids:
        return new
    old = game.pro(new.id)

    def chosen(pro: Pro) -> list[tuple[str, int]]:
        return [(pool.emotion, pool.dice * game.house.free_split) for pool in pro.pools]

    return old.replace(**_texts(new), pools=old.pools if chosen(old) == chosen(new) else new.pools)


def _texts(pro: Pro) -> dict[str, str]:
    return {field: getattr(pro, field) for field in ("name", *PROFILE_FIELDS)}
