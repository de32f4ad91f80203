"""A recap, read as a player would."""

import random

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.history.putting_right import take_back
from breakdown_desktop.campaign.history.rehearsal import rehearsal
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import corrections
from breakdown_desktop.rules.dryh import consequences, declaring
from breakdown_desktop.rules.dryh.corrections import correct
from breakdown_desktop.rules.dryh.roster import edit_profile
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.views.between import last_time
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.recap import as_text, chart_story, in_parts, recap
from tests.documents.campaigns import EVENING, SECRET, breakdown, dryh
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.views.evening import answer_by_chance
from tests.views.stage import Screen

SAMPLES = ("the-breaking-point", "dont-rest-your-head")
_ACTIONS = ("conflict", "relief", "wake")
both_games = pytest.mark.parametrize("game", [breakdown, dryh])


def sample(name=SAMPLES[0]):
    return read_campaign(resource("samples", f"{name}.breakdown"))


def corrected(campaign, move, *args, **values):
    return play(campaign, in_game(bind(move, *args, **values)), EVENING).state


def figures(told):
    return " ".join(moment.figures for moment in told.moments)


def test_the_facilitators_words_lead():
    told = recap(public_view(writing.set_title(sample(), 3, "The night the power failed").state), 3)
    text = as_text(told)
    assert text.startswith("The night the power failed\nCounty General · session 3 · 19 March 2026\n")
    storm = next(moment for moment in told.moments if moment.stakes)
    assert [run.style for run in storm.runs] == ["stakes", "words"]
    assert storm.aside == "Theo won against the ice storm, with Help from Mara. Fury set the Tone."
    assert storm.figures == "Mara’s Fury 1 → 2. Theo’s Fury 6 → 7."
    assert "Joss Seized Narration, and gave Mara’s Opening to Darkness: “Swore what she cannot keep”." in text
    assert "Theo gave an Opening to Mara: “Wept in her car”.\n" in text
    assert text.index("— Intensive care") < text.index("Theo Snapped. ") < text.index("Theo Broke. ")
    assert text.endswith("Darkness holds one of Mara’s Openings.\n")
    assert "→" not in text
    assert "— Theo’s Snap —\nTheo Snapped. " in text


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (breakdown, "Mara won against the flood. Compassion set the Tone."),
        (dryh, "Ines succeeded against the flood. Exhaustion dominated."),
    ],
)
def test_with_no_words_it_is_a_sentence_that_names_the_opposition(game, sentence):
    campaign = game()
    for entry, field, text in (
        ("1.4", "stakes", ""),
        ("1.4", "opposition", "the flood"),
        ("1.5", "narration", ""),
    ):
        campaign = writing.write(campaign, entry, field, text).state
    assert [run.text for run in recap(public_view(campaign), 1).moments[-1].runs] == [sentence]


def test_arrivals_are_told_together():
    arrival = recap(public_view(sample()), 1).moments[0]
    assert arrival.told.startswith("Mara Okafor, Theo Lindqvist, Imani Castellanos and Joss Whitaker joined")
    assert "Mara gave an Opening to Joss, Theo to Mara," in arrival.told


@both_games
@pytest.mark.parametrize("mark", ["private", "left_out", "struck"])
@pytest.mark.parametrize(
    ("entry", "words"), [("1.1", "ambulance"), ("1.3", "lights"), ("1.4", "last bed"), ("1.5", "She won")]
)
def test_marked_entries_stay_out(game, mark, entry, words):
    campaign = game()
    assert words in as_text(recap(public_view(campaign), 1))
    session = campaign.past[0]
    entries = tuple(e.replace(**{mark: True}) if e.id == entry else e for e in session.entries)
    told = repr(recap(public_view(campaign.with_session(session.replace(entries=entries))), 1))
    assert words not in told
    assert SECRET not in told


def test_a_correction_next_morning_gets_one_line_in_the_next_recap_and_changes_no_earlier_one():
    before, campaign = sample(), corrected(sample(), corrections.set_dice, "imani", "Focus", 5)
    for number in (1, 2, 3):
        assert recap(public_view(campaign), number) == recap(public_view(before), number)
        assert (
            chart_story(public_view(campaign), number).lanes[2].lines
            == chart_story(public_view(before), number).lanes[2].lines
        )
    told = recap(public_view(play(campaign, bind(sessions.open_session, EVENING), EVENING).state), 4)
    assert [m.told for m in told.moments if m.kind == "correction"] == ["Corrected: Imani’s Focus 6 → 5."]
    assert told.standing[2][1:] == ("Imani", "", "Focus 5, Fury 2, Compassion 1")


def test_corrections_in_a_row_make_one_line_and_the_recap_ends_with_the_sheets():
    evening = Play().move(correct, "ada", exhaustion=5).move(correct, "ada", exhaustion=6, checked_fight=1)
    told = recap(public_view(evening.table.campaign), 1)
    assert told.moments[-1].told == "Corrected: Ada’s Exhaustion 0 → 6. Ada’s Checked Fight 0 → 1."
    assert told.closing.startswith("Ada is about to crash. Ben and Cy are holding together.")


