"""Adds the players' screen to the window, and keeps it on a display that exists."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu

from ...campaign.model.people import Person
from ...rules import words
from ...table import Update
from ...views.pieces import MAP
from ..shell.commands import Command
from ..shell.host import Host, show_players
from ..widgets.basics import menu_text, popup_menu

_KINDS = {"person": "&People", "place": "P&laces", "handout": "&Handouts"}
if TYPE_CHECKING:
    from .window import PlayersWindow
_DISPLAY = "players_display"
_WINDOWED = ""


class Showing(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        host.modes.shown_changed.connect(self._tell)
        host.live.changed.connect(self._follow)

    def ask(self) -> None:
        host, campaign = self._host, self._host.campaign
        menu = popup_menu(host.widget, "What to show the players")
        if host.modes.shown:
            menu.addAction("&Stop showing", partial(host.modes.set_shown, ""))
        menu.addAction("The &map", partial(show_players, host, MAP))
        cards = [card for card in campaign.people if card.met or not host.modes.hiding]
        cards.sort(key=lambda card: words.folded(card.name))
        scene = campaign.session.scene
        self._offer(menu, [card for card in cards if scene and card.id in (scene.place, *scene.people)])
        menu.addSeparator()
        for kind, title in _KINDS.items():
            if of_kind := [card for card in cards if card.kind == kind]:
                self._offer(menu.addMenu(title), of_kind)
        menu.popup(host.widget.mapToGlobal(host.widget.rect().center() - menu.rect().center()))
        menu.setActiveAction(menu.actions()[0])

    def _offer(self, menu: QMenu, cards: list[Person]) -> None:
        for card in cards:
            text = f"{menu_text(words.shortened(card.name, 60))}{'' if card.met else ' (unmet)'}"
            menu.addAction(text, partial(show_players, self._host, card.id))

    def _follow(self, update: Update) -> None:
        """Stop showing when a conflict begins or a session closes. Never keep a hidden card."""
        if shown := self._host.modes.shown:
            card = update.new.person(shown)
            begun = update.new.game.conflict and not update.old.game.conflict
            closed = update.old.playing and not update.new.playing
            if begun or closed or not (shown == MAP or (card and card.met)):
                self._host.modes.set_shown("")

    def _tell(self, shown: str) -> None:
        host = self._host
        if not shown:
            host.banner.drop("showing")
            return
        card = host.campaign.person(shown)
        name = words.isolated(words.shortened(card.name, 60)) if card else "the map"
        stop = ("Stop showing", partial(host.modes.set_shown, ""))
        host.banner.show_notice("showing", f"You are showing the players {name}.", [stop])


def install(host: Host) -> None:
    placer = PlayersScreen(host)
    host.add_command(
        Command(
            "players",
            "Players’ screen",
            placer.toggle,
            "Players",
            "F9",
            group=30,
            checked=placer.is_open,
            while_paused=True,
        )
    )
    host.add_command(
        Command(
            "players_display",
            "Put the players’ screen on…",
            placer.ask,
            "Players",
            "Shift+F9",
            group=30,
            while_paused=True,
        )
    )
    host.add_command(
        Command("show", "Show the players…", Showing(host).ask, "Players", "Ctrl+Shift+D", group=30)
    )


class PlayersScreen(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self.window: PlayersWindow | None = None
        self._host = host
        self._filled: QScreen | None = None
        self._awaited: str | None = None
        """The name of the display that was unplugged from under it."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._unplugged)
        app.screenAdded.connect(self._plugged_in)
        host.live.closing.connect(self._discard)

    def is_open(self) -> bool:
        return self.window is not None and self.window.isVisible()

    def toggle(self) -> None:
        """Open where it was last put, else on a second display, and never over the laptop's own unasked."""
        if self.window and self.is_open():
            self.window.close()
            return
        wanted = self._host.preferences.get(_DISPLAY, str, None)
        others = [screen for screen in QGuiApplication.screens() if screen is not self._host.widget.screen()]
        others.sort(key=lambda screen: screen.name() != wanted)
        self._place(others[0] if others and wanted != _WINDOWED else None)

    def ask(self) -> None:
        """Offer each display by name."""
        over = self.window if self.window and self.window.isActiveWindow() else self._host.widget
        menu = popup_menu(over, "Where the players’ screen goes")
        for number, screen in enumerate(QGuiApplication.screens(), start=1):
            size = screen.size() * screen.devicePixelRatio()
            here = ", with the table" if screen is self._host.widget.screen() else ""
            name = menu_text(screen.model() or screen.name())
            text = f"Display &{number}: {name} ({size.width()} × {size.height()}{here})"
            menu.addAction(text, partial(self._choose, number - 1))
        menu.addAction("In a &window", partial(self._choose, None))
        menu.popup(over.mapToGlobal(over.rect().center() - menu.rect().center()))
        menu.setActiveAction(menu.actions()[0])

    def _choose(self, place: int | None) -> None:
        """Choose a display by its place, as it may be unplugged while the menu is open."""
        screens = QGuiApplication.screens()
        screen = screens[place] if place is not None and place < len(screens) else None
        self._host.preferences.set(_DISPLAY, (screen.name() or "unnamed") if screen else _WINDOWED)
        self._place(screen)

    def _place(self, screen: QScreen | None) -> None:
        if self.window is None:
            from .window import PlayersWindow

            self.window = PlayersWindow(self._host)
            self.window.fill_wanted.connect(self._fill)
        self._filled, self._awaited = screen, None
        if screen:
            self.window.fill(screen)
        else:
            self.window.float_on(self._host.widget.screen())
        if screen is self._host.widget.screen():
            # It covers the table, so it needs the keyboard for Esc.
            self.window.activateWindow()

    def _fill(self, full: bool) -> None:
        assert self.window
        if full:
            self._place(self.window.screen())
        else:
            self._filled = None
            self.window.float_on(self.window.screen())

    def _unplugged(self, screen: QScreen) -> None:
        """Hide the window when its display goes, or Qt would move it over the table."""
        if self.window and self.is_open() and screen is self._filled:
            self._filled, self._awaited = None, screen.name()
            self.window.hide()
            self._host.say("The players’ display is gone. Their screen returns when it is plugged in again.")

    def _plugged_in(self, screen: QScreen) -> None:
        if screen.name() == self._awaited:
            self._place(screen)

    def _discard(self) -> None:
        self._awaited = None
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None
