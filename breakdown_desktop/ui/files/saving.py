"""Ties an open campaign to its file, and shows how the saving is going."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QLabel

from ...storage.autosaver import Autosaver
from ...storage.campaign_file import SUFFIX
from ...storage.errors import StorageError, named
from ...storage.sample import is_sample
from ...table import Update
from ..shell.file_dialogs import ask_where_to_save, documents_folder, file_name, unused
from ..shell.host import Host
from ..widgets.banner import NoticeAction
from ..widgets.basics import set_role, tooltip

_STATES = {
    "saved": ("✓ Saved", "small"),
    "saving": ("Saving…", "small"),
    "failed": ("▲ Not saved", "error"),
    "changed_on_disk": ("▲ Not saved", "error"),
    "read_only": ("Read-only", "warning"),
}


class SaveController(QObject):
    moved = Signal()
    """The campaign now lives in another file."""
    _status_changed = Signal()

    def __init__(self, host: Host, autosaver: Autosaver, indicator: QLabel) -> None:
        super().__init__(host.widget)
        self.autosaver = autosaver
        self._host, self._indicator = host, indicator
        self._reloading = False
        self._rewrites = 0
        self._status_changed.connect(self._show_status, Qt.ConnectionType.QueuedConnection)
        autosaver.on_status = lambda _: self._status_changed.emit()
        host.drafts.status_changed.connect(self._show_status)
        # First among the listeners, so that a fault in drawing a move cannot keep it from the disk.
        host.live.table.listeners.insert(0, self._save)
        self._show_status()

    @property
    def in_sample(self) -> bool:
        return is_sample(self.autosaver.path)

    def save_as(self) -> bool:
        here = self.autosaver.path
        folder = here.parent if here.parent.is_dir() and not self.in_sample else documents_folder()
        path = ask_where_to_save(
            self._host.widget, unused(folder / file_name(self._host.campaign.title, SUFFIX))
        )
        return path is not None and self._move_to(path)

    def may_close(self) -> bool:
        """Save, or else ask whether to lose the changes. This is the app's one blocking question."""
        drafts = self._host.drafts
        while not all((self.autosaver.flush(), drafts.flush())):
            from .dialogs import ask_about_unsaved

            answer = ask_about_unsaved(self._host.widget, self.autosaver.status, drafts.problem)
            if answer != "save_as":
                return answer == "close"
            self.save_as()
        return True

    def _save(self, update: Update) -> None:
        if not self._reloading:
            self.autosaver.submit(update.new, update.typing)

    def _move_to(self, path: Path | None) -> bool:
        sample = self.autosaver.path if path and self.in_sample and not self.autosaver.read_only else None
        try:
            self.autosaver.save_as(path) if path else self.autosaver.keep_both()
        except StorageError as error:
            self._host.banner.show_notice("remedy", str(error), closable=True)
            return False
        if sample and not self.in_sample:
            with suppress(OSError):
                sample.unlink()
        self._host.banner.drop("remedy")
        self._host.say(f"Play goes on in {self.autosaver.path.name}.")
        self.moved.emit()
        self._show_status()
        return True

    def _reload(self) -> None:
        self._reloading = True
        try:
            had_own = not self.autosaver.read_only
            campaign = self.autosaver.reload()
            if campaign.game.kind == self._host.campaign.game.kind:
                self._host.live.table.load(campaign)
                self._host.show_table()
                self._host.say("Reloaded." + " This window’s version is among the backups." * had_own)
            else:
                self.moved.emit()
        except StorageError as error:
            self._host.banner.show_notice("remedy", str(error), closable=True)
        finally:
            self._reloading = False
        self._show_status()

    def _show_status(self) -> None:
        host, status = self._host, self.autosaver.status
        host.live.table.locked = self.autosaver.read_only
        state = status.state
        if state == "saved" and host.drafts.drafts.dirty:
            state = "failed" if host.drafts.problem else "saving"
        text, role = _STATES[state]
        saved = self._indicator
        saved.setText(text)
        saved.setToolTip(tooltip(str(self.autosaver.path)))
        set_role(saved, role)
        save_as: NoticeAction = ("Save As…", self.save_as)
        if status.state == "failed":
            going_on = f"Not saved. {status.message} Play goes on, and the app keeps trying."
            host.banner.show_notice("saving", going_on, (("Retry now", self.autosaver.flush), save_as))
        elif status.state == "changed_on_disk":
            actions = (("Reload the file", self._reload), ("Keep both", lambda: self._move_to(None)))
            host.banner.show_notice("saving", f"Not saved. {status.message}", actions)
        elif status.state == "read_only":
            take_over: list[NoticeAction] = [("Carry on here", self._reload)] if status.can_take_over else []
            host.banner.show_notice("saving", status.message, (*take_over, save_as))
        else:
            host.banner.drop("saving")
        if host.drafts.problem:
            host.banner.show_notice("drafts", f"What you are typing is not saved. {host.drafts.problem}")
        else:
            host.banner.drop("drafts")
        if status.rewrites > self._rewrites:
            self._rewrites = status.rewrites
            text = (
                f"{named(self.autosaver.path)} was moved or deleted while open, so it has been written "
                "again. To move a campaign, use Save As."
            )
            host.banner.show_notice("rewritten", text, closable=True)
        if status.backup_problem:
            host.banner.show_notice("backups", f"Backups are failing. {status.backup_problem}")
        else:
            host.banner.drop("backups")
