"""Keeps what has been typed and not yet stored, for every text field, until it is confirmed or erased.

A field's draft is filed under its name and the scopes of the widgets around it, in the nearest `DraftStore`.
Fields of one name that can show different things, such as those of two cards, need a scope each.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from ...storage.drafts import Drafts
from ...storage.errors import StorageError

_SCOPE = "draftScope"
_WRITE_MS, _RETRY_MS = 500, 3000
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class DraftStore(QObject):
    """Holds the drafts of the fields inside its parent, and writes them to disk soon after each change."""

    status_changed = Signal()
    typed = Signal()

    def __init__(self, parent: QWidget, drafts: Drafts) -> None:
        super().__init__(parent)
        self.drafts = drafts
        self.problem = ""
        """Why the drafts are not on disk, if the last write failed."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.flush)

    def set(self, key: str, text: str | None) -> None:
        if text is not None and text != self.drafts.get(key):
            self.typed.emit()
        self.drafts.discard(key) if text is None else self.drafts.set(key, text)
        if self.drafts.dirty and not self._timer.isActive():
            self._timer.start(_WRITE_MS)
            self.status_changed.emit()

    def take(self, prefix: str) -> list[str]:
        """Remove the drafts under a scope, and return them."""
        taken = self.drafts.under(prefix)
        for key in taken:
            self.set(key, None)
        return list(taken.values())

    def flush(self) -> bool:
        self._timer.stop()
        try:
            self.drafts.flush()
            self.problem = ""
        except StorageError as error:
            self.problem = str(error)
            self._timer.start(_RETRY_MS)
        self.status_changed.emit()
        return not self.problem


class Draft(QObject):
    """Tracks how one field's text differs from the text that is stored for it."""

    changed = Signal()

    def __init__(
        self,
        field: QWidget,
        name: str,
        read: Callable[[], str],
        show: Callable[[str], None],
        can_undo: Callable[[bool], bool],
    ) -> None:
        """`can_undo` says whether the field has an undo of its own or, given False, a redo."""
        super().__init__(field)
        self.field, self.text = field, read
        self._name, self._show, self._can_undo = name, show, can_undo
        self._store: DraftStore | None = None
        self.key = ""
        self._stored: str | None = None
        self._clean = ""
        self._showing = False

    @property
    def pending(self) -> bool:
        return self.text() != self._clean

    def attach(self) -> None:
        """Find the store as the field comes into view, and bring back any draft that it holds."""
        if self._store is None:
            self._store, scope = _locate(self.field)
            self.key = scope + self._name
            kept = self._store.drafts.get(self.key) if self._store else None
            self._replace(self.text() if kept is None else kept)

    def detach(self) -> None:
        """Empty the field and leave its draft in the store, so that it can show something else."""
        self._store, self._stored, self._clean = None, None, ""
        self._replace("")

    def receive(self, stored: str) -> None:
        """Show the stored text, unless a draft is in its place."""
        if stored != self._stored:
            keep = self.pending
            self._stored = self._clean = stored
            self._replace(self.text() if keep else stored)

    def accept(self, stored: str | None = None) -> None:
        """Note that the field's text has been stored, perhaps in the tidied form `stored`."""
        self._clean = self.text()
        self._stored = self._clean if stored is None else stored
        self.record()

    def send(self, write: Callable[[str], bool]) -> bool:
        """Store the text with `write`, which may refuse it, or may move the field on to something else."""
        store, key = self._store, self.key
        if not write(self.text()):
            return False
        if (self._store, self.key) == (store, key):
            self.accept()
        elif store:
            store.set(key, None)
        return True

    def discard(self) -> None:
        self._replace(self._clean)

    def record(self) -> None:
        if self._showing:
            return
        if self._store:
            self._store.set(self.key, self.text() if self.pending else None)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Leave Undo and Redo to the window when the field has none of its own."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        undo, redo = (
            event.matches(key) for key in (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        )
        return (undo or redo) and not self._can_undo(undo)

    def _replace(self, text: str) -> None:
        if text != self.text():
            self._showing = True
            self._show(text)
            self._showing = False
        self.record()


def set_scope(widget: QWidget, scope: str) -> None:
    """Name what the fields inside `widget` are about. A change of scope empties them."""
    old = widget.property(_SCOPE)
    widget.setProperty(_SCOPE, scope)
    for draft in drafts_in(widget) if old not in (None, scope) else ():
        draft.detach()
        if draft.field.isVisible():
            draft.attach()


def drafts_in(widget: QWidget) -> list[Draft]:
    return list(widget.findChildren(Draft))


def accept_drafts(form: QWidget) -> None:
    """Note that all of a form's text has been stored."""
    for draft in drafts_in(form):
        draft.accept()


def _locate(field: QWidget) -> tuple[DraftStore | None, str]:
    widget: QWidget | None = field
    path = ""
    while widget is not None:
        if scope := widget.property(_SCOPE):
            path = f"{scope}/{path}"
        if stores := list(widget.findChildren(DraftStore, options=_OWN_CHILDREN)):
            return stores[0], path
        widget = widget.parentWidget()
    return None, path
