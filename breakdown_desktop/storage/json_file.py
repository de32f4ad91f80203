"""Reads a model from a JSON file that people may have edited, mailed or synced."""

import gc
import json
import math
import re
import stat
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..rules.model import Model
from ..rules.words import shortened
from .atomic import retry_while_held
from .errors import DamagedFile, FormatError, MissingFile, cannot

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
_A_GROUP = "must be a group of fields in { }, not {value}"
_A_TIME = "must be a time such as “2030-01-31T19:30:00+01:00”, not {value}"
_FAULTS = {
    "extra_forbidden": "is not a field that this version knows. Check its spelling",
    "int_type": "must be a whole number such as 4, not {value}",
    "bool_type": "must be true or false, not {value}",
    "string_type": "must be text in quotes, not {value}",
    "string_too_long": "is over the limit of {max_length:,} characters",
    "string_too_short": "cannot be empty",
    "tuple_type": "must be a list in [ ], not {value}",
    "too_long": "holds more than {max_length} items",
    "too_short": "holds fewer than {min_length} items",
    "model_type": _A_GROUP,
    "dict_type": _A_GROUP,
    "greater_than_equal": "must be at least {ge}, not {value}",
    "greater_than": "must be more than {gt}, not {value}",
    "less_than_equal": "must be at most {le}, not {value}",
    "less_than": "must be less than {lt}, not {value}",
    "literal_error": "must be {expected}, not {value}",
    "union_tag_invalid": "must have as its {discriminator} one of {expected_tags}",
    "union_tag_not_found": "lacks the field {discriminator}",
    "datetime_type": _A_TIME,
    "datetime_parsing": _A_TIME,
    "timezone_aware": _A_TIME,
}
M = TypeVar("M", bound=Model)
_LARGE_FILE = 2**21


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


def field_fault(error: ValidationError, parsed: Parsed, lines: bool) -> str:
    """Describe the first fault in `error`, with its line if `lines`."""
    faults = error.errors(include_url=False, include_input=False)
    # A misspelt field is both missing and unknown, and the unknown name is what needs mending.
    parent = faults[0]["loc"][:-1]
    fault = next((f for f in faults if f["type"] == "extra_forbidden" and f["loc"][:-1] == parent), faults[0])
    if fault["type"] == "json_invalid":
        # Python's parser has accepted the text, and pydantic's is stricter in just these two ways.
        line = re.search(r"line \d+", fault["msg"])
        where = line[0] if line and lines else "it"
        return f"{where} holds half of a character (an escape from \\ud800 to \\udfff) or too long a number"
    steps, names, value = _follow(fault["loc"], parsed.value)
    field = " › ".join(names)
    where = f"on line {line_of(parsed.text, steps)}, " if lines and steps else ""
    if fault["type"] == "value_error":
        sentence = shortened(str(fault["ctx"]["error"]), 300)
        return f"{where}in {field}: {sentence}" if field else sentence
    return f"{where}{field or 'it'} {_requirement(fault, value)}"


def _requirement(fault: ErrorDetails, value: object) -> str:
    if fault["type"] == "missing":
        return f"lacks the field “{fault['loc'][-1]}”"
    wording = _FAULTS.get(fault["type"], "cannot be {value}").replace("{ }", "{{ }}")
    return shortened(wording.format_map({**fault.get("ctx", {}), "value": _describe(value)}), 200)


def _follow(location: Sequence[str | int], value: Any) -> tuple[list[str | int], list[str], object]:
    """Return the steps of `location` that are in the file, their names, and the value they lead to."""
    steps: list[str | int] = []
    names = []
    for step in location:
        if isinstance(value, dict) and step in value:
            value = value[step]
            names.append(shortened(str(step), 40))
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
            name = value.get("name") if isinstance(value, dict) else None
            known = isinstance(name, str) and name.strip()
            names.append(f"“{shortened(known, 30)}”" if known else f"item {step + 1}")
        else:
            continue
        steps.append(step)
    return steps, names, value


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f"the text “{shortened(value, 40)}”"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a group of fields"
    return json.dumps(value)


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
