"""Parses JSON within the limits of our files, and finds the line of a value in it."""

import json
import math
import re
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from ..rules.words import shortened
from .errors import FormatError

MAX_BYTES = 64 * 2**20
MAX_LEVELS = 50
MAX_VALUES = 3_000_000  # Without this, 64 MB of empty lists would take gigabytes to parse.
MAX_FIELDS = 1000  # In one object. Pydantic reports every unknown field, and cannot stop at the first.
MAX_DIGITS = 9

TOO_LARGE = f"it is over the limit of {MAX_BYTES // 2**20} MB for a file"
TOO_MANY = f"it is over the limit of {MAX_VALUES:,} values for a file"
_LIKELY_CAUSES = "It may be cut off, wrongly edited or another kind of file"

_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'"[]{},'))
_DEPTH_CHANGES = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_SEPARATOR = re.compile(r"[\s,:]*")


class Parsed(NamedTuple):
    text: str
    value: Any


class _LimitedDecoder(json.JSONDecoder):
    def decode(self, s: str, *_: object) -> Parsed:
        text = s.lstrip("\ufeff")  # Some editors add a byte order mark at every save.
        if not text or text.isspace():
            raise FormatError("it is empty")
        _check_nesting_and_count(text)
        return Parsed(text, super().decode(text))


def parse(data: bytes) -> Parsed:
    """Parse `data`, or raise a `FormatError` that names the line, the field or the limit."""
    try:
        parsed: Parsed = json.loads(data, cls=_LimitedDecoder, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.lower().removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise FormatError(f"it is not valid JSON ({fault}). {_LIKELY_CAUSES}") from error
    except (UnicodeDecodeError, UnicodeEncodeError) as error:
        line = len(error.object[: error.end].splitlines())
        raise FormatError(f"line {line} is not UTF-8 text. {_LIKELY_CAUSES}. Save edits as UTF-8") from error
    return parsed


def line_of(text: str, steps: Sequence[str | int]) -> int:
    """Return the line on which a value starts in valid JSON. `steps` are the keys and indexes to it."""
    decode = json.JSONDecoder(parse_int=_integer).raw_decode

    def next_token(at: int) -> int:
        separator = _SEPARATOR.match(text, at)
        return separator.end() if separator else at

    def skip(at: int) -> int:
        return next_token(decode(text, at)[1])

    at = next_token(0)
    for step in steps:
        at = next_token(at + 1)
        if isinstance(step, int):
            for _ in range(step):
                at = skip(at)
        else:
            while decode(text, at)[0] != step:
                at = skip(skip(at))
            at = skip(at)
    return text.count("\n", 0, at) + 1


def _check_nesting_and_count(text: str) -> None:
    """Check two limits on the punctuation outside strings, before parsing spends any memory."""
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_PUNCTUATION)
    marks = marks.replace(b'""', b"")
    if marks.count(b'"') > 2 * MAX_VALUES:
        raise FormatError(TOO_MANY)
    marks = b"".join(marks.split(b'"')[::2])
    changes = array("b", marks.translate(_DEPTH_CHANGES, b",")[: 2 * MAX_VALUES])
    if max(accumulate(changes), default=0) > MAX_LEVELS:
        raise FormatError(f"it is nested deeper than the limit of {MAX_LEVELS} levels")
    if len(marks) - marks.count(b"]") - marks.count(b"}") > MAX_VALUES:
        raise FormatError(TOO_MANY)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_FIELDS:
        raise _bad_field(pairs[MAX_FIELDS][0], f"is past the limit of {MAX_FIELDS:,} fields in one {{ }}")
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise _bad_field(repeated, "appears twice. Remove one of them")
    if math.inf in fields.values():
        name = next(name for name, value in pairs if value == math.inf)
        raise _bad_field(name, f"is over the limit of {MAX_DIGITS} digits")
    return fields


@lru_cache  # Files repeat a few small numbers, and a cache hit costs a fraction of a call.
def _integer(digits: str) -> float:
    """Return infinity for too long a number, so that `_object` can name its field."""
    return int(digits) if len(digits) <= MAX_DIGITS else math.inf


def _bad_field(name: str, fault: str) -> FormatError:
    return FormatError(f"the field “{shortened(name, 40)}” {fault}")
