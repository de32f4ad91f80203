"""Switches between the reference's pages."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QStackedWidget, QToolButton, QWidget

from ...reference.help import help_for
from ...reference.settings import book_settings
from ...views.hit import Hit
from ..shell.host import Host
from ..shell.lazy import LazyPanel
from ..widgets.basics import column, menu_text, named, row
from .index_page import IndexPage
from .readers import HelpPage, OutlinesPage, SettingsPage

W = TypeVar("W", bound=QWidget)


class ReferencePanel(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        game = host.campaign.game
        self._kinds: list[type[QWidget]] = []
        self._switches = QButtonGroup(self)
        self._row = row(gap=2)
        self._stack = QStackedWidget()
        self.setLayout(column(self._row, self._stack, gap=6, margin=8))
        self._add("Outlines", OutlinesPage, lambda: OutlinesPage(host))
        self._add("Help", HelpPage, lambda: HelpPage(game.kind))
        self._add(game.terms.opposition, IndexPage, lambda: IndexPage(host), private=True)
        if book_settings(game.kind):
            self._add("Settings", SettingsPage, lambda: SettingsPage(game.kind))
        self._switches.idToggled.connect(self._switch)
        self._switches.button(0).setChecked(True)

    def show_help(self, topic: str) -> None:
        answers = help_for(self._host.campaign.game.kind, topic)
        self.turn_to(HelpPage).show_answers([answer.id for answer in answers])

    def show_hit(self, hit: Hit) -> None:
        match hit.place:
            case "outline":
                self.turn_to(OutlinesPage).show_outline(hit.key, hit.position)
            case "help":
                self.turn_to(HelpPage).show_answers([hit.key])
            case "index":
                self.turn_to(IndexPage).reveal(hit.key)
            case "book":
                self.turn_to(SettingsPage)

    def turn_to(self, kind: type[W]) -> W:
        self._switches.button(self._kinds.index(kind)).setChecked(True)
        return cast(W, cast(LazyPanel, self._stack.currentWidget()).content)

    def _add(
        self, title: str, kind: type[QWidget], build: Callable[[], QWidget], private: bool = False
    ) -> None:
        switch = named(QToolButton(), title)
        switch.setText(menu_text(title))
        # They share the row, so that large text still fits a narrow panel.
        switch.setStyleSheet("padding-left: 0; padding-right: 0")
        switch.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        switch.setCheckable(True)
        self._switches.addButton(switch, len(self._kinds))
        self._kinds.append(kind)
        self._row.addWidget(switch, len(title) + 2)
        self._stack.addWidget(LazyPanel(build, self._host.modes, private))

    def _switch(self, place: int, on: bool) -> None:
        if on:
            self._stack.setCurrentIndex(place)
            self.setFocusProxy(self._switches.button(place))
