"""Lets only one process write a file.

The operating system holds the lock on a small file beside the real one, and frees it when the process ends.
The small file means nothing by itself: a crash may leave it, and a sync client may copy it.
"""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from .atomic import hidden_sibling, real_path

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import stat

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = hidden_sibling(real_path(path), "lock")
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """Take the lock, or return False if it is taken. A place that allows no locks counts as success."""
        # The last holder may remove the file after we open it and before we lock it, so check and retry.
        for _ in range(3):
            if self._held():
                break
            self.release()
            try:
                descriptor = self._open()
            except OSError:
                return True
            try:
                _lock(descriptor)
            except OSError as error:
                if error.errno in (errno.EAGAIN, errno.EACCES):
                    os.close(descriptor)
                    return False
            self._descriptor = descriptor
            if sys.platform == "win32":  # A leading dot hides nothing there.
                ctypes.windll.kernel32.SetFileAttributesW(str(self._path), stat.FILE_ATTRIBUTE_HIDDEN)
        return True

    def acquire_waiting(self) -> bool:
        """Try `acquire` for a fifth of a second, which outlasts another app's small write."""
        for _ in range(40):
            if self.acquire():
                return True
            time.sleep(0.005)
        return False

    def release(self) -> None:
        if self._descriptor is None:
            return
        # POSIX must remove the file while it is locked. Windows can remove it only once it is closed.
        if sys.platform != "win32" and self._held():
            self._remove()
        os.close(self._descriptor)
        self._descriptor = None
        if sys.platform == "win32":
            self._remove()

    def _open(self) -> int:
        try:
            return os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        except PermissionError:
            # Another user's lock file can still be locked.
            return os.open(self._path, os.O_RDONLY)

    def _held(self) -> bool:
        """Return whether we hold the lock, and its file has not been removed or replaced since."""
        if self._descriptor is None:
            return False
        try:
            return os.path.samestat(os.fstat(self._descriptor), self._path.stat())
        except OSError:
            return False

    def _remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()
