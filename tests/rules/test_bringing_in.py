import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.people.pro_cards import character_notes
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.prep.bring_in import bring_in, what_arrived
from breakdown_desktop.campaign.prep.notes import Note, items, plan
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.mentions import mention, mentioned, plain
from breakdown_desktop.rules.model import MAX_TEXT, Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table, now
from tests.guides import empty, seated

STATION = (Path(__file__).parents[1] / "faults" / "station-9.md").read_text("utf-8")


def brought(*notes, into=None):
    notes = [Note("Notes", note) if isinstance(note, str) else note for note in notes]
    return bring_in(into or seated(), 1, plan(notes), {}).state


def cards(campaign):
    return {card.name: card for card in campaign.people}


def sections(campaign):
    return {section.title: plain(section.text) for section in campaign.guide(1).sections}


@pytest.mark.parametrize("kind", ["breakdown", "dryh"])
def test_an_ordinary_page_becomes_a_playable_guide(kind):
    campaign = brought(STATION, into=empty(kind))
    guide, names = campaign.guide(1), campaign.all_names()
    assert [(card.name, card.dice, card.met, card.line) for card in campaign.people] == [
        ("Gordon Pike", 4, False, ""),
        ("Irena Vasko", 6, False, ""),
        ("Councillor Ann Reeve", 3, False, ""),
        ("Tam Oakes", 2, False, ""),
        ("Inspector Adeyemi", 5, False, ""),
    ]
    assert [(s.where, s.why, s.stakes, [names[who] for who in s.people]) for s in guide.scenes] == [
        ("The slipway, 3 am", "", "", ["Tam Oakes"]),
        ("The council chamber", "", "", ["Councillor Ann Reeve"]),
        ("The cannery office", "", "", ["Irena Vasko"]),
    ]
    assert plain(guide.scenes[2].notes).startswith("Vasko offers to pay")
    assert guide.threads[1].text == "What did Tam see?"
    assert "**eleven minutes late**" in guide.section("situation").text
    assert guide.opposition == tuple(card.id for card in campaign.people)
    assert what_arrived(empty(kind), campaign, 1).startswith("Brought in 5 people, 3 prepared ")


def test_framing_shows_only_where_even_of_somebody_who_is_met():
    met = seated().replace(people=(Person(id="vasko", name="Irena Vasko", met=True),))
    table = Table(brought(STATION, into=met))
    scene = table.campaign.guide(1).scenes[2]
    table.apply(bind(sessions.open_session, now()))
    table.apply(bind(guide_moves.frame_prepared, 1, scene.id))
    seen = repr(public_view(table.campaign))
    assert "The cannery office" in seen
    assert not re.search("engine|repeater|Pike|night boats", seen)
    assert (table.campaign.session.scene.people, scene.cards) == ((), ("vasko",))


def test_a_name_that_has_a_card_adds_to_it():
    pike = Person(id="pike", name="Gordon Pike", notes="Mine.", dice=7)
    campaign = brought(
        "# People\n- gordon pike: owes money. 4 dice\n- Mara: drinks", into=seated().replace(people=(pike,))
    )
    assert campaign.people == (pike.replace(notes="Mine.\n\nowes money.\n\nAlso rated 4 dice."),)
    assert character_notes(campaign, campaign.game.cast()[0].id) == "drinks"


def test_a_second_time_doubles_nothing_even_after_edits():
    campaign = brought(STATION)
    guide = campaign.guide(1)
    campaign = guide_moves.write_scene(campaign, 1, guide.scenes[0].id, "where", "The rocks").state
    campaign = guide_moves.write_thread(campaign, 1, guide.threads[0].id, "Who did it?").state
    assert brought(STATION, into=campaign) == campaign
    grown = brought(STATION.replace("## NPCs", "More.\n\n## NPCs"), into=campaign)
    assert sections(grown)["Situation"] == sections(campaign)["Situation"] + "\n\nMore."


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("## Key NPCs\n### Dr. Hale - the surgeon\n- **Want:** out\n### Meg\nknits", ["Dr. Hale", "Meg"]),
        ("## NPCs\n- Bo (gruff)\n  - why?\n### Minor NPCs\n* [[Folk/Old Meg|Meg]] knits", ["Bo", "Old Meg"]),
        ("NPCS\n• Bob, a thug\n\nWeather:\n- Rain", ["Bob"]),
        ("#\xa0NPCs\n-\xa0佐藤花子：看護師。\n1. مريم - طبيبة", ["佐藤花子", "مريم"]),
        (
            "Places\n------\n1. **The Bell Tower:** cracked\n2. St. Anne’s — wet",
            ["The Bell Tower", "St. Anne’s"],
        ),
        ("## NPCs\n- They all fear the sea and will never say why.\n- \n- Who is the boss?", []),
        ("## What people say\n- Nothing\n\n```\n## NPCs\n- Bob\n```", []),
    ],
)
def test_names_are_found_as_people_list_them(text, names):
    assert list(cards(brought(text))) == names


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("4 dice", 4),
        ("1 die", 1),
        ("**Pain:** 6", 6),
        ("dice: 12", 12),
        ("400 dice", None),
        ("aged 61", None),
    ],
)
def test_dice_are_read(text, dice):
    assert items(plan([Note("", f"# NPCs\n- Bo - {text}")])[0])[0][0].dice == dice


def test_a_scene_with_no_short_where_has_none():
    text = "## Scenes\n- Hale finds the body and hides it from everybody before dawn\n"
    text += "# Scene 4: The crypt\nDark."
    assert [(scene.where, scene.notes) for scene in brought(text).guide(1).scenes] == [
        ("", "Hale finds the body and hides it from everybody before dawn"),
        ("The crypt", "Scene 4: The crypt\nDark."),
    ]


