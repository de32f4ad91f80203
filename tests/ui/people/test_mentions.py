import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.mentions import mention, mentioned
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.play.scene_top import SceneTop
from tests.ui.people.cast import BEA, HARROW, last_note, offered, peopled, read
from tests.ui.writeup.test_journal_panel import choose, pick


@pytest.fixture(params=["one line", "several lines"])
def field(request, user):
    user.start(peopled())
    if request.param == "one line":
        user.press("J")
    else:
        user.press("Ctrl+G")
        user.find("Hook for Ana").setFocus()
    return user.focus


def test_at_offers_everybody_and_the_field_shows_the_name_alone(user, field):
    user.write("🎲 @")
    assert offered(user) == ["Ana", "Bo", "Bea", "Dr. Harrow", "Ward 6"]
    user.write("har\n waits")
    assert (field.shown(), field.text()) == ("🎲 Dr. Harrow waits", f"🎲 {HARROW} waits")
    assert field.mentions.stretches() == [(3, 13)]
    assert (offered(user), user.focus) == ([], field)


def test_a_whole_name_needs_no_key_and_a_new_name_makes_a_card(user, field):
    user.write("@bea, meet @Abel Renner")
    user.press("Tab")
    abel = user.campaign.people[-1]
    assert (abel.name, abel.met) == ("Abel Renner", False)
    assert field.text() == f"{BEA}, meet {mention(abel.id, 'Abel Renner')}"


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


def test_a_rename_reaches_an_open_field(user, field):
    user.write("@Be\n left")
    user.shell.live.play(bind(people_moves.rename_person, "p-bea", "Beatrix"))
    assert (field.shown(), read(user, field.text())) == ("Beatrix left", "Beatrix left")
    assert user.shell.live.table.undo_name == "renaming Bea"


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
    user.start(peopled()).press("J")
    user.write(f"{text}\n")
    assert (last_note(user), len(user.campaign.people)) == (text, 3)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ask @{} about the money", "Tunde"),
        ("Ask @{}.", "Tunde"),
        ("Ask @{}. She knows", "Tunde"),
        ("@{}, wait", "Dr. Ada O'Neil-Ray"),
        ("@{}'s money", "Tunde"),
        ("@{} I think", "Tunde"),
        ("Give @{} the Opening", "Anna van der Berg"),
        ("Ask @{} about it", "The Man in Grey"),
        ("Ask @{} about it", "Keeper of the Keys"),
        ("Meet @{} in Paris", "Tunde"),
        ("Let @{} do", "Tunde"),
        ("Let @{} be", "Tunde"),
    ],
)
def test_typing_on_past_a_new_name_makes_its_card(user, text, name):
    user.start(peopled()).press("J")
    user.write(text.format(name) + "\n")
    (new,) = user.campaign.people[3:]
    assert (new.name, last_note(user)) == (name, text.replace("@", "").format(mention(new.id, name)))


@pytest.mark.parametrize("name", ["Dr. Harrow", "Ana", "Captain Hale"])
def test_enter_after_a_whole_name_also_confirms_the_field(user, name):
    user.start(peopled()).press("J")
    user.write(f"Ask @{name}\n")
    assert (read(user, last_note(user)), len(mentioned(last_note(user)))) == (f"Ask {name}", 1)


def test_typing_on_past_part_of_a_known_name_makes_no_second_card(user, field):
    user.write("Ask @Harrow about it")
    assert (field.text(), len(user.campaign.people)) == (f"Ask {HARROW} about it", 3)


def test_escape_closes_the_list_alone_and_a_draft_keeps_its_mention(user):
    user.start(peopled()).press("J")
    user.write("@Be\n and @Wa")
    user.press("Esc")
    assert (offered(user), user.focus.accessibleName()) == ([], "Note")
    user.launch(user.path)
    assert (user.journal_panel.note.shown(), user.journal_panel.note.text()) == (
        "Bea and @Wa",
        f"{BEA} and @Wa",
    )


def test_while_hiding_nobody_unmet_is_offered(user):
    user.start(peopled()).press("V C T")
    user.write("@")
    assert offered(user) == ["Ana", "Bo", "Bea", "Ward 6"]


def test_a_journal_entrys_menu_opens_the_cards_that_it_mentions(user):
    user.start(peopled()).press("J")
    user.write("Ask @har\n\n")
    pick(user, choose(user, "note")[1], "Open the card of Dr. Harrow")
    assert user.find("Private notes").text() == "Altered the chart."


def test_the_briefings_menu_offers_its_cards_but_no_private_ones_while_hiding(user):
    user.start(guide_moves.write_hook(peopled(), 1, "Ana", f"{HARROW} calls").state)
    top = user.window.findChild(SceneTop)

    def right_click():
        at = top.rect().center()
        QApplication.sendEvent(
            top, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, top.mapToGlobal(at))
        )
        return QApplication.activePopupWidget()

    user.press("V")
    assert right_click() is None
    user.press("V")
    menu = right_click()
    user.click(menu, menu.actionGeometry(menu.actions()[-1]).center())
    user.activate(user.window)
    assert user.find("Private notes").text() == "Altered the chart."


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("Roof with @{} at dawn", "Sam Fox", "person"),
        ("@{}'s flat", "Sam Fox", "person"),
        ("@{} at dawn", "Pier 9", "place"),
        ("Behind @{}, at dawn", "The Old Mill", "place"),
    ],
)
def test_typing_on_past_a_new_name_in_a_scenes_where_makes_its_card(user, text, name, kind):
    user.start(peopled()).press("N")
    user.write(text.format(name) + "\n")
    (new,), scene = user.campaign.people[3:], user.campaign.session.scene
    assert (new.name, new.kind, scene.place) == (name, kind, new.id if kind == "place" else "")
    assert scene.where == text.replace("@", "").format(mention(new.id, name))
