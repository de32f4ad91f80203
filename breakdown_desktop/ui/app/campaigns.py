"""Opens and closes campaigns in a window."""

import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...campaign.history.stress import spotlight, story
from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...storage.atomic import real_path
from ...storage.autosaver import Autosaver
from ...storage.backups import Backup, Backups
from ...storage.drafts import Drafts
from ...storage.errors import DamagedFile, MissingFile, StorageError
from ...storage.preferences import Preferences
from ...storage.sample import SAMPLES, discard_if_untouched, fresh_sample, is_sample, sample_path
from ...table import Table
from ..files.saving import SaveController
from ..setup import feature as setup
from ..setup.steps import stopped_at
from ..shell.commands import Command, Commands
from ..shell.file_dialogs import ask_where_to_save, ask_which_campaign, documents_folder
from ..shell.live import LiveTable
from ..widgets.banner import Banner, NoticeAction
from .campaign_view import CampaignView

_LONG_CAMPAIGN = 20


def _read_ahead(campaign: Campaign) -> None:
    """Fill the caches of the finished game sessions, so that the first page for the players need not wait."""
    public = public_view(campaign)
    story(public)
    spotlight(public)


class CampaignWindow(Protocol):
    """What opening and closing campaigns asks of the main window."""

    preferences: Preferences
    banner: Banner
    commands: Commands

    def leave(self) -> bool: ...

    def go_home(self) -> bool: ...

    def new_campaign(self, kind: str = "") -> None: ...

    def show_campaign(self, view: CampaignView) -> None: ...

    def show_title(self) -> None: ...


