"""Moves that write a campaign's setting."""

from .campaign import Campaign
from .guide_moves import rewritten, spliced
from .moves import Result
from .setting import Opposition


def write_setting(campaign: Campaign, field: str, text: str) -> Result[Campaign]:
    return _typed(campaign, field, **{field: text})


def add_opposition(campaign: Campaign, opposition: Opposition) -> Result[Campaign]:
    setting = campaign.setting.but(opposition=(*campaign.setting.opposition, opposition))
    return Result(campaign.but(setting=setting), "adding to the setting")


def write_opposition(campaign: Campaign, place: int, **changes: object) -> Result[Campaign]:
    listed = rewritten(campaign.setting.opposition, place, changes)
    return _typed(campaign, f"opposition/{place}/{'/'.join(changes)}", opposition=listed)


def remove_opposition(campaign: Campaign, place: int) -> Result[Campaign]:
    setting = campaign.setting.but(opposition=spliced(campaign.setting.opposition, place))
    return Result(campaign.but(setting=setting), "removal from the setting")


def _typed(campaign: Campaign, field: str, **changes: object) -> Result[Campaign]:
    state = campaign.but(setting=campaign.setting.but(**changes))
    return Result(state, "typing in the setting", merge=f"setting/{field}", typing=True)
