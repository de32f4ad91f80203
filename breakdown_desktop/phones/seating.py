"""Remembers a campaign's join code, and which phone has which seat. None of it is in the campaign's file."""

import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from ..storage.atomic import write_atomically
from ..storage.errors import StorageError
from ..storage.folders import data_folder, make_private_folder
from .address import Address

SECRET_BYTES = 16


def new_secret() -> str:
    return secrets.token_urlsafe(SECRET_BYTES)


def phone_id(cookie: str, host: str) -> str:
    """Name a phone by its address, and by its cookie in a way that does not give the cookie away."""
    return f"{hashlib.sha256(cookie.encode()).hexdigest()}@{host}"


def host_of(phone: str) -> str:
    return phone.partition("@")[2]


class _SeatingFile(BaseModel):
    code: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}$")] = Field(default_factory=new_secret)
    address: Address | None = None
    seats: dict[str, str] = {}
    """Each seated phone's character."""


class Seating:
    """If a change cannot be written it still holds until the app closes, and `warn` is told why."""

    def __init__(self, campaign_id: str, warn: Callable[[str], None]) -> None:
        # A campaign's id may hold any character.
        self._path = (
            data_folder() / "phones" / f"{hashlib.sha256(campaign_id.encode()).hexdigest()[:16]}.json"
        )
        self._warn = warn
        self._stored = _SeatingFile()
        # Without the file, the players scan a new code.
        with suppress(OSError, ValidationError):
            self._stored = _SeatingFile.model_validate_json(self._path.read_bytes())

    @property
    def code(self) -> str:
        return self._stored.code

    @property
    def address(self) -> Address | None:
        """Return where the server last listened, which is where the phones will look for it."""
        return self._stored.address

    @property
    def seated(self) -> set[str]:
        return set(self._stored.seats.values())

    def character_of(self, phone: str) -> str | None:
        return self._stored.seats.get(phone)

    @property
    def phones(self) -> frozenset[str]:
        return frozenset(self._stored.seats)

    def seat_elsewhere(self, phone: str) -> str | None:
        """Return the character whom this phone's cookie has at another address."""
        cookie = phone.partition("@")[0]
        seats = self._stored.seats.items()
        return next((who for other, who in seats if other != phone and other.startswith(cookie)), None)

    def phones_of(self, who: str) -> list[str]:
        return [phone for phone, other in self._stored.seats.items() if other == who]

    def seat(self, phone: str, who: str) -> None:
        """Give a character to a phone. Any other phone that had them loses its seat."""
        self._store(seats={**self._without(who), phone: who})

    def unseat(self, who: str) -> None:
        self._store(seats=self._without(who))

    def change_code(self) -> None:
        self._store(code=new_secret())

    def listen_at(self, address: Address) -> None:
        self._store(address=address)

    def _without(self, who: str) -> dict[str, str]:
        return {phone: other for phone, other in self._stored.seats.items() if other != who}

    def _store(self, **changes: object) -> None:
        self._stored = self._stored.model_copy(update=changes)
        try:
            make_private_folder(self._path.parent)
            write_atomically(self._path, self._stored.model_dump_json().encode())
        except StorageError as error:
            self._warn(f"The phones’ seats and code will not be as they are now after a restart. {error}")
