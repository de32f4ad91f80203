"""Reads a model from a JSON file that people may have edited, mailed or synced."""

import gc
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

from pydantic import ValidationError

from ..rules.model import Model
from .atomic import retry_while_held
from .errors import DamagedFile, FormatError, MissingFile, cannot
from .field_faults import field_fault
from .json_text import MAX_BYTES, TOO_LARGE, Parsed

M = TypeVar("M", bound=Model)

_LARGE_FILE = 2**21


def read_bytes(path: Path) -> bytes:
    with open_for_reading(path) as file:
        return file.read()


@contextmanager
def open_for_reading(path: Path) -> Iterator[BinaryIO]:
    """Open an ordinary file. A failure to open or read it raises `StorageError`."""
    try:
        found = path.stat()
        # A pipe or a device could keep a read waiting for ever.
        if not stat.S_ISREG(found.st_mode):
            raise cannot("open", path, "it is a folder" if path.is_dir() else "it is not an ordinary file")
        if found.st_size > MAX_BYTES:
            raise cannot("open", path, TOO_LARGE, DamagedFile)
        with retry_while_held(lambda: path.open("rb")) as file:
            yield file
    except (FileNotFoundError, NotADirectoryError) as error:
        raise cannot("open", path, "the file does not exist", MissingFile) from error
    except OSError as error:
        raise cannot("open", path, error) from error


@contextmanager
def reading(path: Path, size: int) -> Iterator[None]:
    """Name the file in any `FormatError`, and pause the garbage collector to read three times as fast."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
        if size > _LARGE_FILE:
            # Each pass of the collector over so many models would stall the window. They hold no cycles.
            gc.freeze()
    except FormatError as error:
        raise cannot("open", path, error, DamagedFile) from error
    finally:
        if collecting:
            gc.enable()


def validated(model_class: type[M], parsed: Parsed, lines: bool = True) -> M:
    """Validate strictly, so that `true` is never taken for 1 die. A fault names its line if `lines`."""
    try:
        # Strict validation takes a list for a tuple, and text for a time, only from JSON.
        return model_class.model_validate_json(parsed.text, strict=True)
    except ValidationError as error:
        raise FormatError(field_fault(error, parsed, lines)) from error
