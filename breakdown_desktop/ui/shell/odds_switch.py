"""The odds show only for those who ask, in either game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from .commands import Command

if TYPE_CHECKING:
    from ..app.campaign_view import Shell

_SHOWN = "odds"


def install_switch(shell: "Shell", when: str) -> Callable[[], bool]:
    """`when` completes "The odds show …". Returns whether they are on."""

    def shown() -> bool:
        return shell.preferences.get(_SHOWN, bool, False)

    def toggle() -> None:
        shell.preferences.set(_SHOWN, not shown())
        shell.say(f"The odds show {when}." if shown() else "The odds are hidden.")
        shell.table_view.stage.refresh()

    shell.add_command(
        Command("odds", "Odds before a roll", toggle, "View", "Ctrl+D", group=30, checked=shown)
    )
    return shown
