"""Reads and encodes a campaign's file. Every failure is a `StorageError`."""

import json
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .. import APP_NAME
from ..campaign.model.campaign import FORMAT, Campaign
from .atomic import Pieces
from .encoder import Encoder
from .errors import FormatError, NewerFormat, cannot
from .json_file import Parsed, parse, read_bytes, reading, validated

SUFFIX = ".breakdown"


class Contents(NamedTuple):
    campaign: Campaign
    data: bytes  # Exactly as on disk.
    migrated: bool = False


def read_campaign(path: Path) -> Campaign:
    return read_contents(path).campaign


def read_contents(path: Path) -> Contents:
    original = read_bytes(path)
    with reading(path, len(original)):
        parsed = parse(original)
        number = _format_of(parsed.value)
        if number > FORMAT:
            advice = (
                f"a newer version of {APP_NAME} saved it (format {number}; this one reads up to {FORMAT}). "
                "Update the app to open it. The file has not been changed"
            )
            raise cannot("open", path, advice, NewerFormat)
        older = number < FORMAT
        if older:
            from .migrations import migrated

            document = migrated(parsed.value)
            parsed = Parsed(json.dumps(document), document)
        return Contents(validated(Campaign, parsed, lines=not older), original, older)


def encoded(path: Path, campaign: Campaign, encoder: Encoder) -> Pieces:
    try:
        return encoder.encode(campaign)
    except FormatError as error:
        raise cannot("save", path, error) from error


def free_path(beside: Path, label: str) -> Path:
    """Return an unused name in the same folder, such as "Night Shift (restored 2).breakdown"."""
    stem = beside.stem[:60]
    names = (f"{stem} ({label}{f' {n}' if n > 1 else ''}){SUFFIX}" for n in count(1))
    try:
        return next(path for path in map(beside.with_name, names) if not (path.is_symlink() or path.exists()))
    except OSError as error:
        raise cannot("save a copy of", beside, error) from error


def _format_of(document: object) -> int:
    """Return the format number, which is the only field that a later format must keep."""
    fields = document if isinstance(document, dict) else {}
    number = fields.get("format")
    if type(number) is int:
        return number
    if {"id", "game"} <= fields.keys():
        raise FormatError(f"the field “format” must be there and hold a whole number, such as {FORMAT}")
    raise FormatError("it is not a campaign file")
