"""Remembers small things between runs. Losing them never stops the app."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, overload

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from .atomic import real_path, write_atomically
from .errors import StorageError
from .folders import config_folder
from .lock import Lock

MAX_RECENT = 10
_RECENT = "recent"

T = TypeVar("T")
D = TypeVar("D")


class Preferences:
    def __init__(self) -> None:
        self._path = config_folder() / "preferences.json"
        self._values = self._read()
        self._unwritten: dict[str, Any] = {}

    @overload
    def get(self, key: str, kind: type[T], default: D) -> T | D: ...

    @overload
    def get(self, key: str, kind: object, default: T) -> T: ...

    def get(self, key: str, kind: Any, default: Any) -> Any:
        """Return the stored value if it is a valid `kind`, or else `default`."""
        if key not in self._values:
            return default
        value = self._values[key]
        if kind in (bool, int, str):
            return value if type(value) is kind else default
        try:
            return TypeAdapter(kind).validate_json(json.dumps(value, allow_nan=False), strict=True)
        except ValueError:
            return default

    def set(self, key: str, value: object) -> None:
        """Store `value`, which is a model or anything that JSON can hold."""
        with suppress(ValueError):
            plain = to_jsonable_python(value)
            self._change(key, lambda _: plain)

    def recent(self) -> tuple[Path, ...]:
        """List recent files, latest first. A missing file stays listed, as its drive may come back."""
        return tuple(map(Path, _paths(self._values.get(_RECENT))))

    def remember(self, path: Path) -> None:
        self._change(_RECENT, lambda old: [str(path.absolute()), *_without(old, path)][:MAX_RECENT])

    def forget(self, path: Path) -> None:
        self._change(_RECENT, lambda old: _without(old, path))

    def _change(self, key: str, changed: Callable[[Any], Any]) -> None:
        """Change one key of the file as it is now, since another running app may have written others."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = Lock(self._path)
        lock.acquire_waiting()
        try:
            stored = self._read()
            self._unwritten[key] = changed((stored | self._unwritten).get(key))
            self._values = stored | self._unwritten
            with suppress(StorageError):
                if self._values != stored:
                    write_atomically(self._path, json.dumps(self._values, indent=2, sort_keys=True).encode())
                self._unwritten.clear()
        finally:
            lock.release()

    def _read(self) -> dict[str, Any]:
        try:
            values = json.loads(self._path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return values if isinstance(values, dict) else {}


def _paths(stored: object) -> list[str]:
    names = stored if isinstance(stored, list) else []
    return [name for name in names if isinstance(name, str) and _is_a_path(name)][:MAX_RECENT]


def _is_a_path(name: str) -> bool:
    try:
        real_path(Path(name))
    except ValueError:
        return False
    return Path(name).is_absolute()


def _without(stored: object, path: Path) -> list[str]:
    return [name for name in _paths(stored) if real_path(Path(name)) != real_path(path)]
