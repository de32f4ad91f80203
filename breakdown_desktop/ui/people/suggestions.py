"""The list of names that opens at the caret after an "@"."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person, PersonKind
from ...campaign.people import people_moves
from ...campaign.people.linking import Names, known_names
from ...rules import words
from ...table import new_id
from ...views.people import listings, matching
from ..widgets.keys import key_name
from ..widgets.mentions import Directory, Mentions
from ..widgets.theme import px

if TYPE_CHECKING:
    from .rows import Row, RowList

_MAX_SHOWN = 7
_MAX_WORDS = 6
_NEW = "new/"
_CLOSING = (QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.MouseButtonPress)


class Suggestions(Directory):
    """Watches one field at a time, which keeps the keyboard. Only a choice changes the field's words."""

    def __init__(
        self,
        parent: QObject,
        campaign: Callable[[], Campaign],
        add: Callable[[Person], bool],
        hiding: Callable[[], bool] = lambda: False,
        open_card: Callable[[str], None] = lambda _: None,
    ) -> None:
        super().__init__(parent)
        self._campaign, self._hiding, self._add, self._open_card = campaign, hiding, add, open_card
        self._field: QWidget | None = None
        self._mentions: Mentions | None = None
        self._list: RowList | None = None
        self._query = (0, "")
        self._marked = True
        self._passing = False

    def names(self) -> Names:
        return known_names(self._campaign(), met_only=self._hiding())

    def open_card(self, who: str) -> None:
        self._open_card(who)

    def suggest(self, field: QWidget, mentions: Mentions) -> None:
        if self._passing or (isinstance(field, QLineEdit) and field.echoMode() != field.EchoMode.Normal):
            return
        if field is not self._field:
            self.close()
            self._field, self._mentions = field, mentions
            field.installEventFilter(self)
        self._update()

    def close(self) -> None:
        if self._field and isValid(self._field):
            self._field.removeEventFilter(self)
        if self._list and isValid(self._list):
            self._list.hide()
            self._list.deleteLater()
        self._field = self._mentions = self._list = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CLOSING:
            self.close()
        elif event.type() == QEvent.Type.InputMethod:
            QTimer.singleShot(0, self, self._update)
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and not self._passing:
            if not self._take(event):
                self._passing = True
                try:
                    watched.event(event)
                finally:
                    self._passing = False
                self._update()
            # A key that the field ignored travels on to its form.
            return True
        return False

    def _take(self, event: QKeyEvent) -> bool:
        key = "Enter" if event.key() == Qt.Key.Key_Tab else key_name(event)
        if not self._list:
            return False
        event.accept()
        if key in ("Up", "Down"):
            self._list.step(1 if key == "Down" else -1)
        elif key == "Enter" and self._list.chosen:
            self._pick()
        elif key == "Esc" and (self._marked or self._list.chosen):
            self.close()
        else:
            if key in ("Enter", "Esc"):
                self.close()
            return False
        return True

    def _update(self) -> None:
        field, mentions = self._field, self._mentions
        if not field or not mentions:
            return
        marked = mentions.text.query(mentions.caret)
        query = marked or (mentions.text.last_item(mentions.caret) if mentions.expects else None)
        self._marked = marked is not None
        self._query = query or self._query
        rows = self._rows(query[1], mentions) if query else []
        if not rows:
            # A lone "@" offers nothing while there is nobody, but a new name may follow it.
            if self._list or not marked or marked[1]:
                self.close()
            return
        if not self._list:
            from .rows import RowList

            self._list = RowList("Suggested names")
            self._list.setProperty("role", "popup")
            self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._list.setParent(field.window())
            self._list.itemClicked.connect(self._pick)
        self._list.show_rows(rows, rows[0].id if self._is_unfinished(rows[0], mentions) else "")
        self._place(self._list, field, mentions)

    def _is_unfinished(self, first: "Row", mentions: Mentions) -> bool:
        """Say whether the query only begins this row's name. If not, Enter and Tab do as usual."""
        start, typed = self._query
        if not typed or first.id.startswith(_NEW) or (mentions.expects == "place" and not self._marked):
            return False
        if mentions.expects in ("person", "anybody"):
            return True
        linked = any(link.start == start for link in mentions.text.links)
        return not linked and f" {words.folded(typed)}" in f" {words.folded(first.text)}"

    def _rows(self, typed: str, mentions: Mentions) -> "list[Row]":
        from .rows import Row

        campaign, hiding, expects = self._campaign(), self._hiding(), mentions.expects
        known = [
            listing
            for listing in listings(campaign)
            if (listing.met or not hiding) and (self._marked or expects in (listing.kind, "anybody"))
        ]
        matches = matching(known, typed)[:_MAX_SHOWN]
        notes = {"character": campaign.game.terms.character, "person": ""}
        rows = [Row.of(match, notes.get(match.kind, match.kind)) for match in matches]
        name = typed.strip()
        taken = people_moves.named(campaign, name) or any(match.name == name for match in matches)
        # Once a sentence has gone on past a known name, the rest is no new one.
        passed = not matches and any(link.start == self._query[0] for link in mentions.text.links)
        passed = passed and any(not word[0].isupper() for word in name.split()[1:])
        if self._marked and name and not (taken or passed) and len(name.split()) <= _MAX_WORDS:
            kinds = ("place", "person") if expects == "place" else ("person", "place")
            rows += [Row(_NEW + kind, f"+ {name}", f"new {kind}") for kind in kinds]
        return rows

    def _place(self, names: "RowList", field: QWidget, mentions: Mentions) -> None:
        from .rows import ROW_HEIGHT

        window, caret = field.window(), mentions.editor.caret_box()
        top, bottom = (field.mapTo(window, point) for point in (caret.topLeft(), caret.bottomLeft()))
        below, above = window.height() - bottom.y() - px(10), top.y() - px(10)
        width = min(px(280), window.width())
        height = min(px(ROW_HEIGHT) * len(names.rows) + 2, max(below, above))
        left = max(0, min(top.x() - px(24), window.width() - width))
        names.setGeometry(
            left, bottom.y() + px(8) if height <= below else above + px(2) - height, width, height
        )
        names.show()
        names.raise_()

    def _pick(self) -> None:
        assert self._list and self._mentions
        mentions, who, (start, typed) = self._mentions, self._list.chosen, self._query
        self.close()
        if who.startswith(_NEW):
            kind = cast("PersonKind", who.removeprefix(_NEW))
            who = new_id()
            if not self._add(Person(id=who, name=typed, kind=kind, met=mentions.in_profile)):
                return
        after = ", " if mentions.expects == "person" else typed[len(typed.rstrip()) :]
        mentions.insert(start, mentions.caret, who, self._campaign().all_names()[who], after)
