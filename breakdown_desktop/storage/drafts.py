"""Keeps half-typed text in the user's data folder, so that it survives Esc, quitting or a kill."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from .atomic import remove_leftovers, write_atomically
from .errors import StorageError, cannot
from .folders import data_folder, make_private_folder
from .lock import Lock


class Drafts:
    """Maps keys to text. Changes stay in memory until `flush`.

    `scope` is a campaign's id or a fixed name such as "setup".
    """

    def __init__(self, scope: str) -> None:
        self._path = _path_for(scope)
        self._texts: dict[str, str] = {}
        self._changed: set[str] = set()
        with suppress(StorageError):
            self._texts = _read(self._path) or {}

    @property
    def dirty(self) -> bool:
        return bool(self._changed)

    def get(self, key: str) -> str | None:
        """Return the draft, or None if there is none. An emptied field has the draft ""."""
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        if self._texts.get(key) != text:
            self._texts[key] = text
            self._changed.add(key)

    def discard(self, key: str) -> None:
        if self._texts.pop(key, None) is not None:
            self._changed.add(key)

    def under(self, prefix: str) -> dict[str, str]:
        """Return the drafts whose keys start with `prefix`."""
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}

    def flush(self) -> None:
        """Write the changes, or raise `StorageError` and stay dirty."""
        if not self._changed:
            return
        make_private_folder(self._path.parent)
        lock = Lock(self._path)
        if not lock.acquire_waiting():
            raise cannot("save", self._path, "another window is holding the file")
        try:
            remove_leftovers(self._path)
            # Another running app may have written keys of its own. A damaged file gets all of ours back.
            stored = _read(self._path)
            merged = dict(self._texts) if stored is None else stored
            for key in self._changed:
                if key in self._texts:
                    merged[key] = self._texts[key]
                else:
                    merged.pop(key, None)
            _write(self._path, merged)
        finally:
            lock.release()
        self._changed.clear()


def _path_for(scope: str) -> Path:
    # A campaign's id may hold any character.
    return data_folder() / "drafts" / f"{hashlib.sha256(scope.encode()).hexdigest()[:16]}.json"


def _read(path: Path) -> dict[str, str] | None:
    """Return the stored drafts, or None if the file is damaged."""
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise cannot("open", path, error) from error
    except (ValueError, RecursionError):
        return None
    if not isinstance(stored, dict):
        return None
    return {key: text for key, text in stored.items() if isinstance(text, str)}


def _write(path: Path, texts: dict[str, str]) -> None:
    if texts:
        # ASCII escapes can hold the lone surrogates that UTF-8 cannot.
        write_atomically(path, json.dumps(texts, indent=2, sort_keys=True).encode())
        return
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise cannot("remove", path, error) from error
