import re
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit, QTextEdit

from breakdown_desktop.campaign.model.prep import Opposition, Setting
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.reference.library import Library, suggestions
from breakdown_desktop.reference.texts import book_settings
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules
from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.prep.guide_editor import GuideEditor
from breakdown_desktop.ui.prep.parts import AsLastTime
from breakdown_desktop.ui.shell.bound_fields import BoundTextEdit
from breakdown_desktop.ui.widgets.tab_order import tab_stops
from tests.guides import BREAKDOWN_WORDS, empty, seated
from tests.samples.county_general_guides import SECRET
from tests.ui.people.cast import HARROW, peopled
from tests.ui.prep.preparer import in_view, sample


def words_shown(user):
    user.scroll_through()
    kinds = (QLabel, QAbstractButton, QLineEdit, BoundTextEdit)
    shown = [one for one in user.visible() if isinstance(one, kinds)]
    prompts = [one.placeholderText() for one in shown if isinstance(one, QLineEdit | QTextEdit)]
    return "\n".join([*prompts, *(f"{one.text()}\n{one.accessibleName()}" for one in shown)])


def test_next_weeks_guide_is_prepared_from_the_sample_and_played_from(user):
    campaign = sample()
    user.start(campaign.replace(guides=campaign.guides[:3])).press("Ctrl+G")
    lead = "Darkness holds one of Mara’s Openings."
    user.use(f"Add to the hook: {lead}")
    assert user.campaign.guide(4).hook("mara").endswith(lead)
    assert f"Add to the hook: {lead}" not in words_shown(user)
    user.use("+ Prepare a Scene")
    user.write("the lift")
    user.press("Tab Tab Space Tab Tab Tab Tab")
    user.write("It sticks")
    user.use("Add to the Opposition")
    user.write("A stuck door\n6")
    user.activate(user.window)
    user.press("F4 Return Ctrl+G")
    user.use("Frame the lift")
    scene = user.campaign.session.scene
    assert (scene.where, scene.who, scene.why) == ("the lift", ("theo",), "It sticks")
    user.press("Space 2 1")
    user.enter_field("opposition")
    user.write("stuck")
    user.press("Down Enter Enter")
    conflict = user.campaign.game.conflict
    assert (plain(conflict.opposition), conflict.darkness_dice) == ("A stuck door", 6)
    assert user.campaign.guides[:3] == campaign.guides[:3]


def test_a_prepared_scene_is_framed_from_the_keyboard(user):
    user.start(sample()).press("Return Ctrl+Shift+Y Down Return")
    assert user.campaign.session.scene.where == "the scrub room"


def test_sections_are_added_renamed_moved_and_removed_and_undo_brings_one_back(user):
    user.start(empty()).press("Ctrl+G")
    user.choose("Add a section", 0, "A section of your own")
    user.write("Music")
    assert in_view(QApplication.focusWidget())
    user.choose("More for this section", 8, "Move up")
    user.choose("More for this section", 0, "Remove")
    titles = [section.title for section in user.campaign.guide(1).sections]
    assert (titles[0], titles[-2:]) == ("Players’ input", ["Music", "Notes from play"])
    user.press("Ctrl+Z")
    user.scroll_through()
    assert user.find("Section title").text() == "Situation"


def test_a_closed_thread_is_not_carried_over_and_the_old_guide_stays_readable(user):
    user.start(empty()).press("Ctrl+G")
    for text in ("Who?", "Why?"):
        user.use("+ Add a thread")
        user.write(text)
    user.find("Thread is closed").setFocus()
    user.press("Space")
    user.use("Prepare session 2 ahead")
    assert user.find("Thread").text() == "Why?"
    user.shell.show_page("prep")
    user.press("Down")
    assert user.find("Thread").text() == "Who?"


