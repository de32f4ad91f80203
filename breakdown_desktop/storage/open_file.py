"""Holds the lock of an open campaign file, and notices when another program changes the file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from .atomic import Pieces, real_path, remove_leftovers, write_atomically
from .backups import Backups
from .errors import ChangedOnDisk, DamagedFile, MissingFile, StorageError, cannot, named
from .json_file import open_for_reading
from .lock import Lock

_Stamp = tuple[int, int, int, int]


class OpenFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._lock = Lock(path)
        self._in_backups = Backups().holds(path)
        self._expected: tuple[Pieces, ...] = ()
        self._stamp: _Stamp | None = None

    def claim(self) -> str:
        """Become the file's only writer and return "", or return what prevents that."""
        target = real_path(self.path)
        if self._in_backups:
            return "it is among the backups"
        for place, obstacle in (
            (target.parent, "its folder cannot be written to"),
            (target, "the file is write-protected"),
        ):
            if os.access(place, os.F_OK) and not os.access(place, os.W_OK):
                return obstacle
        if not self._lock.acquire():
            return "it is open in another window"
        remove_leftovers(target)
        return ""

    def release(self) -> None:
        self._lock.release()

    def note_read(self, data: Pieces) -> None:
        self._expected = (data,)
        self._stamp = None

    def check(self) -> None:
        """Raise `ChangedOnDisk` or `MissingFile` if either applies. An untouched file is not read."""
        stamp = self._stamp_now()
        if stamp is None or stamp != self._stamp:
            self._compare()
            self._stamp = stamp

    def save(self, data: Pieces) -> None:
        """Write `data`, unless another program has changed the file. A missing file is written again."""
        # The lock's file may have gone, and come back, with its folder.
        if not self._lock.acquire():
            raise cannot("save", self.path, "another window has opened it")
        self._stamp = None

        def last_check() -> None:
            on_disk = self._expected[0]
            with suppress(MissingFile):
                on_disk = self._compare()
            # A save that fails from here on may have replaced the file or not.
            self._expected = (on_disk, data)

        write_atomically(self.path, data, last_check)
        self.note_read(data)

    def overwrite(self, data: Pieces) -> None:
        write_atomically(self.path, data)
        self.note_read(data)

    def _compare(self) -> Pieces:
        try:
            with open_for_reading(self.path) as file:
                data = next((pieces for pieces in self._expected if _holds(file, pieces)), None)
        except MissingFile:
            raise
        except DamagedFile:
            data = None
        except StorageError as error:
            raise cannot("save", self.path, error.cause) from error
        if data is None:
            raise ChangedOnDisk(f"Another program has changed {named(self.path)}, so saving has paused.")
        return data

    def _stamp_now(self) -> _Stamp | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _holds(file: BinaryIO, pieces: Pieces) -> bool:
    file.seek(0)
    return all(file.read(len(piece)) == piece for piece in pieces) and not file.read(1)
