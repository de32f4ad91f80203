"""Adds people and places to the window: their page, a quick way to add one, and mentions in every field."""

from functools import cache, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QApplication, QWidget

from ...campaign.model.people import Person
from ...campaign.people import people_moves
from ...rules.moves import bind
from ..shell.commands import Command
from ..shell.host import Host
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea
from .suggestions import Suggestions

if TYPE_CHECKING:
    from .page import PeoplePage
    from .quick_add import QuickAdd


def install(host: Host) -> None:
    def page() -> QWidget:
        from .page import PeoplePage

        return PeoplePage(host)

    @cache
    def quick_add() -> "QuickAdd":
        from .quick_add import QuickAdd

        return QuickAdd(host)

    def show() -> None:
        field = QApplication.focusWidget()
        show_card(host, field.mentions.at_caret if isinstance(field, LineEdit | TextArea) else "")

    def add(person: Person) -> bool:
        return host.live.play(bind(people_moves.add_person, person))

    suggestions = Suggestions(
        host.widget, lambda: host.campaign, add, lambda: host.modes.hiding, partial(show_card, host)
    )
    for interrupted in (host.modes.hiding_changed, host.modes.paused_changed, host.live.closing):
        interrupted.connect(suggestions.close)
    host.add_page("people", page, private=True)
    host.add_command(Command("people", "People and places", show, "Pages", "Ctrl+Shift+P"))
    host.add_command(
        Command("add_person", "Add a person or a place…", lambda: quick_add().open(), "Play", group=20)
    )


def build_panel(host: Host) -> QWidget:
    from .beside import PeopleColumn

    return PeopleColumn(host, lambda who: show_card(host, who))


def show_card(host: Host, who: str) -> None:
    """Show the People page, at this card if `who` is given."""
    if who and who not in host.campaign.names() and not host.campaign.person(who):
        host.say("That card has been removed.")
        return
    page = cast("PeoplePage", host.show_page("people"))
    host.widget.activateWindow()
    if who:
        page.choose(who)