@pytest.mark.parametrize("name", SAMPLES)
def test_later_play_leaves_a_recap_as_it_was(name):
    screen, chance = Screen(name), random.Random(3)
    written = {}
    for _ in range(4):
        screen.choose("open_session")
        goal = screen.campaign.game.conflicts + 3
        while screen.campaign.game.conflicts < goal:
            screen.table.apply(bind(sessions.frame_scene, "The ward", (), ""))
            offered = [card.id for card in screen.prompt.choices if card.id in _ACTIONS]
            screen.choose("conflict" if "conflict" in offered and chance.random() < 0.7 else offered[-1])
            while screen.controller.view.decision:
                answer_by_chance(screen, chance)
        screen.table.apply(bind(sessions.close_session, EVENING))
        number = len(screen.campaign.past)
        written[number] = recap(public_view(screen.campaign), number)
    assert len({told.standing for told in written.values()}) > 1
    for number, told in written.items():
        assert recap(public_view(screen.campaign), number) == told


@pytest.mark.parametrize("name", SAMPLES)
def test_a_conflict_taken_back_later_leaves_one_line_and_every_other_figure(name):
    before = sample(name)
    for session in before.past:
        was = recap(public_view(before), session.number)
        for start in (entry for entry in session.entries if entry.kind == "conflict"):
            after = play(before, bind(take_back, start.id), EVENING).state
            told, own = (
                recap(public_view(after), session.number),
                {p.id for p in session.of_conflict(start.conflict)},
            )
            lines = [moment for moment in told.moments if moment.entry in own]
            assert [(m.told.endswith("here was put right later."), m.stakes, m.words) for m in lines] == [
                (True, "", "")
            ]
            assert [m for m in told.moments if m not in lines] == [
                m for m in was.moments if m.entry not in own
            ]
            assert (told.standing, told.closing) == (was.standing, was.closing)


def test_a_scene_with_only_a_place_is_not_an_empty_heading():
    evening = table()
    evening.apply(bind(sessions.frame_scene, "The roof", ["Ana", "Bo"], ""))
    evening.apply(bind(sessions.frame_scene, "The cellar", [], ""))
    told = as_text(recap(public_view(evening.campaign), 1))
    assert "— The roof —\nAna and Bo had a Scene here.\n" in told
    assert "— The cellar —\nThere was a Scene here.\n" in told


def test_a_scene_is_with_its_characters_and_the_people_who_are_met():
    evening = table()
    evening.load(
        evening.campaign.replace(people=(Person(id="b", name="Bea", met=True), Person(id="v", name="Voss")))
    )
    evening.apply(bind(sessions.frame_scene, "The roof", ["Ana"], "A smoke", "prepared", people=["v", "b"]))
    assert recap(public_view(evening.campaign), 1).scenes[-1].with_whom == "With Ana and Bea"


@pytest.mark.parametrize(
    ("keys", "dice", "after", "told"),
    [
        ("C1B2↵↵", "444 126", "↵↵", "Ben beat Ada. Discipline dominated for both."),
        (
            "C1B2M1↵E↵",
            "112 6  144 5",
            "↵LF",
            "Ada beat Ben. Ben lost, and went berserk. Madness dominated for Ada, and Ada ran in blind "
            "panic. Exhaustion dominated for Ben.",
        ),
    ],
)
def test_a_duel_is_told_once_with_the_words_of_both_sides(keys, dice, after, told):
    duel = Play().press(keys).dice(dice).press(after)
    for entry, text in zip(duel.entries("result"), ("She lunges.", "He ducks."), strict=True):
        duel.table.apply(bind(writing.write, entry.id, "narration", text))
    (moment,) = (m for m in recap(public_view(duel.table.campaign), 1).moments if m.kind == "result")
    assert (moment.told, moment.words) == (told, "She lunges.\nHe ducks.")
    assert ("Ben’s Exhaustion 0 → 2." in moment.figures) == ("Exhaustion" in told)


def test_a_conflict_entered_again_keeps_its_own_figures():
    play, again = Play().press("C11↵").dice("444 1").press("↵F0"), Play()
    old = play.entries("conflict")[0].id
    again.table.load(rehearsal(play.table.campaign, old, EVENING))
    play.table.apply(bind(take_back, old, again.dice("444 1").press("↵E0").table.campaign))
    result, line = recap(public_view(play.table.campaign), 1).moments[-2:]
    assert result.figures == "Ada’s Exhaustion 0 → 1."
    assert line.told == "The 1st conflict of session 1 was entered again."
    assert line.figures == "Ada’s Exhaustion 0 → 1. Ada’s Checked Fight 1 → 0."


