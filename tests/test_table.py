from collections import Counter

import pytest

from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import adjustments, aftermath, approaches, roster
from breakdown_desktop.rules.model import MAX_TEXT, Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import roll_dice
from breakdown_desktop.views.journal.rows import summary
from tests.rules.breakdown.positions import table


def test_undo_is_named_and_tells_the_listeners():
    play, updates = table().set("Ana", Fury=4), []
    play.listeners.append(updates.append)
    assert play.undo_name == "correction to Ana’s Fury"
    play.undo()
    assert (play.dice("Ana")["Fury"], play.redo_name) == (2, "correction to Ana’s Fury")
    assert [update.new for update in updates] == [play.campaign]


def test_typing_is_undone_as_one_step():
    play = table()(approaches.begin)
    for text in ("T", "Th", "The key"):
        play(approaches.set_stakes, text)
    play.undo()
    assert play.game.conflict.stakes == ""


def test_snapshots_share_finished_game_sessions():
    play = table().close().open()
    finished = play.campaign.past[0]
    play.set("Ana", Fury=4).undo()
    assert play.campaign.past[0] is finished


def test_undoing_a_whole_conflict_spares_the_notes_and_prep_written_during_it():
    play = table()
    before = play.campaign
    play.duel("Ana", "Fury", [1, 6], [4, 5])
    play.apply(bind(sessions.add_note, "Ask about the key"))
    play.apply(bind(guide_moves.write_section, 1, "notes", "He lied"))
    after = play(adjustments.accept)(aftermath.check).campaign
    play.undo_conflict()
    assert play.game == before.game
    assert play.said[-2:] == ["Session 1 opened", "Ask about the key"]
    assert play.campaign.guide(1).section("notes").text == "He lied"
    play.redo()
    assert play.campaign == after


def test_a_conflict_is_not_undone_whole_from_under_later_play():
    play = table().duel("Ana", "Fury", [1, 6], [4, 5])(adjustments.accept)(aftermath.check)
    assert play.can_undo_conflict
    assert not play.set("Bo", Fury=1).can_undo_conflict


@pytest.mark.parametrize("text", ["x" * (MAX_TEXT + 1), "\u0958" * (MAX_TEXT // 2 + 1), "\ud800"], ids=len)
def test_text_that_could_not_be_saved_is_refused_in_plain_words(text):
    play = table()
    with pytest.raises(Refused, match=r"^That text"):
        play(roster.edit_profile, "Ana", drive=text)
    assert play.game.pro("Ana").drive == ""


def test_a_read_only_table_takes_no_move():
    play = table()
    play.locked = "It is open elsewhere."
    for attempt in (lambda: play.set("Ana", Fury=4), play.undo):
        with pytest.raises(Refused, match="open elsewhere"):
            attempt()


def test_closing_sums_up_what_changed():
    play = table().set("Ana", Compassion=5).duel("Ana", "Compassion", [1, 1, 1, 1, 6], [4])
    play(adjustments.accept)(aftermath.check)(aftermath.snap, "Ana").close()
    lines = summary(play.campaign, play.campaign.past[0])
    assert lines == ("1 Scene and 1 Conflict.", "Ana: Compassion 4 → 6.", "Ana Snapped.")


def test_no_go_topics_keep_no_trace_of_who_or_when():
    play = table()
    entries = play.campaign.session.entries
    for topic in ("Spiders", "drowning", "spiders"):
        play.apply(bind(sessions.add_no_go, topic))
    assert play.campaign.no_go == ("drowning", "Spiders")
    assert play.campaign.session.entries == entries


def test_the_public_view_has_no_private_note():
    play = table()
    play.apply(bind(sessions.add_note, "secret"))
    play.apply(bind(sessions.add_note, "shared", False))
    shown = public_view(play.close().campaign).model_dump_json()
    assert "secret" not in shown
    assert "shared" in shown


def test_the_app_rolls_every_face_and_no_other():
    assert set(Counter(roll_dice(2000))) == {1, 2, 3, 4, 5, 6}


def test_undoing_a_whole_conflict_keeps_notes_and_profiles_as_they_were_last_written():
    play = table()
    play.apply(bind(sessions.add_note, "For all", False))
    play.duel("Ana", "Fury", [1, 6], [4, 5])(roster.edit_profile, "Bo", drive="To be missed")
    note = next(entry for entry in play.campaign.session.entries if entry.kind == "note")
    play.apply(bind(writing.rewrite_note, note.id, "For me", True))
    play.undo_conflict()
    assert play.said[-2:] == ["For me", "Added to Bo’s Drive"]
    assert (play.game.conflict, play.game.pro("Bo").drive) == (None, "To be missed")


def test_an_undo_that_spares_the_no_go_topics_can_be_redone():
    play = table().set("Ana", Fury=4)
    play.apply(bind(sessions.add_no_go, "Spiders"))
    assert play.undo() == "correction to Ana’s Fury"
    play.redo()
    assert (play.dice("Ana")["Fury"], play.campaign.no_go) == (4, ("Spiders",))
