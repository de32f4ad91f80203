"""From bytes, as editors and disks leave them, to JSON that is within the limits."""

import codecs
import json
import re
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NoReturn

from ..rules.words import shortened
from .errors import FormatError

MAX_BYTES = 64 * 2**20
MAX_LEVELS = 50
MAX_VALUES = 3_000_000
"""Without this, 64 MB of empty lists would take gigabytes to parse."""
MAX_DIGITS = 9

TOO_LARGE = f"it is over the limit of {MAX_BYTES // 2**20} MB for a file"
TOO_MANY = f"it is over the limit of {MAX_VALUES:,} values for a file"
_CUT_OFF = "it is cut off part way through, as after an interrupted copy or sync"

_FOREIGN = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text from a word processor",
}
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ROUGHLY = bytes.maketrans(b"123456789[{", b"000000000,,")
_TOKEN = re.compile(r'(?P<text>"(?:[^"\\]++|\\.)*+")(?P<key>\s*:)?|[{}]|(?P<word>[-+.\w]+)')
_GAP = re.compile(r"[\s,:]*")
_SKIPPER = json.JSONDecoder()


class _Oddity(Exception):
    """Something that Python's parser allows and we do not. The parser cannot say where it is."""


def as_utf8(data: bytes, what: str) -> bytes:
    """Without any byte order mark. Refuses what is plainly not a JSON document."""
    if data.startswith(b"\0\0\0\0") and not data.strip(b"\0"):
        raise FormatError("it is filled with zeros, as after a power cut or a failed sync")
    for start, kind in _FOREIGN.items():
        if data.startswith(start):
            raise FormatError(f"it is {kind}, not a {what}")
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        data = _recoded(data, encoding, what)
    while data.startswith(codecs.BOM_UTF8):
        data = data.removeprefix(codecs.BOM_UTF8)
    if not data or data.isspace():
        raise FormatError("it is empty")
    if not re.match(rb"\s*(?:[{[]|//|/\*)", data):
        raise FormatError(f"it is not a {what}")
    if data.endswith(b"\0"):
        raise FormatError(
            "it is cut off and its end is filled with zeros, as after a power cut or a failed sync"
        )
    return data


def parse(data: bytes) -> Any:
    _check_shape(data)
    text = _decoded(data)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise FormatError(_syntax_fault(text, error)) from error
    except _Oddity:
        raise FormatError(_oddity(text)) from None


def most_keys(data: bytes) -> int | None:
    """Never fewer than there are. None unless it is plain, without parsing, that the sizes are allowed."""
    rough = data.translate(_ROUGHLY, b" \t\r\n")
    if rough.count(b",") > MAX_VALUES or b"0" * MAX_DIGITS in rough:
        return None
    return rough.count(b'":')


def line_of(data: bytes, steps: Sequence[str | int]) -> int:
    """The line on which a value starts, in a document that parses. `steps` are keys and places in lists."""
    # One character for each byte: a single emoji would make properly decoded text four times the size.
    text = data.decode("latin-1")

    def past_gap(at: int) -> int:
        gap = _GAP.match(text, at)
        return gap.end() if gap else at

    def end_of(at: int) -> int:
        return _SKIPPER.raw_decode(text, at)[1]

    def skipped(at: int) -> int:
        return past_gap(end_of(at))

    at = past_gap(0)
    for step in steps:
        at = past_gap(at + 1)
        if isinstance(step, int):
            for _ in range(step):
                at = skipped(at)
        else:
            while json.loads(data[at : end_of(at)]) != step:
                at = skipped(skipped(at))
            at = skipped(at)
    return _line(text, at)


def _recoded(data: bytes, encoding: str, what: str) -> bytes:
    try:
        return data.decode(encoding).encode()
    except UnicodeDecodeError as error:
        raise FormatError(_CUT_OFF if error.end >= len(data) else f"it is not a {what}") from error


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise FormatError(_CUT_OFF) from error
        line = data.count(b"\n", 0, error.start) + 1
        # The old code pages cannot be told apart, and a wrong guess would garble names for good.
        raise FormatError(f"line {line} is not UTF-8 text. Save it from your editor as UTF-8") from error


def _check_shape(data: bytes) -> None:
    """Measures nesting and size on the punctuation alone, before anything is built from it."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    marks = marks.replace(b'""', b"")
    if marks.count(b'"') > 2 * MAX_VALUES:
        raise FormatError(TOO_MANY)
    marks = b"".join(marks.split(b'"')[::2])
    steps = array("b", marks.translate(_STEPS, b",")[: 2 * MAX_VALUES])
    if max(accumulate(steps), default=0) > MAX_LEVELS:
        raise FormatError(f"it is nested deeper than the limit of {MAX_LEVELS} levels")
    if len(marks) - marks.count(b"]") - marks.count(b"}") > MAX_VALUES:
        raise FormatError(TOO_MANY)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise _Oddity
    return fields


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise _Oddity
    return int(digits)


def _not_a_number(_: str) -> NoReturn:
    raise _Oddity


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_not_a_number)


def _oddity(text: str) -> str:
    keys: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        fault = ""
        if token["key"]:
            key = json.loads(token["text"])
            if key in keys[-1]:
                fault = f"the field “{shortened(key, 40)}” appears twice. Remove one of them"
            keys[-1].add(key)
        elif word := token["word"]:
            if word.lstrip("-").startswith(("NaN", "Infinity")):
                fault = f"{shortened(word, 20)} is not a number that can be used"
            elif re.match(rf"[-\d]\d{{{MAX_DIGITS}}}", word):
                fault = f"the number {shortened(word, 20)} is too large"
        elif token[0] == "{":
            keys.append(set())
        elif token[0] == "}":
            keys.pop()
        if fault:
            return f"on line {_line(text, token.start())}, {fault}"
    raise AssertionError("The parser met something that this search does not know.")


def _syntax_fault(text: str, error: json.JSONDecodeError) -> str:
    at, rest = error.pos, text[error.pos : error.pos + 200]
    before = text[:at].rstrip()
    if error.msg.startswith("Extra data"):
        fault = "more follows what should be the end of the file"
    elif error.msg.startswith("Unterminated") or re.fullmatch(r"[-\w]{0,5}\s*", rest):
        return _CUT_OFF
    elif rest.startswith("\0"):
        fault = "the text gives way to zeros, as after a power cut or a failed sync"
    elif "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("}", "]"))):
        at = text.rindex(",", 0, at + 1)
        fault = "there is a comma after the last item. Remove it"
    elif rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        fault = "a merge has left its conflict markers"
    elif rest.startswith(("//", "/*", "#")):
        fault = "there is a comment, which JSON does not allow"
    elif rest.startswith(tuple("'‘’“”„")):
        fault = 'text needs straight double quotes (")'
    elif "control character" in error.msg:
        fault = "a closing quote is missing, or text holds a line break or tab (write \\n or \\t)"
    elif "escape" in error.msg:
        fault = "a backslash in text must be written twice"
    elif "','" in error.msg:
        at = len(before) - 1
        fault = 'a comma or a closing bracket is missing, or a quote inside text is not written as \\"'
    elif "':'" in error.msg:
        fault = "a colon is missing after a field’s name"
    elif "property name" in error.msg:
        fault = "a field’s name in double quotes is expected"
    else:
        fault = "a value is missing, or text lacks its quotes"
    return f"on line {_line(text, at)}, {fault}"


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