def test_a_rating_has_one_home_and_a_scene_may_differ(user):
    user.start(peopled()).press("Ctrl+G")
    user.use("+ Prepare a Scene")
    user.fill("Private notes", "[[Dr. Harrow]] listens")
    user.fill("Add to the Opposition", "dr. harrow\n7")
    here = user.find("Darkness dice of Dr. Harrow in this Scene")
    assert (user.campaign.person("p-harrow").dice, here.value(), len(user.campaign.people)) == (7, 7, 3)
    user.activate(user.window)
    here.setFocus()
    user.press("Up")
    user.use("Frame ")
    assert (user.campaign.person("p-harrow").dice, user.campaign.session.scene.people) == (7, ())
    assert suggestions(user.campaign, Library(user.window.preferences, "breakdown"))[0] == Opposition(
        name=HARROW, dice=8
    )


def test_tab_goes_from_a_nightmares_pain_to_its_notes(user):
    user.start(empty("dryh")).press("Ctrl+G")
    user.fill("Add to the Nightmares", "The Usher\n8")
    user.press("Tab")
    user.write("Shows you out")
    assert [(card.dice, card.notes) for card in user.campaign.people] == [(8, "Shows you out")]


def test_tab_reaches_every_control_from_top_to_bottom_and_each_has_a_name(user):
    user.start(sample()).press("Ctrl+G")
    editor = user.window.findChild(GuideEditor)
    tab_stops(editor)[0].setFocus()
    reached = []
    while editor.isAncestorOf(focused := QApplication.focusWidget()):
        assert focused.accessibleName()
        assert in_view(focused)
        reached.append(focused)
        user.press("Tab")
    user.scroll_through()
    controls = {
        widget
        for widget in user.visible()
        if editor.isAncestorOf(widget)
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    }
    assert set(reached) == controls
    # A menu comes after the fields that it acts on, so that typing goes from field to field.
    fields = [widget for widget in reached if not widget.accessibleName().startswith("More for")]
    heights = [widget.mapTo(editor.area.widget(), widget.rect().center()).y() for widget in fields]
    assert all(later > earlier - 20 for earlier, later in pairwise(heights))


def test_the_pros_stand_beside_the_writing_and_follow_the_hook_in_hand(user):
    user.start(sample()).press("Ctrl+G")
    user.beside("Pros")
    assert "Openings: one of their own, one from Joss" in words_shown(user)
    joss = user.find("Compassion 4, Fury 2, Focus 2")
    assert not in_view(joss)
    user.find("Hook for Joss").setFocus()
    assert in_view(joss)


def test_nothing_is_built_until_shown_nor_redrawn_while_hidden(user, monkeypatch):
    user.start(sample())
    assert user.window.findChild(GuideEditor) is None
    user.press("F6 F5 Ctrl+G F4")
    redrawn = []
    monkeypatch.setattr(GuideEditor, "refresh", lambda editor: redrawn.append(editor))
    user.press("Return Space")
    assert user.campaign.game.conflict and not redrawn


@pytest.mark.parametrize("key", ["Shift+F6", "Ctrl+G"])
def test_hiding_covers_the_guide(user, key):
    user.start(sample()).press(key)
    assert SECRET in words_shown(user)
    user.press("F12")
    assert SECRET not in words_shown(user)


def test_the_second_game_is_prepared_in_its_own_words(user):
    user.start(sample("dont-rest-your-head")).press("Ctrl+G")
    shown = words_shown(user)
    user.search("edit the setting")
    shown += words_shown(user)
    assert "Nightmares" in shown and "GM’s notes" in shown
    assert re.findall(BREAKDOWN_WORDS, shown) == []


def with_file(user, button, path):
    def answer():
        dialog = user.window.findChildren(QFileDialog)[-1]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    QTimer.singleShot(0, answer)
    user.use(button)
    user.activate(user.window)


def test_a_setting_travels_with_its_opposition_and_house_rules_and_undoes_as_one(user, tmp_path):
    user.start(empty().replace(game=BreakdownGame(house=HouseRules(ties="darkness")))).search(
        "edit the setting"
    )
    user.choose("Use one of the book’s", 0, "Life in the Shadows")
    user.fill("What binds the Pros", "One boat")
    user.use("Add to the Opposition")
    user.write("Fog\n4")
    with_file(user, "Export…", tmp_path / "mine")
    user.start(seated()).search("edit the setting")
    with_file(user, "Import…", tmp_path / "mine.setting")
    assert user.campaign.setting.name == "Life in the Shadows"
    assert [(card.name, card.dice) for card in user.campaign.people] == [("Fog", 4)]
    assert user.find("What binds the Pros").text() == "One boat"
    assert user.campaign.game.house.ties == "darkness"
    user.press("Ctrl+Z")
    assert user.campaign == seated()


