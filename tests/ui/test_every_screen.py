"""Walks the widget tree of every screen, for what every facilitator needs of it."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QScrollArea,
    QWidget,
)

from breakdown_desktop.documents import catalog, output
from breakdown_desktop.documents.page import PAPERS
from breakdown_desktop.documents.request import Request
from breakdown_desktop.ui.widgets import theme
from breakdown_desktop.ui.widgets.keys import native_keys
from breakdown_desktop.ui.widgets.tab_order import tab_stops
from breakdown_desktop.views.journal.rows import summary
from breakdown_desktop.views.pieces import DOT
from tests.documents.pdfs import page_texts
from tests.rules.breakdown.positions import table
from tests.ui.test_setup import each_step

SIX_IN_A_CONFLICT = (
    "Space",
    "Ctrl+Up",
    "Esc 1",
    "1",
    "+",
    "2 2 = 3 3 1 = 4 2 2 + 5 2 = 6 3 1",
    "Ctrl+9 1 2",
    "=",
    "2 6  1 4  1 4  0 4  0 4  1 4  3 6",
    "1",
    "Enter",
    "1 1 1 1 1",
    "Ctrl+Down",
    "Esc Enter",
)
FOUR_IN_A_CONFLICT = (
    "Space",
    "1",
    "1 = 2 2",
    "3",
    "1 2 3 4 4 5 6  4 4  1 4 6",
    "1",
    "Enter",
    "1",
    "Enter",
    "2",
    "Ctrl+E",
)


def shown(root, kind=QWidget):
    return [widget for widget in root.findChildren(kind) if widget.isVisible() and widget.window() is root]


def screens(app):
    """Yields a name and a window for each screen of the app."""
    yield "welcome", app.window
    yield from ((name, app.window) for name in each_step(app))
    app.window.campaigns.open_sample()
    app.settle()
    for keys in (
        "F5",
        "F6",
        "F7",
        "F8",
        "Ctrl+G",
        "Ctrl+Shift+P",
        "Ctrl+P",
        "Esc Enter",
        "Ctrl+Shift+N",
        "Esc Space",
        "1",
        "Ctrl+D",
        "1",
        "3",
        "Ctrl+A",
    ):
        app.press(keys)
        yield f"after {keys}", app.window
    app.press("Ctrl+Shift+Backspace F2")
    yield "paused", app.window
    app.press("F2")
    app.window.commands.run("restore")
    app.settle()
    yield "restore", app.window
    for command in ("characters", "add_character", "house", "keys", "about"):
        app.window.commands.run(command)
        dialog = app.dialog(QDialog)
        yield command, dialog
        dialog.close()
        app.activate(app.window)


def test_every_control_has_a_name_and_every_label_is_plain_text(app):
    for name, window in screens(app):
        stops = tab_stops(window)
        assert stops, name
        assert not [(name, type(one).__name__) for one in stops if not one.accessibleName().strip()]
        assert not [
            (name, one.text())
            for one in shown(window, QLabel)
            if one.textFormat() != Qt.TextFormat.PlainText and not one.buddy()
        ]


def test_tab_reaches_every_button_and_comes_round_again(app):
    for name, window in screens(app):
        start, reached = QApplication.focusWidget(), []
        # A guide gains controls as Tab reaches its rows.
        while len(reached) <= (stops := len(tab_stops(window))):
            while len(reached) <= stops:
                app.press("Tab")
                # Tab steps through Tonight's links before it leaves.
                if app.keyboard not in reached[-1:] or stops == 1:
                    reached.append(app.keyboard)
        buttons = [one for one in shown(window, QAbstractButton) if one.isEnabled() and one.accessibleName()]
        missed = [
            one.accessibleName()
            for one in buttons
            if one not in reached and not (one.group() and one.group().checkedButton() in reached)
        ]
        assert not missed, name
        assert len(set(reached)) < len(reached), name
        start.setFocus()


def test_tab_goes_through_the_table_in_reading_order(app):
    app.open(table(2).campaign)
    names = [one.accessibleName() for one in tab_stops(app.window)]
    landmarks = ["Table", "Ana’s sheet", "Bo’s sheet", "Ana’s Opening, held by Ana", "Conflict", "Tonight"]
    assert [name for name in dict.fromkeys(names) if name in landmarks] == landmarks


@pytest.mark.parametrize("size", [(1366, 720), (1100, 650)], ids=str)
def test_every_screen_fits_a_laptop(app, size):
    for name, window in screens(app):
        app.window.resize(*size)
        app.settle()
        least = window.minimumSizeHint()
        assert least.width() <= size[0], name
        assert least.height() <= size[1], name
        sideways = [one for one in shown(app.window, QScrollArea) if one.horizontalScrollBar().maximum()]
        assert not sideways, name


@pytest.mark.parametrize(
    ("count", "steps"), [(4, FOUR_IN_A_CONFLICT), (6, SIX_IN_A_CONFLICT)], ids=["four", "six"]
)
def test_no_question_sheet_or_token_is_clipped(app, count, steps):
    app.open(table(count).set("Ana", Compassion=7).campaign)
    seen = set()
    for keys in steps:
        app.press(keys)
        seen.add(app.game.conflict and app.game.conflict.step)
        assert app.stage.body.question_area.verticalScrollBar().maximum() == 0, keys
        for one in (
            *tab_stops(app.stage.prompt),
            app.stage.line,
            *app.view.sheets.values(),
            *app.view.tray.tokens,
        ):
            assert app.window.rect().contains(QRect(one.mapTo(app.window, QPoint()), one.size())), keys
        assert all(one.width() >= one.sizeHint().width() for one in app.stage.answers), keys
    assert {"approach", "roll", "result", "adjust", "narrate", "check"} <= seen


def test_text_scales_from_80_to_200_percent_and_the_game_still_plays(app):
    app.open(table(6).campaign)
    app.press("Ctrl+- Ctrl+- Ctrl+-")
    small = app.stage.line.edit.font().pixelSize()
    app.press("Ctrl+= " * 9)
    assert theme.look.scale == 200
    assert app.stage.line.edit.font().pixelSize() / small == pytest.approx(2.5, abs=0.1)
    app.press("Space 1 1 3")
    assert (app.window.width(), app.window.height()) == (1366, 720)
    assert not app.stage.prompt.question.visibleRegion().isEmpty()
    app.launch()
    assert theme.look.scale == 200


def test_the_theme_changes_and_is_remembered(app):
    app.open(table().campaign)
    dark = app.stage.grab().toImage().pixelColor(8, 200)
    app.press("Ctrl+T")
    app.launch()
    assert dark.lightness() < 60 < 240 < app.stage.grab().toImage().pixelColor(8, 200).lightness()


def contrast(first, second):
    def luminance(colour):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


@pytest.mark.parametrize("c", theme.THEMES.values(), ids=theme.THEMES)
def test_every_ink_reads_on_every_ground(c):
    fills = (c.accent, *c.dice.values(), *c.characters)
    inks = (c.text, c.muted, c.warning, c.danger, c.good, *fills)
    pairs = [(ink, ground) for ink in inks for ground in (c.window, c.panel, c.raised, c.private)]
    pairs += [(c.ink, fill) for fill in fills] + [(ink, c.hover) for ink in (c.text, c.muted, c.warning)]
    assert not [pair for pair in pairs if contrast(*pair) < 4.5]
    assert contrast(c.faint, c.panel) >= 3


def test_emotions_and_tokens_are_told_apart_without_colour(app):
    app.open(table(8, emotions=6).campaign)
    shapes = {track.mark.shape for track in app.view.sheets["Ana"].body.sheet.tracks}
    assert len(shapes - {DOT}) == 6
    assert len({button.token.letter for button in app.view.tray.tokens}) == 8


@pytest.mark.parametrize("sample", ["breakdown", "dryh"])
def test_no_two_commands_share_a_key_and_the_page_of_keys_lists_them(app, sample):
    app.window.campaigns.open_sample(sample)
    commands = list(app.window.commands)
    keys = Counter(one.toString() for command in commands for one in command.sequences)
    assert [key for key, uses in keys.items() if uses > 1] == []
    app.press("F1")
    listed = {one.text() for one in shown(app.dialog(QDialog), QLabel)}
    keyed = {", ".join(map(native_keys, command.all_keys)) for command in commands if command.menu}
    assert keyed - {""} <= listed


@pytest.mark.parametrize(
    "house",
    [{"emotions": 2}, {"emotions": 6, "free_split": True}, {"emotions": 4, "no_maximums": True}],
    ids=str,
)
def test_other_emotions_play_through_every_panel_and_print(app, folder, house):
    app.open(table(**house).campaign)
    emotions = app.game.house.emotions
    app.press("Ctrl+D Space 1 F9")
    app.activate(app.window)
    assert app.answers[: len(emotions)] == list(emotions)
    app.press(f"{len(emotions)} 2 Ctrl+Right 1 {len(emotions)} Enter")
    assert app.journal[-1].startswith(f"Ana beat Darkness Tone: {emotions[-1]}.")
    for keys in ("F6", "F7", "F8", "Ctrl+G", "Esc Ctrl+E"):
        app.press(keys)
    assert f"Ana: {emotions[-1]}" in summary(app.campaign, app.campaign.past[-1])[1]
    output.save_pdf(catalog.lay_out(app.campaign, Request("pack", PAPERS["a4"])), folder / "pack.pdf")
    sheet = next(page for page in page_texts(folder / "pack.pdf") if "GAME SHEET" in page)
    assert all(emotion in sheet for emotion in emotions)
    assert ("Maximum" in sheet) != bool(house.get("no_maximums"))
