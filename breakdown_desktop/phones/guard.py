"""Checks every request before anything of the campaign is read, or any of its body."""

import hmac
import re
from types import TracebackType
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

from tornado.http1connection import HTTP1Connection
from tornado.iostream import IOStream
from tornado.web import HTTPError, RequestHandler, stream_request_body

from . import limits
from .address import Address
from .bridge import Bridge
from .pages import Pages
from .seating import new_secret, phone_id

_COOKIE = "breakdown_phone"
_COOKIE_SHAPE = re.compile(r"[\w-]{22}", re.ASCII)
_COOKIE_DAYS = 400
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REASONS = {
    400: "The laptop could not read that.",
    403: "This page opens only from the code on the facilitator’s screen.",
    404: "There is nothing here. Scan the code on the facilitator’s screen.",
    405: "The laptop could not read that.",
    411: "The laptop could not read that.",
    413: "That is too large to send.",
    429: "That was too much at once. Wait a moment, and try again.",
}
_FAULT = "Something went wrong on the laptop. Try again, or answer there."


class Site(NamedTuple):
    """What every handler is given."""

    address: Address
    code: str
    bridge: Bridge
    pages: Pages
    requests: limits.RateLimit
    changes: limits.RateLimit
    uploads: set[RequestHandler]
    callers: WeakKeyDictionary[IOStream, str]
    """The phone that last used each connection."""


# Streaming makes Tornado call `prepare` before it reads a body.
@stream_request_body
class Guarded(RequestHandler):
    """The first group of a handler's path is the join code."""

    max_body = 0

    def initialize(self, site: Site) -> None:
        self.site = site
        self.body = bytearray()

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    async def prepare(self) -> None:
        site, headers = self.site, self.request.headers
        if not site.requests.allows(str(self.request.remote_ip)):
            raise HTTPError(429)
        origin = f"http://{site.address}"
        # Browsers name the origin of every POST, and of few GETs.
        usual = "" if self.request.method == "POST" else origin
        if headers.get("Host") != str(site.address) or headers.get("Origin", usual) != origin:
            raise HTTPError(403)
        if not (self.path_args and hmac.compare_digest(self.path_args[0].encode(), site.code.encode())):
            raise HTTPError(404)
        length = headers.get("Content-Length", "0")
        if "Transfer-Encoding" in headers or not re.fullmatch("[0-9]{1,12}", length):
            raise HTTPError(411)
        if int(length) > self.max_body:
            raise HTTPError(413)

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        """Never refuse here, so that every request is counted and checked in `prepare`."""
        return value.decode(errors="replace")

    def phone(self, welcome: bool = False) -> str:
        """Return the id of the phone that sent this. With `welcome`, a new phone is given a cookie."""
        cookie = self.get_cookie(_COOKIE, "")
        if not _COOKIE_SHAPE.fullmatch(cookie):
            if not welcome:
                raise HTTPError(403)
            cookie = new_secret()
        if welcome:
            self.set_cookie(_COOKIE, cookie, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")
        phone = phone_id(cookie, str(self.request.remote_ip))
        self.site.callers[cast(HTTP1Connection, self.request.connection).stream] = phone
        return phone

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.reply(status_code, _REASONS.get(status_code, _FAULT))

    def reply(self, status: int, text: str | None) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(text)

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        """Report the fault alone. Tornado's own log would give the code, and the phone's address."""
        if value and not isinstance(value, HTTPError):
            self.site.bridge.report(value)
