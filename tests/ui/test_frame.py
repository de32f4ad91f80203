"""All that stands round the stage: the switcher, the menus, the column of sheets and the side panel."""

import json
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.dryh.roster import add_character
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.journal.panel import JournalPanel
from breakdown_desktop.ui.players.window import PlayersWindow
from breakdown_desktop.ui.search.box import SearchBox
from breakdown_desktop.ui.widgets import theme
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import both_games, sample

LEFT = Qt.DockWidgetArea.LeftDockWidgetArea


def box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def marked(app):
    return [button.text() for button in app.shell.toolbar.pages.values() if button.isChecked()]


def resize(app, width, height):
    app.window.resize(width, height)
    app.settle()
    app.settle()


@both_games
def test_the_switcher_leads_to_every_page_and_shows_where_you_are(app, name):
    app.open(sample(name))
    seen = [app.view]
    for page in ("prep", "people", "write_up", "print", "table", "table"):
        button = app.shell.toolbar.pages[page]
        app.click(button)
        assert marked(app) == [button.text()]
        seen.append(app.shell._stack.currentWidget())
    assert len(set(seen)) == 5 and seen[-1] is app.view
    for keys, page in (("Ctrl+Shift+P", "People"), ("Ctrl+P", "Print"), ("Esc", "Table"), ("Ctrl+G", "Prep")):
        app.press(keys)
        assert marked(app) == [page]


@both_games
def test_four_menus_repeat_neither_each_other_nor_the_switcher(app, name):
    app.open(sample(name))
    commands = app.window.commands
    assert [action.text() for action in app.window.menuBar().actions()] == [
        "&Campaign",
        "&Edit",
        "&View",
        "&Help",
    ]
    menus = [commands.menu(name) for name in ("Campaign", "Edit", "View", "Help", "Players", "Export")]
    listed = [action for menu in menus for action in menu.actions() if not action.isSeparator()]
    assert max(Counter(action.text() for action in listed).values()) == 1
    assert not set(listed) & set(commands.actions(*app.shell.toolbar.pages, "pause", "side", "panel_journal"))


def test_the_players_button_leads_to_the_phones_and_the_players_screen(app):
    app.open(table().campaign)
    app.click(app.shell.toolbar.players)
    menu = app.focus
    actions = {action.text(): action for action in menu.actions()}
    assert {"Turn on the players’ phones…", "No-go topics", "Show the players…"} <= actions.keys()
    app.click(menu, menu.actionGeometry(actions["Players’ screen"]).center())
    assert app.window.commands["players"].checked()


def test_undo_is_named_and_no_move_shifts_it(app):
    app.open(table().campaign)
    undo = app.shell.toolbar.undo
    before = box(undo)
    body = app.view.sheets["Ana"].body
    app.click(body, body.places()[0].boxes[0].center().toPoint())
    assert app.shell.live.table.undo_name in undo.accessibleName()
    assert box(undo) == before
    app.click(undo)
    assert (undo.isEnabled(), undo.accessibleName(), box(undo)) == (False, "Undo", before)


def test_bold_and_italic_are_free_for_writing(app):
    app.open(table().campaign)
    keys = {key.toString() for command in app.window.commands for key in command.sequences}
    assert not keys & {"Ctrl+B", "Ctrl+I"}


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
@pytest.mark.parametrize("count", [1, 4, 6, 8])
def test_every_sheet_the_stage_and_the_tray_are_in_view_at_every_size(app, game, count):
    if game == "breakdown":
        app.open(table(count).campaign)
    else:
        app.open(sample("dont-rest-your-head"))
        for extra in range(count - 3):
            app.shell.live.play(in_game(bind(add_character, f"c{extra}", f"Character {extra}")))
    for size, scale in (((1366, 720), 100), ((1100, 650), 100), ((1100, 650), 150), ((1920, 1010), 125)):
        resize(app, *size)
        theme.apply("dark", scale)
        app.settle()
        assert app.window.size().toTuple() == size
        sheets = [box(dock) for dock in app.view.sheets.values()]
        assert all(app.window.rect().contains(part) for part in (*sheets, box(app.view.tray)))
        assert max(sheet.right() for sheet in sheets) < box(app.stage).left()
        assert max(sheet.bottom() for sheet in sheets) < box(app.view.tray).top()
        assert max(sheet.height() for sheet in sheets) - min(sheet.height() for sheet in sheets) <= 8
        assert app.stage.width() > size[0] * 0.5
        for dock in app.view.sheets.values():
            boxes = [one for place in dock.body.places() for one in place.boxes]
            assert all(dock.body.visibleRegion().contains(one.center().toPoint()) for one in boxes)


def test_six_pros_keep_a_row_for_each_pool_on_a_laptop(app):
    app.open(table(6).campaign)
    assert len({place.row.y() for place in app.view.sheets["Ana"].body.places()}) == 3
    assert app.view.side.isVisible()


def test_a_tall_sheet_shows_whole_talents_and_a_short_one_none(app):
    app.open(sample("dont-rest-your-head"))
    character, dock = app.game.characters[0], next(iter(app.view.sheets.values()))
    assert dock.notes.isVisible() and character.madness_talent in dock.notes.text()
    resize(app, 1366, 560)
    assert not dock.notes.isVisible()


