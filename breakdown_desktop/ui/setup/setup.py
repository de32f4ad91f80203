"""Leads from nothing to a campaign (B25). Every step is saved, so stopping halfway loses nothing."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person
from ...campaign.model.pictures import Picture
from ...campaign.people import people_moves
from ...campaign.story import sessions
from ...rules.model import Refused, refusing
from ...storage.autosaver import Autosaver
from ...storage.drafts import Drafts
from ...storage.errors import StorageError
from ...storage.preferences import Preferences
from ..widgets.basics import button, column, frame, label, row, scrolling
from ..widgets.drafts import DraftStore, accept_drafts, drafts_in, set_scope
from ..widgets.fields import ENTER
from ..widgets.keys import on_ctrl_enter
from ..widgets.stepper import Stepper
from .cards import SetupCards
from .cast_grid import CastGrid
from .page import GameSetup, SetupPage, Step
from .portrait_badge import PortraitBadge
from .progress import remember_step, stopped_at
from .shared_pages import CampaignPage, NoGoPage, NotesPage


class Setup(QWidget):
    finished = Signal(object)
    """The path of the new campaign, or None if none was made."""
    begun = Signal()
    """There is now a campaign, which phones can join."""
    turned = Signal()
    closing = Signal()

    def __init__(self, preferences: Preferences, games: Mapping[str, GameSetup]) -> None:
        super().__init__()
        self._games = games
        self._preferences = preferences
        self._autosaver: Autosaver | None = None
        self.drafts = DraftStore(self, Drafts("setup"))
        self._scope = "new"
        """What the drafts are filed under: the campaign, once there is one."""
        self._cards = SetupCards()
        self._furthest = 0
        self._first_stage: Campaign
        self._stages: list[Campaign] = []
        """What each page behind this one left."""
        self.first = CampaignPage(preferences, games)
        self._steps: dict[str, list[Step]] = {}
        """By game, and kept, so that passing over the other game loses nothing."""
        self._no_go = NoGoPage()
        self._shared = Step.of(self.first), Step.of(self._no_go), Step(NotesPage)
        self._stepper, self._stack = Stepper(), QStackedWidget()
        self._heading, self._about = label(role="title", wrap=True), label(role="muted", wrap=True)
        self.problem = label(role="error", wrap=True)
        self.drafts.typed.connect(self.problem.clear)
        self.later = button("Cancel", self._finish_later, "quiet")
        self.back, self.next = button("Back", self._go_back), button("Next", self._go_on, "primary")
        on_ctrl_enter(self, self._go_on)
        next_key = QKeySequence("Ctrl+Enter").toString(QKeySequence.SequenceFormat.NativeText)
        self._foot = foot = row(self.later, 12, self.problem, self.back, self.next, label(next_key, "small"))
        foot.setStretchFactor(self.problem, 1)
        body = column(self._heading, self._about, 6, self._stack, frame("rule"), foot, gap=6)
        body.setContentsMargins(20, 10, 20, 12)
        body.setStretchFactor(self._stack, 1)
        self.panel = frame("panel", column(self._stepper, body, gap=0))
        self.setLayout(column(self.panel, margin=8))
        self.first.game_changed.connect(self._lay_out)
        self._stepper.picked.connect(self._go_to)
        self._stepper.setCursor(Qt.CursorShape.PointingHandCursor)
        self._lay_out()

    def resume(self, autosaver: Autosaver) -> None:
        """Go on with a campaign's set-up, at the step where it stopped."""
        campaign = autosaver.campaign
        stopped = stopped_at(self._preferences, campaign)
        self._scope = campaign.id
        self._cards.note_names(campaign)
        set_scope(self.first, campaign.id)
        self.first.resume(campaign, autosaver.path)
        self._autosaver, self._first_stage = autosaver, campaign
        for step in self.steps:
            step.load(campaign)
        place = next((place for place, step in enumerate(self.steps) if step.name == stopped), 0)
        # Each page changes only what it asks about, so the campaign as it is stands for every earlier step.
        self._stages, self._furthest = [campaign] * place, place
        self._show_page()
        self.begun.emit()

    @property
    def steps(self) -> list[Step]:
        return self._steps[self.first.kind]

    @property
    def page(self) -> SetupPage:
        return self.steps[len(self._stages)].page

    @property
    def path(self) -> Path | None:
        return self._autosaver.path if self._autosaver else None

    @property
    def campaign(self) -> Campaign:
        """Return the campaign as the steps behind this one have left it."""
        return self._stages[-1] if self._stages else self._first_stage

    @property
    def grid(self) -> CastGrid[Any]:
        return self.steps[self._cast_step].page.findChildren(CastGrid)[0]

    @property
    def _cast_step(self) -> int:
        return next(place for place, step in enumerate(self.steps) if step.has_cast)

    @property
    def _built_pages(self) -> list[SetupPage]:
        return [step.built for step in self.steps if step.built]

    def offer_phones(self, text: str, run: Callable[[], object]) -> None:
        self._foot.insertWidget(1, button(text, run, "quiet"))

    def portrait(self, who: str) -> Picture | None:
        return self.grid.portraits.get(who, self.campaign.picture_of(who))

    def show_portraits(self) -> None:
        for page in self._built_pages:
            for badge in page.findChildren(PortraitBadge):
                badge.show_picture(self.portrait(badge.who))

    def add_topic(self, topic: str) -> None:
        self._stages = [sessions.add_no_go(stage, topic).state for stage in self._stages]
        self._first_stage = sessions.add_no_go(self._first_stage, topic).state
        self._no_go.add(topic)
        self.save_cast()

    def with_cards(self) -> Campaign:
        return self._cards.added_to(self.campaign)

    def add_card(self, person: Person) -> bool:
        try:
            self._cards.made.append(people_moves.add_person(self.with_cards(), person).state.people[-1])
        except Refused as error:
            self.problem.setText(str(error))
            return False
        return True

    def prepare_grid(self) -> None:
        """Bring back the grid's drafts before a player writes in it, though it may not have been shown."""
        self._adopt(self.steps[self._cast_step].page)
        for draft in drafts_in(self.grid):
            draft.attach()

    def save_cast(self) -> bool:
        """Save what players have written, whatever the step, and return whether it could be saved yet.

        Once the facilitator has passed the characters' step, raise `Refused` if it cannot.
        """
        stages, cast_step = list(self._stages), self._cast_step
        if not stages or self._first_stage.game.kind != self.first.kind:
            return False
        start, last = min(len(stages), cast_step), max(self._furthest, cast_step)
        campaign = stages[start - 1]
        for place, page in enumerate((step.page for step in self.steps[start : last + 1]), start):
            # Entering the present page rebuilds it, which only a change to its characters calls for.
            if page is not self.page or (
                place > cast_step and campaign.names().keys() != self.campaign.names().keys()
            ):
                page.enter(campaign)
            try:
                with refusing():
                    campaign = page.leave(campaign)
            except Refused:
                if place < len(stages):
                    raise
                if place == cast_step:
                    return False
            if place < len(stages):
                stages[place] = campaign
        self._stages, self._furthest = stages, last
        self._submit(campaign)
        return True

    def _submit(self, campaign: Campaign) -> None:
        assert self._autosaver
        if self.steps[self._cast_step].built:
            campaign = self.grid.with_portraits(campaign)
        self._autosaver.submit(self._cards.linked(campaign, self._built_pages))

    def keep(self) -> None:
        """Save as much as has been given, and let go of the file."""
        if self._autosaver:
            self.closing.emit()
            self._submit(self._all_given()[0])
            self._autosaver.close()
            self._preferences.remember(self._autosaver.path)
            self._autosaver = None
        self.drafts.flush()

    def _all_given(self) -> tuple[Campaign, str]:
        """Return the campaign with every answer given so far, and why any could not be kept."""
        place, problem = max(1, len(self._stages)), ""
        campaign = self.campaign
        for page in (step.page for step in self._steps[campaign.game.kind][place : self._furthest + 1]):
            page.enter(campaign)
            grids = page.findChildren(CastGrid)
            for grid in grids:
                grid.name_the_unnamed()
            try:
                with refusing():
                    campaign = page.leave(campaign)
            except Refused as error:
                campaign = page.leave_unfinished(campaign)
                if any(grid.has_words for grid in grids):
                    problem = str(error)
                if grids:
                    break
        return campaign, problem

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            event.ignore()
        elif (focused := self.focusWidget()) in (self.back, self.later):
            (self.back if focused is self.back else self.later).click()
        else:
            self._go_on()

    def _lay_out(self) -> None:
        if (kind := self.first.kind) not in self._steps:
            first, no_go, notes = self._shared
            self._steps[kind] = [first, no_go, *self._games[kind].setup_steps(self._preferences), notes]
        self._show_page(focus=not self.isVisible())

    def _show_page(self, focus: bool = True) -> None:
        page = self.page
        if self._stages:
            page.enter(self._stages[-1])
            self.show_portraits()
        self._adopt(page)
        self._stack.setCurrentIndex(
            next(
                i for i in range(self._stack.count()) if (w := self._stack.widget(i)) and w.isAncestorOf(page)
            )
        )
        self._stepper.show_step(tuple(step.name for step in self.steps), len(self._stages))
        self._heading.setText(page.heading)
        self._about.setText(page.about)
        self.problem.clear()
        self.back.setEnabled(bool(self._stages))
        self.next.setText("Go to the table" if page is self.steps[-1].built else "Next")
        self.later.setText("Finish later" if self._autosaver else "Cancel")
        if self._autosaver:
            remember_step(self._preferences, self._first_stage, page.step)
        self.setFocusProxy(page)
        self.turned.emit()
        if focus:
            page.setFocus(Qt.FocusReason.TabFocusReason)

    def _adopt(self, page: SetupPage) -> None:
        if not self._stack.isAncestorOf(page):
            set_scope(page, self._scope)
            self._stack.addWidget(scrolling(page))

    def _go_on(self) -> None:
        try:
            with refusing():
                campaign = self.page.leave(self._stages[-1]) if self._stages else self.first.begin()
            if self._autosaver and campaign.game.kind != self._first_stage.game.kind:
                self._furthest = 0
            self._first_stage = self._stages[0] if self._stages else campaign
            self._save(campaign)
        except (Refused, StorageError) as error:
            self.problem.setText(str(error))
        else:
            if self.page is self.steps[-1].built:
                self._finish()
            else:
                self._stages.append(campaign)
                self._furthest = max(self._furthest, len(self._stages))
                self._show_page()

    def _go_back(self) -> None:
        self._go_to(len(self._stages) - 1)

    def _go_to(self, place: int) -> None:
        """Go to a step. Each one on the way must be able to give its answers."""
        del self._stages[place:]
        self._show_page()
        while len(self._stages) < place and not self.problem.text():
            self._go_on()

    def _save(self, campaign: Campaign) -> None:
        if self._autosaver is None:
            self._autosaver = Autosaver.create(self.first.path, campaign)
            self._preferences.remember(self._autosaver.path)
            accept_drafts(self.first)
            self._scope = campaign.id
            self.begun.emit()
        # After going back, the file keeps its fuller campaign until set-up has caught up with it.
        if len(self._stages) >= self._furthest:
            self._submit(campaign)
        if self._autosaver.path != self.first.path:
            left_behind = self._autosaver.path
            self._autosaver.save_as(self.first.path)
            with suppress(OSError):
                left_behind.unlink()
        if not self._autosaver.flush():
            raise StorageError(self._autosaver.status.message)

    def _finish(self) -> None:
        remember_step(self._preferences, self._first_stage, "")
        self.drafts.take(f"{self._scope}/")
        self._finish_later()

    def _finish_later(self) -> None:
        problem = self._all_given()[1] if self._autosaver else ""
        if problem and not self.problem.text().startswith(problem + " Choose"):
            self.problem.setText(f"{problem} Choose “Finish later” again to leave them out.")
            return
        path = self.path
        self.keep()
        self.finished.emit(path)
