"""Shows the join code, and who has a phone. It never blocks play."""

from functools import partial
from typing import Self

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QPushButton

from ...views.pieces import Token
from ..shell.host import Host
from ..widgets.basics import (
    ElidedLabel,
    button,
    clear,
    column,
    container,
    fit,
    frame,
    label,
    named,
    row,
    scrolling,
)
from ..widgets.buttons import Badge
from ..widgets.fields import options
from ..widgets.qr_code import QrCodeView
from ..widgets.tab_order import step_focus
from ..widgets.theme import px
from .key_guard import KeyGuard
from .phones import Phones

PATIENCE_MS = 40_000
_ABOUT = "Each player scans the code and picks a character. Use a network that you trust."
_ADVICE = (
    "The phones must be on the same Wi-Fi as this computer. If they are, try another address from the list.",
    "A firewall may be in the way. Windows 11 marks new Wi-Fi as Public: make it Private under Settings, "
    "Network & internet, Wi-Fi, and allow this app on private networks.",
    "On Android, allow the browser “Nearby devices” if it asks. On an iPhone, scan with the Camera app, as "
    "the Control Centre’s scanner forgets the seat.",
    "Guest Wi-Fi, as in cafés and hotels, keeps devices apart. Turn on one phone’s hotspot instead, and join "
    "this computer and the other phones to it. No mobile data is needed.",
)


class PhonesPanel(QDialog):
    def __init__(self, host: Host, phones: Phones) -> None:
        super().__init__(host.widget)
        self._host, self._phones = host, phones
        self._listed: object = None
        self._rows: object = None
        self._guard = KeyGuard(self, lambda event: False)
        self.setWindowTitle("Phones")
        self.addActions(host.commands.actions("admit", *(c for c in ("pause", "hide") if c in host.commands)))
        self.code = QrCodeView("The code to scan")
        self.link = label(role="small", wrap=True)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.problem = label(role="error", wrap=True)
        self.addresses = options("This computer’s address")
        self.addresses.setPlaceholderText("Choose an address")
        self.addresses.activated.connect(self._choose_address)
        self.advice = container(
            column(
                label("If a phone cannot connect", "strong"),
                *(label(t, "muted", True) for t in _ADVICE),
                gap=4,
            )
        )
        self.advice.hide()
        self._seats = column(gap=4)
        self._list = container(self._seats)
        self._address = container(column(label("THIS COMPUTER’S ADDRESS", "caption"), self.addresses, gap=2))
        copy = button("Copy the link", lambda: QApplication.clipboard().setText(self.link.text()), "quiet")
        self._help = button("Cannot connect?", self._advise, "quiet")
        joining = container(column(self.code, self.link, self._address, row(copy, self._help), None))
        joining.setFixedWidth(px(290))
        about = label(_ABOUT, "muted", True)
        seats = column(label("Seats", "heading"), about, self.problem, self._list)
        body = row(joining, column(seats, 6, self.advice, None), gap=20)
        self._close = button("Close", self.close, "primary")
        change = button("Change the code", phones.change_code)
        foot = row(button("Turn phones off", phones.turn_off), change, None, self._close)
        self._of_the_link = (self.link, copy, about, change)
        self.setLayout(column(scrolling(container(body)), frame("rule"), foot, margin=16, gap=10))
        fit(self, px(820), px(520))
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(lambda: None if phones.room.visited else self._advise())
        phones.changed.connect(self._refresh)
        host.modes.paused_changed.connect(self._follow_pause)

    @classmethod
    def open_for(cls, host: Host, phones: Phones) -> Self:
        panel = host.widget.findChild(cls) or cls(host, phones)
        panel.show()
        panel.raise_()
        panel.activateWindow()
        return panel

    def showEvent(self, event: QShowEvent) -> None:
        self._close.setFocus()
        self._patience.start()
        self._phones.panel_open, self._rows = True, None
        self._phones.changed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._phones.panel_open = False
        self._phones.changed.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def _refresh(self) -> None:
        phones = self._phones
        if not phones.on:
            self.hide()
        if not phones.panel_open:
            return
        self.code.show_code(phones.code)
        self.link.setText(phones.server.link if phones.server else "")
        self.problem.setText(phones.problem)
        self.problem.setVisible(bool(phones.problem))
        for part in self._of_the_link:
            part.setVisible(bool(phones.server))
        self._address.setVisible(bool(phones.networks))
        self._list_addresses()
        self._list_seats()

    def _list_addresses(self) -> None:
        phones, box = self._phones, self.addresses
        texts = [f"{network.host} · {network.kind} ({network.adapter})" for network in phones.networks]
        if texts != [box.itemText(place) for place in range(box.count())]:
            box.clear()
            box.addItems(texts)
        hosts = [network.host for network in phones.networks]
        host = phones.server.address.host if phones.server else ""
        box.setCurrentIndex(hosts.index(host) if host in hosts else -1)

    def _choose_address(self, place: int) -> None:
        self._phones.move_to(self._phones.networks[place].host)

    def _list_seats(self) -> None:
        room = self._phones.room
        characters, seated, connected = room.seats.characters(), room.seating.seated, room.connected
        if (listed := (characters, seated, connected, dict(room.requests))) == self._listed:
            return
        self._listed = listed
        earlier, self._rows = self._rows, (characters, seated, list(room.requests))
        # A button that is deleted would hand the keyboard to its neighbour, which may unseat somebody.
        if self.focusWidget() not in (self.addresses, self._help):
            self._close.setFocus()
        clear(self._seats)
        for place, phone in enumerate(room.requests):
            key = "" if place else f" ({self._host.commands['admit'].keys})"
            admit = button(f"Admit{key}", partial(self._phones.admit, phone), "primary")
            refuse = button("Turn away", partial(room.turn_away, phone), "quiet")
            line = row(label(room.describe(phone), wrap=True), admit, refuse, margin=6)
            line.setStretch(0, 1)
            self._seats.addWidget(frame("card", line))
        for token in characters:
            self._seats.addLayout(self._seat_row(token, token.id in seated, token.id in connected))
        for who in sorted(seated - {token.id for token in characters}):
            gone = label(f"{room.departure(who)} Their phone can still pause.", "muted", True)
            line = row(gone, button("Unseat", partial(room.unseat, who), "quiet"))
            line.setStretch(0, 1)
            self._seats.addLayout(line)
        if earlier and (earlier != self._rows or self._guard.raised):
            # The rows have moved, so a click on its way would land on somebody else's.
            self._guard.raise_over(self._list.findChildren(QPushButton))

    def _seat_row(self, token: Token, seated: bool, connected: bool) -> QLayout:
        state = "Connected" if connected else "Asleep or away" if seated else "No phone"
        line = row(Badge(token), ElidedLabel(token.name), label(state, "strong" if connected else "muted"))
        line.setStretch(1, 1)
        if seated:
            unseat = button("Unseat", partial(self._phones.room.unseat, token.id), "quiet")
            line.addWidget(named(unseat, f"Unseat {token.name}"))
        return line

    def _advise(self) -> None:
        self.advice.show()

    def _follow_pause(self, paused: bool) -> None:
        if paused and self.isVisible():
            self.hide()
            self._host.widget.activateWindow()
