"""Lets the facilitator choose a person, a place, a handout or the map to show the players."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from ...campaign.model.people import Person
from ...rules import words
from ...table import Update
from ...views.pieces import MAP
from ..shell.host import Host
from ..shell.showing import show_players
from ..widgets.basics import menu_text, popup_menu

_KINDS = {"person": "&People", "place": "P&laces", "handout": "&Handouts"}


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
