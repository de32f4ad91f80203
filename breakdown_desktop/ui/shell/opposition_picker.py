"""Type-ahead over prepared opposition, for the field where the facilitator's dice are named."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QModelIndex, QObject, QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QStyledItemDelegate

from ...campaign.model.prep import Opposition
from ...reference.library import Library, suggestions
from ...rules import words
from ...rules.mentions import plain
from .host import Host

_MAX_SHOWN = 8


def prepared_opposition(host: Host) -> tuple[Opposition, ...]:
    """Return what the type-ahead offers, best first. It is private, so there is none while hiding."""
    library = Library(host.preferences, host.campaign.game.kind)
    return () if host.modes.hiding else suggestions(host.campaign, library)


class OppositionPicker(QObject):
    def __init__(self, line: QLineEdit, picked: Callable[[Opposition], object]) -> None:
        super().__init__(line)
        self._picked = picked
        self._matches: list[Opposition] = []
        self._names = QStringListModel(self)
        self.completer = QCompleter(self._names, self)
        self.completer.setWidget(line)
        popup = self.completer.popup()
        assert popup
        self._popup = popup
        popup.setAccessibleName("Prepared opposition")
        popup.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        # The completer's own delegate ignores the style sheet's padding when it measures rows.
        popup.setItemDelegate(QStyledItemDelegate(popup))
        popup.setProperty("role", "popup")
        # Styled now, or its rows are laid out before they have their padding.
        popup.ensurePolished()
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated[QModelIndex].connect(self._pick)  # type: ignore[index]  # An overloaded signal.

    def suggest(self, text: str, known: Sequence[Opposition], names: Mapping[str, str]) -> None:
        typed = words.folded(plain(text)).split()
        matches = (
            opposition
            for opposition in known
            if opposition.name and all(word in words.folded(plain(opposition.name)) for word in typed)
        )
        self._matches = list(matches)[:_MAX_SHOWN]
        self._names.setStringList(
            [
                words.isolated(plain(opposition.name))
                + (f" ({words.dice(opposition.dice)})" if opposition.dice else "")
                for opposition in self._matches
            ]
        )
        if self._matches:
            self.completer.complete()
            # Enter takes what was typed, until a suggestion has been chosen.
            self._popup.selectionModel().clear()
        else:
            self._popup.hide()

    def dismiss(self) -> None:
        self._popup.hide()

    def _pick(self, index: QModelIndex) -> None:
        self._picked(self._matches[index.row()])
