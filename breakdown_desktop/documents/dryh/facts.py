"""What a table of Don't Rest Your Head has agreed, and what lies between its players."""

from ...reference.outlines import Outline, in_edition, outlines
from ...rules.campaign import Campaign
from ...rules.dryh.characters import Character
from ...rules.dryh.game import EDITION_DIFFERENCES, EDITIONS, DryhGame
from ...rules.dryh.record import out_of_control
from ..blocks import Fact


def own_rules(campaign: Campaign) -> list[Fact]:
    edition = campaign.game_as(DryhGame).edition
    chosen = [Fact(topic, ways[EDITIONS.index(edition)]) for topic, *ways in EDITION_DIFFERENCES]
    return [_edition(campaign), *chosen]


def handout(campaign: Campaign) -> tuple[list[Outline], list[Fact]]:
    game = campaign.game_as(DryhGame)
    return [in_edition(outline, game.edition) for outline in outlines(game.kind)], [_edition(campaign)]


def conditions(campaign: Campaign, one: Character) -> list[Fact]:
    """What a snap or a crash still does to a character, which their numbers do not show."""
    name = campaign.game_as(DryhGame).name(one.id)
    states = (
        (one.asleep, "Asleep", f"{name} is hunted, and out of conflicts until the GM wakes them."),
        (one.recovering, "Recovering", f"{name} rolls 1 Discipline and uses no talents until recovered."),
        (
            one.id in out_of_control(campaign.session),
            "Snapped",
            f"{name} is out of control for the rest of the scene.",
        ),
    )
    return [Fact(label, text) for holds, label, text in states if holds and not one.nightmare]


def shared_state(campaign: Campaign) -> list[Fact]:
    game = campaign.game_as(DryhGame)
    coins = Fact("Coins", f"The players share {game.hope} Hope. The GM holds {game.despair} Despair.")
    return [*(fact for one in game.characters for fact in conditions(campaign, one)), coins]


def _edition(campaign: Campaign) -> Fact:
    return Fact("Edition", f"We play by the {campaign.game_as(DryhGame).edition}.")
