"""Decides when an open campaign is backed up."""

import math
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from .atomic import Pieces
from .backups import KEPT_FOR_EVER, Backup, Backups, Reason
from .campaign_file import Contents
from .errors import StorageError

INTERVAL = 15 * 60.0
RETRY_INTERVAL = 5.0  # Between backups of unsaved changes, and after a backup has failed.


class _Request(NamedTuple):
    reason: Reason
    path: Path
    campaign: Campaign
    data: bytes
    made: datetime  # When it was requested, since backups are not always written in that order.

    @classmethod
    def now(cls, reason: Reason, path: Path, campaign: Campaign, data: bytes = b"") -> "_Request":
        return cls(reason, path, campaign, data, datetime.now(UTC))


class BackupPlan:
    """Queues and writes backups, or does nothing if `backups` is None.

    Only `note_change` may be called while another thread is in a method.
    """

    def __init__(self, backups: Backups | None, encode: Callable[[Campaign], Pieces]) -> None:
        self.problem = ""  # Why the last backup failed, if it did.
        self._backups = backups
        self._encode = encode
        self._before_saving: deque[_Request] = deque()
        self._after_saving: deque[_Request] = deque()
        self._due = math.inf
        self._rescue: tuple[Campaign, Backup] | None = None
        self._next_rescue = 0.0

    def note_opening(self, path: Path, contents: Contents) -> None:
        reason: Reason = "migration" if contents.migrated else "opening"
        self._enqueue(_Request.now(reason, path, contents.campaign, contents.data))

    def note_change(self, path: Path, old: Campaign, new: Campaign) -> None:
        self._due = min(self._due, time.monotonic() + INTERVAL)
        if new.game is not old.game and old.game.ids - new.game.ids:
            self._enqueue(_Request.now("removal", path, old))
        if len(new.past) > len(old.past):
            self._enqueue(_Request.now("session", path, new))

    def note_closing(self, path: Path, latest: Campaign) -> None:
        """Back up whatever has changed since the last timed backup."""
        if self._due != math.inf:
            self._due = math.inf
            self._enqueue(_Request.now("closing", path, latest))
            self._drain(self._after_saving)

    def before_saving(self, path: Path) -> None:
        """Back up what the save will erase. Raise if a file in an older format could not be backed up."""
        self._drain(self._before_saving)
        if any(
            request.reason == "migration" and request.path == path for request in tuple(self._before_saving)
        ):
            raise StorageError(
                f"The file is not saved in its new format until the old is kept. {self.problem}"
            )

    def catch_up(self, path: Path, latest: Campaign) -> None:
        if time.monotonic() >= self._due:
            self._due = math.inf
            self._enqueue(_Request.now("play", path, latest))
        self._drain(self._before_saving)
        self._drain(self._after_saving)

    def rescue(self, path: Path, campaign: Campaign, urgent: bool) -> None:
        """Keep one backup up to date while the file cannot be saved."""
        last = self._rescue
        if self.has_rescued(campaign) or (not urgent and time.monotonic() < self._next_rescue):
            return
        self._next_rescue = time.monotonic() + RETRY_INTERVAL
        if self._backups and (backup := self._attempt(_Request.now("unsaved", path, campaign))):
            self._rescue = (campaign, backup)
            if last:
                self._backups.discard(last[1])

    def has_rescued(self, campaign: Campaign) -> bool:
        last = self._rescue
        return last is not None and last[0] is campaign

    def note_saved(self) -> None:
        if self._backups and self._rescue:
            self._backups.dismiss(self._rescue[1])
        self._rescue = None
        self._next_rescue = 0.0

    def keep_now(self, path: Path, campaign: Campaign, reason: Reason) -> bool:
        return not self._backups or self._attempt(_Request.now(reason, path, campaign)) is not None

    def keep_replaced(self, path: Path) -> None:
        try:
            if self._backups:
                self._backups.keep_replaced(path)
        except StorageError as error:
            self._failed(error)

    def _enqueue(self, request: _Request) -> None:
        if self._backups:
            (self._before_saving if request.reason in KEPT_FOR_EVER else self._after_saving).append(request)

    def _drain(self, queue: deque[_Request]) -> None:
        for _ in range(len(queue)):
            request = queue.popleft()
            # A later backup makes up for a missed one, unless it held something that is now gone.
            if not self._attempt(request) and request.reason in KEPT_FOR_EVER:
                queue.append(request)

    def _attempt(self, request: _Request) -> Backup | None:
        assert self._backups
        try:
            data = request.data or b"".join(self._encode(request.campaign))
            backup = self._backups.keep(request.path, request.campaign, data, request.reason, request.made)
        except StorageError as error:
            self._failed(error)
            return None
        self.problem = ""
        return backup

    def _failed(self, error: StorageError) -> None:
        self.problem = f"A backup could not be made: {error.cause}."
        # The next success clears the warning, so try again even if nothing changes.
        self._due = min(self._due, time.monotonic() + RETRY_INTERVAL)
