"""The base class and field types of saved state, a cache for it, and the error that the rules raise."""

import unicodedata
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema

MAX_TEXT = 100_000
_TOO_LONG = f"That text is too long: a field holds at most {MAX_TEXT:,} characters."


class Refused(Exception):
    """The rules do not allow a move. The message is fit to show at the table."""


def _normalise(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)
    # A few letters grow when they are normalised.
    if len(composed) > MAX_TEXT:
        raise ValueError(_TOO_LONG)
    return composed


def _check_not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("A name cannot be blank.")
    return text


Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_normalise)]
Name = Annotated[Text, AfterValidator(_check_not_blank)]
Id = Annotated[str, Field(min_length=1, max_length=64)]


def _fail_fast(schema: Any) -> None:
    """Give every tuple field pydantic's `FailFast`. Listing a million wrong items takes gigabytes."""
    if schema["type"] == "tuple":
        schema["fail_fast"] = True
    for field in schema.get("fields", {}).values():
        _fail_fast(field)
    if "schema" in schema:
        _fail_fast(schema["schema"])


class Model(BaseModel):
    """Saved state is frozen and allows no unknown field.

    Checks across fields go in `model_post_init`, and raise `ValueError` with a sentence for users.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _fail_fast(handler.resolve_ref_schema(schema))
        return schema

    def replace(self, **changes: object) -> Self:
        """Return a changed copy that shares the other fields. Unlike `model_copy`, it is validated."""
        return self.model_validate(self.__dict__ | changes)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def check_unique(values: Iterable[object], what: str) -> None:
    """Raise `ValueError` if a value is repeated. `what` is a plural, such as "Pros with the id"."""
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"There are two {what} “{value}”.")
        seen.add(value)


@contextmanager
def refusing() -> Iterator[None]:
    """Raise `Refused` in place of a `ValidationError`."""
    try:
        yield
    except ValidationError as error:
        raise Refused(reason_for(error)) from error


def reason_for(error: ValidationError) -> str:
    """Word a validation error as a sentence for the table."""
    first = error.errors(include_url=False)[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    if first["type"] == "string_too_long":
        return _TOO_LONG
    if first["type"] == "string_unicode":
        return "That text holds a broken character that cannot be saved."
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
    return f"The {field.replace('_', ' ')} {first['msg'].removeprefix('Input ')}."


M = TypeVar("M", bound=Model)
T = TypeVar("T")


def cache_by_identity(compute: Callable[[M], T]) -> Callable[[M], T]:
    """Remember a result for as long as its model lives. The result must not refer to the model itself."""
    results: dict[int, T] = {}

    @wraps(compute)
    def remembered(model: M) -> T:
        key = id(model)
        if key not in results:
            results[key] = compute(model)
            weakref.finalize(model, results.pop, key, None)
        return results[key]

    return remembered
