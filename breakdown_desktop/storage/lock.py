"""One writer for a file.

The lock is the operating system's, held on a small file beside the real one, so it ends with its process.
That small file means nothing by itself: a crash may leave it, and a sync client may copy it.
"""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from .atomic import companion, real_path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = companion(real_path(path), "lock")
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False when someone else has it. Where no lock can be made, there is nobody to yield to."""
        # The last holder may remove the file between its opening and its locking here, so look again.
        for _ in range(3):
            if self._held():
                break
            self.release()
            try:
                descriptor = self._open()
            except OSError:
                return True
            try:
                _take(descriptor)
            except OSError as error:
                if error.errno in (errno.EAGAIN, errno.EACCES):
                    os.close(descriptor)
                    return False
            self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is None:
            return
        # Elsewhere the name must go while the lock is held; Windows removes only a file that nobody has open.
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
        """A lock is worthless once its file has been removed or replaced."""
        if self._descriptor is None:
            return False
        try:
            return os.path.samestat(os.fstat(self._descriptor), self._path.stat())
        except OSError:
            return False

    def _remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()
