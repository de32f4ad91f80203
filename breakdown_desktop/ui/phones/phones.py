"""Starts and stops the phones' server, sends it each change, and tells the facilitator what goes wrong."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from ipaddress import IPv4Address
from typing import NamedTuple

import segno
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from ...documents.pictures import picture_from_bytes, turned
from ...phones.address import USUAL_PORT, Address
from ...phones.bridge import Bridge
from ...phones.pages import Pages, Palettes
from ...phones.room import Room
from ...phones.seating import Seating
from ...phones.server import PortBusy, Server
from ...rules import words
from ...rules.model import Refused, refusing
from ...storage.crashes import log_crash
from ...views.seats.table_seats import TableSeats
from ..shell.host import Host
from ..widgets.banner import NoticeAction
from ..widgets.fields import LineEdit
from ..widgets.keys import KeyFilter, key_name, take_key, typed_text
from ..widgets.qr_code import QrCode
from ..widgets.text_area import TextArea
from ..widgets.theme import THEMES
from .key_guard import KeyGuard

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
WIFI, CABLE, VIRTUAL, LOOPBACK = KINDS = ("Wi-Fi", "Cable", "VPN or virtual", "This computer only")
# Virtual adapters call themselves Ethernet, so only their names give them away.
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
NETWORK_CHECK_MS = 3000
_AFTER_THE_PAINT_MS = 40
_NO_NETWORK = "This computer is not on a Wi-Fi or cable network. Phones can join as soon as it is."
_NETWORK_LOST = "The phones’ network is gone. Play on here: they return when it does."


class Network(NamedTuple):
    host: str
    adapter: str
    kind: str

    @property
    def likely(self) -> bool:
        return self.kind in (WIFI, CABLE) and not IPv4Address(self.host).is_link_local


def networks() -> list[Network]:
    return ranked(
        [
            Network(entry.ip().toString(), adapter.humanReadableName(), _kind(adapter))
            for adapter in QNetworkInterface.allInterfaces()
            if adapter.flags() & _Flag.IsUp and adapter.flags() & _Flag.IsRunning
            for entry in adapter.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    )


def ranked(found: Sequence[Network]) -> list[Network]:
    named = (
        network._replace(kind=VIRTUAL) if _VIRTUAL_NAME.search(network.adapter) else network
        for network in found
    )
    return sorted(
        named, key=lambda n: (not n.likely, KINDS.index(n.kind), not IPv4Address(n.host).is_private)
    )


def successor(lost: Network, before: Sequence[Network], now: Sequence[Network]) -> Network | None:
    """Choose where to go when an address has gone: never to a network that was there, and passed over."""
    new = [network for network in now if network.likely and network not in before]
    return next((network for network in new if network.adapter == lost.adapter), None) or next(
        iter(new), None
    )


def _kind(adapter: QNetworkInterface) -> str:
    if adapter.flags() & _Flag.IsLoopBack:
        return LOOPBACK
    return {_Type.Wifi: WIFI, _Type.Ethernet: CABLE}.get(adapter.type(), VIRTUAL)


class Phones(QObject):
    changed = Signal()
    """The server has started or stopped, or a phone has come or gone. Never sent for what a phone does."""
    published = Signal()
    _posted = Signal(object)

    def __init__(self, host: Host, seats: TableSeats) -> None:
        super().__init__(host.widget)
        self._host = host
        self.on = False
        """It stays true while the server waits for a network or a port."""
        self.server: Server | None = None
        self.problem = ""
        self.code: QrCode = ()
        self.panel_open = False
        self.networks: list[Network] = []
        self._network: Network | None = None
        self._seen_networks: list[Network] = []
        self._found_again = False
        self._pages = Pages(_palettes())
        warn = partial(host.banner.show_notice, "phones_seats", closable=True)
        self.room = Room(seats, Seating(seats.public.id, warn), self._pause, partial(turned, degrees=90))
        self.room.listeners += [self._show_request, self.publish_soon, self.changed.emit]
        self.pause_guard = KeyGuard(self, lambda event: host.modes.paused)
        self.pause_guard.stopped.connect(self._finish_sentence)
        self._interrupted: QWidget | None = None
        self._sentence: KeyFilter | None = None
        host.modes.paused_changed.connect(self._end_sentence)
        self._request_guard, self._requester = KeyGuard(self, lambda event: False), ""
        self._publishing = QTimer(self, singleShot=True)
        self._publishing.timeout.connect(self._publish)
        self._watching = QTimer(self, interval=NETWORK_CHECK_MS)
        self._watching.timeout.connect(self._follow_network)
        self._posted.connect(self._run_posted, Qt.ConnectionType.QueuedConnection)
        host.modes.paused_changed.connect(self._follow_pause)
        self.room.paused = host.modes.paused

    @property
    def expects_phones(self) -> bool:
        """Say whether seated phones will find the server by themselves, where it was before."""
        return bool(self.server and self.room.seating.seated and self._found_again)

    @property
    def invitation(self) -> QrCode:
        """Return the code while the panel is open, and before play if somebody has no phone."""
        seats = self.room.seats
        unseated = {token.id for token in seats.characters()} - self.room.seating.seated
        return self.code if self.panel_open or (unseated and not seats.public.playing) else ()

    def turn_on(self, address: tuple[str, int] | None = None) -> None:
        """Listen at `address`, or else where the phones last found us, or else on the likeliest network."""
        self.on, self.networks = True, networks()
        self._watching.start()
        last = self.room.seating.address
        if address is None and last and any(network.host == last.host for network in self.networks):
            address = last
        elif address is None and (likely := next((n for n in self.networks if n.likely), None)):
            address = likely.host, self._port
        if address:
            self._listen(Address(*address))
        else:
            self._show_problem(_NO_NETWORK)
        if self.expects_phones:
            self._host.say("Phones are on. Seated players reconnect by themselves.")

    def turn_off(self) -> None:
        self.on = False
        self._watching.stop()
        self._stop()
        self._show_problem("")

    def move_to(self, host: str) -> None:
        self._listen(Address(host, self._port))

    def change_code(self) -> None:
        self.room.change_code()
        if self.server:
            self._listen(self.server.address)

    def admit_first(self) -> None:
        self.admit(next(iter(self.room.requests)))

    def admit(self, phone: str) -> None:
        try:
            with refusing():
                self.room.admit(phone)
        except Refused as refusal:
            self._host.say(str(refusal))

    def publish_soon(self) -> None:
        if self.server and not self._publishing.isActive():
            self._publishing.start(_AFTER_THE_PAINT_MS)

    @property
    def _port(self) -> int:
        return self.room.seating.address.port if self.room.seating.address else USUAL_PORT

    def _publish(self) -> None:
        self._publishing.stop()
        if self.server:
            self.server.show(self.room.screens(), self.room.seating.phones)
            self.published.emit()

    def _run_posted(self, function: Callable[[], None]) -> None:
        function()
        self._publish()

    def _listen(self, address: Address) -> None:
        self._stop()
        self._network = next((network for network in self.networks if network.host == address.host), None)
        self._seen_networks = self.networks
        bridge = Bridge(self.room, self._posted.emit, self._report_fault, picture_from_bytes)
        try:
            self.server = Server(address, self.room.seating.code, bridge, self._pages)
        except Refused as refusal:
            remedies: list[NoticeAction] = [("Try again", partial(self._listen, address))]
            if isinstance(refusal, PortBusy):
                remedies.append(("Use another port", partial(self._listen, address._replace(port=0))))
            self._show_problem(f"Phones cannot join. {refusal}", remedies)
            return
        self._found_again = self.room.seating.address == self.server.address
        self.room.seating.listen_at(self.server.address)
        self.code = tuple(map(bytes, segno.make_qr(self.server.link).matrix_iter()))
        self._show_problem("")

    def _stop(self) -> None:
        if self.server:
            server, self.server, self.code = self.server, None, ()
            server.stop()
            self.room.disconnect_all()

    def _follow_network(self) -> None:
        before, self.networks = self.networks, networks()
        if self.networks == before:
            return
        if self.problem == _NO_NETWORK:
            self.turn_on()
        elif self._network is None or any(network.host == self._network.host for network in self.networks):
            self._seen_networks = self.networks
            self._show_problem("") if self.problem == _NETWORK_LOST else self.changed.emit()
        elif new := successor(self._network, self._seen_networks, self.networks):
            self.move_to(new.host)
            if self.server:
                self._notify("The network has changed, so the players need to scan the new code.")
        else:
            self._show_problem(_NETWORK_LOST)

    def _follow_pause(self, paused: bool) -> None:
        self.room.paused = paused
        self._publish()

    def _pause(self) -> None:
        if self._host.modes.paused:
            return
        self._interrupted = QApplication.focusWidget()
        self._host.modes.set_paused(True)
        if play_on := QApplication.focusWidget():
            self._sentence = KeyFilter(play_on, self._take_sentence)
            self._sentence.switch(True)
        # The rest of a sentence must not resume play, or rewind it.
        self.pause_guard.raise_over(self._host.widget.findChildren(QAbstractButton))

    def _take_sentence(self, event: QKeyEvent) -> bool:
        """However long the writer stops to think, words go on, and their Space or Enter resumes nothing."""
        field, text = self._interrupted, typed_text(event)
        begun = isinstance(field, TextArea | LineEdit) and isValid(field) and field.draft.pending
        signs = [key for command in ("pause", "hide") for key in self._host.commands[command].all_keys]
        writing = text.isalpha() or (begun and (key_name(event) == "Enter" or text not in ("", *signs)))
        return take_key(event, partial(self._finish_sentence, text) if writing else None, repeats=True)

    def _end_sentence(self) -> None:
        if self._sentence:
            self._sentence.deleteLater()
            self._sentence.switch(False)
            self._sentence = None

    def _finish_sentence(self, text: str) -> None:
        """Put what is typed into a phone's pause where it was going. A numbered answer starts no note."""
        field = self._interrupted
        if not (text and isinstance(field, TextArea | LineEdit) and isValid(field)) or field.isReadOnly():
            return
        if text.isalpha() or not field.property("resting"):
            field.type_over(*field.selection(), text)

    def _report_fault(self, fault: BaseException) -> None:
        details = log_crash(fault)
        if self.server and not self.server.running:
            address = self.server.address
            self._stop()
            text = f"The phones’ server has stopped. No move was lost. {details}"
            self._show_problem(text, [("Start it again", partial(self._listen, address))])
        else:
            self._notify(f"Something went wrong with a phone’s page. You can still answer here. {details}")

    def _notify(self, text: str) -> None:
        self._host.banner.show_notice("phones", text, closable=True)

    def _show_problem(self, text: str, remedies: Sequence[NoticeAction] = ()) -> None:
        self.problem = text
        if text:
            self._host.banner.show_notice("phones", text, remedies, closable=True)
        else:
            self._host.banner.drop("phones")
        self.changed.emit()

    def _show_request(self) -> None:
        banner, requests = self._host.banner, self.room.requests
        if not (requests and self.server):
            banner.drop("phones_request")
            self._requester = ""
            return
        phone = next(iter(requests))
        more = f"{len(requests) - 1} more waiting." if len(requests) > 1 else ""
        actions: list[NoticeAction] = [
            (f"Admit ({self._host.commands['admit'].keys})", partial(self.admit, phone)),
            ("Turn away", partial(self.room.turn_away, phone)),
        ]
        banner.show_notice("phones_request", words.sentences(self.room.describe(phone), more), actions)
        if self._requester not in ("", phone):
            # The second half of a double click must not answer the next phone.
            self._request_guard.raise_over(banner.findChildren(QAbstractButton))
        self._requester = phone


def _palettes() -> Palettes:
    return {
        name: {
            **{key: colour for key, colour in theme._asdict().items() if isinstance(colour, str)},
            **{f"dice-{hue}": colour for hue, colour in theme.dice.items()},
            **{f"character-{place}": colour for place, colour in enumerate(theme.characters)},
        }
        for name, theme in (("light", THEMES["light"]), ("dark", THEMES["dark"]))
    }
