"""Adds people and places to the window: their page, a quick way to add one, and mentions in every field."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QApplication, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person
from ...campaign.people import people_moves
from ...campaign.people.linking import Names, known_names
from ...rules.moves import bind
from ..shell.commands import Command
from ..shell.host import PageHost
from ..widgets.fields import LineEdit
from ..widgets.mentions import Directory, Mentions
from ..widgets.text_area import TextArea
from .host import PeopleHost

if TYPE_CHECKING:
    from .page import PeoplePage
    from .quick_add import QuickAdd
    from .suggestions import Suggestions


def install(host: PeopleHost) -> None:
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

    directory = _Directory(
        host.widget, lambda: host.campaign, lambda: host.modes.hiding, add, partial(show_card, host)
    )
    for interrupted in (host.modes.hiding_changed, host.modes.paused_changed, host.live.closing):
        interrupted.connect(directory.stop_suggesting)
    host.add_page("people", page, private=True)
    host.add_command(Command("people", "People and places", show, "Pages", "Ctrl+Shift+P"))
    host.add_command(
        Command("add_person", "Add a person or a place…", lambda: quick_add().open(), "Play", group=20)
    )


def build_panel(host: PageHost) -> QWidget:
    from .beside import PeopleColumn

    return PeopleColumn(host, lambda who: show_card(host, who))


def show_card(host: PageHost, who: str) -> None:
    """Show the People page, at this card if `who` is given."""
    if who and who not in host.campaign.names() and not host.campaign.person(who):
        host.say("That card has been removed.")
        return
    page = cast("PeoplePage", host.show_page("people"))
    host.widget.activateWindow()
    if who:
        page.choose(who)


def install_in_setup(page: QWidget, campaign: Callable[[], Campaign], add: Callable[[Person], bool]) -> None:
    _Directory(page, campaign, lambda: False, add, lambda _: None)


class _Directory(Directory):
    def __init__(
        self,
        parent: QWidget,
        campaign: Callable[[], Campaign],
        hiding: Callable[[], bool],
        add: Callable[[Person], bool],
        open_card: Callable[[str], None],
    ) -> None:
        super().__init__(parent)
        self._campaign, self._hiding, self._add, self._open_card = campaign, hiding, add, open_card
        self._suggestions: Suggestions | None = None

    def names(self) -> Names:
        return known_names(self._campaign(), met_only=self._hiding())

    def suggest(self, field: QWidget, mentions: Mentions) -> None:
        from .suggestions import Suggestions

        self._suggestions = self._suggestions or Suggestions(self, self._campaign, self._hiding, self._add)
        self._suggestions.follow(field, mentions)

    def stop_suggesting(self) -> None:
        if self._suggestions:
            self._suggestions.close()

    def open_card(self, who: str) -> None:
        self._open_card(who)
