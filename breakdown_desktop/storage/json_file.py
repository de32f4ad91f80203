"""Reads a model from a JSON file."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from ..rules.model import Model, reason_for
from .errors import DamagedFile, cannot, named

M = TypeVar("M", bound=Model)


def read_model(path: Path, model_class: type[M], what: str) -> M:
    try:
        return model_class.model_validate_json(path.read_bytes())
    except OSError as error:
        raise cannot("read", path, error) from error
    except ValidationError as error:
        raise DamagedFile(f"{named(path)} is not a {what}. {reason_for(error)}") from error