@pytest.mark.parametrize("times", [1, 2])
def test_a_replay_that_does_the_same_to_a_pool_leaves_its_line_on_the_chart(times):
    play = Play().press("C11E↵").dice("444 4 1").press("↵E0")
    for _ in range(times):
        old, again = play.entries("conflict")[-1].id, Play()
        again.table.load(rehearsal(play.table.campaign, old, EVENING))
        play.table.apply(bind(take_back, old, again.dice("445 4 1").press("↵E0").table.campaign))
    story = chart_story(public_view(play.table.campaign), 1)
    line = next(line for line in story.lanes[0].lines if line.pool == "Exhaustion")
    assert (line.points[-1][1], play.ada.exhaustion) == (2, 2)
    assert figures(recap(public_view(play.table.campaign), 1)).strip() == "Ada’s Exhaustion 0 → 2."


def test_a_loss_is_told_even_if_pain_no_longer_dominates():
    play = Play(despair=1).press("C11↵").dice("115 6")
    play.move(consequences.name_loss, "Her shoe").press("D-P↵")
    assert "Discipline dominated, and Ada lost something: Her shoe." in as_text(
        recap(public_view(play.table.campaign), 1)
    )


def test_permanent_madness_is_not_holding_together():
    closing = recap(public_view(Play(discipline=2, permanent_madness=1).table.campaign), 1).closing
    assert closing.startswith("Ada is living with permanent Madness. Ben and Cy are holding together.")


def test_stakes_are_told_once_as_last_worded_and_never_by_the_scene_that_they_opened():
    play = Play().press("C").move(declaring.set_stakes, "OOPS").press("12↵")
    play.move(declaring.set_stakes, "The last train").dice("111 45").press("↵")
    scene, start = play.entries("scene", "conflict")
    play.table.apply(bind(writing.write, scene.id, "where", "The platform"))
    assert "OOPS" not in play.table.campaign.model_dump_json()
    assert as_text(recap(public_view(play.table.campaign), 1)).count("The last train") == 1
    play.table.apply(bind(writing.set_private, start.id, True))
    assert "train" not in public_view(play.table.campaign).model_dump_json()


@pytest.mark.parametrize("name", SAMPLES)
def test_previously_opens_the_recap_and_stands_for_it_before_the_next_session(name):
    campaign = writing.set_previously(sample(name), 3, "It all went wrong.").state
    assert as_text(recap(public_view(campaign), 3)).split("\n\n")[1] == "It all went wrong."
    assert last_time(campaign).paragraphs[0] == "It all went wrong."
    assert players_view(public_view(campaign)).last_time == ("Previously…", ("It all went wrong.",))


@pytest.mark.parametrize(
    "words", ["", "A long night. " * 400, "🎲" * 3000], ids=["sample", "long", "unbroken"]
)
def test_a_long_recap_comes_in_parts_that_fit_a_chat_and_lose_nothing(words):
    campaign = sample()
    result = next(entry for entry in campaign.past[2].entries if entry.kind == "result")
    told = recap(public_view(writing.write(campaign, result.id, "narration", words).state), 3)
    parts = in_parts(told)
    assert len(parts) > 1
    assert all(len(part.encode("utf-16-le")) <= 4000 for part in parts)
    bodies = [part.removeprefix(f"({n}/{len(parts)})\n") for n, part in enumerate(parts, start=1)]
    assert "".join("".join(bodies).split()) == "".join(as_text(told).split())
    assert words or all(body.startswith("— ") for body in bodies[1:])


def test_a_short_recap_is_one_part():
    told = recap(public_view(breakdown()), 1)
    assert in_parts(told) == [as_text(told)]


def test_each_consequence_follows_its_own_cause_and_a_talent_is_named():
    play = Play(exhaustion=1).move(edit_profile, "ada", exhaustion_talent="Driving. Anything with wheels.")
    play.move(declaring.begin).move(declaring.choose, "ada").move(declaring.set_pain, 3)
    play.move(declaring.use_talent, "minor").move(declaring.confirm_dice).dice("444 4 116")
    play.move(consequences.accept).move(consequences.pay_failure, "fight").move(
        consequences.skip_forced_steps
    )
    told = recap(public_view(play.table.campaign), 1)
    assert (
        told.moments[-1].told
        == "Ada failed, even with Driving, and went berserk. Pain dominated, and Ada lost something."
    )
    assert "Ada has 1 Fight and 1 Flight left." in told.closing
    assert told.sheets[0].endswith("Exhaustion 1, 1 Fight and 1 Flight left")
    lines = chart_story(public_view(play.table.campaign), 1).lanes[0].lines
    assert [size for _, size in lines[-1].points] == [0, 1]
    assert lines[-1].pool == "Responses used"


def test_a_players_own_words_are_told_as_theirs():
    campaign = breakdown()
    campaign = writing.say(campaign, "1.4", "p0", "stakes", "My brother’s bed").state
    campaign = writing.say(campaign, "1.5", "p0", "narration", "I lied.").state
    told = as_text(recap(public_view(campaign), 1))
    assert "She won. Mara’s player, on the Stakes: “My brother’s bed”. Mara’s player: “I lied.”" in told
