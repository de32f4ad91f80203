"""Type-ahead over prepared opposition, for the field where the facilitator's dice are named."""

from PySide6.QtCore import QModelIndex, QObject, QStringListModel
from PySide6.QtWidgets import QCompleter, QStyledItemDelegate

from ...campaign.model.prep import Opposition
from ...reference.library import Library, suggestions
from ...rules import words
from ...rules.mentions import plain
from ..shell.host import Host
from .writing import PublicField

_MAX_SHOWN = 8


class OppositionPicker(QObject):
    """What it offers is private, so it offers nothing while private things are hidden."""

    def __init__(self, host: Host, field: PublicField) -> None:
        super().__init__(field)
        self._host, self._field = host, field
        self._matches: list[Opposition] = []
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setWidget(field.edit)
        popup = self._completer.popup()
        assert popup
        self._popup = popup
        popup.setAccessibleName("Prepared opposition")
        # The completer's own delegate ignores the style sheet's padding when it measures rows.
        popup.setItemDelegate(QStyledItemDelegate(popup))
        popup.setProperty("role", "popup")
        # Styled now, or its rows are laid out before they have their padding.
        popup.ensurePolished()
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.activated[QModelIndex].connect(self._pick)  # type: ignore[index]  # An overloaded signal.
        field.edit.edited.connect(self._suggest)
        for covering in (host.modes.hiding_changed, host.modes.paused_changed):
            covering.connect(popup.hide)

    def _suggest(self) -> None:
        host, typed = self._host, words.folded(self._field.edit.shown()).split()
        wanted = typed and self._field.edit.hasFocus() and not host.modes.hiding
        known = (
            suggestions(host.campaign, Library(host.preferences, host.campaign.game.kind)) if wanted else ()
        )
        matches = (one for one in known if all(word in words.folded(plain(one.name)) for word in typed))
        self._matches = list(matches)[:_MAX_SHOWN]
        self._names.setStringList(
            [
                words.isolated(plain(one.name)) + (f" ({words.dice(one.dice)})" if one.dice else "")
                for one in self._matches
            ]
        )
        if self._matches:
            self._completer.complete()
            # Enter takes what was typed, until a suggestion has been chosen.
            self._popup.selectionModel().clear()
        else:
            self._popup.hide()

    def _pick(self, index: QModelIndex) -> None:
        self._field.edit.mentions.show(self._matches[index.row()].name)
        self._field.edit.entered.emit()
