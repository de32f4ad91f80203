"""What a table of Breakdown has agreed, and what lies between its players."""

from ...rules import words
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import HouseRules
from ...rules.breakdown.pros import DARKNESS
from ...rules.campaign import Campaign
from ..blocks import Fact

TIES = {
    "initiative": "Initiative breaks a tie.",
    "darkness": "Darkness wins any tie that it is in.",
    "pros": "Darkness loses any tie that it is in.",
}


def own_rules(campaign: Campaign) -> list[Fact]:
    house = campaign.game_as(BreakdownGame).house
    rules = [
        Fact("Emotions", f"{words.listed(house.emotions)}."),
        Fact("Starting dice", _starting_dice(house)),
    ]
    changed = (
        (house.ties != "initiative", "Ties", TIES[house.ties]),
        (house.counter_seize, "Seizing", "A Seize can be Seized back. Each pays a token, and the last wins."),
        (house.check == "participants", "The check", "Only Pros who were in the Conflict can Snap or Break."),
    )
    return rules + [Fact(label, text) for holds, label, text in changed if holds]


def shared_state(campaign: Campaign) -> list[Fact]:
    return [Fact("Darkness", f"Openings: {campaign.game_as(BreakdownGame).held_in_words(DARKNESS)}")]


def _starting_dice(house: HouseRules) -> str:
    if house.free_split:
        start = f"{house.starting_dice}, split freely with at least 1 in each Pool."
    else:
        shares = (str(role.dice) if house.no_maximums else f"{role.name} {role.dice}" for role in house.roles)
        start = f"{words.listed(shares)}."
    limits = words.listed(str(role.maximum) for role in house.roles)
    maximums = "There are no Maximums." if house.no_maximums else f"Maximums of {limits}."
    return f"{start} {maximums} These are this table’s figures: check them against the book."
