"""Keeps one open campaign on disk, from a thread of its own so that the window never waits."""

import atexit
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from ..campaign.model.campaign import Campaign
from .atomic import Pieces, real_path
from .backup_plan import BackupPlan
from .backups import Backup, Backups
from .campaign_file import Contents, encoded, free_path, read_contents
from .crashes import log_crash
from .encoder import Encoder
from .errors import ChangedOnDisk, MissingFile, StorageError, cannot, named
from .open_file import OpenFile

# In seconds.
AFTER_MOVE = 0.03  # Long enough for the window to repaint first.
AFTER_TYPING = 1.0
AFTER_OPENING = 0.3
WATCH_INTERVAL = 1.0  # How often a failed save is retried, and an idle file is checked.

State = Literal["saved", "saving", "failed", "changed_on_disk", "read_only"]


class Status(NamedTuple):
    state: State
    message: str = ""
    can_take_over: bool = False  # The file is free again, so `Autosaver.reload` will make it writable.
    backup_problem: str = ""
    rescued: bool = False  # The latest changes could not be saved, but a backup holds them.
    rewrites: int = 0  # How often the file has vanished while open, and been written again.


class Autosaver:
    """Saves a campaign as it changes. Get it from `open` or `create`. Failures raise `StorageError`."""

    def __init__(self, file: OpenFile, campaign: Campaign, backups: bool) -> None:
        self.campaign = campaign  # As it was last read.
        self.read_only = ""  # The reason, if it is read-only.
        # Called from either thread. Calls can arrive out of order, so draw from `status`, not the argument.
        self.on_status: Callable[[Status], None] | None = None
        self._file = file
        self._backups = Backups()
        self._encoder = Encoder()
        self._plan = BackupPlan(self._backups if backups else None, self._encode)
        self._latest = campaign
        self._saved: Campaign | None = campaign
        self._error: StorageError | None = None
        self._can_take_over = False
        self._rewrites = 0
        self._reported: Status | None = None
        self._due = math.inf
        self._closed = False
        self._disk = threading.RLock()  # Held for all work on files.
        self._wake = threading.Condition()  # Briefly guards `_latest`, `_due`, `_closed` and `_reported`.
        self._worker = threading.Thread(target=self._work, name="autosaver", daemon=True)

    @classmethod
    def open(cls, path: Path) -> "Autosaver":
        file = OpenFile(path)
        # Claimed before it is read, so that no other window's last save falls between the two.
        obstacle = file.claim()
        with _released_on_failure(file):
            contents = read_contents(path)
        autosaver = cls(file, contents.campaign, not Backups().holds(path))
        autosaver._start_from(contents, obstacle)
        return autosaver._started()

    @classmethod
    def create(cls, path: Path, campaign: Campaign) -> "Autosaver":
        """Start saving to `path`. A file already there is backed up and replaced, so ask first."""
        autosaver = cls(OpenFile(path), campaign, backups=True)
        with _released_on_failure(autosaver._file):
            autosaver.save_as(path)
        return autosaver._started()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def status(self) -> Status:
        problem = self._plan.problem
        if self.read_only:
            free = f"{named(self.path)} can now be changed here."
            return Status("read_only", free if self._can_take_over else self.read_only, self._can_take_over)
        if error := self._error:
            state: State = "changed_on_disk" if isinstance(error, ChangedOnDisk) else "failed"
            return Status(
                state, str(error), backup_problem=problem, rescued=self._plan.has_rescued(self._latest)
            )
        return Status("saving" if self._unsaved else "saved", backup_problem=problem, rewrites=self._rewrites)

    def submit(self, campaign: Campaign, typing: bool = False) -> None:
        """Schedule a save and return at once. A later change never puts off a save that is due."""
        with self._wake:
            if campaign is self._latest:
                return
            self._plan.note_change(self.path, self._latest, campaign)
            self._latest = campaign
            self._due = min(self._due, time.monotonic() + (AFTER_TYPING if typing else AFTER_MOVE))
            self._wake.notify()
        self._report()

    def flush(self) -> bool:
        """Save or retry now, and return whether the file holds the latest version."""
        with self._using_disk():
            if not self._closed:
                self._save_and_back_up(urgent=True)
            return not self._unsaved

    def save_as(self, path: Path) -> None:
        """Carry on in `path`. A file already there is backed up and replaced, so ask first."""
        with self._using_disk():
            same = real_path(path) == real_path(self.path)
            file = self._file if same else OpenFile(path)
            campaign = self._latest
            with _released_on_failure(file, bool(self.read_only) or not same):
                if obstacle := file.claim():
                    raise cannot("save", path, obstacle)
                data = encoded(path, campaign, self._encoder)
                self._plan.keep_replaced(path)
                file.overwrite(data)
            if not same:
                self._file.release()
            self._file = file
            self._mark_saved(Contents(campaign, b"".join(data)), "")

    def keep_both(self) -> Path:
        """Leave the file as the other program wrote it, and carry on in a copy beside it."""
        self.save_as(free_path(self.path, "my copy"))
        return self.path

    def reload(self) -> Campaign:
        """Back up our version, read the file again, and become its writer if possible."""
        with self._using_disk():
            obstacle = self._file.claim()
            with _released_on_failure(self._file, bool(self.read_only)):
                contents = read_contents(self.path)
                if not self.read_only and not self._plan.keep_now(self.path, self._latest, "reload"):
                    raise StorageError(f"Reloading would lose this window’s version. {self._plan.problem}")
            self._start_from(contents, obstacle)
        return self.campaign

    def backups(self) -> tuple[Backup, ...]:
        """List this campaign's backups, newest first."""
        with self._using_disk():
            self._plan.catch_up(self.path, self._latest)
            return self._backups.of(self.path, self._latest.id)

    def restore(self, backup: Backup, beside: Path | None = None) -> Path:
        """Write `backup` as a new file and return its path. The open campaign is backed up unchanged."""
        with self._using_disk():
            copy = self._backups.restore(backup, beside or self.path)
            self._plan.keep_now(self.path, self._latest, "restore")
            return copy

    def close(self) -> None:
        """Save and stop. Changes that cannot be saved go to a backup, which `Backups.to_offer` finds."""
        self.on_status = None
        with self._using_disk():
            if self.flush() and not self._closed:
                self._plan.note_closing(self.path, self._latest)
        with self._wake:
            self._closed = True
            self._wake.notify()
        self._worker.join()
        self._file.release()
        atexit.unregister(self.close)

    @property
    def _unsaved(self) -> bool:
        return self._latest is not self._saved

    def _started(self) -> "Autosaver":
        self._reported = self.status
        self._worker.start()
        atexit.register(self.close)
        return self

    def _start_from(self, contents: Contents, obstacle: str) -> None:
        with self._wake:
            self.campaign = self._latest = contents.campaign
        self._file.note_read([contents.data])
        self._encoder.trust(contents.campaign)
        self._mark_saved(contents, obstacle)

    def _mark_saved(self, contents: Contents, obstacle: str) -> None:
        self._saved, self._error = contents.campaign, None
        self.read_only = obstacle and f"{named(self.path)} is read-only here: {obstacle}."
        self._can_take_over = False
        self._plan.note_saved()
        self._plan.note_opening(self.path, contents)

    def _encode(self, campaign: Campaign) -> Pieces:
        return encoded(self.path, campaign, self._encoder)

    @contextmanager
    def _using_disk(self) -> Iterator[None]:
        try:
            with self._disk:
                yield
        finally:
            self._report()

    def _report(self) -> None:
        with self._wake:
            status, reported = self.status, self._reported
            self._reported = status
        if status != reported and (listener := self.on_status):
            listener(status)

    def _work(self) -> None:
        pause = AFTER_OPENING
        while self._wait(pause):
            pause = WATCH_INTERVAL
            try:
                with self._using_disk():
                    self._save_and_back_up()
            except Exception as error:
                # Only a listener can raise here, and saving must outlive it.
                log_crash(error)

    def _wait(self, idle: float) -> bool:
        """Wait until a save is due, or for `idle` seconds if none is. Return False once closed."""
        with self._wake:
            idle_ends = time.monotonic() + idle
            while not self._closed:
                left = (idle_ends if self._due == math.inf else self._due) - time.monotonic()
                if left <= 0:
                    break
                self._wake.wait(left)
            self._due = math.inf
            return not self._closed

    def _save_and_back_up(self, urgent: bool = False) -> None:
        campaign = self._latest
        try:
            if self.read_only:
                self._check_if_free()
            else:
                self._keep_saved(campaign)
            self._plan.catch_up(self.path, campaign)
            if self._error:
                self._plan.rescue(self.path, campaign, urgent)
            elif not (urgent or self.read_only):
                self._encoder.warm_up()
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in pydantic's core is no `Exception`.
            if not self._error:
                self._error = StorageError(f"A fault in the app stopped the save. {log_crash(error)}")

    def _keep_saved(self, campaign: Campaign) -> None:
        missing = False
        try:
            try:
                self._file.check()
            except MissingFile:
                self._saved, missing = None, True
            if campaign is not self._saved:
                self._plan.before_saving(self.path)
                self._file.save(self._encode(campaign))
        except StorageError as error:
            self._saved, self._error = None, error
        else:
            self._saved, self._error = campaign, None
            self._rewrites += missing
            self._plan.note_saved()

    def _check_if_free(self) -> None:
        if not self._can_take_over:
            self._can_take_over = not self._file.claim()
            self._file.release()


@contextmanager
def _released_on_failure(file: OpenFile, newly_claimed: bool = True) -> Iterator[None]:
    try:
        yield
    except BaseException:
        if newly_claimed:
            file.release()
        raise
