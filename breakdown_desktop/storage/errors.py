"""Says in plain words why a file could not be read or written."""

import errno
import os
import unicodedata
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
    """The message is one plain line. `cause` is the same without the file's name."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(_one_line(message))
        self.cause = _one_line(cause or message).rstrip(".")


class MissingFile(StorageError):
    """There is nothing at the path. A backup may help."""


class DamagedFile(StorageError):
    """The bytes are not what they should be. A backup may help."""


class ChangedOnDisk(StorageError):
    """Something else wrote the file while it was open."""


class NewerFormat(StorageError):
    """A later version of the app wrote the file."""


class FormatError(Exception):
    """Some bytes are invalid. The message is a clause, to which the catcher adds the file's name."""


def cannot(
    verb: str, path: Path, cause: OSError | FormatError | str, kind: type[StorageError] = StorageError
) -> StorageError:
    if isinstance(cause, OSError):
        cause = _REASONS.get(cause.errno or 0) or (cause.strerror or str(cause)).lower()
    return kind(f"Cannot {verb} {named(path)}: {str(cause).rstrip('.')}.", str(cause))


def named(path: Path) -> str:
    # Under a C locale, a name's UTF-8 bytes arrive undecoded.
    return _one_line(f"“{os.fsencode(path.name or path).decode('utf-8', 'replace')}”")


def _one_line(message: str) -> str:
    """Remove the line breaks, terminal codes and half characters that a quoted file may hold."""
    line = " ".join(message.split())
    return "".join("�" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in line)
