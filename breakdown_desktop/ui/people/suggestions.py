"""The list of names that opens at the caret after an "@"."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from ...campaign.model.people import Person, PersonKind
from ...campaign.people import people_moves
from ...rules import words
from ...rules.moves import bind
from ...table import new_id
from ...views.people import Listing, listings, matching
from ...views.typed_names import finished_name, leading_name, meant_by
from ..shell.host import Host
from ..widgets.keys import key_name
from ..widgets.mentions import Expected, Mentions
from ..widgets.theme import px
from .rows import ROW_HEIGHT, Row, RowList

_MAX_SHOWN = 7
_MAX_WORDS = 6
_NEW = "new/"
_CLOSING = (QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.MouseButtonPress)


class Suggestions(QObject):
    """Watches one field at a time, which keeps the keyboard."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._field: QWidget | None = None
        self._mentions: Mentions | None = None
        self._list: RowList | None = None
        self._query = (0, "")
        self._marked = True
        self._matches: list[Listing] = []
        self._passing = False
        host.modes.hiding_changed.connect(self.close)
        host.modes.paused_changed.connect(self.close)
        host.live.closing.connect(self.close)

    def follow(self, field: QWidget, mentions: Mentions) -> None:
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
        self._matches = []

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
        if not self._list or not self._mentions:
            return False
        event.accept()
        if key in ("Up", "Down"):
            self._list.step(1 if key == "Down" else -1)
        elif key == "Enter" and self._list.chosen:
            # With nothing left to complete, Enter goes on to do what it usually does in the field.
            usual = event.key() != Qt.Key.Key_Tab and self._is_typed_in_full()
            self._pick()
            return not usual
        elif key == "Esc" and (self._marked or self._list.chosen):
            self.close()
        elif self._ends_a_name(event.text()):
            self._insert(self._matches[0].id, event.text())
        elif name := self._name_left_behind(event.text()):
            return self._link(name, event.text())
        else:
            if key == "Enter" and self._in_prose and (name := leading_name(self._query[1])):
                self._link(name, "")
            if key in ("Enter", "Esc"):
                self.close()
            return False
        return True

    def _is_typed_in_full(self) -> bool:
        """Say whether the first row is still the chosen one, and its whole name was typed in a sentence."""
        if not (self._in_prose and self._list and self._list.chosen == self._list.rows[0].id):
            return False
        if self._mentions and self._mentions.expects:
            return False
        if not self._matches:
            return True
        names = self._matches[0].name, self._host.campaign.all_names()[self._matches[0].id]
        return words.folded(self._query[1]).strip() in map(words.folded, names)

    def _ends_a_name(self, letter: str) -> bool:
        """Say whether `letter` follows a whole name that was typed after an "@", and starts no longer one."""
        if not (self._marked and self._matches and letter and letter.isprintable()) or letter.isalnum():
            return False
        typed = words.folded(self._query[1])
        shown = words.folded(self._host.campaign.all_names()[self._matches[0].id])
        names = [words.folded(match.name) for match in self._matches]
        rivals = names[1:] if typed == shown else names
        return typed in (shown, names[0]) and not any(name.startswith(typed + letter) for name in rivals)

    @property
    def _in_prose(self) -> bool:
        return bool(self._marked and self._mentions and self._mentions.expects in (None, "place"))

    def _name_left_behind(self, letter: str) -> str:
        """Return the name after the "@", if `letter` shows that the sentence has gone on past it."""
        if not (self._in_prose and letter and letter.isprintable()):
            return ""
        typed = self._query[1] + letter
        goes_on = any(words.folded(typed) in words.folded(match.name) for match in self._matches)
        return "" if goes_on else finished_name(typed)

    def _link(self, name: str, letter: str) -> bool:
        """Mention the name that starts the query, and keep what follows it. Return whether that worked."""
        rest = self._query[1][len(name) :] + letter
        kind = self._likely_kind(rest)
        who = meant_by(self._host.campaign, name, self._host.modes.hiding) or self._add(name, kind)
        if not (who and self._mentions):
            self.close()
            return False
        self._insert(who, rest)
        return True

    def _likely_kind(self, rest: str = "") -> PersonKind:
        """Take a new name in a Where for a place, except as in "with @Sam" or "@Sam's flat"."""
        if not self._mentions or self._mentions.expects != "place" or rest.startswith(("'", "’")):
            return "person"
        before = self._mentions.text.shown[: self._query[0]].lower().split()
        return "person" if before[-1:] in (["with"], ["and"]) else "place"

    def _add(self, name: str, kind: PersonKind) -> str:
        person = Person(id=new_id(), name=name, kind=kind)
        return person.id if self._host.live.play(bind(people_moves.add_person, person)) else ""

    def _update(self) -> None:
        field, mentions = self._field, self._mentions
        if not field or not mentions:
            return
        marked = mentions.text.query(mentions.caret)
        query = marked or (mentions.text.last_item(mentions.caret) if mentions.expects else None)
        self._marked = marked is not None
        self._query = query or self._query
        rows = self._rows(query[1], mentions.expects) if query else []
        if not query or not rows:
            self.close()
            return
        if not self._list:
            self._list = RowList("Suggested names")
            self._list.setProperty("role", "popup")
            self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._list.setParent(field.window())
            self._list.itemClicked.connect(self._pick)
        # Enter keeps its usual meaning after a lone "@", and after words that do not look like a name.
        like_a_name = not any(word[0].islower() or word[0].isdigit() for word in query[1].split())
        if self._in_prose and leading_name(query[1]) not in ("", query[1].strip()):
            like_a_name = False
        sure = (
            (self._matches or like_a_name) if self._marked else mentions.expects != "place" and self._matches
        )
        self._list.show_rows(rows, rows[0].id if query[1] and sure else "")
        self._place(self._list, field, mentions)

    def _rows(self, typed: str, expects: Expected) -> list[Row]:
        campaign, hiding = self._host.campaign, self._host.modes.hiding
        known = [
            listing
            for listing in listings(campaign)
            if (listing.met or not hiding) and (self._marked or expects in (listing.kind, "anybody"))
        ]
        self._matches = matching(known, typed)
        notes = {
            "character": campaign.game.terms.character,
            "person": "",
            "place": "place",
            "handout": "handout",
        }
        rows = [Row.of(match, notes[match.kind]) for match in self._matches[:_MAX_SHOWN]]
        name = typed.strip()
        taken = people_moves.named(campaign, name) or any(m.name == name for m in self._matches[:1])
        if self._marked and name and not taken and len(name.split()) <= _MAX_WORDS:
            kinds = ("place", "person") if self._likely_kind() == "place" else ("person", "place")
            rows += [Row(_NEW + kind, f"+ {name}", f"new {kind}") for kind in kinds]
        return rows

    def _place(self, names: RowList, field: QWidget, mentions: Mentions) -> None:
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
        who = self._list.chosen
        if who.startswith(_NEW):
            who = self._add(self._query[1], cast("PersonKind", who.removeprefix(_NEW)))
        if who and self._mentions:
            self._insert(who, ", " if self._mentions.expects == "person" else "")

    def _insert(self, who: str, after: str) -> None:
        mentions, start = self._mentions, self._query[0]
        assert mentions
        self.close()
        mentions.insert(start, mentions.caret, who, self._host.campaign.all_names()[who], after)
