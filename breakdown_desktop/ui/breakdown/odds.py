"""Adds the odds to the wizard, and the chart of Darkness's dice to the wizard and to Prep."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ...rules.moves import Decision
from ..app.campaign_view import Aside, Shell
from ..shell.odds_switch import install_switch


def install(shell: Shell) -> None:
    shown = install_switch(shell, "while Approaches are chosen")

    def emotions() -> QWidget:
        from .odds_emotions import EmotionOdds

        return EmotionOdds(shell)

    def darkness() -> QWidget:
        from .odds_darkness import ConflictChart

        return ConflictChart(shell, shown)

    shell.asides.append(Aside(lambda asked: asked.topic in ("approach", "help") and shown(), emotions, _show))
    shell.asides.append(Aside(lambda asked: asked.topic == "darkness", darkness, _show))
    shell.dice_chart = partial(_prep_chart, shell)


def _show(aside: Any, decision: Decision[Any]) -> None:
    aside.show_decision(decision)


def _prep_chart(shell: Shell) -> QWidget:
    from .odds_darkness import PrepChart

    return PrepChart(shell)
