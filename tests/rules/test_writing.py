"""Words can be written at any time, and the lines around them follow the present names."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules import words
from breakdown_desktop.rules.breakdown import adjustments, aftermath, approaches, going_back, relief, roster
from breakdown_desktop.rules.breakdown.house_changes import set_house
from breakdown_desktop.rules.dryh import declaring
from breakdown_desktop.rules.dryh import roster as dryh_roster
from breakdown_desktop.rules.journal import Note, Scene
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.journal.rows import summary
from breakdown_desktop.views.journal.wording import news, wording_of
from breakdown_desktop.views.recap import recap
from tests.journals import line, said
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import ENTER, Play


def last(table, kind):
    return [e for session in table.campaign.sessions for e in session.entries if e.kind == kind][-1]


def do(table, move, *args):
    table.apply(bind(move, *args))


def narrating():
    return (
        table().set("Ana", Compassion=5).duel("Ana", "Compassion", [1, 1, 1, 1, 6], [4])(adjustments.accept)
    )


def snapped():
    return narrating()(aftermath.check)(aftermath.snap, "Ana")


@pytest.mark.parametrize("kind", ["scene", "note", "conflict", "result", "snap", "relief"])
def test_every_field_of_a_closed_session_takes_words_as_one_undo_step(kind):
    play = snapped()(relief.relieve, "Ana", "Compassion")
    do(play, sessions.frame_scene, "", [], "")
    do(play, sessions.add_note, "Old")
    before, entry = play.close().open().close().campaign, last(play, kind)
    assert entry.writable()
    for written in entry.writable():
        for text in ("N", "Ne", "New "):
            do(play, writing.write, entry.id, written.field, text)
        assert play.campaign.entry(entry.id).text_of(written.field) == "New "
        assert "New" in line(play.campaign, play.campaign.entry(entry.id)).story
        assert play.campaign.past[1] is before.past[1] and play.campaign.session is before.session
        play.undo()
        assert play.campaign == before


@pytest.mark.parametrize(
    ("entry_id", "field"), [("1.1", "type"), ("1.99", "text"), ("7.1", "text"), ("", "")]
)
def test_only_words_can_be_written(entry_id, field):
    with pytest.raises(Refused, match="That entry"):
        do(table(), writing.write, entry_id, field, "x")


def test_a_conflict_has_one_number_and_its_entries_keep_their_ids():
    play = narrating()
    ids = [entry.id for entry in play.campaign.session.of_conflict(1)]
    play(approaches.set_stakes, "Later")(aftermath.narrate, "So")(aftermath.check)(aftermath.snap, "Ana")
    parts = play.campaign.session.of_conflict(1)
    assert [entry.kind for entry in parts] == ["conflict", "result", "scene", "snap"]
    assert [entry.id for entry in parts[:2]] == ids


def test_a_conflict_in_progress_keeps_the_words_written_on_its_entries():
    play = narrating()
    do(play, writing.write, last(play, "conflict").id, "opposition", "The storm")
    do(play, writing.write, last(play, "result").id, "narration", "She holds on")
    play(going_back.back)(adjustments.accept)(approaches.set_stakes, "The boat")
    play(aftermath.check)(aftermath.snap, "Ana")
    assert (last(play, "conflict").opposition, last(play, "result").narration) == (
        "The storm",
        "She holds on",
    )


def test_the_second_game_keeps_words_and_marks_through_its_rewriting():
    play = Play("summary").press(f"C11{ENTER}").dice("444 1").press(ENTER)
    result = last(play.table, "result")
    do(play.table, writing.write, result.id, "narration", "She falls")
    do(play.table, writing.set_left_out, result.id, True)
    play.move(declaring.set_stakes, "The door")
    while play.step:
        play.move(play.decision.options[-1].move)
    assert (play.table.campaign.entry(result.id).narration, last(play.table, "result").left_out) == (
        "She falls",
        True,
    )


def test_a_missed_moment_goes_after_the_entry_named_and_a_note_can_be_removed():
    play = snapped().close()
    result, new_id = last(play, "result"), play.campaign.past[0].next_id
    do(play, writing.add_moment, result.id, Scene(where="The roof", who=("Bo", "nobody")))
    do(play, writing.add_moment, new_id, Note(text="Rain"))
    do(play, writing.set_cast, new_id, ["Cy"])
    assert said(play.campaign, play.campaign.past[0])[-5:] == [
        "Scene",
        "Rain",
        "Ana’s Snap",
        "Ana Snapped",
        "Session 1 closed",
    ]
    assert play.campaign.entry(new_id).who == ("Cy",)
    do(play, writing.remove_note, last(play, "note").id)
    assert "Rain" not in play.campaign.model_dump_json()
    with pytest.raises(Refused, match="Only a note"):
        do(play, writing.remove_note, result.id)


def test_a_private_scene_and_result_show_nothing_but_their_place_and_the_pools():
    play = table()
    do(play, sessions.frame_scene, "The hall", [], "")
    do(play, sessions.frame_scene, "secret place", ["Ana"], "secret why")
    play.duel("Ana", "Fury", [1, 6], [4])(adjustments.accept)(aftermath.narrate, "secret")(aftermath.check)
    for kind in ("scene", "result"):
        do(play, writing.set_private, last(play, kind).id, True)
    public = public_view(play.campaign)
    assert "secret" not in public.model_dump_json()
    assert (public.session.scene.where, public.session.scene.who, len(public.session.scenes)) == ("", (), 2)
    assert summary(public, public.session)[1] == "Ana: Fury 2 → 3."
    assert "result" not in [moment.kind for moment in recap(public, 1).moments]


def test_a_private_conflict_in_progress_stays_private_to_its_end():
    play = narrating()(approaches.set_stakes, "secret")(aftermath.narrate, "secret")
    do(play, writing.set_private, last(play, "result").id, True)
    for move in (
        going_back.back,
        adjustments.accept,
        aftermath.check,
        bind(aftermath.describe_scene, "secret"),
    ):
        assert "secret" not in public_view(play(move).campaign).model_dump_json()
    assert "secret" not in public_view(play(aftermath.snap, "Ana").campaign).model_dump_json()


def test_a_moment_can_be_left_out_and_a_session_titled():
    play = snapped().close()
    do(play, writing.set_left_out, last(play, "snap").id, True)
    do(play, writing.set_title, 1, "The storm")
    told = recap(public_view(play.campaign), 1)
    assert (
        [moment.kind for moment in told.moments if moment.kind not in ("cast", "correction")],
        told.title,
    ) == (
        ["result"],
        "The storm",
    )


def test_undoing_a_whole_conflict_keeps_what_was_written_elsewhere_meanwhile():
    play = snapped().close().open()(relief.relieve, "Ana", "Compassion").duel("Bo", "Focus", [1, 6], [4])
    for kind in ("snap", "relief"):
        do(play, writing.write, last(play, kind).id, "narration", kind)
    do(play, writing.set_title, 2, "Later")
    play(adjustments.accept)(aftermath.check).undo_conflict()
    assert [last(play, kind).narration for kind in ("snap", "relief")] == ["snap", "relief"]
    assert (play.campaign.session.title, play.campaign.session.of_conflict(2)) == ("Later", ())


def test_renames_and_removal_reach_old_lines():
    play = snapped().close()
    snap = last(play, "snap")
    play(roster.edit_profile, "Ana", name="Captain Ingrid Halvorsen")
    play(set_house, play.game.house.replace(emotions=("Mercy", "Fury", "Focus")))
    play(set_house, play.game.house.replace(emotions=("Mercy", "Compassion", "Focus")))
    assert line(play.campaign, snap)[::3] == ("Ingrid Snapped", "Mercy at 6.")
    play(roster.edit_profile, "Ana", short_name="Skipper", player="Jo")
    assert (play.game.cast()[0].initial, play.game.cast()[0].player) == ("S", "Jo")
    assert line(play(roster.remove_pro, "Ana").campaign, snap).headline == "Skipper Snapped"


def test_a_short_name_that_another_has_is_not_used():
    assert words.short_name("Ana Lee", ("Bo",), "bo") == "Ana"
    assert words.short_name("Captain Halvorsen", ()) == "Captain Halvorsen"
    assert (words.short_name("The Doctor", ()), words.initial("The Doctor", ())) == ("The Doctor", "D")


def test_a_move_rewords_nothing_that_it_left_alone():
    play = snapped()
    before = wording_of(play.campaign).line(last(play, "snap"))
    assert wording_of(play.set("Bo", Fury=1).campaign).line(last(play, "snap")) is before


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_a_profile_change_is_journalled_once_with_its_old_words(game):
    play = table() if game == "breakdown" else Play().table
    move, who, field = (roster, "Ana", "caring") if game == "breakdown" else (dryh_roster, "ada", "goal")

    def typed(*texts):
        for text in texts:
            play.apply(in_game(bind(move.edit_profile, who, **{field: text})))
        return [(e.before, e.after) for e in play.campaign.session.entries if e.kind == "profile"]

    typed("Home")
    do(play, sessions.close_session, play.clock())
    assert typed("Hom", "Ho", "Hope") == [("Home", "Hope")]
    assert typed("Ho", "Home") == []


def test_making_a_character_is_no_change_to_them():
    play = table(playing=False)(roster.edit_profile, "Ana", drive="T")(roster.edit_profile, "Ana", drive="To")
    assert {entry.kind for entry in play.campaign.session.entries} == {"cast"}


def test_words_with_no_full_stop_do_not_run_into_the_figures():
    play = snapped()
    do(play, writing.write, last(play, "snap").id, "narration", "In the corridor")
    assert news(play.campaign, last(play, "snap"))[1].startswith("In the corridor. Compassion at 6.")
