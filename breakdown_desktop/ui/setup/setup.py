"""Leads from a campaign with only a name to its first game session (B25)."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...campaign.story import sessions
from ...rules.moves import bind
from ...table import Update
from ..widgets.basics import button, scrolling
from ..widgets.drafts import set_scope
from .pages import CastPage, ReadyPage, SettingPage, no_go_page
from .steps import GameSetup, SetupHost, Step, StepFrame, remember_step, step_names, stopped_at

_FORMER_STEPS = {"": 0, "Campaign": 0, "Setting": 0, "First notes": -1}
"""Where to resume a set-up that an earlier release stopped. Any other step leads to the characters."""
_CAST = 2
_NO_GO = "Anyone may name a topic, now or later, and need not say why. The list never records who asked."


class Setup(StepFrame):
    def __init__(self, host: SetupHost, game: GameSetup) -> None:
        super().__init__(button("Finish later", self._leave, "quiet"), self._go_on, self._go_back)
        self._host, terms = host, host.campaign.game.terms
        first, no_go, cast, *_, ready = step_names(game, terms)
        playing = f"This is a campaign of {game.NAME}. For the other game, begin a new campaign."
        self.steps = (
            Step(first, "Where does it happen?", playing, lambda _: SettingPage(host)),
            Step(no_go, "What stays out of this story?", _NO_GO, lambda _: no_go_page(host)),
            Step(cast, game.WHO, f"One for each player. {game.ROLE}", lambda _: CastPage(host, game)),
            *game.OWN_STEPS,
            Step(ready, "Ready to play", "All of this is optional.", lambda _: ReadyPage(host, game)),
        )
        self.place = 0
        self._pages: dict[int, tuple[QWidget, QWidget]] = {}
        self._closing = False
        set_scope(self, "setup")
        self.stepper.picked.connect(self._go_to)
        self.stepper.setCursor(Qt.CursorShape.PointingHandCursor)
        host.drafts.typed.connect(self.problem.clear)
        host.live.changed.connect(self._follow)
        host.live.closing.connect(self._close)

    @property
    def step(self) -> str:
        return self.steps[self.place].name

    @property
    def page(self) -> QWidget:
        return self._pages[self.place][0]

    def turn_to(self, name: str) -> None:
        places = _FORMER_STEPS | {step.name: place for place, step in enumerate(self.steps)}
        self.place = places.get(name, _CAST) % len(self.steps)
        step = self.steps[self.place]
        if self.place not in self._pages:
            page = step.build(self._host)
            self._pages[self.place] = page, scrolling(page)
            self.stack.addWidget(self._pages[self.place][1])
            if isinstance(page, CastPage):
                page.editor.complained.connect(self.complain)
        self.stack.setCurrentWidget(self._pages[self.place][1])
        self.stepper.show_step(tuple(step.name for step in self.steps), self.place)
        self.heading.setText(step.heading)
        self.about.setText(step.about)
        self.problem.clear()
        self.back.setEnabled(self.place > 0)
        self.next.setText("Open session 1" if step is self.steps[-1] else "Next")
        self.next.setAccessibleName(self.next.text())
        remember_step(self._host, step.name)
        self.setFocusProxy(self.page if self.page.focusProxy() else self.next)
        self.setFocus(Qt.FocusReason.TabFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        self._host.banner.drop("setup")

    def hideEvent(self, event: QHideEvent) -> None:
        if not (event.spontaneous() or self._closing) and stopped_at(self._host):
            resume = ("Resume set-up", partial(self._host.commands.run, "resume"))
            self._host.banner.show_offer("setup", f"Set-up is waiting at “{self.step}”.", resume)

    def _settle(self) -> bool:
        """Store what was being typed, and return whether it could be."""
        self.next.setFocus()
        return self.page.editor.finish() if isinstance(self.page, CastPage) else True

    def _go_to(self, place: int) -> None:
        if self._settle():
            self.turn_to(self.steps[place].name)

    def _go_back(self) -> None:
        self._go_to(self.place - 1)

    def _go_on(self) -> None:
        host = self._host
        if not self._settle():
            return
        if self.place >= _CAST and not host.campaign.in_play():
            self.turn_to(self.steps[_CAST].name)
            self.complain(f"Name at least one {host.campaign.game.terms.character}.")
        elif self.place < len(self.steps) - 1:
            self.turn_to(self.steps[self.place + 1].name)
        else:
            host.live.play(bind(sessions.open_session, host.live.table.clock()))

    def _leave(self) -> None:
        self._settle()
        self._host.show_table()

    def _follow(self, update: Update) -> None:
        if update.old.before_play and not update.new.before_play:
            remember_step(self._host, "")
            self._host.banner.drop("setup")
            if self.isVisible():
                self._host.show_table()

    def _close(self) -> None:
        self._closing = True
