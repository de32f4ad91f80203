"""Mentions of people, places and characters inside text.

A mention is stored as `@[Bea](id:3fa2c1d0)`. The id finds the present name. The name in brackets keeps the
file readable, and stands in if the campaign knows no such id.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from .caching import once_each
from .model import MAX_TEXT, Model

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


def plain(text: str) -> str:
    """Replace each mention with its words."""
    return MENTION.sub(r"\g<name>", text) if _START in text else text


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


@once_each
def mentioned_in(model: Model) -> frozenset[str]:
    return frozenset(who for text in texts_with_mentions(model) for who in mentioned(text))


def resolve_mentions(model: M) -> M:
    """Replace the mentions in a model with their words. The same model gives the very same result."""
    return _resolved(model) if mentioned_in(model) else model  # type: ignore[return-value]


@once_each
def _resolved(model: Model) -> Model:
    return rewritten(model, plain)


def spelled_out(model: M, names: Mapping[str, str], linked: frozenset[str] = frozenset()) -> M:
    """Replace the mentions in a model with names. Those of `linked` ids stay, under their present name.

    The same model and names give the very same result, so that caching by identity works on it too.
    """
    ids = mentioned_in(model)
    if not ids:
        return model
    kept = ids & linked
    key = (kept, [names.get(who) for who in ids])
    latest = _latest_spellings(model)
    if bool(kept) not in latest or latest[bool(kept)][0] != key:
        shown = {who: mention(who, names[who]) if who in kept else names[who] for who in ids if who in names}
        new = rewritten(model, lambda text: with_names(text, shown))
        latest[bool(kept)] = (key, None if new is model else new)
    return latest[bool(kept)][1] or model


@once_each
def _latest_spellings(_: Model) -> dict[bool, tuple[object, Any]]:
    return {}
