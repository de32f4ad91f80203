"""Known names after an "@" become mentions that keep the typed words."""

import pytest

from breakdown_desktop.campaign.people.linking import known_names, link_names
from breakdown_desktop.rules.mentions import mention
from tests.ui.people.cast import peopled

NAMES = tuple(
    (name, name)
    for name in (
        *("Bea", "Victor the Poisoner", "Dr Voss (the poisoner)", "Dale Okoro", "Dale Finch", "Ward 6"),
        *("José", "Jose", "Zoë", "田中", "田中花子", "สมชาย", "민수", "राम", "ليلى", "Иван Петров"),
    )
)


@pytest.mark.parametrize("at", "@＠")
@pytest.mark.parametrize(
    ("text", "typed", "who"),
    [
        ("Find {} before dawn", "Victor", "Victor the Poisoner"),
        ("Find {}.", "victor the poisoner", "Victor the Poisoner"),
        ("{} left", "Dr Voss", "Dr Voss (the poisoner)"),
        ("She saw {} leave", "Dale Okoro", "Dale Okoro"),
        ("({}’s car)", "bea", "Bea"),
        ("🎲{}", "Zoe", "Zoë"),
        ("{}!", "Zoe\u0308", "Zoë"),
        ("{}", "José", "José"),
        ("{}", "Jose", "Jose"),
        ("昨日{}に会った。", "田中", "田中"),
        ("昨日{}に会った。", "田中花子", "田中花子"),
        ("昨日{}に会った。", "Bea", "Bea"),
        ("พบ{}เมื่อวาน", "สมชาย", "สมชาย"),
        ("{}가 왔다", "민수", "민수"),
        ("{} आया", "राम", "राम"),
        ("رأيت {} أمس", "ليلى", "ليلى"),
        ("Где {}?", "иван", "Иван Петров"),
    ],
)
def test_a_known_name_is_linked_in_the_words_that_were_typed(at, text, typed, who):
    assert link_names(text.format(at + typed), NAMES) == text.format(mention(who, typed))


@pytest.mark.parametrize(
    "text",
    [
        "@Beas Auto",
        "@山田に会った。",
        "@रामू",
        "@Dale left",
        "@Dr Who",
        "@the end",
        "@Ward 7",
        "ana@bea",
        "@ Bea",
        "@",
    ],
)
def test_anything_else_stays_text(text):
    assert link_names(text, NAMES) == text


def test_a_mention_is_not_linked_again():
    text = f"{mention('other', 'Bea')} and {mention('other', 'x @Bea')}"
    assert link_names(f"@Bea, {text}", NAMES) == f"{mention('Bea', 'Bea')}, {text}"


def test_a_player_cannot_learn_who_has_a_card():
    names = known_names(peopled(), met_only=True)
    assert link_names("@Harrow, @Ana", names) == f"@Harrow, {mention('Ana', 'Ana')}"


def test_an_edit_of_plain_words_gets_its_mentions_back():
    vic, tanaka = mention("v", "Vic"), mention("t", "田中")
    linked = link_names("Vic, Vicky, @Bea と田中に", NAMES, earlier=f"{vic} {tanaka}")
    assert linked == f"{vic}, Vicky, {mention('Bea', 'Bea')} と{tanaka}に"
