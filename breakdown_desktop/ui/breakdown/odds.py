"""Adds the odds to the wizard, and the chart of Darkness's dice to the wizard and to Prep."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ...rules.moves import Decision
from ..commands import Command
from ..shell import Aside, Shell

_SHOWN = "odds"


def install(shell: Shell) -> None:
    def shown() -> bool:
        return shell.preferences.get(_SHOWN, bool, False)

    def toggle() -> None:
        shell.preferences.set(_SHOWN, not shown())
        shell.say("The odds show while Approaches are chosen." if shown() else "The odds are hidden.")
        shell.table_view.stage.refresh()

    def emotions() -> QWidget:
        from .odds_emotions import EmotionOdds

        return EmotionOdds(shell)

    def darkness() -> QWidget:
        from .odds_darkness import ConflictChart

        return ConflictChart(shell, shown)

    shell.add_command(
        Command("odds", "Odds in the wizard", toggle, "View", "Ctrl+D", group=30, checked=shown)
    )
    shell.asides.append(Aside(lambda asked: asked.topic in ("approach", "help") and shown(), emotions, _show))
    shell.asides.append(Aside(lambda asked: asked.topic == "darkness", darkness, _show))
    shell.dice_chart = partial(_prep_chart, shell)


def _show(aside: Any, decision: Decision[Any]) -> None:
    aside.show_decision(decision)


def _prep_chart(shell: Shell) -> QWidget:
    from .odds_darkness import PrepChart

    return PrepChart(shell)
