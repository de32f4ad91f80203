"""The steps of reading a model from a JSON file that people may have edited, mailed or synced."""

import gc
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from pydantic_core import ValidationError

from ..rules.model import Model
from .errors import DamagedFile, FormatError, MissingFile, cannot
from .field_faults import field_fault
from .json_text import MAX_BYTES, TOO_LARGE, most_keys, parse

M = TypeVar("M", bound=Model)

_LARGE = 2**21


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        return file.read()


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Any failure, of the opening or of a read, is a `StorageError`."""
    try:
        found = path.stat()
        # A pipe or a device could keep a read waiting for ever.
        if not stat.S_ISREG(found.st_mode):
            raise cannot("open", path, "it is a folder" if path.is_dir() else "it is not an ordinary file")
        if found.st_size > MAX_BYTES:
            raise cannot("open", path, TOO_LARGE, DamagedFile)
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError) as error:
        raise cannot("open", path, "the file does not exist", MissingFile) from error
    except OSError as error:
        raise cannot("open", path, error) from error


@contextmanager
def reading(path: Path, size: int) -> Iterator[None]:
    """Name the file in any `FormatError`, and pause the garbage collector, which triples the time taken."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
        if size > _LARGE:
            # Each pass of the collector over so many models would stall the window. They hold no cycles.
            gc.freeze()
    except FormatError as flaw:
        raise cannot("open", path, flaw, DamagedFile) from flaw
    finally:
        if collecting:
            gc.enable()


def validated(model_class: type[M], data: bytes, document: Any = None, lines: bool = True) -> M:
    """Strictly, so that `true` is never taken for 1 die. Without `document`, a fault parses `data` again."""
    try:
        return model_class.model_validate_json(data, strict=True)
    except ValidationError as error:
        raise FormatError(field_fault(error, data, document or parse(data), lines)) from error


def validated_in_one_pass(model_class: type[M], data: bytes) -> M | None:
    """As `parse` and then `validated`, in half the time. None if the limits call for `parse` first."""
    keys = most_keys(data)
    if keys is None:
        return None
    model = validated(model_class, data)
    parse(data)
    return model
