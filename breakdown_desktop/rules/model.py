"""What all saved state is made of, and the one error that the rules raise."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

MAX_TEXT = 100_000
_TOO_LONG = f"That text is too long: a field holds at most {MAX_TEXT:,} characters."


class Refused(Exception):
    """The rules do not allow a move. The message is fit to show at the table."""


def _composed(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)
    # A few letters grow when they are normalised.
    if len(composed) > MAX_TEXT:
        raise ValueError(_TOO_LONG)
    return composed


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("A name cannot be blank.")
    return text


Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_composed)]
Name = Annotated[Text, AfterValidator(_filled)]
Id = Annotated[str, Field(min_length=1, max_length=64)]


class Model(BaseModel):
    """Saved state is frozen and allows no unknown field.

    Checks across fields go in `model_post_init`, and raise `ValueError` with a sentence for users.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: object) -> Self:
        """Return a changed copy that shares the other fields. Unlike `model_copy`, it is validated."""
        return self.model_validate(self.__dict__ | changes)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def check_unique(values: Iterable[object], what: str) -> None:
    """For validators: `what` is a plural, such as "Pros with the id"."""
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"There are two {what} “{value}”.")
        seen.add(value)


@contextmanager
def refusing() -> Iterator[None]:
    """Turns state that could not be saved into a refusal."""
    try:
        yield
    except ValidationError as error:
        raise Refused(reason_for(error)) from error


def reason_for(error: ValidationError) -> str:
    """Why a move would have made state that cannot be saved."""
    first = error.errors(include_url=False)[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    if first["type"] == "string_too_long":
        return _TOO_LONG
    if first["type"] == "string_unicode":
        return "That text holds a broken character that cannot be saved."
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
    return f"The {field.replace('_', ' ')} {first['msg'].removeprefix('Input ')}."
