"""Keys work under any keyboard layout, and on a laptop with no F-keys."""

import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from breakdown_desktop.ui.players.window import PlayersWindow
from breakdown_desktop.ui.shell import commands
from breakdown_desktop.ui.widgets import keyboard_layouts, keys, theme
from tests.journals import line
from tests.rules.breakdown.positions import table
from tests.ui import keyboards
from tests.ui.keyboards import LAYOUTS, Keyboard

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
F_KEY = re.compile(r"F\d+$")
KEPT_BY_MACOS = {
    *("Ctrl+H", "Ctrl+M", "Ctrl+.", "Ctrl+`", "Ctrl+Space", "Ctrl+Tab"),
    *(f"Ctrl+Shift+{key}" for key in "345Q/"),
}


@pytest.fixture
def play(app):
    app.open(table(4).campaign)
    return app


def pretend(monkeypatch, system):
    for module in (commands, keyboard_layouts, keys, keyboards):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))


def compassion(app):
    return app.game.pro("Ana").pools[0].dice


def result(app):
    return next(entry for entry in reversed(app.campaign.session.entries) if entry.kind == "result")


def roll(app, layout):
    """The numbers are typed as the layout types them. The faces come from the top row, with no Shift."""
    keyboard = Keyboard(app, layout)
    app.press("Space")
    for number in "113":
        keyboard.type(number)
    keyboard.press("1 2 4 6  1 4 5")


@every_layout
def test_a_conflict_with_real_dice(play, layout):
    roll(play, layout)
    play.press("Enter")
    assert line(play.campaign, result(play)).headline == "Ana beat Darkness, 2 hits to 1"


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_each_system_numbers_its_keys_in_its_own_way(play, monkeypatch, layout, system):
    pretend(monkeypatch, system)
    roll(play, layout)
    play.press("Enter")
    assert line(play.campaign, result(play)).headline == "Ana beat Darkness, 2 hits to 1"


@every_layout
def test_abandoning_undo_and_redo(play, layout):
    keyboard = Keyboard(play, layout)
    play.press("Space 1 Ctrl+Shift+Backspace")
    for pressed, in_conflict in (("Ctrl+Z", True), ("Ctrl+Shift+Z", False)):
        keyboard.press(pressed)
        assert (play.game.conflict is not None) == in_conflict, pressed


@every_layout
def test_the_pause_and_its_own_keys(play, layout):
    keyboard = Keyboard(play, layout)
    play.press("Space 1")
    keyboard.press("Ctrl+Shift+X")
    assert play.shell.modes.paused
    play.press("Ctrl+Up")
    assert play.game.conflict is None
    keyboard.press("Ctrl+Shift+X")
    assert not play.shell.modes.paused


@pytest.mark.parametrize(
    ("layout", "plus", "minus"),
    [("us", "+", "-"), ("ru", "+", "-"), ("fr", "+", ")"), ("cz", "=", "-"), ("de", "=", "-")],
)
def test_plus_and_minus_correct_a_sheet(play, layout, plus, minus):
    keyboard, before = Keyboard(play, layout), compassion(play)
    for sign, expected in ((plus, before + 1), (minus, before)):
        keyboard.press("Ctrl+1 1")
        keyboard.type(sign)
        assert compassion(play) == expected


def test_french_ctrl_6_is_a_sheet_and_not_smaller_text(app):
    app.open(table(6).campaign)
    Keyboard(app, "fr").press("Ctrl+6")
    assert (theme.look.scale, app.focus.sheet.id) == (100, app.game.cast()[5].id)


@every_layout
def test_the_apps_roll_has_a_chord(play, layout):
    play.press("Space 1 1 3")
    Keyboard(play, layout).press("Ctrl+A")
    assert play.game.conflict.step == "result"


@every_layout
def test_a_field_in_a_dialog_takes_every_character_and_the_editing_chords(play, layout):
    play.shell.open_character("Ana")
    field = next(line for line in play.dialog(QDialog).findChildren(QLineEdit) if line.isVisible())
    field.setFocus()
    keyboard = Keyboard(play, layout)
    text = "".join(LAYOUTS[layout].plain[place] for place in (0, 1, 5, 10, 12, 13, 32, 33))
    keyboard.press("Ctrl+A")
    for character in text:
        keyboard.type(character)
    assert field.text() == text
    keyboard.press("Ctrl+A Ctrl+C Ctrl+V Ctrl+V")
    assert field.text() == text * 2
    keyboard.press("Ctrl+Z")
    assert field.text() == text


