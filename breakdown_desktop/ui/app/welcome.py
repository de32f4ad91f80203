"""What the window shows when no campaign is open."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ... import APP_NAME
from ...rules import words
from ...storage.sample import sample_path
from ...views.pieces import Mark
from ...views.stage.prompt import ButtonSpec
from ..shell.commands import Commands
from ..widgets import paint
from ..widgets.basics import button, column, container, label, row, scrolling, tooltip
from ..widgets.buttons import Card
from ..widgets.theme import px
from .campaigns import Campaigns

_MAX_RECENT = 6
_WIDTH = 760


class _Dice(paint.Painted):
    def sizeHint(self) -> QSize:
        return QSize(px(220), px(52))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        for place, (face, hue) in enumerate(((1, "blue"), (2, "orange"), (3, "yellow"), (6, "violet"))):
            paint.draw_die(painter, QRectF(place * px(54), px(4), px(44), px(44)), face, Mark(0, hue))


def _card(spec: ButtonSpec, run: Callable[[], object], wide: bool = False) -> Card:
    card = Card(clicked=run)
    card.show_spec(spec)
    card.setFixedHeight(card.heightForWidth(px(_WIDTH if wide else _WIDTH // 2 - 8)))
    return card


class Welcome(QWidget):
    def __init__(self, commands: Commands, recent: Sequence[Path], campaigns: Campaigns) -> None:
        super().__init__()
        self.setObjectName("welcome")

        def starting(command_id: str, name: str, effect: str) -> Card:
            return _card(
                ButtonSpec(name, commands[command_id].keys, effect), partial(commands.run, command_id)
            )

        self.new = starting("new", "New campaign", "Set up the table in a few short steps.")
        self.open = starting("open", "Open a campaign", "Carry on from a file.")

        def sample(command_id: str, kind: str, name: str, about: str) -> Card:
            if os.path.lexists(sample_path(kind)):
                return starting(command_id, f"Carry on with {name}", "The sample, as you left it.")
            return starting(command_id, f"Try {name}", about)

        self.samples = [
            sample("sample", "breakdown", "the Breakdown sample", "County General, three game sessions in."),
            sample("sample_dryh", "dryh", "Don’t Rest Your Head", "A sample campaign, well under way."),
        ]
        self.recent = []
        for path in recent[:_MAX_RECENT]:
            spec = ButtonSpec(path.stem, effect=words.shortened(str(path.parent), 100))
            self.recent.append(_card(spec, partial(campaigns.open, path), wide=True))
            self.recent[-1].setToolTip(tooltip(str(path)))
        self.practices = [
            _card(ButtonSpec(name, effect=about), partial(campaigns.practise, kind))
            for kind, name, about in (
                ("breakdown", "Practise a Conflict", "Learn Breakdown by playing, in two minutes."),
                ("dryh", "Practise Don’t Rest Your Head", "The same, for Breakdown’s ancestor."),
            )
        ]
        own, learning = row(self.new, self.open), (row(*self.practices), row(*self.samples))
        for line in (own, *learning):
            line.setStretch(0, 1)
            line.setStretch(1, 1)
        how_to_play = button("Read how to play", partial(commands.run, "how_to_play"), "quiet")
        about = "It remembers the Pools, the tokens and the story, so that your eyes can stay on the table."
        page = container(
            column(
                _Dice(),
                label(APP_NAME, "title"),
                label(about, "muted", wrap=True),
                14,
                own,
                *((14, label("RECENT CAMPAIGNS", "caption")) if self.recent else ()),
                *self.recent,
                14,
                row(label("NEW TO THE GAME?", "caption"), None, how_to_play),
                *learning,
                14,
                label("An unofficial companion. You need the game’s book to play.", "small", wrap=True),
            )
        )
        page.setMaximumWidth(px(_WIDTH))
        middle = row(None, page, None)
        middle.setStretch(1, 100)
        self.setLayout(column(scrolling(container(column(None, middle, None, margin=16)))))
        self.setFocusProxy(self.recent[0] if self.recent else self.new)
