"""Joins the phones to an open campaign, and keeps their taps from upsetting the facilitator's keys."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.moves import Move
from ...table import Table, Update
from ...views.seats.table_seats import TableSeats
from ...views.stage.controller import StageController
from ...views.stage.state import FromSeat
from ..shell.host import Host
from ..widgets.keys import stage_key, typing_text
from .key_guard import KeyGuard
from .phones import Phones

_HARMLESS = ("", "Up", "Down", "Left", "Right")
_ANSWERING = ("Enter", "Backspace", "Esc", "Space")


class TableLink(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._seats = TableSeats(host.live.table, self._must_wait)
        self.phones = Phones(host, self._seats)
        self.guard = KeyGuard(self, self._could_answer)
        self.guard.stopped.connect(self._explain)
        self._asked = self._asking = self._question()
        self._tapped_by = ""
        self._topics: list[str] = []
        self._overtaken: dict[str, str] = {}
        host.stage_controller.listeners.append(self._note_question)
        host.live.changed.connect(self._follow)
        self._seats.show(host.modes.shown)
        host.modes.shown_changed.connect(self._show)
        self.phones.published.connect(self._show_waiting)
        for changed in (self.phones.published, self.phones.changed):
            changed.connect(self._show_unfinished)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._release, Qt.ConnectionType.QueuedConnection)

    def _question(self) -> object:
        """Return what decides the meaning of the laptop's next key."""
        view = self._host.stage_controller.view
        keys = {key: choice.id for choice in view.prompt.cards for key in choice.keys}
        return view.decision and view.decision.id, view.prompt.question, view.cursor, keys

    def _note_question(self) -> None:
        self._asked, self._asking = self._asking, self._question()

    def _follow(self, update: Update) -> None:
        if isinstance(update.source, FromSeat) and update.source.who and self._asked != self._asking:
            self._tapped_by = self._host.live.views.badge(update.old, update.source.who).name
            self.guard.raise_over(self._host.stage_widget.findChildren(QAbstractButton))
        if isinstance(update.source, FromSeat) and update.new.no_go != update.old.no_go:
            self._show_topics([topic for topic in update.new.no_go if topic not in update.old.no_go])
        self._asked = self._asking
        self.phones.publish_soon()

    def _show_topics(self, new: list[str]) -> None:
        """Keep the topics that phones add in view until they are dismissed."""
        banner = self._host.banner
        self._topics = [*(self._topics if "no_go" in banner.notices else ()), *new]
        listed = words.listed(f"“{words.isolated(words.shortened(t, 120))}”" for t in self._topics[-3:])
        more = f" and {len(self._topics) - 3} more" if self._topics[3:] else ""
        see = ("See the list", self._host.commands["no_go"].run)
        banner.show_notice("no_go", f"Added to the no-go topics: {listed}{more}.", [see], closable=True)

    def _show(self, what: str) -> None:
        self._seats.show(what)
        self.phones.publish_soon()

    def _could_answer(self, event: QKeyEvent) -> bool:
        host, key = self._host, stage_key(event)
        if not host.at_table or typing_text() or key in _HARMLESS:
            return False
        return key.isdigit() or key in _ANSWERING or host.stage_controller.takes(key)

    def _explain(self) -> None:
        self._host.say(f"{self._tapped_by} had just answered by phone, so that was ignored.")

    def _must_wait(self, move: Move[Campaign]) -> bool:
        host, focused = self._host, QApplication.focusWidget()
        if not (focused and typing_text() and host.stage_widget.isAncestorOf(focused)):
            return False
        if focused is host.stage_widget.focusProxy():
            # The writing line is there at every step.
            return False
        trial = Table(host.campaign)
        trial.apply(move)
        now, then = (
            stage.view.prompt for stage in (host.stage_controller, StageController(trial, host.preferences))
        )
        lost = {field.scope for field in now.fields} - {field.scope for field in then.fields}
        # The Scene form is no field of the prompt, and closes when a conflict begins.
        return bool(lost) or trial.campaign.in_free_play != host.campaign.in_free_play

    def _release(self) -> None:
        if self._seats.waiting:
            self.phones.publish_soon()

    def _show_unfinished(self) -> None:
        """Say who is in the middle of an answer, so that the facilitator can wait, and who was too late."""
        busy, overtaken = self._seats.unfinished()
        seated = self.phones.room.seating.seated if self.phones.server else set()
        self._host.show_phones(len(seated))
        names = {m.id: m.short for m in self._seats.public.in_play() if m.id in seated}
        busy = {names[who]: doing for who, doing in busy.items() if who in names}
        doing = next(iter(busy.values())) if len(set(busy.values())) == 1 else "choosing"
        verb = "is" if len(busy) == 1 else "are"
        self._host.show_status(f"{words.listed(busy)} {verb} {doing}…" if busy else "")
        if late := [who for who in overtaken if who in names and who not in self._overtaken]:
            were = words.listed(f"{names[who]} was {overtaken[who]}" for who in late)
            self._host.say(f"Play moved on while {were} by phone.")
        self._overtaken = overtaken

    def _show_waiting(self) -> None:
        if self._seats.waiting and self.phones.on and not self._host.modes.paused:
            waiting = self._seats.waiting
            self._seats.release()
            if self._seats.waiting != waiting:
                self.phones.publish_soon()
        names = [token.name for token in self._seats.characters() if token.id in self._seats.waiting]
        if names:
            text = f"{words.listed(names)} answered by phone. It counts as soon as you leave this field."
            self._host.banner.show_notice("phones_waiting", text)
        else:
            self._host.banner.drop("phones_waiting")
