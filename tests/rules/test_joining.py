import random
from contextlib import suppress

import pytest

from breakdown_desktop.campaign.faults import first_fault
from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.story import joining, reasons, sessions
from breakdown_desktop.rules.breakdown import corrections, exchange, roster
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, Role
from breakdown_desktop.rules.dryh import roster as dryh_roster
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.rules.breakdown.positions import EVENING, house
from tests.rules.evenings import from_ledger

FURY_FIRST = ("Fury", "Compassion", "Focus")


class Making(Table):
    def __init__(self, game, *names):
        super().__init__(Campaign(id="test", title="Test", game=game), lambda: EVENING)
        for name in names:
            self(joining.add_character, name, name)

    def __call__(self, move, *args):
        self.apply(bind(move, *args))

    @property
    def journal(self):
        return [(entry.type, *entry.who) for entry in self.campaign.session.entries]

    @property
    def gifts(self):
        return exchange.gifts_in(self.campaign.game.openings)

    def dice(self, who):
        return [pool.dice for pool in self.campaign.game.pro(who).pools]


def test_each_pro_who_is_added_gives_one_opening_and_receives_one():
    table = Making(BreakdownGame(), "Ana")
    assert table.campaign.game.held("Ana") == ("Ana", "Ana")
    table(joining.add_character, "Bo", "Bo")
    table(joining.add_character, "Cy", "Cy")
    assert table.gifts == {"Ana": "Bo", "Bo": "Cy", "Cy": "Ana"}
    table(joining.remove_character, "Bo")
    assert table.gifts == {"Ana": "Cy", "Cy": "Ana"}


def test_the_journal_of_a_set_up_says_only_who_joined_and_as_what():
    table = Making(BreakdownGame(), "Ana", "Bo", "Cy", "Di")
    table(joining.set_roles, "Ana", FURY_FIRST)
    table(joining.set_house, HouseRules(free_split=True))
    table(joining.set_split, "Ana", (3, 2, 2))
    table(joining.remove_character, "Di")
    table(joining.set_gift, "Ana", "Cy")
    table.apply(in_game(bind(roster.edit_profile, "Bo", drive="Pride")))
    assert table.journal == [("pro_joined", who) for who in ("Ana", "Bo", "Cy")]
    facts = table.campaign.session.entries[0].facts(table.campaign.entry_names())
    assert facts.detail == "Gave an Opening to Cy."
    assert sorted(facts.figures.rstrip(".").split(", ")) == ["Compassion 2", "Focus 2", "Fury 3"]


def test_a_reason_outlasts_the_coming_of_another_pro():
    table = Making(BreakdownGame(), "Ana", "Bo")
    table(reasons.write_reason, exchange.gift_place(table.campaign.game.openings, "Bo"), "An old debt")
    table(joining.add_character, "Cy", "Cy")
    assert (table.gifts["Bo"], reasons.gift_reasons(table.campaign)["Bo"]) == ("Ana", "An old debt")


def test_a_free_split_must_total_the_starting_dice():
    table = Making(BreakdownGame(house=HouseRules(free_split=True)), "Ana")
    with pytest.raises(Refused, match="starts with 7 dice, not 8"):
        table(joining.set_split, "Ana", (4, 2, 2))
    assert table.dice("Ana") == [4, 2, 1]


@pytest.mark.parametrize(
    ("place", "dice", "split"), [(0, 1, [1, 3, 3]), (1, 1, [4, 1, 2]), (2, 3, [3, 1, 3]), (0, 8, [5, 1, 1])]
)
def test_changing_one_pool_of_a_free_split_keeps_the_total(place, dice, split):
    assert roster.respread(HouseRules(free_split=True), (4, 2, 1), place, dice) == split


def test_new_starting_dice_reach_the_pros_until_play_begins():
    def starting(*dice):
        roles = (
            Role(name=r.name, dice=n, maximum=r.maximum) for r, n in zip(house().roles, dice, strict=True)
        )
        return HouseRules(roles=tuple(roles))

    table = Making(BreakdownGame(), "Ana")
    table(joining.set_house, starting(3, 2, 2))
    assert table.dice("Ana") == [3, 2, 2]
    table(sessions.open_session, EVENING)
    table(joining.set_house, starting(5, 1, 1))
    assert (table.dice("Ana"), table.campaign.session.entries[-1].kind) == ([3, 2, 2], "house")


def test_a_late_arrival_is_made_without_corrections_until_they_are_played():
    table = Making(BreakdownGame(house=HouseRules(free_split=True)), "Ana", "Bo")
    table(sessions.open_session, EVENING)
    before = table.journal
    table(joining.add_character, "Cy", "Cy")
    table(joining.set_roles, "Cy", FURY_FIRST)
    table(joining.set_split, "Cy", (3, 3, 1))
    table(joining.set_gift, "Cy", "Bo")
    assert table.journal == [*before, ("pro_joined", "Cy")]
    assert sorted(table.campaign.game.held("Bo")) == ["Ana", "Bo", "Cy"]
    table.apply(in_game(bind(corrections.set_dice, "Cy", "Fury", 4)))
    for who in ("Ana", "Cy"):
        table(joining.set_roles, who, FURY_FIRST[::-1])
        assert table.campaign.session.entries[-1].kind == "correction"
        with pytest.raises(Refused, match="has been played"):
            table(joining.set_split, who, (4, 2, 1))


def test_the_other_game_is_set_up_by_the_same_moves():
    table = Making(DryhGame(edition="rulebook"), "Ana")
    table(joining.remove_character, "Ana")
    table(joining.add_character, "Bo", "Bo")
    table(joining.set_responses, "Bo", 0)
    table(joining.change_rules, bind(dryh_roster.set_edition, "summary"))
    assert table.journal == [("character_joined", "Bo")]
    assert (table.campaign.session.entries[0].fight, table.campaign.game.edition) == (0, "summary")


@pytest.mark.parametrize("seed", range(12))
def test_the_ledger_agrees_with_the_sheets_whatever_is_done(seed):
    chance, table = random.Random(seed), Making(BreakdownGame(), "Ana")
    for step in range(60):
        game = table.campaign.game
        who, other = (chance.choice([pro.id for pro in game.pros] or [""]) for _ in range(2))
        order = chance.sample(game.house.emotions, len(game.house.emotions))
        split = roster.respread(game.house, [role.dice for role in game.house.roles], 0, chance.randint(1, 5))
        moves = (
            *[bind(joining.add_character, f"p{step}", f"Pro{step}")] * 2,
            bind(joining.remove_character, who),
            bind(joining.set_roles, who, order),
            bind(joining.set_split, who, split),
            bind(joining.set_gift, who, other),
            bind(joining.set_house, house(chance.randint(2, 4), free_split=chance.random() < 0.7)),
            bind(reasons.write_reason, chance.randrange(4), f"Reason {step}"),
            in_game(bind(corrections.move_token, who, who, other)),
            in_game(bind(roster.set_absent, who, chance.random() < 0.3)),
        )
        with suppress(Refused):
            table(sessions.open_session, EVENING) if step == 40 else table.apply(chance.choice(moves))
        assert from_ledger(table.campaign) == table.campaign.game.figures()
        assert not first_fault(table.campaign)
