"""Why a file could not be read or written, in words for users."""

import errno
import os
from pathlib import Path

_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is used up",
    errno.EACCES: "permission was denied, or another program is holding the file",
    errno.EPERM: "permission was denied",
    errno.EROFS: "the disk is read-only",
    errno.ENOENT: "its folder does not exist",
    errno.ENOTDIR: "its folder does not exist",
    errno.EISDIR: "it is a folder",
    errno.EBUSY: "another program is holding the file",
    errno.EIO: "the disk reported a fault",
    errno.ENAMETOOLONG: "the name is too long",
    errno.ELOOP: "its link leads round in a circle",
}


class StorageError(Exception):
    """The message is one plain line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(_one_line(message))


class MissingFile(StorageError):
    """There is nothing at the path. A backup may help."""


class DamagedFile(StorageError):
    """The bytes are not what they should be. A backup may help."""


class NewerFormat(StorageError):
    """A later version of the app wrote the file."""


def cannot(verb: str, path: Path, cause: OSError | str) -> StorageError:
    if isinstance(cause, OSError):
        cause = _REASONS.get(cause.errno or 0) or (cause.strerror or str(cause)).lower().rstrip(".")
    return StorageError(f"Cannot {verb} {named(path)}: {cause}.")


def named(path: Path) -> str:
    # Under a C locale, a name's UTF-8 bytes arrive undecoded.
    return f"“{os.fsencode(path.name or path).decode('utf-8', 'replace')}”"


def _one_line(message: str) -> str:
    """Messages quote files, which may hold line breaks, terminal codes and half characters."""
    return "".join(letter if letter.isprintable() else "�" for letter in " ".join(message.split()))
