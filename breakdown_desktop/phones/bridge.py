"""All that passes between the server's thread and the main thread."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import TypeVar

from ..campaign.model.people import Picture
from .room import Room, Screen

T = TypeVar("T")


class Bridge:
    """`post` runs a function on the main thread, and may be called from any. `faulted` runs there too.

    `read_picture` turns a photo into a picture, or raises `Refused`, on any thread.
    """

    def __init__(
        self,
        room: Room,
        post: Callable[[Callable[[], None]], None],
        faulted: Callable[[BaseException], None],
        read_picture: Callable[[bytes], Picture],
    ) -> None:
        self.read_picture = read_picture
        self.open = True
        """Cleared by the main thread as the server stops, so that nothing already posted is carried out."""
        self.screens: Mapping[str, Screen] = {}
        self.seated = room.seating.phones
        self.wakers: set[asyncio.Event] = set()
        """One for each event stream."""
        self._room, self._post, self._faulted = room, post, faulted

    async def call(self, function: Callable[[Room], T]) -> T:
        """Run `function` on the main thread, and return what it returns."""
        future = Future[T]()

        def run() -> None:
            if self.open and future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(self._room))
                except Exception as error:
                    future.set_exception(error)

        self._post(run)
        return await asyncio.wrap_future(future)

    def tell(self, function: Callable[[Room], None]) -> None:
        """Run `function` on the main thread, without waiting."""
        self._post(lambda: function(self._room) if self.open else None)

    def report(self, fault: BaseException) -> None:
        self._post(lambda: self._faulted(fault))

    def show(self, screens: Mapping[str, Screen], seated: frozenset[str]) -> None:
        self.screens, self.seated = screens, seated
        for waker in self.wakers:
            waker.set()
