"""Puts a failed validation in plain words: the line, the field, and what it should be."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic_core import ErrorDetails, ValidationError

from ..rules.words import shortened
from .json_text import Parsed, line_of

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