def test_a_setting_that_changes_nothing_offers_no_undo(user, tmp_path):
    user.start(sample()).shell.commands.run("setting")
    with_file(user, "Export…", tmp_path / "mine.setting")
    with_file(user, "Import…", tmp_path / "mine.setting")
    assert user.toast == "“mine.setting” holds nothing new."


def test_a_file_that_is_no_setting_is_named_and_changes_nothing(user):
    user.start(seated()).search("edit the setting")
    user.shell.live.play(bind(sessions.add_note, "Kept"))
    with_file(user, "Import…", user.path)
    assert "“0.breakdown”: it is not a setting file" in words_shown(user)
    assert user.shell.live.table.undo_name == "note"


def test_fields_that_become_public_say_so_once_they_are_filled(user):
    user.start(sample()).press("Ctrl+G")
    guide, shown = user.campaign.guide(4), words_shown(user)
    assert shown.count("Players see\n") == 3 * len(guide.scenes) > 0
    assert shown.count("Players see the name") == len(guide.opposition) > 0


def test_a_setting_is_replaced_whole(user):
    mine = Setting(name="Mine", about="Here", bond="One boat")
    user.start(seated().replace(setting=mine)).search("edit the setting")
    book = book_settings()[1]
    user.choose("Use one of the book’s", 0, book.name)
    assert user.campaign.setting == book
    assert "Undo takes it back" in user.toast
    user.activate(user.window)
    user.use("Start from blank")
    assert user.campaign.setting == Setting()
    user.press("Ctrl+Z Ctrl+Z")
    assert user.campaign.setting == mine


@pytest.mark.parametrize("name", ["the-breaking-point", "dont-rest-your-head"])
def test_a_prepared_scenes_likely_stakes_are_one_click_away_and_private_until_then(user, name):
    def offered():
        return any(answer == "Use these Stakes" for answer in user.answers)

    user.start(sample(name)).search("open sess")
    likely = next(scene.stakes for scene in user.campaign.guide(4).scenes if not scene.played)
    user.press("Ctrl+Shift+Y Enter Space")
    assert (offered(), user.game.conflict.stakes) == (True, "")
    user.shell.modes.set_hiding(True)
    assert (offered(), user.game.conflict.stakes) == (False, "")
    user.shell.modes.set_hiding(False)
    user.answer("Use these Stakes")
    assert (offered(), user.game.conflict.stakes) == (False, likely)
    user.press("Ctrl+Shift+Backspace")
    user.shell.live.play(bind(sessions.frame_scene, "Somewhere else", (), ""))
    user.press("Space")
    assert user.game.conflict
    assert not offered()


def test_an_unrated_entry_of_the_index_is_offered_as_a_name_is_typed(user):
    user.start(seated()).press("Ctrl+G")
    user.use("Add to the Opposition")
    user.write("fires")
    user.press("Down Enter")
    (taken,) = map(user.campaign.person, user.campaign.guide(1).opposition)
    assert (taken.name, taken.dice, "age" in taken.notes) == ("Fires", None, True)


def test_carried_text_is_marked_until_it_changes_and_typing_follows_a_used_lead(user):
    def marks():
        user.scroll_through()
        return sum(isinstance(one, AsLastTime) for one in user.visible())

    campaign = sample()
    user.start(campaign.replace(guides=campaign.guides[:3])).press("Ctrl+G")
    guide, before = user.campaign.guide(4), marks()
    assert before == len(guide.hooks) + sum(bool(section.text) for section in guide.sections)
    user.fill("Situation", "Now ")
    lead = "Darkness holds one of Mara’s Openings."
    user.use(f"Add to the hook: {lead}")
    user.write(" Soon.")
    assert user.campaign.guide(4).hook("mara").endswith(f"{lead} Soon.")
    assert marks() == before - 2