def test_the_side_panel_folds_into_a_rail_that_a_click_opens(app):
    app.open(table().campaign)
    side = app.view.side
    assert (side.isVisible(), side.rail.isVisible()) == (True, False)
    resize(app, 1100, 650)
    assert (side.isVisible(), side.rail.isVisible()) == (False, True)
    app.click(side.rail, side.rail.tabRect(1).center())
    assert (side.rail.isVisible(), app.view.findChild(JournalPanel).isVisible()) == (False, True)
    assert side.width() >= 300
    app.click(side.fold)
    assert (side.isVisible(), side.rail.isVisible()) == (False, True)
    resize(app, 1366, 720)
    assert (side.isVisible(), side.rail.isVisible()) == (True, False)
    app.click(side.fold)
    app.launch()
    assert (app.view.side.isVisible(), app.view.side.rail.isVisible()) == (False, True)


def test_text_grows_with_the_window_until_a_size_is_chosen(app):
    app.open(table().campaign)
    resize(app, 1920, 1010)
    assert theme.look.scale == 125
    resize(app, 1366, 720)
    assert theme.look.scale == 100
    app.press("Ctrl+=")
    resize(app, 1920, 1010)
    assert theme.look.scale == 110
    app.press("Ctrl+0")
    assert theme.look.scale == 125


@pytest.mark.parametrize("name", ["untouched", "arranged"])
def test_a_layout_with_sheets_along_the_top_opens_as_a_column_and_keeps_what_was_arranged(app, name):
    stored = json.loads(Path(__file__).with_name("layouts-along-the-top.json").read_text())
    app.window.preferences.set(f"layout of {name}", stored[f"layout of {name}"])
    app.open(table().campaign.replace(id=name))
    view = app.view
    assert [who for who, dock in view.sheets.items() if dock.isFloating()] == ["Bo"] * (name == "arranged")
    assert (view.dockWidgetArea(view.side) == LEFT) == (name == "arranged")
    assert all(view.dockWidgetArea(view.sheets[who]) == LEFT for who in ("Ana", "Cy"))
    assert view.stage.height() > 550 and view.tray.height() < 50
    assert view.sheets["Ana"].width() == 300 and view.sheets["Ana"].height() > 140


@both_games
def test_a_slash_lists_the_steps_actions_first_and_enter_takes_one(app, name):
    app.open(sample(name))
    app.press("Enter Ctrl+K")
    app.write("an earlier search")
    app.press("Esc /")
    actions = [text for text, _, _ in app.shell.step_actions()]
    titles = [hit.title for hit in app.window.findChild(SearchBox).hits]
    assert titles[: len(actions)] == actions
    assert titles.count("Conflict") == 1
    app.write("conflict\n")
    assert app.game.conflict


def test_each_journal_entry_has_a_button_for_its_menu(app):
    app.open(table().campaign)
    app.shell.live.play(bind(sessions.add_note, "Ask about the key"))
    rows = app.journal_panel.list
    app.click(rows.viewport(), rows.menu_button(rows.count() - 1).center())
    menu = app.focus
    assert isinstance(menu, QMenu)
    share = next(action for action in menu.actions() if action.text() == "Share with the players")
    app.click(menu, menu.actionGeometry(share).center())
    assert not app.campaign.session.entries[-1].private


@pytest.mark.parametrize("dock", ["sheet", "side", "players"])
def test_a_note_typed_in_another_of_the_tables_windows_is_kept_whole(app, dock):
    app.open(table().campaign)
    floating = app.view.side if dock == "side" else app.view.sheets["Bo"]
    if dock == "players":
        app.press("F9")
        app.activate(
            next(
                one
                for one in QApplication.topLevelWidgets()
                if isinstance(one, PlayersWindow) and one.isVisible()
            )
        )
    else:
        floating.setFloating(True)
        app.activate(floating)
        (floating.fold if dock == "side" else floating.title.menu).setFocus()
    before = app.game
    for key in (*"mara must go by 3", Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget() or QApplication.activeWindow(), key)
        if key == "g":
            app.settle()  # Only now does the desktop hand the keyboard over.
    assert (app.campaign.session.entries[-1].text_of("text"), app.game) == ("mara must go by 3", before)


def test_a_passing_line_stays_whole_when_the_toolbar_makes_room_for_the_phones(app):
    app.open(table(2).campaign)
    view = app.window.page
    view.say("Phones are on.")
    before = view.toast.width()
    view.show_phones(2)
    app.settle()
    assert view.toast.width() == view.toolbar.title.width() < before


def test_the_stage_fits_a_window_that_grew_behind_another_page(app):
    app.open(table().campaign)
    resize(app, 1100, 560)
    app.press("Ctrl+Shift+P")
    resize(app, 1366, 720)
    app.press("F4")
    assert app.view.side.isVisible() and box(app.stage).contains(box(app.stage.line))


def test_a_sheet_that_is_floated_covers_no_other(app):
    app.open(table(4).campaign)
    *others, last = app.view.sheets.values()
    app.click(last.title.menu)
    menu = app.focus
    app.click(menu, menu.actionGeometry(menu.actions()[-1]).center())
    places = [QRect(dock.mapToGlobal(QPoint()), dock.size()) for dock in (last, *others)]
    assert last.isFloating() and not any(map(places[0].intersects, places[1:]))
    assert max(dock.height() for dock in others) - min(dock.height() for dock in others) < 4
