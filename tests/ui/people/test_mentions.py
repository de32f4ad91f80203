import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.mentions import mention, mentioned
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from tests.ui.driving import DRAG_POINT
from tests.ui.people.cast import BEA, HARROW, last_note, offered, peopled, read
from tests.ui.writeup.test_journal_panel import choose, pick


@pytest.fixture(params=["one line", "several lines"])
def field(request, user):
    user.start(peopled())
    if request.param == "one line":
        user.press("Ctrl+J")
    else:
        user.press("Ctrl+G")
        user.find("Hook for Ana").setFocus()
    return user.keyboard


def test_at_offers_everybody_and_the_field_shows_the_name_alone(user, field):
    user.write("🎲 @")
    assert offered(user) == ["Ana", "Bo", "Bea", "Dr. Harrow", "Ward 6"]
    user.write("har\n waits")
    assert (field.shown(), field.text()) == ("🎲 Dr. Harrow waits", f"🎲 {HARROW} waits")
    assert field.mentions.stretches() == [(3, 13)]
    assert (offered(user), user.keyboard) == ([], field)


def test_a_known_name_needs_no_key_and_a_choice_makes_a_card(user, field):
    user.write("@bea, meet @Abel Renner")
    user.press("Down Tab")
    abel = user.campaign.people[-1]
    assert (abel.name, abel.met) == ("Abel Renner", False)
    assert field.text() == f"{mention('p-bea', 'bea')}, meet {mention(abel.id, 'Abel Renner')}"


def test_a_mention_moves_with_edits_and_comes_back_with_undo(user, field):
    user.write("@Be\n")
    user.press("Home")
    user.write("B🎲")
    assert field.text() == f"B🎲{BEA}"
    user.press("End Backspace")
    assert field.text() == "B🎲Be"
    user.press("Ctrl+Z")
    assert field.text() == f"B🎲{BEA}"


def test_the_clipboard_gets_the_name_and_a_paste_gets_the_mention(user, field):
    user.write("Ask @Be\n")
    user.press("Ctrl+A Ctrl+X")
    assert QApplication.clipboard().text() == "Ask Bea"
    user.write("Now: ")
    user.press("Ctrl+V")
    assert field.text() == f"Now: Ask {BEA}"


def test_a_rename_reaches_an_open_field(user):
    user.start(guide_moves.write_hook(peopled(), 1, "Ana", f"{BEA} left").state).press("Ctrl+G")
    user.shell.live.play(bind(people_moves.rename_person, "p-bea", "Beatrix"))
    assert user.find("Hook for Ana").shown() == "Beatrix left"
    assert user.shell.live.table.undo_name == "renaming Bea"


def test_a_field_shows_the_stored_words(user):
    user.start(guide_moves.write_hook(peopled(), 1, "Ana", mention("p-harrow", "Doc")).state).press("Ctrl+G")
    assert user.find("Hook for Ana").shown() == "Doc"


def choose_from_menu(field, text):
    menu = field.createStandardContextMenu()
    next(action for action in menu.actions() if action.text().replace("&", "").startswith(text)).trigger()


@pytest.mark.parametrize("item", ["Cut", "Copy"])
def test_a_mention_survives_the_menu_and_a_paste_over_another(user, field, item):
    user.write("Ask @Be\n")
    user.press("Ctrl+A")
    choose_from_menu(field, item)
    user.write("Ask @har\n")
    user.press("Ctrl+A")
    choose_from_menu(field, "Paste")
    assert field.text() == f"Ask {BEA}"


def test_dragging_text_keeps_its_mentions_and_those_that_it_passes(user):
    user.start(guide_moves.write_hook(peopled(), 1, "Ana", f"{BEA}, {HARROW}, ").state).press("Ctrl+G")
    field = user.find("Hook for Ana")
    field.setFocus()
    user.press("Ctrl+End")
    end = field.cursorRect().center()
    user.press("Ctrl+Home Shift+Right Shift+Right Shift+Right")
    data = QMimeData()
    data.setText("Bea")

    # Only a real drag names its source, so the removal is made here, in the drop's own edit block.
    cursor = field.textCursor()
    cursor.beginEditBlock()
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(field.viewport(), QDragEnterEvent(DRAG_POINT, *how))
    QApplication.sendEvent(field.viewport(), QDropEvent(end, *how))
    cursor.removeSelectedText()
    cursor.endEditBlock()
    assert user.campaign.guide(1).hook("Ana") == f", {HARROW}, {BEA}"


def test_pasted_names_are_linked(user, field):
    QApplication.clipboard().setText("Ask @Harrow and ＠Bea about @Tunde")
    user.press("Ctrl+V")
    assert field.text() == f"Ask {mention('p-harrow', 'Harrow')} and {BEA} about @Tunde"


