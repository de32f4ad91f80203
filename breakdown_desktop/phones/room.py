"""Who is at the table by phone, and what each may see and do. Only the main thread uses it."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..campaign.model.people import Picture
from ..rules import words
from ..rules.cast import check_name_is_free
from ..rules.model import Refused, require
from ..views.pieces import Token
from ..views.seats.table_seats import TableSeats
from ..views.seats.view import SeatField, SeatView
from . import limits
from .seating import Seating

_NO_SEAT = "This phone has no seat."
_MOVED = "This phone has a new address on the network, so the facilitator must admit it again."
_DEPARTURES = {"Retired": "{} has Retired.", "Nightmare": "{} has become a Nightmare."}


class SeatRequest(NamedTuple):
    """A phone that has asked for a seat."""

    who: str
    """Empty for a character who is yet to be made."""
    name: str
    number: int
    """Shown on the phone and on the laptop, to tell two requests for one character apart."""


class Lobby(NamedTuple):
    """Offers the characters to a phone that plays none."""

    title: str
    word: str
    """The game's word for a character."""
    characters: tuple[Token, ...]
    taken: frozenset[str]
    may_add: bool
    request: SeatRequest | None
    ended: str
    """Why the phone's last seat ended, if it had one."""


class Screen(NamedTuple):
    """What one phone shows: a seat, or else the lobby."""

    seat: SeatView | None = None
    lobby: Lobby | None = None
    admitted: bool = False
    """Only an admitted phone is given what follows. It stays admitted when its character leaves play."""
    paused: bool = False
    no_go: tuple[str, ...] = ()
    story: int = 0
    game: str = ""
    setting_up: bool = False
    words: tuple[SeatField, ...] = ()
    who: str = ""


