"""A campaign's file. Everything here raises `StorageError` and nothing else."""

import json
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .. import APP_NAME
from ..rules.campaign import FORMAT, Campaign
from .atomic import Pieces
from .encoder import Encoder
from .errors import FormatError, NewerFormat, cannot
from .json_file import read_bytes, reading, validated, validated_in_one_pass
from .json_text import as_utf8, parse
from .migrations import migrated

SUFFIX = ".breakdown"
_QUICK_TO_PARSE = 2**24
_AS_WRITTEN = re.compile(rb'{\s*"format": %d,' % FORMAT)


class Contents(NamedTuple):
    campaign: Campaign
    data: bytes
    """Exactly as they are on disk."""
    migrated: bool = False


def read_campaign(path: Path) -> Campaign:
    return read_contents(path).campaign


def read_contents(path: Path) -> Contents:
    original = read_bytes(path)
    with reading(path, len(original)):
        data = as_utf8(original, "campaign file")
        if _AS_WRITTEN.match(data) and (campaign := validated_in_one_pass(Campaign, data)):
            return Contents(campaign, original)
        document = parse(data)
        number = _format_of(document)
        if number > FORMAT:
            advice = (
                f"a newer version of {APP_NAME} saved it (format {number}; this one reads up to {FORMAT}). "
                "Update the app to open it. The file has not been changed"
            )
            raise cannot("open", path, advice, NewerFormat)
        older = number < FORMAT
        if older:
            document = migrated(document)
            data = json.dumps(document).encode()
        if len(data) < _QUICK_TO_PARSE:
            # It is only wanted to describe a fault, and the models can have its memory.
            document = None
        return Contents(validated(Campaign, data, document, lines=not older), original, older)


def encoded(path: Path, campaign: Campaign, encoder: Encoder) -> Pieces:
    try:
        return encoder.encode(campaign)
    except FormatError as flaw:
        raise cannot("save", path, flaw) from flaw


def free_path(beside: Path, label: str) -> Path:
    """A name that nothing has yet, such as "Night Shift (restored 2).breakdown"."""
    stem = beside.stem[:60]
    names = (f"{stem} ({label}{f' {n}' if n > 1 else ''}){SUFFIX}" for n in count(1))
    try:
        return next(path for path in map(beside.with_name, names) if not (path.is_symlink() or path.exists()))
    except OSError as error:
        raise cannot("save a copy of", beside, error) from error


def _format_of(document: object) -> int:
    """A later format may change every other field, so this is all that is asked of one."""
    fields = document if isinstance(document, dict) else {}
    number = fields.get("format")
    if type(number) is int:
        return number
    if {"id", "game"} <= fields.keys():
        raise FormatError(f"the field “format” must be there and hold a whole number, such as {FORMAT}")
    raise FormatError("it is not a campaign file")
