"""Moves that write a campaign's setting."""

from ...rules.breakdown.house import HouseRules
from ...rules.breakdown.house_changes import set_house
from ...rules.moves import Result, bind
from ..model.campaign import Campaign, in_game
from ..model.prep import Opposition, Setting
from .guide_moves import edit_opposition, splice


def set_setting(campaign: Campaign, setting: Setting) -> Result[Campaign]:
    return Result(campaign.replace(setting=setting), "change of setting")


def adopt(campaign: Campaign, setting: Setting, house: HouseRules | None) -> Result[Campaign]:
    """Apply an imported setting and its house rules. If either is refused, neither is applied."""
    result = Result(campaign.replace(setting=setting), "importing the setting")
    return result.then(in_game(bind(set_house, house))) if house else result


def write_setting(campaign: Campaign, field: str, text: str) -> Result[Campaign]:
    return _typing_result(campaign, field, **{field: text})


def add_opposition(campaign: Campaign, opposition: Opposition) -> Result[Campaign]:
    setting = campaign.setting.replace(opposition=(*campaign.setting.opposition, opposition))
    return Result(campaign.replace(setting=setting), "adding to the setting")


def write_opposition(campaign: Campaign, /, place: int, **changes: object) -> Result[Campaign]:
    listed = edit_opposition(campaign.setting.opposition, place, changes)
    return _typing_result(campaign, f"opposition/{place}/{'/'.join(changes)}", opposition=listed)


def remove_opposition(campaign: Campaign, place: int) -> Result[Campaign]:
    setting = campaign.setting.replace(opposition=splice(campaign.setting.opposition, place))
    return Result(campaign.replace(setting=setting), "removal from the setting")


def _typing_result(campaign: Campaign, field: str, **changes: object) -> Result[Campaign]:
    state = campaign.replace(setting=campaign.setting.replace(**changes))
    return Result(state, "typing in the setting", merge=f"setting/{field}", typing=True)
