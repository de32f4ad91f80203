"""The window in which an old conflict is taken back, or entered again on a stage of its own."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QPushButton

from ...campaign.history.putting_right import Played, find, standing_conflicts, start_of, take_back
from ...campaign.history.rehearsal import chosen_before, rehearsal, with_old_dice
from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.journal import Entry, session_of
from ...rules.model import require
from ...rules.moves import Decision, bind
from ...table import Table
from ...views import taking_back
from ...views.stage.controller import StageController
from ...views.stage.prompt import Choice, Prompt
from ..shell.dialog import SideDialog
from ..shell.entry_list import EntryList
from ..shell.host import Host
from ..widgets.basics import button, column, container, label, named, row, set_role
from ..widgets.keys import KeyFilter, key_name, native_keys
from ..widgets.theme import px
from .base_stage import BaseStage


class RehearsalStage(BaseStage):
    """Its writing line makes notes in the real campaign."""

    ended = Signal()
    """The conflict was finished or abandoned."""

    def __init__(self, host: Host, scratch: Campaign, played: Played) -> None:
        table = Table(scratch)

        def adapt(prompt: Prompt, decision: Decision[Campaign] | None) -> Prompt:
            return _rehearsed(prompt, chosen_before(played, table.campaign, decision) if decision else "")

        super().__init__(host, StageController(table, host.preferences, adapt))
        self.table = table
        KeyFilter(self, self.offer_key).switch(True)
        self.controller.set_hiding(host.modes.hiding)

    def redraw(self) -> None:
        if self.controller.view.wizard:
            super().redraw()
        else:
            self.ended.emit()


def _rehearsed(prompt: Prompt, before: str) -> Prompt:
    """Offer no field, as the words are carried over, and mark the choice that was made the first time."""
    prompt = prompt._replace(fields=(), likely=None, presets=())
    if all(card.id != f"option/{before}" for card in prompt.cards):
        return prompt
    return prompt._replace(cards=tuple(_marked(card, card.id == f"option/{before}") for card in prompt.cards))


def _marked(card: Choice, as_before: bool) -> Choice:
    label = f"{card.spec.label}, as before" if as_before else card.spec.label
    keys = [key for key in card.keys if key != "Enter"]
    spec = card.spec._replace(label=label, preselected=as_before, key=next(iter(keys), ""))
    return card._replace(spec=spec, keys=(*keys, *["Enter"] * as_before))


class TakeBackDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        word = host.campaign.game.terms.conflict
        super().__init__(host, f"Put a {word} right")
        self.stage: RehearsalStage | None = None
        self._rehearsed: Campaign | None = None
        self.sessions = named(QComboBox(), "Game session")
        self.conflicts = EntryList(host.live, f"{word.capitalize()}s")
        self._chooser = container(column(self.sessions, self.conflicts))
        self._chooser.setFixedWidth(px(290))
        self.heading = label(role="heading", wrap=True)
        self.was, self.now = label(role="muted", wrap=True), label(wrap=True)
        self.effects, self.limits = label(wrap=True), label(role="warning", wrap=True)
        self._now = container(column(label("AS ENTERED AGAIN", "caption"), self.now, gap=2))
        self._limits = container(column(label("CAN NO LONGER BE REVERSED", "caption"), self.limits, gap=2))
        self._effects = container(column(label("WHAT CHANGES NOW", "caption"), self.effects, gap=2))
        self._keys = label(role="small", wrap=True)
        self._preview = container(column(self._now, self._effects, self._limits, None, self._keys, gap=14))
        self._right = column(self.heading, self.was, 6, self._preview)
        self._right.setStretchFactor(self._preview, 1)
        self.leave = button("Leave it as it is", self.close)
        self.again = button("Enter it again", self._enter_again)
        self.confirm = button("Take it back", self._apply)
        body = row(self._chooser, self._right, gap=18)
        body.setStretch(1, 1)
        self.arrange(body, (self.leave, self.again, self.confirm), 900, 660)
        self.sessions.currentIndexChanged.connect(self._list_conflicts)
        self.conflicts.currentRowChanged.connect(self._show_preview)
        host.live.changed.connect(self._follow)
        host.modes.hiding_changed.connect(self._follow)

    def choose(self, start: Entry | None) -> None:
        """Show the conflict with this start, or else the latest that stands."""
        self._end_rehearsal(None)
        campaign = self.host.campaign
        numbers = [s.number for s in reversed(campaign.sessions) if standing_conflicts(campaign, s)]
        with QSignalBlocker(self.sessions):
            self.sessions.clear()
            for number in numbers or [campaign.session.number]:
                self.sessions.addItem(f"Session {number}", number)
            self.sessions.setCurrentIndex(max(0, self.sessions.findData(start and session_of(start.id))))
        self._list_conflicts(start=start)
        self.conflicts.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Enter" and not self.stage and not event.isAutoRepeat():
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self._primary).click()
        else:
            super().keyPressEvent(event)

    @property
    def _primary(self) -> QPushButton:
        """Return the button that is highlighted, and that Enter presses. It never takes a conflict back."""
        return self.confirm if self.stage or self._rehearsed else self.again

    @property
    def _start(self) -> Entry | None:
        place = self.conflicts.currentRow()
        return self.conflicts.rows[place].entry if 0 <= place < len(self.conflicts.rows) else None

    def _follow(self) -> None:
        self._list_conflicts(start=self._start)

    def _list_conflicts(self, *_: object, start: Entry | None = None) -> None:
        campaign = self.host.campaign
        session = campaign.sessions[min(self.sessions.currentData(), campaign.session.number) - 1]
        rows = taking_back.conflict_rows(campaign, session, self.host.modes.hiding)
        tags = [listed.entry and listed.entry.tag for listed in rows]
        with QSignalBlocker(self.conflicts):
            self.conflicts.show_rows(rows)
            self.conflicts.setCurrentRow(tags.index(start.tag) if start and start.tag in tags else 0)
        if start and start.tag not in tags:
            self._end_rehearsal(None)
        self._show_preview()

    def _show_preview(self) -> None:
        campaign, start, rehearsed = self.host.campaign, self._start, self._rehearsed
        word, hiding = campaign.game.terms.conflict, self.host.modes.hiding
        self._chooser.setVisible(not (self.stage or rehearsed))
        self._now.setVisible(rehearsed is not None)
        self.confirm.setText("Put it right" if self.stage or rehearsed else "Take it back")
        self.confirm.setAccessibleName(self.confirm.text())
        for action in (self.again, self.confirm):
            set_role(action, "primary" if action is self._primary else "")
        self._keys.setText(native_keys("Ctrl+Enter takes it back.") if start and not rehearsed else "")
        self.heading.setText(f"No finished {word} stands here.")
        self.was.clear()
        if start:
            quoted = taking_back.quoted(campaign, start, hiding)
            self.heading.setText(quoted or f"A {word} with nothing written")
            was = taking_back.account(campaign, campaign.session_with(start.id), start.conflict, hiding)
            self.was.setText(_lines(was))
        if rehearsed:
            told = taking_back.account(rehearsed, rehearsed.session, rehearsed.game.conflicts, hiding)
            self.now.setText(_lines(told))
        possible = start is not None and self.attempt(partial(self._show_effects, start))
        self._preview.setVisible(not self.stage)
        self._effects.setVisible(possible)
        self._limits.setVisible(possible and bool(self.limits.text()))
        self.again.setEnabled(start is not None and not self.stage and not campaign.game.conflict)
        self.confirm.setEnabled(possible and not self.stage)

    def _show_effects(self, start: Entry) -> None:
        effects, limits = taking_back.preview(self.host.campaign, start.id, self._rehearsed)
        if self._rehearsed:
            struck = "The old entries stay in the journal, struck. Words carry over to what happens again."
        else:
            struck = "Taking it back removes it and its words from the recap. The journal keeps them, struck."
        self.effects.setText(_lines((*(effects or ["No sheet changes."]), struck)))
        self.limits.setText(_lines(limits))

    def _enter_again(self) -> None:
        def begin(start: Entry) -> None:
            campaign, now = self.host.campaign, self.host.live.table.clock()
            scratch = with_old_dice(rehearsal(campaign, start.id, now), campaign, start.id)
            self._end_rehearsal(None)
            self.stage = RehearsalStage(self.host, scratch, find(campaign, start.id))
            self.stage.ended.connect(self._rehearsal_ended, Qt.ConnectionType.QueuedConnection)
            self._right.addWidget(self.stage, 1)
            # Undo is the real table's, which would change behind the dice.
            for action in self.host.commands.actions("undo", "redo"):
                self.removeAction(action)
            self._show_preview()
            self.stage.setFocus()

        if self._start:
            self.attempt(partial(begin, self._start))

    def _rehearsal_ended(self) -> None:
        if self.stage:
            scratch = self.stage.table.campaign
            self._end_rehearsal(scratch if scratch.session.of_conflict(scratch.game.conflicts) else None)
            self._show_preview()
            (self.confirm if self._rehearsed else self.conflicts).setFocus()

    def _end_rehearsal(self, rehearsed: Campaign | None) -> None:
        self._rehearsed = rehearsed
        if self.stage:
            self.stage.hide()
            self.stage.deleteLater()
            self.stage = None

    def _apply(self) -> None:
        table, done = self.host.live.table, "put right" if self._rehearsed else "taken back"
        if self._start and self.attempt(
            partial(table.apply, bind(take_back, self._start.id, self._rehearsed))
        ):
            self.host.say(
                native_keys(f"The {table.campaign.game.terms.conflict} was {done}. Ctrl+Z undoes that.")
            )
            self.close()


def open_dialog(host: Host, entry_id: str = "") -> None:
    """Offer to put right the conflict that an entry belongs to, or any conflict."""

    def show() -> None:
        start = start_of(host.campaign, entry_id) if entry_id else None
        word = host.campaign.game.terms.conflict
        require(not host.campaign.game.conflict, f"Finish or abandon the {word} under way first.")
        TakeBackDialog.open_for(host).choose(start)

    host.live.attempt(show)


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(map(words.isolated_runs, lines))
