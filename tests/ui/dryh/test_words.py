"""No word of Breakdown's shows in a campaign of Don't Rest Your Head."""

import re
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTabBar, QWidget

from breakdown_desktop import APP_NAME
from breakdown_desktop.bundled import resource
from breakdown_desktop.ui.widgets import paint

FOREIGN = re.compile(
    r"\b(Breakdown|Pros?|Openings?|Tones?|Darkness|Emotions?|Seiz\w+|Story Guides?|Game Sheets?)\b",
    re.UNICODE,
)
PROPERTIES = [
    "text",
    "plainText",
    "title",
    "windowTitle",
    "toolTip",
    "statusTip",
    "placeholderText",
    "accessibleName",
    "accessibleDescription",
]
# These leave the campaign, or open one of the system's own dialogs.
LEAVING = re.compile(
    r"(New campaign|Open…|Save As|Close the campaign|Quit|Import|Export|About|.* text)|.*(folder|sample)"
)


class Reader:
    """Gathers what widgets say of themselves, and all that is painted by hand."""

    def __init__(self, app, monkeypatch):
        self.app, self.texts = app, set()
        for name in ("draw_text", "draw_wrapped"):
            monkeypatch.setattr(paint, name, self._noting(getattr(paint, name)))

    def _noting(self, draw):
        def noted(painter, box, text, *args, **kwargs):
            self.texts.add(text)
            draw(painter, box, text, *args, **kwargs)

        return noted

    def look(self):
        self.app.settle()
        for window in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
            window.grab()
            for widget in filter(QWidget.isVisible, (window, *window.findChildren(QWidget))):
                self._read(widget)
            for action in window.findChildren(QAction):
                self.texts |= {action.text().replace("&", ""), action.toolTip()}

    def _read(self, widget):
        self.texts |= {str(widget.property(name)) for name in PROPERTIES}
        if isinstance(widget, QTabBar):
            self.texts |= {widget.tabText(place) for place in range(widget.count())}
        if isinstance(widget, QAbstractItemView):
            model, roles = widget.model(), (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
            self.texts |= {
                str(model.index(r, 0).data(role)) for r in range(model.rowCount()) for role in roles
            }

    def foreign(self):
        return sorted(text[:200] for text in self.texts if FOREIGN.search(text.replace(APP_NAME, "")))

    def saw(self, *parts):
        return all(any(part in text for text in self.texts) for part in parts)


@pytest.fixture
def reader(app, folder, monkeypatch):
    path = shutil.copy(resource("samples/dont-rest-your-head.breakdown"), folder / "sample.breakdown")
    app.launch(path)
    return Reader(app, monkeypatch)


def test_the_table_and_the_players_screen_at_every_step(app, reader):
    reader.look()
    app.press("F9")
    app.activate(app.window)
    keys = "Enter Ctrl+Up Esc Ctrl+Down Esc Ctrl+Shift+N Esc Ctrl+D"
    keys += " Space 3 2 2 3 1 = 2 Enter 4 4 6 4 4 4 4 4 1 1 9 9"
    for key in f"{keys} Enter 2 4".split():
        app.press(key)
        reader.look()
    assert reader.saw(
        "Players’ screen", "What dominates", "Add to Pain", "What does failing cost", "Wren fails"
    )
    assert reader.foreign() == []


def test_search_and_the_sheet_menu_and_that_the_reader_would_notice(app, reader):
    app.press("Enter Ctrl+K")
    for query in ("snap", "e", "o", "s", "pro"):
        app.press("Ctrl+A")
        app.write(query)
        reader.look()
    app.press("Esc")
    app.activate(app.window)
    app.click(next(iter(app.view.sheets.values())).title.menu)
    reader.look()
    assert reader.saw("Wren snapped", "Mark absent")
    assert reader.foreign() == []
    app.press("Esc")
    app.activate(app.window)
    app.press("Ctrl+J")
    app.write("Darkness falls")
    reader.look()
    assert reader.foreign() == ["Darkness falls"]


def test_every_menu_item_panel_page_and_dialog(app, reader):
    app.press("Enter")
    actions = [action for menu in app.window.menuBar().actions() for action in menu.menu().actions()]
    turned = set()
    for action in actions:
        if action.isEnabled() and action.text() and not LEAVING.match(action.text().replace("&", "")):
            action.trigger()
            reader.look()
            for tabs in set(filter(QWidget.isVisible, app.window.findChildren(QTabBar))) - turned:
                turned.add(tabs)
                for place in range(tabs.count()):
                    tabs.setCurrentIndex(place)
                    reader.look()
            if action.isCheckable():
                action.trigger()
            for window in QApplication.topLevelWidgets():
                if window is not app.window and window.isVisible():
                    window.close()
            app.shell.modes.set_paused(False)
            app.shell.show_table()
            app.press("Esc")
    assert reader.saw("Rulebook edition", "Checked Fight", "Nightmares", "Stress", "Rules")
    assert reader.foreign() == []
