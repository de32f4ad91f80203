"""Turns a campaign into its file's bytes, redoing only what has changed since the last time.

It works on one journal entry, Story Guide or picture at a time. Pydantic holds the GIL for the whole of a
call, and the window needs the GIL to draw.
"""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic_core import PydanticSerializationError, ValidationError

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..rules.journal import Entry
from ..rules.model import Model, reason_for
from .atomic import Pieces
from .errors import FormatError
from .json_file import MAX_BYTES, MAX_VALUES, TOO_LARGE, TOO_MANY, parse, validated

M = TypeVar("M", bound=Model)

_TIME_SLICE = 0.002  # Seconds of work before other threads get a turn.


class Encoder:
    def __init__(self) -> None:
        # Keyed by `id` and depth. Holding each model keeps its `id` from being reused.
        self._cache: dict[tuple[int, int], tuple[Model, bytes]] = {}
        self._next_cache: dict[tuple[int, int], tuple[Model, bytes]] = {}
        self._trusted: Campaign | None = None
        self._checking = True
        self._slice_ends = 0.0

    def trust(self, campaign: Campaign) -> None:
        """Note that `campaign` has just been read from a file, so its pieces need no reading back."""
        self._trusted = campaign

    def warm_up(self) -> None:
        """Encode the trusted campaign now, so that the first save is quick."""
        trusted, self._trusted = self._trusted, None
        if trusted:
            self._checking = False
            try:
                self.encode(trusted)
            except FormatError:
                pass  # Indented, a compact file can pass the size limit. The first save will say so.
            finally:
                self._checking = True

    def encode(self, campaign: Campaign) -> Pieces:
        """Encode a campaign. Each new piece is read back, and raises `FormatError` if it would not open."""
        self.warm_up()
        try:
            pieces = self._campaign(campaign)
        except ValidationError as error:
            raise FormatError(reason_for(error)) from error
        except PydanticSerializationError as error:
            raise FormatError("it holds a broken character or a value of the wrong kind") from error
        self._cache, self._next_cache = self._next_cache, {}
        size = sum(map(len, pieces))
        if size > MAX_BYTES:
            raise FormatError(TOO_LARGE)
        # Each value has a line to itself, of 8 bytes or more.
        if size > 8 * MAX_VALUES and sum(piece.count(b"\n") for piece in pieces) > MAX_VALUES:
            raise FormatError(TOO_MANY)
        return pieces

    def _campaign(self, campaign: Campaign) -> Pieces:
        campaign.replace()  # Checks what must hold across the pieces.
        unwritten = campaign.session.replace(number=1, entries=())
        self._dump(campaign.replace(guides=(), past=(), pictures=(), session=unwritten), 0)
        head = campaign.model_dump_json(indent=2, exclude={"guides", "session", "past", "pictures"}).encode()
        return [
            head.removesuffix(b"\n}"),
            b',\n  "guides": ',
            *self._list(campaign.guides, 1, self._dump),
            b',\n  "session": ',
            self._session(campaign.session, 1),
            b',\n  "past": ',
            *self._list(campaign.past, 1, self._session),
            b',\n  "pictures": ',
            *self._list(campaign.pictures, 1, self._dump),
            b"\n}\n",
        ]

    def _session(self, session: GameSession, depth: int) -> bytes:
        before, after = self._dump(session.replace(entries=()), depth).split(b'"entries": []')
        entries = self._list(session.entries, depth + 1, self._dump, remember=depth == 1)
        return b"".join([before, b'"entries": ', *entries, after])

    def _list(
        self, items: Sequence[M], depth: int, encode: Callable[[M, int], bytes], remember: bool = True
    ) -> list[bytes]:
        if not items:
            return [b"[]"]
        parts = []
        between = b"," + _new_line(depth + 1)
        for item in items:
            key = (id(item), depth)
            cached = self._cache.get(key) or (item, encode(item, depth + 1))
            if remember:
                self._next_cache[key] = cached
            parts += [between, cached[1]]
        return [b"[" + _new_line(depth + 1), *parts[1:], _new_line(depth) + b"]"]

    def _dump(self, model: Model, depth: int) -> bytes:
        # An entry's defaults all mean "nothing". Others are choices that a later version may change.
        brief = isinstance(model, Entry)
        data = model.model_dump_json(indent=2, exclude_defaults=brief, warnings="error").encode()
        if self._checking:
            validated(type(model), parse(data), lines=False)
        if time.monotonic() > self._slice_ends:
            time.sleep(0.0001)
            self._slice_ends = time.monotonic() + _TIME_SLICE
        return data.replace(b"\n", _new_line(depth))


def _new_line(depth: int) -> bytes:
    return b"\n" + b"  " * depth
