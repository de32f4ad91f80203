"""The middle of the table: the Scene, a conflict or the time between sessions, above one writing line."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...campaign.model.campaign import Campaign
from ...reference.help import help_for
from ...rules.moves import JOIN_KEY, Decision
from ...views.game import GameAction
from ...views.page import Page, scene_page
from ...views.stage.controller import StageController, StageView
from ...views.stage.prompt import ButtonSpec, Choice
from ..shell.game_parts import Aside, odds_shown
from ..shell.host import Host
from .announcer import Announcer
from .base_stage import BaseStage
from .opposition_picker import OppositionPicker
from .pages import BetweenPage, ScenePage
from .writing import PublicField

if TYPE_CHECKING:
    from .scene_form import SceneForm

_HELP = Choice("help", ButtonSpec("Help", "Shift+F1"))
_ODDS = Choice("odds", ButtonSpec("Odds"), command="odds")
_WITH_ODDS = ("approach", "help", "darkness", "dice")


class Stage(BaseStage):
    _host: Host

    def __init__(self, host: Host) -> None:
        super().__init__(host, StageController(host.live.table, host.preferences))
        self.framing = False
        self._scene = Page("", "")
        self._announcer = Announcer(self, host.live)
        host.modes.hiding_changed.connect(self._follow_hiding)

    # Each page is built when it is first wanted, as a launch shows only one.

    @cached_property
    def scene(self) -> ScenePage:
        page = ScenePage(self._play, *map(self._field, ("shared", "person", "scene")))
        self.body.add_page(page)
        return page

    @cached_property
    def between(self) -> BetweenPage:
        page = BetweenPage(self._field("topic"), self._field("shared"))
        self.body.add_page(page)
        return page

    @cached_property
    def scene_form(self) -> "SceneForm":
        from .scene_form import SceneForm

        form = SceneForm(self._host.live, self._stop_framing)
        self.body.add_page(form)
        return form

    def take_keyboard(self) -> None:
        (self.scene_form.where if self.framing else self).setFocus()
        if not self.isActiveWindow() or QApplication.activeWindow() is not self.window():
            self.window().activateWindow()

    def start(self, action: GameAction) -> None:
        self._run(partial(self.controller.start, action))

    def ask(self, decision: Decision[Campaign]) -> None:
        if self.settle():
            self.controller.ask(decision)
            self._stop_framing()

    def frame_scene(self, again: bool = False) -> None:
        """Open the Scene form. With `again`, it rewords the Scene under way."""
        if self.settle():
            self.framing = True
            self.scene_form.begin(again)
            self.controller.drop_questions()
            self.take_keyboard()

    def step_actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """List what can be done at this step, each with its label and its key."""
        view = self.controller.view
        offered = dict.fromkeys((*view.prompt.listed, *self._corner(view)))
        return [
            (choice.spec.label, self._key_of(choice), partial(self._choose, choice)) for choice in offered
        ]

    def redraw(self) -> None:
        self.framing = self.framing and self._host.campaign.in_free_play
        self.prompt.setHidden(self.framing)
        super().redraw()
        self._announcer.tell_prompt(self.controller.view.prompt)

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with what was typed on other pages, which the controller does not follow."""
        if self._page:
            self.controller.set_hiding(self._host.modes.hiding)

    def _show_page(self, view: StageView) -> QWidget:
        campaign, earlier = self._host.campaign, self._scene
        self._scene = Page("", "")
        if view.wizard:
            return super()._show_page(view)
        if not campaign.playing:
            self.between.show_campaign(campaign)
            return self.between
        if self.framing:
            return self.scene_form
        self._scene = scene_page(campaign, self._host.modes.hiding)
        self.scene.show_page(self._scene, campaign, view.decision is None)
        if self._scene.caption != earlier.caption:
            self.body.page_area.verticalScrollBar().setValue(0)
        return self.scene

    def _offer_from_line(self, event: QKeyEvent) -> bool:
        """Go by way of the window, where Esc may have a panel to close first."""
        return self._host.offer_key(event)

    def _asides(self) -> tuple[Aside, ...]:
        return self._host.asides()

    def _news(self) -> tuple[str, str]:
        return self._scene.news

    def _corner(self, view: StageView) -> tuple[Choice, ...]:
        topic = view.decision.topic if view.decision else ""
        odds = _ODDS._replace(spec=_ODDS.spec._replace(checked=odds_shown(self._host.preferences)))
        helps = bool(help_for(self._host.campaign.game.kind, topic))
        return (*[odds] * (topic in _WITH_ODDS), *view.prompt.corner, *[_HELP] * helps)

    def _field(self, field_id: str) -> PublicField:
        field = super()._field(field_id)
        if field_id == "opposition":
            OppositionPicker(self._host, field)
        return field

    def _action_for(self, key: str) -> Callable[[], object] | None:
        if self.framing:
            return self._stop_framing if key == "Esc" else None
        view = self.controller.view
        if key == _HELP.spec.key and _HELP in self._corner(view):
            return partial(self._choose, _HELP)
        if key == JOIN_KEY and view.prompt.field("person"):
            return self.field("person").begin
        return super()._action_for(key)

    def _choose(self, choice: Choice) -> None:
        if choice is _HELP and (decision := self.controller.view.decision):
            self._host.show_help(decision.topic)
        elif choice.id == _ODDS.id:
            self._host.commands.run(_ODDS.command)
        else:
            super()._choose(choice)

    def _stop_framing(self) -> None:
        self.framing = False
        self.setFocus()
        self.redraw()

    def _follow_hiding(self, hiding: bool) -> None:
        if hiding:
            self.line.keep()
        self.controller.set_hiding(hiding)
