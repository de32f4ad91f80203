"""Adds people and places to the window: their page, a quick way to add one, and mentions in every field."""

from functools import cache, cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QApplication, QWidget

from ...table import Update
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

    _CampaignDirectory(host)
    host.add_page("people", page, private=True)
    host.add_command(Command("people", "People and places", show, "Prep", "Ctrl+Shift+P", group=10), "People")
    host.add_command(
        Command(
            "add_person", "Add a person or a place…", lambda: quick_add().open(), "Play", "I", "@", group=20
        )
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


class _CampaignDirectory(Directory):
    def __init__(self, host: PeopleHost) -> None:
        super().__init__(host.widget)
        self._host = host
        host.live.changed.connect(self._follow)

    def names(self) -> dict[str, str]:
        return self._host.campaign.all_names()

    def suggest(self, field: QWidget, mentions: Mentions) -> None:
        self._suggestions.follow(field, mentions)

    def open_card(self, who: str) -> None:
        show_card(self._host, who)

    @cached_property
    def _suggestions(self) -> "Suggestions":
        from .suggestions import Suggestions

        return Suggestions(self._host)

    def _follow(self, update: Update) -> None:
        if update.renamed:
            widget = self._host.widget
            for line in widget.findChildren(LineEdit):
                line.mentions.follow_names()
            for area in widget.findChildren(TextArea):
                area.mentions.follow_names()
