from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.model import MAX_TEXT
from breakdown_desktop.rules.moves import bind
from tests.guides import empty
from tests.ui.prep.preparer import sample


def situation(user, session=1):
    return user.campaign.guide(session).section("situation").text


def paste(user, text, html=""):
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QApplication.clipboard().setMimeData(data)
    user.press("Ctrl+V")
    QApplication.clipboard().clear()


def test_text_written_before_any_pro_exists_survives_quitting_mid_word(user):
    user.start(empty()).press("Ctrl+G")
    user.fill("Situation", "Fog on the riv")
    user.launch(user.path)
    user.press("Ctrl+G")
    assert user.find("Situation").text() == "Fog on the riv"


def test_source_text_pastes_as_it_is_and_has_its_own_undo(user):
    user.start(empty()).press("Ctrl+G")
    user.fill("Situation", "A")
    user.press("Shift+Return")
    user.shell.live.play(bind(sessions.add_note, "Meanwhile"))
    paste(user, "<b>A&B</b>\u00a0e\u0301", html='<div style="white-space: pre;"><b>A code editor</b></div>')
    assert situation(user) == "A\n<b>A&B</b>\u00a0é"
    user.press("Ctrl+Z")
    assert situation(user) == "A\n"
    assert user.campaign.session.entries[-1].text == "Meanwhile"


def test_undo_in_a_field_never_removes_the_text_that_it_opened_with(user):
    user.start(sample()).press("Ctrl+G")
    user.fill("Situation", "x")
    user.press("Ctrl+Z Ctrl+Z")
    assert user.campaign.guides == sample().guides


def test_the_caret_keeps_its_place_past_emoji_when_the_text_changes_elsewhere(user):
    user.start(empty()).press("Ctrl+G")
    user.find("Situation").setFocus()
    paste(user, "🚑🚑 one end")
    user.press("Left Left Left")
    user.shell.live.play(bind(guide_moves.write_section, 1, "situation", "🚑🚑 🔥two end"))
    user.write("X")
    assert situation(user) == "🚑🚑 🔥two Xend"


def test_text_and_caret_survive_closing_the_dock_and_the_prep_view_shows_the_same(user):
    user.start(empty()).press("Shift+F6")
    user.fill("Situation", "ac")
    user.press("Left")
    for _ in range(2):
        user.shell.commands.run("side")
        user.settle()
    user.fill("Situation", "b")
    user.press("Ctrl+G")
    assert user.find("Situation").text() == situation(user) == "abc"


def test_too_long_a_text_is_refused_aloud_and_stays_in_the_field(user):
    user.start(empty()).press("Ctrl+G")
    refusals = []
    user.shell.live.refused.connect(refusals.append)
    user.fill("Situation", "a")
    paste(user, ("word " * 19 + "stop\n") * (MAX_TEXT // 100))
    user.shell.live.play(bind(sessions.add_note, "Meanwhile"))
    assert "too long" in refusals[0]
    assert len(user.find("Situation").text()) == MAX_TEXT + 1
    user.press("Backspace")
    assert len(situation(user)) == MAX_TEXT


def test_a_read_only_campaign_shows_no_text_that_it_did_not_take(user):
    user.start(sample()).press("Ctrl+G")
    user.shell.live.table.locked = "Read-only."
    user.fill("Situation", "xyz")
    assert user.find("Situation").text() == situation(user, 4)


def test_a_field_grows_and_keeps_its_caret_in_view(user):
    user.start(empty()).press("Ctrl+G")
    field = user.find("Starters")
    field.setFocus()
    user.press("Enter " * 30)
    assert field.verticalScrollBar().maximum() == 0
    assert field.viewport().visibleRegion().contains(field.cursorRect().center())
