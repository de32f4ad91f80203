"""Writes a file, or a new folder of files, so that a failure leaves things as they were."""

import errno
import hashlib
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ..rules.model import Refused
from .errors import cannot

T = TypeVar("T")
_RETRIES = 10
_RETRY_PAUSE = 0.05  # Seconds.
Pieces = Sequence[bytes]
"""Pieces are a file's bytes in order. Successive saves share most of them, which saves memory."""


def write_atomically(path: Path, data: bytes | Pieces, last_check: Callable[[], None] | None = None) -> None:
    """Replace the file with `data`. `last_check` runs just before, and may raise to keep the old file."""
    try:
        _write(real_path(path), [data] if isinstance(data, bytes) else data, last_check)
    except OSError as error:
        raise cannot("save", path, error) from error


def retry_while_held(attempt: Callable[[], T]) -> T:
    """Retry briefly, as Windows refuses a file that a virus scanner, a sync client or a save is holding."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            return attempt()
        time.sleep(_RETRY_PAUSE)
    return attempt()


def real_path(path: Path) -> Path:
    """Resolve links. Unlike `Path.resolve`, leave a loop for the later read or write to report."""
    return Path(os.path.realpath(path))


def hidden_sibling(target: Path, ending: str) -> Path:
    """Return a hidden name beside `target`, which stays short however long the target's name is."""
    name = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:12]
    return target.with_name(f".breakdown-{name}.{ending}")


def remove_leftovers(target: Path) -> None:
    """Remove the temporary files of killed saves. Only the holder of the file's lock may call this."""
    with suppress(OSError):
        for leftover in target.parent.glob(hidden_sibling(target, "*.tmp").name):
            leftover.unlink()


def _write(target: Path, pieces: Pieces, last_check: Callable[[], None] | None) -> None:
    old = _check_replaceable(target)
    temporary = hidden_sibling(target, f"{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            if old:
                _copy_permissions(old, temporary)
            file.writelines(pieces)
            file.flush()
            _sync(file.fileno())
        _replace(temporary, target, last_check)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _replace(temporary: Path, target: Path, last_check: Callable[[], None] | None) -> None:
    def attempt() -> None:
        if last_check:
            last_check()
        temporary.replace(target)

    retry_while_held(attempt)


def _check_replaceable(target: Path) -> os.stat_result | None:
    """Return the old file's status. Refuse a device or a protected file, which a rename would replace."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise cannot("save", target, "it is a folder" if target.is_dir() else "it is not an ordinary file")
    if not os.access(target, os.W_OK):
        raise cannot("save", target, "the file is read-only")
    return old


def _copy_permissions(old: os.stat_result, temporary: Path) -> None:
    # Memory sticks and some network drives have no owners or permissions to set.
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(temporary, owner, group)
    with suppress(OSError):
        temporary.chmod(stat.S_IMODE(old.st_mode))


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make the rename itself survive a power cut."""
    if sys.platform == "win32":
        return
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        # These say that this folder cannot be synced at all, not that a sync failed.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EACCES, errno.EBADF):
            raise


def write_folder(folder: Path, files: Mapping[str, bytes], step: Callable[[], None] = lambda: None) -> None:
    """Write `files`, by their relative paths. Nothing is replaced, and a failure or a stop leaves nothing."""
    made: list[Path] = []
    try:
        if folder.exists() and not folder.is_dir():
            raise cannot("export to", folder, "it is a file, not a folder")
        if folder.exists() and any(folder.iterdir()):
            raise cannot("export to", folder, "the folder is not empty. Choose a new or an empty one")
        for name, data in files.items():
            step()
            path = folder / name
            for parent in (folder, path.parent):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except (OSError, Refused) as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if isinstance(error, Refused):
            raise
        raise cannot("export to", folder, error) from error
