"""The middle of the table: the Scene, a conflict or the time between sessions, above one writing line."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QObject, QStringListModel
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCompleter, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import Opposition
from ...reference.library import Library, suggestions
from ...reference.texts import help_for
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import JOIN_KEY, Decision
from ...table import Update
from ...views.between import last_time, last_time_sources, no_go_line
from ...views.game import GameAction
from ...views.journal.wording import news
from ...views.markdown import to_html
from ...views.page import Page, scene_page
from ...views.stage.controller import StageController, StageView
from ...views.stage.prompt import ButtonSpec, Choice, Prompt
from ..shell.game_parts import Aside, odds_shown
from ..shell.host import Host
from ..shell.live import LiveTable
from ..widgets.basics import announce, column, fixed_size, frame, label, listening, row
from ..widgets.buttons import QuietButton
from ..widgets.fields import style_suggestions
from ..widgets.flow import ButtonFlow
from ..widgets.keys import native_keys
from ..widgets.prose import Prose, caption, lines, span
from ..widgets.theme import BODY, colours, look, px
from .base_stage import BaseStage
from .tiles import Play, TileList
from .writing import PublicField

_TITLE = 24
_MAX_SHOWN = 8
if TYPE_CHECKING:
    from .scene_form import SceneForm
_HELP = Choice("help", ButtonSpec("Help", "Shift+F1"))
_ODDS = Choice("odds", ButtonSpec("Odds"), command="odds")
_WITH_ODDS = ("approach", "help", "darkness", "dice")


class Announcer(QObject):
    def __init__(self, stage: QWidget, live: LiveTable) -> None:
        super().__init__(stage)
        self._stage = stage
        self._asked = ""
        # Ahead of the stage, so that a result is heard before the question that follows it.
        live.table.listeners.insert(0, self._tell_news)

    def tell_prompt(self, prompt: Prompt) -> None:
        if listening():
            outcome = prompt.outcome.effect if prompt.outcome else ""
            offers = map(_offer, prompt.cards or (() if prompt.numerals else prompt.buttons))
            asked = words.sentences(prompt.question, outcome, native_keys(prompt.why), *offers)
            if asked != self._asked:
                announce(self._stage, asked)
            self._asked = asked

    def _tell_news(self, update: Update) -> None:
        if listening() and update.new.session is not update.old.session:
            known = {entry.id for entry in update.old.session.entries}
            for entry in update.new.session.entries:
                if entry.traits.news and entry.id not in known and not entry.private:
                    announce(self._stage, ". ".join(filter(None, news(update.new, entry))))


def _offer(choice: Choice) -> str:
    key = "Enter" if choice.spec.preselected else native_keys(choice.spec.key)
    return f"{choice.spec.label}: {key}." if key else f"{choice.spec.label}."


class ScenePage(QWidget):
    def __init__(self, play: Play, *fields: PublicField) -> None:
        super().__init__()
        self._heading, self._notes, self._listing = Prose(), Prose(), Prose()
        self._private = frame("private", column(self._notes))
        self.tiles = TileList(play)
        self._seen = label("THE PLAYERS SEE WHAT YOU WRITE HERE", "caption", wrap=True)
        self.corner = fixed_size(ButtonFlow(QuietButton))
        top = row(self._heading, column(self.corner, None))
        top.setStretch(0, 1)
        side_by_side = row(*(field.set_compact() for field in fields), gap=6)
        parts = (
            top,
            self._private,
            self._listing,
            self.tiles,
            2,
            column(self._seen, side_by_side, gap=4),
        )
        self._column = column(*parts, None)
        self.setLayout(self._column)

    def show_page(self, page: Page, campaign: Campaign, with_fields: bool) -> None:
        self._seen.setVisible(with_fields)
        c, (title, notes) = colours(), page.notes
        why = span(page.why, size=BODY + 2) if campaign.session.scene else span(page.why, c.muted)
        heading = (caption(page.caption), span(page.title, size=_TITLE, bold=True), why)
        self._heading.show_html(lines(*heading, span(page.suggestion, c.muted, BODY + 1)))
        self._private.setVisible(bool(notes.strip()))
        self._notes.show_html(lines(caption(title, c.accent)) + to_html(notes) if notes.strip() else "")
        self._private.setContentsMargins(px(14), px(7), px(10), px(4))
        self._listing.show_html(caption(page.tiles_caption))
        self.tiles.show_tiles(page.tiles, campaign, 44)
        self._column.setSpacing(px(8))


class BetweenPage(QWidget):
    def __init__(self, topic: PublicField, shared: PublicField) -> None:
        super().__init__()
        self._sources: object = None
        self.last_time, self.no_go = Prose(), Prose()
        self.setLayout(column(self.last_time, 6, self.no_go, topic, shared, None))

    def show_campaign(self, campaign: Campaign) -> None:
        self.no_go.show_html(lines(caption("No-go topics"), span(no_go_line(campaign))))
        sources = (last_time_sources(campaign), look.name, px(_TITLE))
        if sources != self._sources:
            self._sources = sources
            over, title, paragraphs = last_time(campaign)
            told = lines(*(span(paragraph, size=BODY + 1) for paragraph in paragraphs), gap=6)
            self.last_time.show_html(lines(caption(over), span(title, size=_TITLE, bold=True)) + told)


class OppositionPicker(QObject):
    """What it offers is private, so it offers nothing while private things are hidden."""

    def __init__(self, host: Host, field: PublicField) -> None:
        super().__init__(field)
        self._host, self._field = host, field
        self._matches: list[Opposition] = []
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setWidget(field.edit)
        popup = self._completer.popup()
        assert popup
        self._popup = popup
        popup.setAccessibleName("Prepared opposition")
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.activated[QModelIndex].connect(self._pick)  # type: ignore[index]  # An overloaded signal.
        field.edit.edited.connect(self._suggest)
        for covering in (host.modes.hiding_changed, host.modes.paused_changed):
            covering.connect(popup.hide)

    def _suggest(self) -> None:
        host, typed = self._host, words.folded(self._field.edit.shown()).split()
        wanted = typed and self._field.edit.hasFocus() and not host.modes.hiding
        known = (
            suggestions(host.campaign, Library(host.preferences, host.campaign.game.kind)) if wanted else ()
        )
        matches = (one for one in known if all(word in words.folded(plain(one.name)) for word in typed))
        self._matches = list(matches)[:_MAX_SHOWN]
        self._names.setStringList(
            [
                words.isolated(plain(one.name)) + (f" ({words.dice(one.dice)})" if one.dice else "")
                for one in self._matches
            ]
        )
        if self._matches:
            style_suggestions(self._completer)
            self._completer.complete()
            # Enter takes what was typed, until a suggestion has been chosen.
            self._popup.selectionModel().clear()
        else:
            self._popup.hide()

    def _pick(self, index: QModelIndex) -> None:
        self._field.edit.mentions.show(self._matches[index.row()].name)
        self._field.edit.entered.emit()


class Stage(BaseStage):
    _host: Host

    def __init__(self, host: Host) -> None:
        super().__init__(host, StageController(host.live.table, host.preferences))
        self.framing = False
        self._scene = Page("", "")
        self._announcer = Announcer(self, host.live)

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
        self.scene.corner.show_in_line(self._offers(view.prompt.corner))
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
