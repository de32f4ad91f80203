"""A recap, read as a player would."""

import random

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.history.moves import rehearsal, take_back
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import corrections
from breakdown_desktop.rules.dryh import consequences, declaring
from breakdown_desktop.rules.dryh.corrections import correct
from breakdown_desktop.rules.journal import net_changes, order_of
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.views.recap import as_text, recap
from breakdown_desktop.views.recap.chart import chart_story
from tests.documents.campaigns import EVENING, SECRET, breakdown, dryh
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.views.evening import answer_by_chance
from tests.views.stage import Screen

SAMPLES = ("the-breaking-point", "dont-rest-your-head")
both_games = pytest.mark.parametrize("game", [breakdown, dryh])


def sample(name=SAMPLES[0]):
    return read_campaign(resource("samples", f"{name}.breakdown"))


def corrected(campaign, move, *args, **values):
    return play(campaign, in_game(bind(move, *args, **values)), EVENING).state


def figures(told):
    return " ".join(moment.figures for moment in told.moments)


def test_the_facilitators_words_lead():
    told = recap(writing.set_title(sample(), 3, "The night the power failed").state, 3)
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
    assert [run.text for run in recap(campaign, 1).moments[-1].runs] == [sentence]


def test_arrivals_are_told_together():
    arrival = recap(sample(), 1).moments[0]
    assert arrival.told.startswith("Mara Okafor, Theo Lindqvist, Imani Castellanos and Joss Whitaker joined")
    assert "Mara gave an Opening to Joss, Theo to Mara," in arrival.told


@both_games
@pytest.mark.parametrize("mark", ["private", "left_out", "struck"])
@pytest.mark.parametrize(
    ("entry", "words"), [("1.1", "ambulance"), ("1.3", "lights"), ("1.4", "last bed"), ("1.5", "She won")]
)
def test_marked_entries_stay_out(game, mark, entry, words):
    campaign = game()
    assert words in as_text(recap(campaign, 1))
    session = campaign.past[0]
    entries = tuple(e.replace(**{mark: True}) if e.id == entry else e for e in session.entries)
    told = repr(recap(campaign.with_session(session.replace(entries=entries)), 1))
    assert words not in told
    assert SECRET not in told


def test_a_correction_next_morning_reaches_the_recap_and_its_chart():
    campaign = corrected(sample(), corrections.set_dice, "imani", "Focus", 5)
    told = recap(campaign, 3)
    assert "Focus" not in figures(told)
    assert "Theo’s Fury 6 → 7." in figures(told)
    assert "were corrected later." in figures(told) and "corrected" not in figures(recap(sample(), 3))
    assert told.standing[2][1:] == ("Imani", "", "Focus 5, Fury 2, Compassion 1")
    story, note = chart_story(campaign, 3)
    assert [line.pool for line in story.lanes[2].lines] == ["Fury", "Compassion"]
    assert note.endswith("Imani’s Focus.")
    assert recap(campaign, 2) == recap(sample(), 2)


def test_a_corrected_sheet_reaches_the_other_games_recap():
    assert "Exhaustion 1 → 2" in figures(recap(dryh(), 1))
    told = recap(corrected(dryh(), correct, "p0", exhaustion=6), 1)
    assert "Exhaustion" not in figures(told)
    assert told.closing.startswith("Ines is about to crash. Otto is holding together.")


@pytest.mark.parametrize("name", SAMPLES)
def test_later_play_leaves_a_recap_as_it_was(name):
    screen, chance = Screen(name), random.Random(3)
    written = {}
    for _ in range(4):
        screen.choose("open_session")
        goal = screen.campaign.game.conflicts + 3
        while screen.campaign.game.conflicts < goal:
            screen.table.apply(bind(sessions.frame_scene, "The ward", (), ""))
            offered = [card.id for card in screen.prompt.cards if card.id != "scene"]
            screen.choose("conflict" if "conflict" in offered and chance.random() < 0.7 else offered[-1])
            while screen.controller.view.decision:
                answer_by_chance(screen, chance)
        screen.table.apply(bind(sessions.close_session, EVENING))
        number = len(screen.campaign.past)
        written[number] = recap(screen.campaign, number)
    assert len({told.standing for told in written.values()}) > 1
    for number, told in written.items():
        again = recap(screen.campaign, number)
        assert (again.scenes, again.standing) == (told.scenes, told.standing)
        assert again.closing == told.closing.partition(" The players share")[0] or again == told


def sizes(campaign, number):
    return {
        (person.who, pool): int(dice)
        for person in recap(campaign, number).standing
        for pool, dice in (part.split() for part in person.figures.split(", "))
    }


@pytest.mark.parametrize("name", SAMPLES)
def test_a_conflict_taken_back_leaves_no_figure_standing(name):
    before = sample(name)
    for session in before.past:
        for start in (entry for entry in session.entries if entry.kind == "conflict"):
            after = play(before, bind(take_back, start.id), EVENING).state
            told, parts = recap(after, session.number), session.of_conflict(start.conflict)
            assert not {moment.entry for moment in told.moments} & {part.id for part in parts}
            expected = sizes(before, session.number)
            undone = net_changes(change for part in parts for change in part.changes)
            for change in undone:
                pool = change.who, change.pool
                expected[pool] = max(0, expected[pool] - (change.after - change.before))
                later = [m for m in told.moments if order_of(m.entry) > order_of(start.id)]
                assert not any(f"{after.names()[change.who]}’s {change.pool}" in m.figures for m in later)
            if session is not before.past[-1]:
                assert sizes(after, session.number) == expected
            now = {(member.id, pool): dice for member in after.game.cast() for pool, dice in member.pools}
            assert sizes(after, len(after.past)) == now


