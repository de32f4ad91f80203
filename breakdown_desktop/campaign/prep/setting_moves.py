"""Moves that write a campaign's setting."""

from collections.abc import Iterable

from ...rules.breakdown.house import HouseRules
from ...rules.breakdown.house_changes import set_house
from ...rules.moves import Result, bind
from ..model.campaign import Campaign, in_game
from ..model.prep import Opposition, Setting
from .opposition import add_cards


def set_setting(campaign: Campaign, setting: Setting) -> Result[Campaign]:
    return Result(campaign.replace(setting=setting), "change of setting")


def adopt(
    campaign: Campaign, setting: Setting, opposition: Iterable[Opposition], house: HouseRules | None
) -> Result[Campaign]:
    """Apply an imported setting, its opposition and its house rules. If one is refused, none is applied."""
    listed = (
        entry if entry.name.strip() else entry.replace(name=f"Unnamed {number}")
        for number, entry in enumerate(opposition, start=1)
        if entry != Opposition()
    )
    result = Result(campaign.replace(setting=setting), "importing the setting").then(bind(add_cards, listed))
    return result.then(in_game(bind(set_house, house))) if house else result


def write_setting(campaign: Campaign, field: str, text: str) -> Result[Campaign]:
    state = campaign.replace(setting=campaign.setting.replace(**{field: text}))
    return Result(state, "typing in the setting", merge=f"setting/{field}", typing=True)
