"""Asks about a campaign's file: its title, its backups, and work that could not be saved."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QHeaderView, QMessageBox, QTreeWidget, QTreeWidgetItem, QWidget

from ...campaign.story import sessions
from ...rules import words
from ...rules.moves import bind
from ...storage.autosaver import Status
from ...storage.backups import Backup, Backups
from ...storage.errors import StorageError
from ...storage.folders import make_private_folder
from ..shell.dialog import SideDialog
from ..shell.host import Host
from ..widgets.basics import button, column, frame, label, named, row
from ..widgets.fields import LineEdit, without_mentions

_EFFECT = "The name heads the window and printed pages. To give the file a new name too, use Save As."


def open_backups_folder(host: Host) -> None:
    folder = Backups().folder
    try:
        make_private_folder(folder)
    except StorageError as error:
        host.banner.show_notice("folder", str(error), closable=True)
        return
    # The Microsoft Store's Python redirects the folder, and other programs see only where it really is.
    folder = folder.resolve()
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        host.banner.show_notice(
            "folder", f"No file manager opened. The backups are in {folder}", closable=True
        )


class RenameDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Rename the campaign")
        self.name = without_mentions(
            LineEdit("The campaign’s name", text=host.campaign.title, keeps_enter=False)
        )
        rename = button("Rename", lambda: self.attempt(self._rename), "primary")
        rename.setDefault(True)
        body = column(self.name, label(_EFFECT, "muted", wrap=True), None)
        self.arrange(body, (button("Cancel", self.close), rename), 480, 170)
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        self.host.live.table.apply(bind(sessions.rename, self.name.text()))
        self.finish()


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


def ask_about_unsaved(
    parent: QWidget, status: Status, drafts_problem: str
) -> Literal["save_as", "close", "cancel"]:
    box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(_explain(status, drafts_problem)))
    elsewhere = box.addButton("Save As…", QMessageBox.ButtonRole.AcceptRole)
    anyway = box.addButton("Close anyway", QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(elsewhere)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return "save_as" if clicked is elsewhere else "close" if clicked is anyway else "cancel"


def _explain(status: Status, drafts_problem: str) -> Iterator[str]:
    if status.state in ("failed", "changed_on_disk"):
        yield "The latest changes are not saved."
        yield status.message
        if status.rescued:
            yield "A backup holds them, and they will be offered when you next open this campaign."
        else:
            yield "No backup could be made either. If you close now, they are lost."
    if drafts_problem:
        yield f"What you were typing is not saved, and is lost if you close now. {drafts_problem}"
