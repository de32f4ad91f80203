"""How each game is played, and what its words mean. It needs no campaign."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from ...campaign.model.campaign import Game
from ...reference.glossary import glossary
from ...reference.texts import HelpEntry, lessons
from ..widgets.basics import button, column, container, fit, menu_text, named, row
from ..widgets.theme import px
from .readers import Reader, answer_html

_EVENING = (
    "One of you runs the game from this laptop, and each other player has one {terms.character}. Talk until "
    "something is worth playing out, and frame it as a {terms.scene}: where, who and why. When the outcome "
    "is in doubt, begin a {terms.conflict}, and the app asks for each thing in turn.",
    "Whatever you type unasked is a private note, and Undo takes back any slip. At the end, close the "
    "session, write it up, and send the players the recap.",
)


class _Rules(Reader):
    def __init__(self, game: Game) -> None:
        super().__init__("How to play")
        self._game = game

    def page(self) -> str:
        told = tuple(paragraph.format(terms=self._game.terms) for paragraph in _EVENING)
        evening = HelpEntry("evening", "How does an evening go?", told, (), (), ())
        # The last lesson is a table's own rules.
        return "".join(map(answer_html, (evening, *lessons(self._game)[:-1])))


class _Words(Reader):
    def __init__(self, kind: str) -> None:
        super().__init__("The game’s words")
        self._kind = kind

    def page(self) -> str:
        return "".join(
            f'<p style="margin: {px(14)}px 0 0"><b>{escape(term.title)}</b><br>{escape(term.meaning)}</p>'
            for term in sorted(glossary(self._kind), key=lambda term: term.title)
        )


class HowToPlay(QDialog):
    def __init__(
        self, parent: QWidget, games: Sequence[Game], practise: Callable[[str], None] | None
    ) -> None:
        super().__init__(parent)
        self._games, self._start = games, practise
        self.setWindowTitle("How to play")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tabs = named(QTabWidget(), "Game")
        for game in games:
            page = row(_Rules(game), _Words(game.kind), gap=16)
            page.setStretch(0, 3)
            page.setStretch(1, 2)
            self.tabs.addTab(container(page), menu_text(game.terms.game))
        self.practise = button("Practise it", self._practise, "primary")
        self.setLayout(column(self.tabs, row(None, button("Close", self.close), self.practise), margin=16))
        self.practise.setVisible(practise is not None)
        fit(self, px(1040), px(640))

    def _practise(self) -> None:
        if self._start:
            self._start(self._games[self.tabs.currentIndex()].kind)
        self.close()
