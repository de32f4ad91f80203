"""What all saved state is made of, and the one error that the rules raise."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn, Self, dataclass_transform

from pydantic_core import ValidationError

from .schema import After, Field, Fields, serialiser_for, validator_for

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


Text = Annotated[str, Field(max_length=MAX_TEXT), After(_composed)]
Name = Annotated[Text, After(_filled)]
Id = Annotated[str, Field(min_length=1, max_length=64)]


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(Field,))
class Model(Fields):
    """Frozen state that allows no unknown field. Its methods are named after those of pydantic's `BaseModel`.

    Checks across fields go in `model_post_init`, and raise `ValueError` with a sentence for users.
    """

    def __init__(self, /, **fields: Any) -> None:
        validator_for(type(self)).validate_python(fields, self_instance=self)

    def replace(self, **changes: Any) -> Self:
        """A changed copy, which shares the rest and is validated."""
        return self.model_validate(self.__dict__ | changes)

    @classmethod
    def model_validate(cls, fields: dict[str, Any]) -> Self:
        model: Self = validator_for(cls).validate_python(fields)
        return model

    @classmethod
    def model_validate_json(cls, data: str | bytes, strict: bool = False) -> Self:
        model: Self = validator_for(cls).validate_json(data, strict=strict)
        return model

    def model_dump_json(self, **options: Any) -> str:
        return serialiser_for(type(self)).to_json(self, **options).decode()

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(frozenset(self.__dict__.items()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is frozen: `replace` makes a changed copy.")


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
