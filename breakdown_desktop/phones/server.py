"""Runs Tornado on one thread of its own."""

import asyncio
import errno
import socket
import threading
from collections.abc import Iterable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

from ..rules.model import Refused
from . import limits
from .address import Address
from .bridge import Bridge
from .guard import Site
from .handlers import application
from .pages import Pages
from .room import Screen
from .seating import host_of


class PortBusy(Refused):
    pass


class Server:
    """Listens from the moment that it is made, or raises `Refused`. Only the main thread calls it."""

    def __init__(self, address: Address, code: str, bridge: Bridge, pages: Pages) -> None:
        self._socket = _listen(address)
        self.address = address._replace(port=self._socket.getsockname()[1])
        self.link = f"http://{self.address}/{code}/"
        requests = limits.RateLimit(limits.REQUESTS_A_SECOND, limits.REQUESTS_AT_ONCE)
        changes = limits.RateLimit(limits.CHANGES_A_SECOND, limits.CHANGES_AT_ONCE)
        self._site = Site(self.address, code, bridge, pages, requests, changes, set(), WeakKeyDictionary())
        # On Windows, Tornado would otherwise need a second thread.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(self._report)
        self._stopping = asyncio.Event()
        self.running = True
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def show(self, screens: Mapping[str, Screen], seated: frozenset[str]) -> None:
        self._loop.call_soon_threadsafe(self._site.bridge.show, screens, seated)

    def stop(self) -> None:
        self._site.bridge.open = False
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._loop.close()

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        except Exception as fault:
            self.running = False
            self._site.bridge.report(fault)
        finally:
            self._socket.close()

    async def _serve(self) -> None:
        server = _LimitedServer(
            application(self._site),
            site=self._site,
            max_header_size=limits.HEADER_BYTES,
            idle_connection_timeout=limits.IDLE_SECONDS,
            body_timeout=limits.BODY_SECONDS,
        )
        server.add_socket(self._socket)
        await self._stopping.wait()
        server.stop()
        await server.close_all_connections()
        unfinished = asyncio.all_tasks() - {asyncio.current_task()}
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if self._site.bridge.open and (fault := context.get("exception")):
            self._site.bridge.report(fault)


class _LimitedServer(HTTPServer):
    """When too many connections are open, the oldest with no seat makes way."""

    def initialize(self, *args: Any, **kwargs: Any) -> None:
        self._site: Site = kwargs.pop("site")
        super().initialize(*args, **kwargs)
        self._open: dict[IOStream, str] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._open = {other: host for other, host in self._open.items() if not other.closed()}
        self._open[stream] = address[0]
        from_there = [other for other, host in self._open.items() if host == address[0]]
        if len(from_there) > limits.CONNECTIONS_OF_A_PHONE:
            self._close_one(from_there)
        elif len(self._open) > limits.CONNECTIONS:
            self._close_one(self._open)
        if not stream.closed():
            # Each event is small, and is wanted at once.
            stream.set_nodelay(True)
            super().handle_stream(stream, address)

    def _close_one(self, streams: Iterable[IOStream]) -> None:
        """A seated phone's new connection has yet to show its cookie, so its address speaks for it."""
        seated, callers = self._site.bridge.seated, self._site.callers
        hosts = set(map(host_of, seated))
        min(streams, key=lambda stream: (callers.get(stream) in seated, self._open[stream] in hosts)).close()


def _listen(address: Address) -> socket.socket:
    try:
        listening = socket.create_server(address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortBusy(f"Another program is using port {address.port}.") from error
        if error.errno == errno.EACCES:  # Windows keeps whole ranges of ports for its virtual machines.
            raise PortBusy(f"This computer has reserved port {address.port}.") from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise Refused(f"{address.host} is not one of this computer’s addresses.") from error
        raise Refused(f"This computer will not listen at {address}: {error.strerror}.") from error
    listening.setblocking(False)
    return listening
