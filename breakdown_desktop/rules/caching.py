"""Caches by a model's identity, which is far quicker than by its value."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from .model import Model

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