@pytest.mark.parametrize(
    ("line", "where"),
    [
        ("The dock, where Pike lies about the body", "The dock"),
        ("The dock where the body lies: fog", "The dock"),
        ("Pike is the killer.", ""),
        ("The vicar is the killer - they find out", ""),
        ("The vicar confesses. Then he runs.", ""),
        ("Gordon Pike confesses: at last", ""),
        ("**The dock.** Fog.", "The dock"),
    ],
)
def test_a_where_tells_nothing_of_what_happens_there(line, where):
    (scene,) = brought(f"## NPCs\n- Gordon Pike - a liar\n## Scenes\n- {line}").guide(1).scenes
    assert scene.where == where
    assert set(re.findall(r"\w+", line)) == set(re.findall(r"\w+", plain(f"{scene.where} {scene.notes}")))


def test_in_a_folder_a_note_is_a_card_or_a_section_and_links_are_mentions():
    campaign = brought(
        Note("Session 1", "Meet [[tam|the boy]] at [the quay](Places/The%20Quay.md). [[Nobody]]", ("Vault",)),
        Note("The Quay", "# The Quay\n## NPCs\n- [[Tam]]", ("Vault", "Places")),
        Note("Tam", "Seventeen.", ("Vault",)),
        Note("Fog", "---\ntype: threat\ndice: 5\n---\nCold.", ("Vault", "Places")),
    )
    quay, tam, fog = campaign.people
    assert [(card.kind, card.dice) for card in campaign.people] == [
        ("place", None),
        ("person", None),
        ("opposition", 5),
    ]
    assert quay.notes == f"## NPCs\n- {mention(tam.id, 'Tam')}"
    assert fog.notes == "type: threat\ndice: 5\n\nCold."
    assert sections(campaign)["Session 1"] == "Meet the boy at the quay. [[Nobody]]"
    assert mentioned(campaign.guide(1).sections[-2].text) == [tam.id, quay.id]


def test_a_text_too_long_for_one_field_runs_on_in_the_guide():
    text = "\n\n".join(f"word{number} " * 50 for number in range(700))
    note = Note("Tam", text, ("People",))
    campaign = brought(note)
    assert len(text) > 2 * MAX_TEXT
    assert " ".join(sections(campaign).values()).split() == text.split()
    assert brought(note, into=campaign) == campaign


def test_too_many_cards_are_refused():
    with pytest.raises(Refused, match="2,000"):
        brought("# NPCs\n" + "".join(f"- Number {number}\n" for number in range(2001)))


_STARTS = ["", "", "# ", "## ", "### ", "- ", "  - ", "1. ", "> ", "- **", "| ", "- [x] ", "---\n", "```\n"]
_WORDS = [
    "NPCs",
    "Scenes",
    "Threads",
    "Places",
    "{}",
    "{}",
    "{}: {}",
    "{}** - {}",
    "[[{}|{}]] {}",
    "{}, {}. {}",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(_STARTS), st.sampled_from(_WORDS)), max_size=14), st.booleans())
def test_no_word_is_dropped_and_nothing_doubles(lines, in_folder):
    text = "\n".join(start + rest for start, rest in lines).format(*(f"Word{n}x" for n in range(50)))
    note = Note("Notes", text, ("Vault",) * in_folder)
    campaign = brought(note)
    assert set(re.findall(r"Word\d+x", campaign.model_dump_json())) == set(re.findall(r"Word\d+x", text))
    assert brought(note, into=campaign) == campaign


def test_plain_text_needs_no_marks_on_its_headings_or_its_lists():
    campaign = brought(
        "Session 1\n\nNobody has slept.\n\n"
        "Scenes\n1. The laundrette - the dryers whisper.\n2. Rooftop market - a sale.\n\n"
        "NPCs\nThe Attendant: folds people flat. Pain 4\nMister Lint - lies about the door.\n\n"
        "Loose ends\n- Who stopped the trams?"
    )
    guide = campaign.guide(1)
    assert [scene.where for scene in guide.scenes] == ["The laundrette", "Rooftop market"]
    assert [(card.name, card.dice, card.notes) for card in campaign.people] == [
        ("The Attendant", 4, "folds people flat."),
        ("Mister Lint", None, "lies about the door."),
    ]
    assert [thread.text for thread in guide.threads] == ["Who stopped the trams?"]
    assert "Nobody has slept." in sections(campaign)["Notes"]


@pytest.mark.parametrize("text", ["Name: Gordon\nAge: 50", "Gordon: a liar,\nand a thief"])
def test_lines_that_are_not_each_a_name_stay_text(text):
    campaign = brought(f"## NPCs\n{text}")
    assert (campaign.people, sections(campaign)["NPCs"]) == ((), text)


@pytest.mark.parametrize(
    ("written", "notes"),
    [
        ("proud. 5 dice.", "proud."),
        ("proud, 5 dice", "proud"),
        ("proud (Dice: 5)", "proud"),
        ("5 dice", ""),
        ("never rolls under 5 dice", "never rolls under 5 dice"),
        ("5 dice alone. With her crew, 8 dice", "5 dice alone. With her crew, 8 dice"),
    ],
)
def test_a_rating_that_stands_alone_is_not_said_twice(written, notes):
    [card] = brought(f"## NPCs\n- Orla: {written}").people
    assert (card.dice, card.notes) == (5, notes)
