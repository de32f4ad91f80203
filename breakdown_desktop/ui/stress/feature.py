"""Adds the stress story to the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ..app.campaign_view import Shell
from ..shell.commands import Command


def install(shell: Shell) -> None:
    shell.add_panel("stress", "Stress", partial(_build, shell, large=False))
    shell.add_page("stress", partial(_build, shell, large=True))
    shell.add_command(
        Command("stress_page", "Stress story, large", partial(shell.show_page, "stress"), "View")
    )


def _build(shell: Shell, large: bool) -> QWidget:
    from .panel import StressPanel

    return StressPanel(shell, large)
