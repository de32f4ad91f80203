"""Mentions of people, places and characters inside text.

A mention is stored as `@[Bea](id:3fa2c1d0)`. The brackets hold the words that were typed, and are
all that is ever shown.
"""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, TypeVar

from .model import MAX_TEXT, Model, cache_by_identity

M = TypeVar("M", bound=Model)
T = TypeVar("T")

MENTION = re.compile(r"@\[(?P<name>[^\[\]\n]{0,80})\]\(id:(?P<id>[^()\n]{1,64})\)")
_START = "@["
_BRACKETS = str.maketrans("[]\n", "() ")


def mention(who: str, name: str) -> str:
    return f"@[{name[:80].translate(_BRACKETS)}](id:{who})"


def mentioned(text: str) -> list[str]:
    """Return the ids that `text` mentions, in order."""
    return [found["id"] for found in MENTION.finditer(text)]


def plain(text: str, keep: Container[str] = ()) -> str:
    """Replace each mention with its words, unless its id is one to `keep`."""
    if _START not in text:
        return text
    return MENTION.sub(lambda found: found[0] if found["id"] in keep else found["name"], text)


def with_names(text: str, names: Mapping[str, str]) -> str:
    """Replace each mention with its name."""
    return MENTION.sub(lambda found: names.get(found["id"], found["name"]), text) if _START in text else text


def texts_with_mentions(value: object) -> Iterator[str]:
    """Yield each text that may hold a mention, from a model or a tuple of any depth."""
    parts = list(vars(value).values() if isinstance(value, Model) else value)  # type: ignore[call-overload]
    # The list grows as it is read, which is quicker than recursion.
    for part in filter(None, parts):
        if (kind := type(part)) is str:
            if _START in part:
                yield part
        elif kind is tuple:
            parts += part
        elif kind is not int and Model in kind.__mro__:  # Quicker than `isinstance`.
            parts += vars(part).values()


def rewritten(value: T, rewrite: Callable[[str], str]) -> T:
    """Rewrite the texts that hold mentions, in a model or a tuple of any depth. The rest is shared."""
    new: Any = value
    if isinstance(value, str):
        if _START in value and (text := rewrite(value)[:MAX_TEXT]) != value:
            new = text
    elif isinstance(value, tuple):
        parts = [rewritten(part, rewrite) for part in value]
        if any(part is not old for part, old in zip(parts, value, strict=True)):
            new = getattr(value, "_make", tuple)(parts)
    elif isinstance(value, Model) and any(texts_with_mentions(value)):
        fields = {field: rewritten(old, rewrite) for field, old in vars(value).items()}
        if any(fields[field] is not old for field, old in vars(value).items()):
            new = value.model_copy(update=fields)
    return new  # type: ignore[no-any-return]


@cache_by_identity
def mentioned_in(model: Model) -> frozenset[str]:
    return frozenset(who for text in texts_with_mentions(model) for who in mentioned(text))


def resolve_mentions(model: M) -> M:
    """Replace the mentions in a model with their words. The same model gives the very same result."""
    return _resolved(model) if mentioned_in(model) else model  # type: ignore[return-value]


@cache_by_identity
def _resolved(model: Model) -> Model:
    return rewritten(model, plain)
