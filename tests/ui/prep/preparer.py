"""Drives the real window as somebody preparing would, finding controls by their accessible names."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from breakdown_desktop.bundled import resource
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.prep.scroll_page import ScrollPage
from tests.ui.driving import Driver

FAULTS = Path(__file__).parents[2] / "faults"
both_games = pytest.mark.parametrize("name", ["the-breaking-point", "dont-rest-your-head"])


def sample(name="the-breaking-point"):
    return read_campaign(resource("samples", f"{name}.breakdown"))


def in_view(widget):
    return not widget.visibleRegion().isEmpty()


class Preparer(Driver):
    def start(self, campaign):
        self.path = self.open(campaign)
        return self

    def settle(self):
        """A field that grows moves its page in several rounds of layout."""
        for _ in range(3):
            super().settle()

    def visible(self):
        return [one for one in self.window.findChildren(QWidget) if one.isVisible()]

    def scroll_through(self):
        """Reads each guide in view from top to bottom, which builds all of it, and goes back."""
        for page in [widget for widget in self.visible() if isinstance(widget, ScrollPage)]:
            bar = page.area.verticalScrollBar()
            start = bar.value()
            bar.triggerAction(bar.SliderAction.SliderToMinimum)
            self.settle()
            while bar.value() < bar.maximum():
                bar.triggerAction(bar.SliderAction.SliderPageStepAdd)
                self.settle()
            bar.setValue(start)
            self.settle()

    def beside(self, title):
        tabs = self.find("Beside the writing")
        self.click(tabs, next(tabs.tabRect(n) for n in range(4) if tabs.tabText(n) == title).center())

    def named(self, name):
        return [widget for widget in self.visible() if widget.accessibleName() == name]

    def find(self, name, place=0):
        if len(self.named(name)) <= place:
            self.scroll_through()
        found = self.named(name)
        return sorted(found, key=lambda one: one.mapToGlobal(one.rect().topLeft()).y())[place]

    def use(self, name, place=0):
        self.click(self.find(name, place))

    def fill(self, name, text):
        self.find(name).setFocus()
        self.write(text)

    def choose(self, name, place, choice):
        """Opens a button's menu and picks from it."""
        self.use(name, place)
        menu = self.focus
        self.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == choice)).center())

    def search(self, query):
        self.press("Ctrl+K")
        self.write(f"{query}\n")


@pytest.fixture
def user(qtbot, folder):
    preparer = Preparer(qtbot, folder)
    yield preparer
    preparer.quit()