def test_altgr_on_windows_is_no_chord(play, monkeypatch):
    play.press("Ctrl+J")
    both = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    euro = QKeyEvent(QEvent.Type.ShortcutOverride, ord("€"), both, 18, 0, 0, "€")
    euro.ignore()
    pretend(monkeypatch, "win32")
    QApplication.sendEvent(QApplication.focusWindow(), euro)
    assert not euro.isAccepted()


@every_layout
def test_every_letter_of_a_layout_starts_a_note_even_on_the_top_row(play, layout):
    keyboard = Keyboard(play, layout)
    play.press("Space 1 1")
    game = play.game
    for letter in filter(str.isalpha, "".join(LAYOUTS[layout])):
        keyboard.type(letter)
        assert play.stage.line.edit.text() == letter
        play.stage.line.edit.clear()
    assert play.game is game


@pytest.mark.parametrize(("layout", "note"), [("fr", "déjà"), ("cz", "těžší")])
def test_while_faces_are_asked_for_a_note_keeps_the_letters_of_the_top_row(play, layout, note):
    play.press("Space 1 1 3")
    for letter in note:
        Keyboard(play, layout).type(letter)
    assert play.stage.line.edit.text() == note


def test_keys_work_in_a_floating_dock(play):
    play.view.side.setFloating(True)
    play.activate(play.view.side)
    play.journal_panel.list.setFocus()
    Keyboard(play, "ru").press("Ctrl+Shift+X")
    assert play.shell.modes.paused


def test_keys_work_in_the_players_window(play):
    keyboard = Keyboard(play, "ru")
    keyboard.press("Ctrl+L")
    [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, PlayersWindow) and w.isVisible()]
    play.activate(window)
    keyboard.press("Ctrl+Shift+X")
    assert play.shell.modes.paused
    keyboard.press("Ctrl+Shift+F")
    play.qtbot.waitUntil(window.isFullScreen)


@every_layout
def test_the_pause_has_a_chord_that_works_while_typing(play, layout):
    Keyboard(play, layout).press("Q Ctrl+Shift+X")
    assert play.shell.modes.paused


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_every_f_key_has_a_chord_that_a_mac_shows_first(app, game, monkeypatch):
    app.window.campaigns.open_sample(game)
    pretend(monkeypatch, "darwin")
    declared = [[sequence.toString() for sequence in command.sequences] for command in app.window.commands]
    with_f_key = [names for names in declared if any(map(F_KEY.search, names))]
    assert len(with_f_key) >= 11
    for names in with_f_key:
        assert not F_KEY.search(names[0])
        assert any(name.startswith("Ctrl+") for name in names), names
    every = [name for names in declared for name in names]
    assert len(every) == len(set(every))
    assert not KEPT_BY_MACOS.intersection(every)


@pytest.mark.parametrize(("typed", "kept"), [("", False), ("a", True)])
def test_the_macos_menu_bar_leaves_a_sign_to_a_line_that_holds_text(play, typed, kept):
    """Qt's QCocoaNSMenu first sends the focus an override with no text, and yields if it is accepted."""
    play.write(typed)
    question = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_Backslash, Qt.KeyboardModifier.NoModifier)
    question.ignore()
    QApplication.sendEvent(play.keyboard, question)
    assert question.isAccepted() == kept


def test_hints_and_messages_name_the_platforms_modifier(play, monkeypatch):
    class OnMac(QKeySequence):
        def toString(self, _):
            return super().toString().replace("Ctrl+", "⌘")

    monkeypatch.setattr(keys, "QKeySequence", OnMac)
    play.shell.say("Ctrl+Z brings it back. Ctrl+foo is no key.")
    assert play.toast == "⌘Z brings it back. Ctrl+foo is no key."
    play.stage.prompt.explain("Ctrl+3 corrects a sheet.")
    assert play.why == "⌘3 corrects a sheet."