def test_a_scene_with_only_a_place_is_not_an_empty_heading():
    evening = table()
    evening.apply(bind(sessions.frame_scene, "The roof", ["Ana", "Bo"], ""))
    evening.apply(bind(sessions.frame_scene, "The cellar", [], ""))
    told = as_text(recap(evening.campaign, 1))
    assert "— The roof —\nAna and Bo had a Scene here.\n" in told
    assert "cellar" not in told


def test_a_scene_is_with_its_characters_and_the_people_who_are_met():
    evening = table()
    evening.load(
        evening.campaign.replace(people=(Person(id="b", name="Bea", met=True), Person(id="v", name="Voss")))
    )
    evening.apply(bind(sessions.frame_scene, "The roof", ["Ana"], "A smoke", "prepared", people=["v", "b"]))
    assert recap(evening.campaign, 1).scenes[-1].with_whom == "With Ana and Bea"


@pytest.mark.parametrize(
    ("keys", "dice", "after", "told"),
    [
        ("C1B2↵↵", "444 126", "↵↵", "Ben beat Ada. Discipline dominated for both."),
        (
            "C1B2M1↵E↵",
            "112 6  144 5",
            "↵LF",
            "Ada beat Ben. Madness dominated for Ada, and Ada ran in blind panic. "
            "Exhaustion dominated for Ben, and Ben went berserk.",
        ),
    ],
)
def test_a_duel_is_told_once_with_the_words_of_both_sides(keys, dice, after, told):
    duel = Play().press(keys).dice(dice).press(after)
    for entry, text in zip(duel.entries("result"), ("She lunges.", "He ducks."), strict=True):
        duel.table.apply(bind(writing.write, entry.id, "narration", text))
    (moment,) = (m for m in recap(duel.table.campaign, 1).moments if m.kind == "result")
    assert (moment.told, moment.words) == (told, "She lunges.\nHe ducks.")
    assert ("Ben’s Exhaustion 0 → 2." in moment.figures) == ("Exhaustion" in told)


def test_a_conflict_entered_again_keeps_its_own_figures():
    play, again = Play().press("C11↵").dice("444 1").press("↵F0"), Play()
    old = play.entries("conflict")[0].id
    again.table.load(rehearsal(play.table.campaign, old, EVENING))
    play.table.apply(bind(take_back, old, again.dice("444 1").press("↵E0").table.campaign))
    assert figures(recap(play.table.campaign, 1)).strip() == "Ada’s Exhaustion 0 → 1."


@pytest.mark.parametrize("times", [1, 2])
def test_a_replay_that_does_the_same_to_a_pool_leaves_its_line_on_the_chart(times):
    play = Play().press("C11E↵").dice("444 4 1").press("↵E0")
    for _ in range(times):
        old, again = play.entries("conflict")[-1].id, Play()
        again.table.load(rehearsal(play.table.campaign, old, EVENING))
        play.table.apply(bind(take_back, old, again.dice("445 4 1").press("↵E0").table.campaign))
    story, note = chart_story(play.table.campaign, 1)
    line = next(line for line in story.lanes[0].lines if line.pool == "Exhaustion")
    assert (note, line.points[-1][1], play.ada.exhaustion) == ("", 2, 2)
    assert figures(recap(play.table.campaign, 1)).strip() == "Ada’s Exhaustion 0 → 2."


def test_a_loss_is_told_even_if_pain_no_longer_dominates():
    play = Play(despair=1).press("C11↵").dice("115 6")
    play.move(consequences.name_loss, "Her shoe").press("D-P↵")
    assert "Discipline dominated, and Ada lost something: Her shoe." in as_text(recap(play.table.campaign, 1))


def test_permanent_madness_is_not_holding_together():
    closing = recap(Play(discipline=2, permanent_madness=1).table.campaign, 1).closing
    assert closing.startswith("Ada is living with permanent Madness. Ben and Cy are holding together.")


def test_stakes_are_told_once_as_last_worded_and_never_by_the_scene_that_they_opened():
    play = Play().press("C").move(declaring.set_stakes, "OOPS").press("12↵")
    play.move(declaring.set_stakes, "The last train").dice("111 45").press("↵")
    scene, start = play.entries("scene", "conflict")
    play.table.apply(bind(writing.write, scene.id, "where", "The platform"))
    assert "OOPS" not in play.table.campaign.model_dump_json()
    assert as_text(recap(play.table.campaign, 1)).count("The last train") == 1
    copied = writing.write(play.table.campaign, scene.id, "why", "The last train").state
    assert as_text(recap(copied, 1)).count("The last train") == 1
    play.table.apply(bind(writing.set_private, start.id, True))
    assert "train" not in public_view(play.table.campaign).model_dump_json()
