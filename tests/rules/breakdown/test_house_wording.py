import re

from breakdown_desktop.rules.breakdown.house import HouseRules
from breakdown_desktop.rules.breakdown.house_changes import set_house
from breakdown_desktop.rules.breakdown.house_wording import SWITCHES, printed_lines
from tests.rules.breakdown.positions import table

USUAL = HouseRules()
CHANGED = HouseRules(ties="pros", counter_seize=True, check="participants", free_split=True, no_maximums=True)


def test_every_house_rule_has_its_words_and_starts_switched_off():
    assert set(HouseRules.model_fields) == {"emotions", "roles", "ties", *SWITCHES}
    assert all(getattr(USUAL, field) == switch.off for field, switch in SWITCHES.items())


def journal_lines(old, new):
    return re.split(r"(?<=\.) ", table()(set_house, old)(set_house, new).last_line.detail)


def test_the_journal_names_each_change():
    assert journal_lines(USUAL, CHANGED) == [
        "Pros win ties against Darkness.",
        "A Seize can be countered.",
        "Only Pros in the Conflict are checked.",
        "Starting dice are spread freely.",
        "Pools have no Maximums.",
    ]
    assert journal_lines(CHANGED, USUAL) == [
        "Initiative breaks ties.",
        "One Seize for each Conflict.",
        "Every Pro is checked.",
        "Starting dice go by role.",
        "Pools have Maximums.",
    ]


def test_only_changed_rules_are_printed():
    assert [heading for heading, _ in printed_lines(USUAL)] == ["Emotions", "Starting dice"]
    assert printed_lines(CHANGED)[2:] == [
        ("Ties", "Darkness loses any tie that it is in."),
        ("Seizing", "A Seize can be Seized back. Each pays a token, and the last wins."),
        ("The check", "Only Pros who were in the Conflict can Snap or Break."),
    ]