class Campaigns(QObject):
    def __init__(self, window: CampaignWindow, parent: QWidget) -> None:
        super().__init__(parent)
        self._window, self._widget = window, parent
        self.view: CampaignView | None = None
        self.saving: SaveController | None = None

    def choose(self) -> None:
        recent = self._window.preferences.recent()
        if path := ask_which_campaign(self._widget, recent[0].parent if recent else documents_folder()):
            self.open(path)

    def open(self, path: Path, start: Callable[[], Autosaver] | None = None) -> bool:
        """Open a campaign. If it cannot be read, leave the window as it was and show a notice."""
        if self.saving and real_path(path) == real_path(self.saving.autosaver.path):
            return True
        try:
            autosaver = start() if start else Autosaver.open(path)
        except StorageError as error:
            self._explain(path, error)
            return False
        if not self._window.leave():
            autosaver.close()
            return False
        self._show(autosaver)
        # Trying a sample must not change which campaign the app starts with.
        if not is_sample(path):
            self._window.preferences.remember(path)
        self._offer_backup()
        return True

    def create(self, path: Path, campaign: Campaign) -> bool:
        """Save and open a campaign whose first step of set-up is done."""
        if self.open(path, partial(Autosaver.create, path, campaign)) and self.view:
            setup.show_setup(self.view, "No-go topics")
        return self.view is not None

    def open_sample(self, kind: str = "") -> None:
        """Open that game's sample, or else the open game's, as the user left it."""
        kind = kind or (self.view.campaign.game.kind if self.view else "breakdown")
        path = sample_path(kind)
        if not os.path.lexists(path):
            self.open(path, partial(fresh_sample, kind))
        elif self.open(path) and self.view:
            self.view.say("The sample is as you left it. The Campaign menu can start it afresh.")

    def practise(self, kind: str) -> None:
        """Show a practice conflict, in a campaign that has no file."""
        from ...views.practice import practice_campaign
        from ..play.coach import Coach

        window = self._window
        if window.leave():
            view = self.view = self._view_of(practice_campaign(kind))
            view.drafts.take("")
            view.toolbar.saved.setText("Practice")
            coach = Coach(
                view.live, view.stage_controller, window.go_home, partial(window.new_campaign, kind)
            )
            layout = cast(QBoxLayout, view.layout())
            layout.insertWidget(1, coach)
            layout.setStretch(2, 1)
            view.add_command(
                Command("close", "Leave the practice", window.go_home, "Campaign", "Ctrl+W", group=80)
            )
            window.show_campaign(view)
            view.show_panel("journal")
            view.show_table()

    def close(self) -> bool:
        """Close the campaign. Return False if the user would rather keep unsaved changes."""
        if not self.view:
            return True
        if self.saving and not self.saving.may_close():
            return False
        self.view.shut()
        if self.saving:
            self.saving.autosaver.close()
            if self.saving.in_sample and self.saving.autosaver.status.state == "saved":
                discard_if_untouched(self.view.campaign)
        self.view = self.saving = None
        return True

    def flush(self) -> bool:
        return self.saving.autosaver.flush() if self.saving else True

    def _view_of(self, campaign: Campaign) -> CampaignView:
        window, live = self._window, LiveTable(Table(campaign))
        return CampaignView(live, window.commands, window.preferences, window.banner, Drafts(campaign.id))

    def _show(self, autosaver: Autosaver) -> None:
        window, campaign = self._window, autosaver.campaign
        view = self._view_of(campaign)
        saving = SaveController(view, autosaver, view.toolbar.saved)
        saving.moved.connect(self._follow_move, Qt.ConnectionType.QueuedConnection)
        self.view, self.saving = view, saving
        if len(campaign.past) >= _LONG_CAMPAIGN:
            threading.Thread(target=_read_ahead, args=(campaign,), name="read-ahead", daemon=True).start()

        def restore_page() -> QWidget:
            from ..files.dialogs import RestorePage

            return RestorePage(campaign.game.terms.characters.capitalize(), autosaver.backups, self._restore)

        def rename() -> None:
            from ..files.dialogs import RenameDialog

            RenameDialog.open_for(view)

        def open_backups() -> None:
            from ..files.dialogs import open_backups_folder

            open_backups_folder(view)

        def save() -> None:
            view.say(
                "Saved. Every move is saved as you make it."
                if autosaver.flush()
                else autosaver.status.message
            )

        view.add_page("restore", restore_page)
        key = QKeySequence.StandardKey
        for command in (
            Command("save", "Save now", save, key=key.Save, while_paused=True),
            Command("rename", "Rename…", rename, "Campaign", group=20),
            Command("save_as", "Save As…", saving.save_as, "Campaign", "Ctrl+Shift+S", group=20),
            Command(
                "restore", "Restore from a backup…", partial(view.show_page, "restore"), "Campaign", group=20
            ),
            Command("backups_folder", "Open the backups folder", open_backups, "Campaign", group=20),
            Command("close", "Close the campaign", window.go_home, "Campaign", "Ctrl+W", group=80),
        ):
            view.add_command(command)
        if saving.in_sample:
            afresh = partial(self._start_sample_afresh, campaign.game.kind)
            view.add_command(
                Command(
                    "afresh",
                    "Start the sample afresh",
                    afresh,
                    "Campaign",
                    group=20,
                    enabled=lambda: saving.in_sample,
                )
            )
        window.show_campaign(view)
        setup.take_up_old_drafts(view, autosaver.flush)
        if stopped_at(view) and not autosaver.read_only:
            window.commands.run("resume")

    def _follow_move(self) -> None:
        """Follow the campaign to another file. A reload can even bring the other game."""
        if not (self.saving and self.view):
            return
        autosaver = self.saving.autosaver
        if not self.saving.in_sample:
            self._window.preferences.remember(autosaver.path)
        self._window.show_title()
        if autosaver.campaign.game.kind != self.view.campaign.game.kind and self._window.go_home():
            self.open(autosaver.path)

    def _explain(self, path: Path, error: StorageError) -> None:
        actions: list[NoticeAction] = []
        if isinstance(error, DamagedFile | MissingFile) and (backup := Backups().newest_good(path)):
            actions.append((f"Restore the backup of {backup.when}", partial(self._restore, backup, path)))
        for kind in (
            kind for kind in SAMPLES if path == sample_path(kind) and isinstance(error, DamagedFile)
        ):
            actions.append(("Start the sample afresh", partial(self._start_sample_afresh, kind)))
        self._window.banner.show_notice("opening", str(error), actions, closable=True)

    def _start_sample_afresh(self, kind: str) -> None:
        if self._window.go_home() and self.open(sample_path(kind), partial(fresh_sample, kind)) and self.view:
            self.view.say("Started afresh. What you played is among the backups.")

    def _offer_backup(self) -> None:
        if not (self.view and self.saving):
            return
        if backup := Backups().to_offer(self.saving.autosaver.path, self.view.campaign):
            if backup.reason == "unsaved":
                text = f"Changes made up to {backup.when} never reached this file, but a backup has them."
            else:
                text = f"This file lacks play that a backup of {backup.when} holds. It may be an older copy."
            actions = (
                ("Open the backup as a copy", partial(self._restore, backup)),
                ("Dismiss", partial(self._dismiss, backup)),
            )
            self._window.banner.show_notice("unsaved", text, actions)

    def _dismiss(self, backup: Backup) -> None:
        Backups().dismiss(backup)
        self._window.banner.drop("unsaved")

    def _restore(self, backup: Backup, lost: Path | None = None) -> None:
        """Open a backup as a copy, beside the `lost` file or else beside the open campaign."""
        autosaver = self.saving.autosaver if self.saving and not lost else None
        restore = autosaver.restore if autosaver else Backups().restore
        beside = autosaver.path if autosaver else lost
        assert beside
        if is_sample(beside):
            # Nobody would find a file in the app's own folder.
            beside = documents_folder() / beside.name
        try:
            try:
                copy = restore(backup, beside)
            except (DamagedFile, MissingFile):
                raise
            except StorageError:
                # Its own folder may be gone or read-only.
                elsewhere = ask_where_to_save(self._widget, documents_folder() / beside.name)
                if elsewhere is None:
                    raise
                copy = restore(backup, elsewhere)
        except StorageError as error:
            self._window.banner.show_notice("remedy", str(error), closable=True)
            return
        if self.open(copy) and self.view:
            self.view.say(f"Restored as {copy.name}.")
