"""Writing in the journal beside the table."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.campaign.story import writing
from tests.ui.prep.preparer import sample
from tests.views.stage import SAMPLES


def choose(user, kind, session=1):
    """Click the first entry of a kind. Return it, and where it is in the list."""
    entry = next(entry for entry in user.campaign.sessions[session - 1].entries if entry.kind == kind)
    user.shell.show_entry(session, entry)
    user.settle()
    rows = user.journal_panel.list
    at = rows.visualItemRect(rows.currentItem()).intersected(rows.viewport().rect()).center()
    user.click(rows.viewport(), at)
    return entry, at


def pick(user, at, text):
    viewport = user.journal_panel.list.viewport()
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
    )
    menu = user.focus
    user.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center())
    user.activate(user.window)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_double_click_rewrites_an_old_result_and_the_list_keeps_its_place(user, name):
    user.start(sample(name)).press("Enter")
    result, at = choose(user, "result")
    rows = user.journal_panel.list
    place = rows.currentRow(), rows.verticalScrollBar().value()
    QTest.mouseDClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.settle()
    user.press("Ctrl+A")
    user.write("It went otherwise.")
    user.use("Keep")
    assert user.campaign.entry(result.id).narration == "It went otherwise."
    assert (rows.currentRow(), rows.verticalScrollBar().value()) == place and user.focus is rows
    assert "It went otherwise." in user.journal[place[0]]


def test_esc_keeps_the_words_as_a_draft_that_the_write_up_shows_too(user):
    user.start(sample())
    result, at = choose(user, "result")
    user.press("Right")
    user.write(" Or so")
    user.press("Esc")
    assert user.campaign.entry(result.id) == result
    pick(user, at, "Show in the write-up")
    assert user.focus.text() == f"{result.narration} Or so"
    user.press("Enter Esc F5 Right")
    user.write(" they say.")
    user.press("Esc")
    user.shell.write_up(result.id)
    field = user.focus
    user.press("Enter")
    assert field.text() == user.campaign.entry(result.id).narration == f"{result.narration} Or so they say."


def test_the_menu_marks_a_whole_conflict_and_adds_a_missed_moment(user):
    user.start(sample())
    result, at = choose(user, "result")
    pick(user, at, "Leave out of the recap")
    assert user.journal[user.journal_panel.list.currentRow()].endswith("Left out of the recap.")
    pick(user, at, "Make private")
    assert all(part.private for part in user.campaign.past[0].of_conflict(result.conflict))
    before = user.campaign
    pick(user, at, "Add a missed moment after this")
    user.press("Esc")
    assert user.campaign == before
    pick(user, at, "Add a missed moment after this")
    user.write("A door slams.\n")
    assert user.journal[user.journal_panel.list.currentRow() + 1] == "A door slams. A shared note"


def test_the_list_comes_back_when_play_goes_on(user):
    user.start(sample()).press("Enter")
    choose(user, "result")
    user.press("Right F4 Space")
    assert user.game.conflict and user.journal_panel.list.isVisible()


def test_hiding_closes_the_editor_of_a_private_note(user):
    user.start(sample()).press("Enter")
    user.write("a secret\n")
    user.press("F5 End Right F12")
    assert not any("secret" in getattr(widget, "text", str)() for widget in user.visible())


def test_long_text_is_cut_with_a_sign_and_opens_whole(user):
    campaign = sample()
    result = next(entry for entry in campaign.past[0].entries if entry.kind == "result")
    user.start(writing.write(campaign, result.id, "narration", "word " * 999 + "end!!").state)
    choose(user, "result")
    assert "… [1,000 more characters" in user.journal[user.journal_panel.list.currentRow()]
    user.press("Right")
    assert user.focus.text().endswith("end!!")
