"""The guide as a page beside the table, and long guides."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTextEdit

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.prep import scroll_page
from breakdown_desktop.ui.prep.guide_editor import GuideEditor
from breakdown_desktop.ui.prep.guide_panel import GuidePanel, ReadingPage
from breakdown_desktop.ui.prep.scenes import SceneCard
from breakdown_desktop.ui.widgets import theme
from tests.guides import empty
from tests.ui.prep.preparer import FAULTS, both_games, in_view, sample


def long_guide(campaign):
    """Give the latest guide 200 Scenes, 100 of opposition and 200 threads."""
    *earlier, guide = campaign.guides

    def many(items):
        return tuple(items[n % len(items)].replace(id=f"n{n}") for n in range(200))

    cards = tuple(Person(id=f"foe{n}", name=f"Foe {n}", kind="opposition", dice=4) for n in range(100))
    opposition = tuple(card.id for card in cards)
    guide = guide.replace(scenes=many(guide.scenes), threads=many(guide.threads), opposition=opposition)
    return campaign.replace(guides=(*earlier, guide), people=(*campaign.people, *cards))


def on_page(user, kind):
    return [widget for widget in user.window.findChild(GuidePanel).findChildren(kind) if widget.isVisible()]


def page(user):
    return user.window.findChild(ReadingPage)


def text(user):
    return page(user).toPlainText()


def point_at(user, words):
    """Scroll to the first of these words on the page, and return a point inside them."""
    found = page(user).document().find(words)
    assert not found.isNull()
    found.setPosition(found.selectionStart())
    bar = page(user).verticalScrollBar()
    bar.setValue(bar.value() + page(user).cursorRect(found).top() - 40)
    return page(user).cursorRect(found).center() + QPoint(4, 0)


def click_on(user, words):
    user.click(page(user).viewport(), point_at(user, words))


@both_games
def test_threads_are_ticked_and_scenes_framed_by_a_click_that_leaves_the_keyboard_alone(user, name):
    user.start(sample(name)).search("open sess")
    guide, focus = user.campaign.guide(4), user.focus
    first_open = [thread.closed for thread in guide.threads].index(False)
    click_on(user, "☐")
    assert user.campaign.guide(4).threads[first_open].closed and user.focus is focus
    user.press("Ctrl+Z")
    assert text(user).count("☑") == sum(thread.closed for thread in guide.threads)
    user.shell.live.play(bind(sessions.frame_scene, "The stairs", [], ""))
    click_on(user, "Play")
    assert user.campaign.session.scene.prepared == guide.scenes[0].id
    assert "· played" not in text(user)
    user.press("Ctrl+Right")
    assert "· played" in text(user) and "(id:" not in text(user)


def test_a_scene_is_framed_by_keys(user):
    user.start(sample()).press("Enter")
    user.shell.live.play(bind(sessions.frame_scene, "The stairs", [], ""))
    user.press("F6 Tab Tab Enter")
    assert user.campaign.session.scene.prepared == user.campaign.guide(4).scenes[1].id


@both_games
def test_it_is_the_first_tab_and_has_whatever_the_stage_does_not(user, name):
    user.start(sample(name)).press("Enter")
    guide, (first, *others) = user.campaign.guide(4), user.game.cast()
    starter, why = (plain(words)[:30] for words in (guide.section("starters").text, guide.scenes[0].why))
    assert page(user).isVisible() and user.view.side.tabs.currentIndex() == 0
    assert starter not in text(user) and why not in text(user)
    assert plain(guide.hook(first.id)) in text(user) and plain(guide.scenes[0].stakes) in text(user)

    user.shell.live.play(bind(sessions.frame_scene, "The stairs", [first.id], ""))
    assert starter in text(user) and why in text(user)
    assert plain(guide.hook(first.id)) not in text(user)
    assert all(plain(guide.hook(other.id)) in text(user) for other in others)
    assert text(user).lower().count("no scene yet tonight") == len(others)
    user.press("F12")
    assert not page(user).isVisible()


def test_whoever_has_waited_longest_for_a_scene_comes_first(user):
    user.start(sample()).press("Enter")
    for who in ("joss", "mara", "imani", "theo"):
        user.shell.live.play(bind(sessions.frame_scene, "", [who], ""))
    waiting = next(section for section in page(user).shown if section.kind == "hooks")
    assert waiting.title == "Waiting for a Scene"
    assert [(item.title, item.who) for item in waiting.items] == [
        ("Joss", "3 Scenes ago"),
        ("Mara", "2 Scenes ago"),
        ("Imani", "1 Scene ago"),
    ]


def test_markdown_is_drawn_markup_stays_text_and_nothing_is_cut_off(user):
    user.start(sample())
    words = f"<b>A&B</b> **{mention('mara', 'Mara')}** {'w' * 300} {'word ' * 2000}end"
    user.shell.live.play(bind(guide_moves.write_section, 4, "situation", words))
    user.shell.live.play(
        bind(guide_moves.write_scene, 4, user.campaign.guide(4).scenes[0].id, "where", "<i>")
    )
    user.settle()
    assert "<b>A&B</b> Mara w" in text(user) and "word end" in text(user) and "<i>" in text(user)
    assert page(user).horizontalScrollBar().maximum() == 0


@both_games
def test_one_key_edits_and_esc_gives_back_the_page_and_the_stage(user, name):
    user.start(sample(name)).press("Shift+F6")
    user.write(" Fog.")
    user.press("Esc")
    assert user.campaign.guide(4).section("situation").text.endswith(" Fog.")
    assert " Fog." in text(user)
    assert on_page(user, QTextEdit) == [page(user)]
    user.press("Enter")
    assert user.campaign.playing


def test_a_double_click_edits_the_words_under_it(user):
    user.start(sample()).press("F6")
    QTest.mouseDClick(page(user).viewport(), Qt.MouseButton.LeftButton, pos=point_at(user, "gave the order?"))
    user.settle()
    user.write(" Why?")
    assert in_view(user.focus)
    user.use("Done")
    assert "Who gave the order? Why?" in text(user)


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
    assert text(user).startswith("Nothing more is prepared")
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
    assert f"{former.short} (removed)" in text(user) and hook in text(user)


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
