"""Adds the stress story to the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ..shell.commands import Command
from ..shell.host import Host


def install(host: Host) -> None:
    host.add_panel("stress", "Stress", partial(_build, host, large=False))
    host.add_page("stress", partial(_build, host, large=True))
    host.add_command(Command("stress_page", "Stress story, large", partial(host.show_page, "stress")))


def _build(host: Host, large: bool) -> QWidget:
    from .panel import StressPanel

    return StressPanel(host, large)
