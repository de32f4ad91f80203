"""What a table of Breakdown has agreed, and what lies between its players."""

from ...campaign.model.campaign import Campaign
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house_wording import printed_lines
from ...rules.breakdown.pros import DARKNESS
from ..blocks import LabelledText


def own_rules(campaign: Campaign) -> list[LabelledText]:
    return [LabelledText(*line) for line in printed_lines(campaign.game_as(BreakdownGame).house)]


def shared_state(campaign: Campaign) -> list[LabelledText]:
    return [LabelledText("Darkness", f"Openings: {campaign.game_as(BreakdownGame).held_in_words(DARKNESS)}")]
