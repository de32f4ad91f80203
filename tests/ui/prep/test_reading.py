"""The guide as a page beside the table, and long guides."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QTextEdit

from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.prep import scroll_page
from breakdown_desktop.ui.prep.guide_editor import GuideEditor
from breakdown_desktop.ui.prep.guide_panel import GuidePanel
from breakdown_desktop.ui.prep.scenes import SceneCard
from breakdown_desktop.ui.widgets import theme
from tests.benchmarks.preparing import long_guide
from tests.guides import empty
from tests.ui.prep.preparer import FAULTS, both_games, in_view, sample


def on_page(user, kind):
    return [widget for widget in user.window.findChild(GuidePanel).findChildren(kind) if widget.isVisible()]


def line(user, start):
    return next(shown for shown in on_page(user, QLabel) if shown.text().startswith(start))


@both_games
def test_the_page_has_no_fields_and_its_threads_are_ticked_and_its_scenes_framed(user, name):
    user.start(sample(name)).search("open sess")
    user.press("F6")
    user.scroll_through()
    guide = user.campaign.guide(4)
    assert not on_page(user, QTextEdit) and not on_page(user, QLineEdit)
    assert "(id:" not in "".join(shown.text() for shown in on_page(user, QLabel))
    boxes = sorted(on_page(user, QCheckBox), key=lambda box: box.mapToGlobal(box.rect().center()).y())
    closed = [thread.closed for thread in guide.threads]
    user.click(boxes[closed.index(False)])
    assert user.campaign.guide(4).threads[closed.index(False)].closed
    user.press("Ctrl+Z")
    assert [box.isChecked() for box in boxes] == closed
    user.press("Tab")
    user.press("Space")
    assert user.campaign.session.scene.prepared == guide.scenes[0].id
    assert line(user, "✓ ").text().endswith("played")


def test_mentions_read_as_present_names_and_markup_stays_text(user):
    user.start(sample()).press("F6")
    text = f"<b>A&B</b> {mention('mara', 'An old name')}"
    user.shell.live.play(bind(guide_moves.write_section, 4, "situation", text))
    shown = line(user, "<b>")
    assert (shown.text(), shown.textFormat()) == ("<b>A&B</b> Mara", Qt.TextFormat.PlainText)


@both_games
def test_one_key_edits_and_esc_gives_back_the_page_and_the_stage(user, name):
    user.start(sample(name)).search("open sess")
    user.press("Shift+F6")
    user.write(" Fog.")
    user.press("Esc")
    assert user.campaign.guide(4).section("situation").text.endswith(" Fog.")
    assert any(shown.text().endswith(" Fog.") for shown in on_page(user, QLabel))
    assert not on_page(user, QTextEdit)
    user.press("C")
    assert user.game.conflict


def test_a_double_click_edits_the_words_under_it(user):
    user.start(sample()).press("F6")
    user.scroll_through()
    QTest.mouseDClick(line(user, "Who gave the order?"), Qt.MouseButton.LeftButton)
    user.settle()
    user.write(" Why?")
    assert in_view(user.focus)
    user.use("Done")
    assert line(user, "Who gave the order? Why?")


def test_esc_from_a_one_line_field_keeps_who_was_added(user):
    user.start(sample()).press("Shift+F6")
    user.fill("With", ", Noor")
    user.press("Esc")
    assert not on_page(user, QLineEdit)
    assert "Noor" in [user.campaign.person(who).name for who in user.campaign.guide(4).scenes[0].people]


def test_the_page_fits_across_the_panel_with_large_text(user):
    user.start(sample()).press("Enter")
    theme.apply("dark", 150)
    user.press("F6")
    user.scroll_through()
    panel = user.window.findChild(GuidePanel)
    assert panel.visibleRegion().boundingRect().width() == panel.width()


def test_an_empty_guide_says_so_and_a_click_begins_it(user):
    user.start(empty()).press("F6")
    assert line(user, "Nothing is written")
    user.use("Edit")
    user.write("Fog")
    assert user.campaign.guide(1).section("situation").text == "Fog"


def test_the_editing_key_shows_nothing_while_private_things_are_hidden(user):
    user.start(sample()).press("F12 Shift+F6")
    assert user.window.findChild(GuideEditor) is None


def test_a_removed_pros_hook_shows_under_their_name(user):
    user.start(read_campaign(FAULTS / "removed-pro.breakdown")).press("Ctrl+G")
    (former,) = user.game.removed
    hook = guide_moves.guide_in_use(user.campaign).hook(former.id)
    assert hook and user.find(f"Hook for {former.short} (removed)").text() == hook
    user.press("Esc F6")
    user.scroll_through()
    assert line(user, f"{former.short} (removed)") and line(user, hook)


@pytest.mark.parametrize("key", ["Ctrl+G", "F6"])
def test_a_long_guide_opens_with_no_more_widgets_than_a_short_one(user, key):
    counts = []
    for campaign in (sample(), long_guide(sample())):
        user.start(campaign).press(key)
        counts.append(len(user.visible()))
    assert counts[0] == counts[1]


def test_search_and_tab_reach_the_depths_of_a_long_guide_without_building_the_rest(user, monkeypatch):
    # The keys come while the page still holds the match in view.
    monkeypatch.setattr(scroll_page, "_SETTLING_MS", 60_000)
    user.start(long_guide(sample()))
    user.shell.live.play(bind(guide_moves.write_scene, 4, "n150", "where", "the zeppelin"))
    user.search("zeppelin")
    (field,) = (where for where in user.named("Where") if where.text() == "the zeppelin")
    assert in_view(field)
    field.setFocus()
    for _ in range(25):
        user.press("Shift+Tab")
        assert in_view(user.focus) and user.focus.accessibleName()
    cards = user.window.findChildren(SceneCard)
    assert len(cards) < 12
    assert (
        next(card for card in cards if card.isAncestorOf(user.focus)).where.draft.key.split("/")[3] == "n147"
    )


def test_scrolling_away_from_the_caret_is_not_undone_as_rows_are_built(user):
    user.start(long_guide(sample())).press("Ctrl+G")
    user.fill("Situation", "x")
    bar = user.window.findChild(GuideEditor).area.verticalScrollBar()
    for pages in range(1, 6):
        bar.triggerAction(bar.SliderAction.SliderPageStepAdd)
        user.settle()
        assert bar.value() >= pages * bar.pageStep()
