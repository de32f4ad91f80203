"""What a table of Don't Rest Your Head has agreed, and what lies between its players."""

from ...rules.campaign import Campaign
from ...rules.dryh.game import EDITION_DIFFERENCES, EDITIONS, DryhGame
from ..blocks import Fact


def own_rules(campaign: Campaign) -> list[Fact]:
    edition = campaign.game_as(DryhGame).edition
    chosen = [Fact(topic, ways[EDITIONS.index(edition)]) for topic, *ways in EDITION_DIFFERENCES]
    return [Fact("Edition", f"We play by the {edition}."), *chosen]


def shared_state(campaign: Campaign) -> list[Fact]:
    game = campaign.game_as(DryhGame)
    return [Fact("Coins", f"The players share {game.hope} Hope. The GM holds {game.despair} Despair.")]
