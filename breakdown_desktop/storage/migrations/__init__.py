"""Brings the fields of an older campaign file up to the present format."""

from collections.abc import Callable

from ...campaign.model.campaign import FORMAT
from ..errors import FormatError
from .format1.campaign import to_format_2
from .format1.reading import Json
from .format2.campaign import to_format_3

STEPS: dict[int, Callable[[Json], Json]] = {1: to_format_2, 2: to_format_3}
"""Each step turns a document of its format into the next format. A released step stays for ever."""


def migrated(document: Json) -> Json:
    for number in range(document["format"], FORMAT):
        if number not in STEPS:
            raise FormatError(f"it claims format {number}, which no version has written")
        try:
            document = STEPS[number](document) | {"format": number + 1}
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise FormatError(f"it does not hold what a file of format {number} should") from error
    return document