class Room:
    """A method that changes anything raises `Refused` if it cannot, with a reason fit to show."""

    def __init__(
        self,
        seats: TableSeats,
        seating: Seating,
        pause: Callable[[], None],
        turn: Callable[[Picture], Picture],
    ) -> None:
        self.seats, self.seating = seats, seating
        self.paused = False
        self.requests: dict[str, SeatRequest] = {}
        """By phone, the oldest first."""
        self.visited = False
        """Whether any phone has reached the server."""
        self.listeners: list[Callable[[], None]] = []
        """Told when a phone comes, goes, asks for a seat or is given one. They never hear what it does."""
        self._pause, self._turn = pause, turn
        self._streams = Counter[str]()
        self._put_out: dict[str, str] = {}
        """By phone, why the facilitator took its seat away."""

    @property
    def connected(self) -> set[str]:
        """Return the characters whose phones are connected."""
        return {who for phone in self._streams if (who := self.seating.character_of(phone))}

    def screens(self) -> dict[str, Screen]:
        return {phone: self.screen(phone) for phone in self._streams}

    def screen(self, phone: str) -> Screen:
        if not (who := self.seating.character_of(phone)):
            moved = _MOVED if self.seating.seat_elsewhere(phone) else ""
            return Screen(lobby=self._lobby(phone, self._put_out.get(phone, moved)))
        seats = self.seats
        screen = Screen(
            admitted=True,
            paused=self.paused,
            no_go=seats.public.no_go,
            story=seats.story,
            game=seats.public.game.kind,
            setting_up=seats.setting_up,
            words=seats.words(who),
            who=who,
        )
        if self._character(phone):
            return screen._replace(seat=self.seats.view(who))
        ended = f"{self.departure(who)} You can still pause, and read the story."
        ended = words.sentences(self._put_out.get(phone, ""), ended)
        return screen._replace(lobby=self._lobby(phone, ended))

    def departure(self, who: str) -> str:
        """Say what became of a character who has left play."""
        campaign = self.seats.public
        name = words.isolated(campaign.names().get(who, f"A {campaign.game.terms.character}"))
        status = next((member.status for member in campaign.game.cast() if member.id == who), "")
        return _DEPARTURES.get(status, "{} is no longer in the campaign.").format(name)

    def connect(self, phone: str) -> None:
        self._streams[phone] += 1
        self.visited = True
        who = self.seating.seat_elsewhere(phone)
        if who and not (self.seating.character_of(phone) or phone in self.requests or phone in self._put_out):
            self._request(phone, who, self.seats.public.names(full=True).get(who, "a character"))
        self._tell()

    def disconnect(self, phone: str) -> None:
        self._streams -= Counter([phone])
        self._tell()

    def ask_for_seat(self, phone: str, who: str, name: str) -> None:
        """Ask to play the character `who` or, without one, a new character called `name`."""
        require(not self._character(phone), "This phone already has a seat.")
        characters = {token.id: token.name for token in self.seats.characters()}
        if who:
            require(who in characters, "That character is no longer in play.")
        else:
            require(self.seats.may_add, "New characters are made during set-up.")
            require(name.strip(), "Give your character a name.")
            check_name_is_free(name, characters.values(), self.seats.public.game.terms.characters)
        waiting = len(self.requests.keys() - {phone})
        require(waiting < limits.WAITING, "Too many phones are waiting for a seat. Try again shortly.")
        self._request(phone, who, characters.get(who) or name.strip())
        self._tell()

    def describe(self, phone: str) -> str:
        """Word a phone's request for the facilitator."""
        who, name, number = self.requests[phone]
        asks = f"Phone {number} asks to play {'' if who else 'somebody new, '}{words.shortened(name, 60)}"
        if who == self.seating.seat_elsewhere(phone):
            return f"{asks}, from a new address. Check that it is their phone."
        return f"{asks}, who already has a phone." if who in self.seating.seated else f"{asks}."

    def withdraw(self, phone: str) -> None:
        self.requests.pop(phone, None)
        self._tell()

    def turn_away(self, phone: str) -> None:
        self._put_out[phone] = "The facilitator turned your request away. You can ask again."
        self.withdraw(phone)

    def admit(self, phone: str) -> None:
        request = self.requests.pop(phone)
        try:
            self._tell_why(request.who, "Another phone has taken your seat.")
            self.seating.seat(phone, request.who or self.seats.add(request.name))
            self._put_out.pop(phone, None)
        except Refused as refusal:
            self._put_out[phone] = str(refusal)
            raise
        finally:
            self._tell()

    def unseat(self, who: str) -> None:
        self._tell_why(who, "The facilitator has unseated this phone.")
        self.seating.unseat(who)
        self._tell()

    def change_code(self) -> None:
        self.seating.change_code()
        self.requests.clear()
        self._tell()

    def disconnect_all(self) -> None:
        self._streams.clear()
        self._tell()

    def answer(self, phone: str, question: str, choice: str, faces: Sequence[int], remark: str) -> None:
        who = self.seated(phone)
        require(not self.paused, "Play is paused.")
        self.seats.answer(who, question, choice, faces, remark)

    def write(self, phone: str, field: str, text: str, was: str) -> str:
        return self.seats.write(self.check_admitted(phone), field, text, was)

    def set_portrait(self, phone: str, picture: Picture | None) -> None:
        self.seats.set_portrait(self.seated(phone), picture)

    def turn_portrait(self, phone: str) -> None:
        if picture := self.seats.public.picture_of(self.seated(phone)):
            self.set_portrait(phone, self._turn(picture))

    def pause(self, phone: str) -> None:
        self.check_admitted(phone)
        if not self.paused:
            self._pause()

    def add_topic(self, phone: str, topic: str) -> None:
        self.check_admitted(phone)
        require(len(self.seats.public.no_go) < limits.TOPICS, "The list is full. Add this one on the laptop.")
        self.seats.add_topic(topic)

    def check_admitted(self, phone: str) -> str:
        """Return a phone's character, in play or not, or refuse a phone that has none."""
        if who := self.seating.character_of(phone):
            return who
        raise Refused(_NO_SEAT)

    def seated(self, phone: str) -> str:
        """Return a phone's character, or refuse a phone that has none."""
        if who := self._character(phone):
            return who
        raise Refused(_NO_SEAT)

    def _character(self, phone: str) -> str | None:
        """A character who has left play keeps their phone, in case that is undone."""
        who = self.seating.character_of(phone)
        return who if any(token.id == who for token in self.seats.characters()) else None

    def _request(self, phone: str, who: str, name: str) -> None:
        self.requests.pop(phone, None)
        self._put_out.pop(phone, None)
        if free := set(range(10, 100)) - {request.number for request in self.requests.values()}:
            self.requests[phone] = SeatRequest(who, name, secrets.choice(sorted(free)))

    def _lobby(self, phone: str, ended: str) -> Lobby:
        seats, taken, request = self.seats, frozenset(self.seating.seated), self.requests.get(phone)
        word = seats.public.game.terms.character
        return Lobby(seats.public.title, word, seats.characters(), taken, seats.may_add, request, ended)

    def _tell_why(self, who: str, reason: str) -> None:
        self._put_out |= dict.fromkeys(self.seating.phones_of(who), reason)

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
