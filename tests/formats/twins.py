"""Each model again as a `pydantic.BaseModel`, which writes the JSON schema and checks `rules/schema.py`."""

import operator
from datetime import datetime
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Union, get_args, get_origin

from pydantic import AfterValidator, AwareDatetime, ConfigDict, Field, create_model

from breakdown_desktop.rules.model import Model
from breakdown_desktop.rules.schema import After, fields_of


@cache
def twin(model):
    """Without `model_post_init`, which needs the model's own methods."""
    fields = {name: (_kind(kind), _note(note)) for name, (kind, note) in fields_of(model).items()}
    config = ConfigDict(frozen=True, extra="forbid")
    return create_model(
        model.__name__, __module__=model.__module__, __doc__=model.__doc__, __config__=config, **fields
    )


def _kind(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return Annotated[_kind(parts[0]), *map(_note, parts[1:])]
    if origin is tuple:
        return tuple[*map(_kind, parts)]
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_kind, parts))
    if kind is datetime:
        return AwareDatetime
    return twin(kind) if isinstance(kind, type) and issubclass(kind, Model) else kind


def _note(note):
    if isinstance(note, After):
        return AfterValidator(note.check)
    said = {"description": note.description, "discriminator": note.discriminator}
    options = dict(note.limits) | {name: text for name, text in said.items() if text}
    if note.default is not ...:
        options["default"] = _default(note.default)
    return Field(**options)


def _default(value):
    if isinstance(value, Model):
        return twin(type(value)).model_validate_json(value.model_dump_json())
    return tuple(map(_default, value)) if isinstance(value, tuple) else value
