"""Moves that write a campaign's setting."""

from .breakdown.house import HouseRules
from .breakdown.house_changes import set_house
from .campaign import Campaign, in_game
from .guide_moves import rewritten, spliced
from .moves import Result, bind
from .setting import Opposition, Setting


def set_setting(campaign: Campaign, setting: Setting) -> Result[Campaign]:
    return Result(campaign.replace(setting=setting), "change of setting")


def adopt(campaign: Campaign, setting: Setting, house: HouseRules | None) -> Result[Campaign]:
    """Takes on an imported setting and the house rules that came with it, or neither."""
    result = Result(campaign.replace(setting=setting), "importing the setting")
    return result.then(in_game(bind(set_house, house))) if house else result


def write_setting(campaign: Campaign, field: str, text: str) -> Result[Campaign]:
    return _typed(campaign, field, **{field: text})


def add_opposition(campaign: Campaign, opposition: Opposition) -> Result[Campaign]:
    setting = campaign.setting.replace(opposition=(*campaign.setting.opposition, opposition))
    return Result(campaign.replace(setting=setting), "adding to the setting")


def write_opposition(campaign: Campaign, /, place: int, **changes: object) -> Result[Campaign]:
    listed = rewritten(campaign.setting.opposition, place, changes)
    return _typed(campaign, f"opposition/{place}/{'/'.join(changes)}", opposition=listed)


def remove_opposition(campaign: Campaign, place: int) -> Result[Campaign]:
    setting = campaign.setting.replace(opposition=spliced(campaign.setting.opposition, place))
    return Result(campaign.replace(setting=setting), "removal from the setting")


def _typed(campaign: Campaign, field: str, **changes: object) -> Result[Campaign]:
    state = campaign.replace(setting=campaign.setting.replace(**changes))
    return Result(state, "typing in the setting", merge=f"setting/{field}", typing=True)
