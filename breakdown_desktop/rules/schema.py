"""Turns annotations into the schemas that pydantic's core validates and serialises by.

`pydantic.BaseModel` does this for any type, but it is too slow to load: see docs/performance.md.
This knows only the types that saved state is made of. A test holds it to what `BaseModel` accepts.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from itertools import chain
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Union, get_args, get_origin

from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator, core_schema


class Note(NamedTuple):
    """What `Field` says of a field."""

    default: Any
    description: str
    discriminator: str
    limits: tuple[tuple[str, int], ...]


class After(NamedTuple):
    """In `Annotated`: returns the value to keep, or raises `ValueError`."""

    check: Callable[[Any], Any]


def Field(*, default: Any = ..., description: str = "", discriminator: str = "", **limits: int) -> Any:
    """As pydantic's. The limits are `ge`, `le` and `lt`, or `min_length` and `max_length` for text."""
    return Note(default, description, discriminator, tuple(limits.items()))


class Fields:
    """A class whose own annotations are its fields: none is inherited. The core fills in instances."""

    __slots__ = ("__dict__", "__pydantic_extra__", "__pydantic_fields_set__", "__pydantic_private__")
    __pydantic_fields_set__: set[str]


def fields_given(models: Sequence[Fields]) -> int:
    """How many fields were not left to their defaults, in models of one class and all that they hold."""
    count = sum(len(one.__pydantic_fields_set__) for one in models)
    for name, (kind, _) in fields_of(type(models[0])).items() if models else ():
        if _holds_models(kind):
            values = filter(None, map(attrgetter(name), models))
            count += fields_given([*(chain.from_iterable(values) if get_origin(kind) is tuple else values)])
    return count


def _holds_models(kind: Any) -> bool:
    return _is_model(kind) or any(map(_holds_models, get_args(kind)))


def _is_model(kind: Any) -> bool:
    return Fields in getattr(kind, "__mro__", ())


def fields_of(model: type[Fields]) -> dict[str, tuple[Any, Note]]:
    """Each field's annotation and note, in order."""
    given = {name: (kind, vars(model).get(name, ...)) for name, kind in model.__annotations__.items()}
    return {
        name: (kind, value if isinstance(value, Note) else Field(default=value))
        for name, (kind, value) in given.items()
        if getattr(kind, "__origin__", None) is not ClassVar
    }


validator_for: Callable[[Any], SchemaValidator] = cache(lambda kind: SchemaValidator(_schema(kind)))
serialiser_for: Callable[[Any], SchemaSerializer] = cache(lambda kind: SchemaSerializer(_schema(kind)))


def _schema(kind: Any, **limits: Any) -> CoreSchema:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        for note in parts[1:]:
            limits.update(note.limits if isinstance(note, Note) else ())
        schema = _schema(parts[0], **limits)
        for after in parts[1:]:
            if isinstance(after, After):
                schema = core_schema.no_info_after_validator_function(after.check, schema)
        return schema
    if origin is Literal:
        return core_schema.literal_schema(list(parts), **limits)
    if origin is tuple:
        variadic = 0 if parts[-1] is ... else None
        items = [_schema(part) for part in parts if part is not ...]
        return core_schema.tuple_schema(items, variadic_item_index=variadic, **limits)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return core_schema.nullable_schema(_schema(parts[0], **limits))
    if kind is datetime:
        return core_schema.datetime_schema(tz_constraint="aware", **limits)
    if kind in _PLAIN:
        return _PLAIN[kind](**limits)
    if _is_model(kind):
        return _model_schema(kind)
    raise TypeError(f"Saved state cannot hold {kind}.")


_PLAIN: dict[type, Callable[..., CoreSchema]] = {
    str: core_schema.str_schema,
    int: core_schema.int_schema,
    bool: core_schema.bool_schema,
}


@cache
def _model_schema(model: Any) -> CoreSchema:
    fields = {name: core_schema.model_field(_field(*field)) for name, field in fields_of(model).items()}
    return core_schema.model_schema(
        model,
        core_schema.model_fields_schema(fields, extra_behavior="forbid", model_name=model.__name__),
        post_init="model_post_init" if hasattr(model, "model_post_init") else None,
    )


def _field(kind: Any, note: Note) -> CoreSchema:
    schema: CoreSchema
    if tag := note.discriminator:
        choices = {get_args(fields_of(one)[tag][0])[0]: _schema(one) for one in get_args(kind)}
        schema = core_schema.tagged_union_schema(choices, tag)
    else:
        schema = _schema(kind, **dict(note.limits))
    return schema if note.default is ... else core_schema.with_default_schema(schema, default=note.default)