def test_an_input_method_opens_the_list_with_a_full_width_at_sign(user, field):
    event = QInputMethodEvent()
    event.setCommitString("昨日＠Be")
    QApplication.sendEvent(field, event)
    user.press("Enter")
    assert field.text() == f"昨日{BEA}"


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_a_card_made_from_a_profile_is_met(user, game):
    user.start(peopled()).window.campaigns.open_sample(game)
    user.shell.open_character(user.game.cast()[0].id)
    dialog = user.dialog(CharacterDialog)
    next(iter(dialog.editor.texts.values())).setFocus()
    user.write("@Zebedee")
    user.press("Down Enter")
    assert (user.campaign.people[-1].name, user.campaign.people[-1].met) == ("Zebedee", True)


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_mention_opens_its_card(user, field, how):
    user.write("@har\n")
    user.press("Left Left")
    if how == "key":
        user.press("Ctrl+Shift+P")
    else:
        target = field.viewport() if hasattr(field, "viewport") else field
        QTest.mouseClick(target, Qt.LeftButton, Qt.ControlModifier, field.cursorRect().center())
    assert user.find("Private notes").text() == "Altered the chart."


@pytest.mark.parametrize(
    "text", ["ana@bea", "Meet @", "Meet @ Bea", "Meet @noon", "@The end", "bob@Example.org now"]
)
def test_an_address_or_a_stray_at_stays_text(user, text):
    user.start(peopled()).press("Ctrl+J")
    user.write(f"{text}\n")
    assert (last_note(user), len(user.campaign.people)) == (text, 3)


@pytest.mark.parametrize("key", ["Enter", "Tab"])
@pytest.mark.parametrize("text", ["Ask @Tunde about it", "@Beas Auto", "@田中に会った。", "@Tunde", "@arrow"])
def test_typing_on_makes_nobody(user, text, key):
    user.start(peopled()).press("Ctrl+G")
    user.find("Hook for Ana").setFocus()
    user.write(text)
    user.press(key)
    assert (user.campaign.guide(1).hook("Ana").strip(), len(user.campaign.people)) == (text, 3)


@pytest.mark.parametrize("name", ["Dr. Harrow", "Ana", "Harrow"])
def test_enter_after_a_known_name_confirms_the_words_as_typed(user, name):
    user.start(peopled()).press("Ctrl+J")
    user.write(f"Ask @{name}\n")
    assert (read(user, last_note(user)), len(mentioned(last_note(user)))) == (f"Ask {name}", 1)


def test_part_of_a_name_is_linked_and_never_completed(user, field):
    user.write("Ask @Harrow about it")
    assert (field.text(), offered(user)) == (f"Ask {mention('p-harrow', 'Harrow')} about it", [])


def test_escape_closes_the_list_alone_and_a_draft_keeps_its_mention(user):
    user.start(peopled()).press("Ctrl+J")
    user.write("@Be\n and @Wa")
    user.press("Esc")
    assert (offered(user), user.keyboard) == ([], user.stage.line.edit)
    user.launch(user.path)
    assert (user.stage.line.edit.shown(), user.stage.line.edit.text()) == (
        "Bea and @Wa",
        f"{BEA} and @Wa",
    )


def test_while_hiding_nobody_unmet_is_offered(user):
    user.start(peopled()).press("F12 Ctrl+Shift+N")
    user.write("@")
    assert offered(user) == ["Ana", "Bo", "Bea", "Ward 6"]


def test_a_journal_entrys_menu_opens_the_cards_that_it_mentions(user):
    user.start(peopled()).press("Ctrl+J")
    user.write("Ask @har\n\n")
    pick(user, choose(user, "note")[1], "Open the card of Dr. Harrow")
    assert user.find("Private notes").text() == "Altered the chart."


@pytest.mark.parametrize(("keys", "kind"), [("Down Enter", "place"), ("Down Down Enter", "person")])
def test_a_scenes_where_offers_a_new_place_first(user, keys, kind):
    user.start(peopled()).press("Ctrl+Shift+N")
    user.write("@Pier 9")
    user.press(keys)
    user.write(" at dawn\n")
    (new,), scene = user.campaign.people[3:], user.campaign.session.scene
    assert (new.name, new.kind, scene.place) == ("Pier 9", kind, new.id if kind == "place" else "")
    assert scene.where == f"{mention(new.id, 'Pier 9')} at dawn"


@pytest.mark.parametrize("text", ["Find @Harrow before dawn", "Find @Harrow"])
def test_the_stakes_keep_a_short_name(user, text):
    user.start(peopled()).press("Space 1 1")
    user.write(text)
    user.press("Tab Enter")
    assert user.game.conflict.stakes == text.replace("@Harrow", mention("p-harrow", "Harrow"))
