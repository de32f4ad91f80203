"""Menu items that open the cards of those whom a text mentions."""

from collections.abc import Collection

from PySide6.QtWidgets import QMenu

from ...rules import words
from ...views.people import listings
from ..widgets.basics import menu_text
from ..widgets.mentions import Directory
from .host import Host


def offer_cards(menu: QMenu, host: Host, mentioned: Collection[str]) -> None:
    cards = [card for card in listings(host.campaign) if card.id in mentioned]
    if cards and (directory := host.widget.findChild(Directory)):
        menu.addSeparator()
        for card in cards:
            action = menu.addAction(menu_text(f"Open the card of {words.shortened(card.name, 40)}"))
            action.triggered.connect(lambda _=False, who=card.id: directory.open_card(who))
