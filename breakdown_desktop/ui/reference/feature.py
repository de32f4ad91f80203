"""Plugs the reference, the wizard's help and the search box into the window."""

from functools import cache
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ...reference.help import help_for
from ..app.campaign_view import Shell
from ..prep.framing import FRAME, framings
from ..shell.commands import Command

if TYPE_CHECKING:
    from ..search.box import SearchBox
    from .panel import ReferencePanel


class _WizardHelp:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def covers(self, topic: str) -> bool:
        return bool(help_for(self._shell.campaign.game.kind, topic))

    def show_help(self, topic: str) -> None:
        """With no help for the topic, this lists every question."""
        from .readers import HelpPage

        answers = help_for(self._shell.campaign.game.kind, topic)
        show_reference(self._shell).turn_to(HelpPage).show_answers([one.id for one in answers])


def install(shell: Shell) -> None:
    def panel() -> QWidget:
        from .panel import ReferencePanel

        return ReferencePanel(shell)

    @cache
    def box() -> "SearchBox":
        from ..search.box import SearchBox

        return SearchBox(shell)

    def frame_prepared() -> None:
        box().open(FRAME)

    shell.add_panel("reference", "Reference", panel)
    shell.help = answers = _WizardHelp(shell)
    shell.add_command(
        Command("search", "Search…", lambda: box().open(), "Edit", "Ctrl+K", "Ctrl+F", group=90)
    )
    shell.add_command(
        Command("questions", "What to do when…", lambda: answers.show_help(""), "Help", group=10)
    )
    title = f"Frame a prepared {shell.campaign.game.terms.scene}…"
    shell.add_command(
        Command("prepared", title, frame_prepared, "Play", "G", group=20, enabled=lambda: framings(shell))
    )


def show_reference(shell: Shell) -> "ReferencePanel":
    """Beside the writing while Prep is in view, or else beside the table."""
    if not shell.at_table:
        from ..prep.prep_view import PrepView

        prep = shell.findChild(PrepView)
        if prep and prep.isVisible():
            return prep.show_reference()
    return cast("ReferencePanel", shell.show_panel("reference"))
