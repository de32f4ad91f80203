"""States the edition and table options of Don't Rest Your Head, the coins and each character's condition."""

from ...campaign.model.campaign import Campaign
from ...reference.outlines import Outline, in_edition, outlines
from ...rules.dryh.characters import Character
from ...rules.dryh.game import EDITION_DIFFERENCES, EDITIONS, DryhGame
from ...rules.dryh.record import out_of_control
from ...rules.dryh.table_options import TABLE_OPTIONS
from ..blocks import LabelledText


def own_rules(campaign: Campaign) -> list[LabelledText]:
    edition = campaign.game_as(DryhGame).edition
    differences = [
        LabelledText(topic, rules[EDITIONS.index(edition)]) for topic, *rules in EDITION_DIFFERENCES
    ]
    return [_edition(campaign), *differences, *_options(campaign)]


def handout(campaign: Campaign) -> tuple[list[Outline], list[LabelledText]]:
    game = campaign.game_as(DryhGame)
    steps = [in_edition(outline, game.edition) for outline in outlines(game.kind)]
    return steps, [_edition(campaign), *_options(campaign)]


def conditions(campaign: Campaign, character: Character) -> list[LabelledText]:
    """List the lasting effects of a snap or a crash, which the numbers do not show."""
    name = campaign.game_as(DryhGame).name(character.id)
    snapped = character.id in out_of_control(campaign.session.entries)
    states = (
        (character.asleep, "Asleep", "is hunted, and out of conflicts until the GM wakes them."),
        (character.recovering, "Recovering", "rolls 1 Discipline and uses no talents until recovered."),
        (snapped, "Snapped", "is out of control for the rest of the scene."),
    )
    return [
        LabelledText(label, f"{name} {text}")
        for applies, label, text in states
        if applies and not character.nightmare
    ]


def shared_state(campaign: Campaign) -> list[LabelledText]:
    game = campaign.game_as(DryhGame)
    coins = LabelledText("Coins", f"The players share {game.hope} Hope. The GM holds {game.despair} Despair.")
    return [*(fact for character in game.characters for fact in conditions(campaign, character)), coins]


def _options(campaign: Campaign) -> list[LabelledText]:
    on = campaign.game_as(DryhGame).options
    return [
        LabelledText(wording.label, wording.on) for option, wording in TABLE_OPTIONS.items() if option in on
    ]


def _edition(campaign: Campaign) -> LabelledText:
    return LabelledText("Edition", f"We play by the {campaign.game_as(DryhGame).edition}.")
