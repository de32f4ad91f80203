"""The campaign's backups, any of which can be opened as a copy."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...rules import words
from ...storage.backups import Backup
from ..widgets.basics import button, column, frame, label, named, row


class RestorePage(QWidget):
    def __init__(
        self, characters: str, backups: Callable[[], Sequence[Backup]], restore: Callable[[Backup], object]
    ) -> None:
        super().__init__()
        self._list_backups, self._restore = backups, restore
        self._backups: Sequence[Backup] = ()
        self.table = named(QTreeWidget(), "Backups")
        self.table.setHeaderLabels(["Date", "Game session", "Made", characters])
        self.table.setRootIsDecorated(False)
        self.table.setAllColumnsShowFocus(True)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.itemActivated.connect(self._restore_chosen)
        self.restore = button("Restore as a copy", self._restore_chosen, "primary")
        self._count = label(role="muted", wrap=True)
        about = "A backup opens as a new file beside this one. The campaign as it is now stays untouched."
        foot = row(self._count, self.restore)
        foot.setStretch(0, 1)
        heading = (label("Restore from a backup", "title"), label(about, "muted", wrap=True))
        self.setLayout(column(frame("panel", column(*heading, 6, self.table, foot, margin=20))))
        self.setFocusProxy(self.table)

    def showEvent(self, event: QShowEvent) -> None:
        self._backups = self._list_backups()
        self.table.clear()
        for backup in self._backups:
            session = f"Session {backup.session}" if backup.session else "Before play"
            names = words.shortened(", ".join(backup.characters), 300)
            self.table.addTopLevelItem(QTreeWidgetItem([backup.when, session, backup.occasion, names]))
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)
        self.restore.setEnabled(bool(self._backups))
        self._count.setText(words.count(len(self._backups), "backup") if self._backups else "No backups yet.")

    def _restore_chosen(self) -> None:
        if self._backups:
            self._restore(self._backups[self.table.currentIndex().row()])
