"""Small campaigns for tests of preparation and reference."""

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.dryh.game import DryhGame
from tests.journals import campaign_of, game_of, pro

BREAKDOWN_WORDS = r"\b(?:Breakdown|Pros?|Darkness|Openings?|Emotions?|Tone|Seize|Story Guide|Opposition)\b"


def empty(kind="breakdown"):
    game = BreakdownGame() if kind == "breakdown" else DryhGame(edition="summary")
    return Campaign(id="c", title="New", game=game)


def seated():
    return campaign_of(game_of(pro("Mara", Fury=4, Focus=2), pro("Theo", colour=1, Fury=1, Focus=4)))
