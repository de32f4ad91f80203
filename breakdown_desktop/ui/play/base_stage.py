"""Draws a stage controller's view, and sends it keys, clicks and words. Here it plays only conflicts."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QGroupBox, QLayout, QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions
from ...rules.model import Refused
from ...rules.moves import Move, bind
from ...views.stage.controller import PRIVATE_NOTE, StageController, StageView
from ...views.stage.prompt import Answer, ButtonSpec, Choice, RunCommand, TextField
from ..shell.game_parts import Aside
from ..shell.host import Host
from ..widgets.basics import LayoutBarrier, column, container, scrolling, settle_layouts
from ..widgets.buttons import KeyButton
from ..widgets.flow import ButtonBar, Offer
from ..widgets.keys import native_keys, stage_key, take_key, typed_text
from ..widgets.tab_order import tab_stops
from ..widgets.theme import look, px
from .conflict_page import ConflictPage, StageHeader
from .prompt_view import PromptView
from .writing import WINDOW_SIGNS, PublicField, WritingLine

_LEAST_PAGE = 56
_ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
_SHORT = 480
_DRAFT_NAMES = {"stakes": "Stakes", "topic": "New no-go topic"}


class StageBody(QWidget):
    """The page scrolls first. The question scrolls only when it would leave the page next to nothing."""

    def __init__(self, question: QLayout, fit_page: Callable[[int, int], None]) -> None:
        """`fit_page` is told the page's width and the height that is free for it."""
        super().__init__()
        self._fit_page = fit_page
        self._pages = column(gap=0)
        self._top, self._foot = container(self._pages), container(question)
        self.page_area, self.question_area = scrolling(self._top), scrolling(self._foot)
        self.close_up = False
        """The question follows the page directly. Otherwise it stands at the foot."""
        for area in (self.page_area, self.question_area):
            area.setParent(self)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for content in (self._top, self._foot):
            content.installEventFilter(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def add_page(self, page: QWidget) -> None:
        page.hide()
        self._pages.addWidget(page)

    def arrange(self) -> None:
        width, gap = self.width(), px(8)
        room = self.height() - gap
        foot = _height(self._foot, width)
        self._fit_page(width, room - foot)
        top = _height(self._top, width)
        foot = min(foot, room - min(top, px(_LEAST_PAGE)))
        top = min(top, room - foot) if self.close_up else room - foot
        self.page_area.setGeometry(0, 0, width, top)
        self.question_area.setGeometry(0, top + gap, width, foot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return False


def _height(widget: QWidget, width: int) -> int:
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()


class BaseStage(QGroupBox):
    """It is a group box, so that a screen reader takes it for a group of controls."""

    def __init__(self, host: Host, controller: StageController) -> None:
        super().__init__()
        self._host, self.controller = host, controller
        self._closing = False
        self._page: QWidget | None = None
        self._fields: list[tuple[str, PublicField]] = []
        self.header = StageHeader()
        self.prompt = PromptView(self._offers, (self._field("words"), self._field("loss")))
        self.offers = ButtonBar()
        self._foot = column(self.offers, self.prompt, None, gap=12)
        self.body = StageBody(self._foot, self._fit_page)
        self.line = WritingLine(self._offer_from_line, self._press, self._send_words, self._may_store)
        self._column = column(self.header, self.body, self.line)
        self._column.setStretchFactor(self.body, 1)
        inside = LayoutBarrier()
        inside.hold(self._column)
        self.setLayout(column(inside))
        self.setProperty("role", "panel")
        self.setAccessibleName("Stage")
        self.setFocusProxy(self.line.edit)
        self.setMinimumSize(240, 160)
        self.body.page_area.verticalScrollBar().rangeChanged.connect(self._scroll_page)
        self.line.writing_changed.connect(self._show_prompt)
        controller.listeners.append(self.redraw)
        host.live.closing.connect(self._close)
        host.modes.paused_changed.connect(self._resume, Qt.ConnectionType.QueuedConnection)
        host.modes.hiding_changed.connect(self._follow_hiding)
        look.changed.connect(self.redraw)

    @cached_property
    def conflict(self) -> ConflictPage:
        fields = self._field("stakes"), self._field("opposition")
        page = ConflictPage(self._offers, self._play, *fields, self._asides())
        page.board.picked.connect(self._pick_die)
        self.body.add_page(page)
        return page

    @property
    def answers(self) -> list[KeyButton]:
        """List the buttons in view, starting with the question's own."""
        stops = (
            *tab_stops(self.prompt),
            *self.offers.buttons,
            *tab_stops(self.body.page_area),
            *tab_stops(self.header),
        )
        return [stop for stop in stops if isinstance(stop, KeyButton)]

    def field(self, field_id: str) -> PublicField:
        return next(field for _, field in self._fields if field.field and field.field.id == field_id)

    def settle(self) -> bool:
        """Keep all that has been typed, each in its own place. Return False if any of it was refused."""
        return all(field.store() for _, field in self._fields) and self.line.keep()

    def offer_key(self, event: QKeyEvent) -> bool:
        """Take a key that no field wanted: as an answer if it is one, or else as the start of a note."""
        key = stage_key(event)
        if action := self._action_for(key):
            return take_key(event, action, key in _ARROWS)
        if typed_text(event) in ("", " ", *WINDOW_SIGNS) and not event.matches(
            QKeySequence.StandardKey.Paste
        ):
            return False
        event.accept()
        self.line.type(event)
        if key.isdigit() and self.controller.dice_just_in and event.type() == QEvent.Type.KeyPress:
            self.prompt.explain("All the dice were in, so that number starts a note.")
        return True

    def redraw(self) -> None:
        view, focused = self.controller.view, QApplication.focusWidget()
        page = self._show_page(view)
        if self._page and page is not self._page:
            if focused and self._page.isAncestorOf(focused):
                self.setFocus()
            self._page.hide()
        self._page = page
        for field_id, field in self._fields:
            field.show_field(self._field_to_show(view, field_id, field))
        # Last, as each field that came into view on it would lay the page out again.
        page.show()
        self.header.setVisible(view.wizard is not None)
        if view.wizard:
            self.header.show_stage(view.wizard.stages, view.wizard.stage, self._offers(self._corner(view)))
        self._show_prompt()
        self.line.show_places(view.prompt.fields)
        self.window().setProperty("digits", view.cursor is not None)
        self.setAccessibleDescription(f"{view.prompt.question} {view.prompt.why}")
        side, top, gap = (12, 4, 5) if self._short else (20, 10 if view.wizard else 16, 9)
        self._column.setContentsMargins(px(side), px(top), px(side), px(gap + 2))
        self._column.setSpacing(px(gap))
        self.body.close_up = view.wizard is not None
        self.body.arrange()
        settle_layouts()
        self._scroll_page()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Out of sight, Qt would drop any change of size that the redrawing brought about.
        if self._page and self.isVisible() and (event.oldSize().height() < px(_SHORT)) != self._short:
            self.redraw()

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with its size, and with what was typed on other pages."""
        if self._page:
            self.controller.set_hiding(self._host.modes.hiding)

    @property
    def _short(self) -> bool:
        return self.height() < px(_SHORT)

    def _show_prompt(self) -> None:
        prompt = self.controller.view.prompt
        if prompt.question != self.prompt.prompt.question:
            self.body.question_area.verticalScrollBar().setValue(0)
        near = [choice for choice in prompt.offers if "seize" not in choice.id]
        far = [choice for choice in prompt.offers if "seize" in choice.id]
        # On a short stage the offers follow the question, so that they cannot push it out of view.
        if self._foot.indexOf(self.offers) != self._short:
            self._foot.insertWidget(int(self._short), self.offers)
        self.offers.show_groups(self._offers(near), self._offers(far))
        self.prompt.show_prompt(prompt, self._news(), self._short)

    def _show_page(self, view: StageView) -> QWidget:
        self.conflict.show_view(view, self.controller.campaign, self._host.modes.hiding)
        return self.conflict

    def _offer_from_line(self, event: QKeyEvent) -> bool:
        return self.offer_key(event)

    def _asides(self) -> tuple[Aside, ...]:
        return ()

    def _corner(self, view: StageView) -> tuple[Choice, ...]:
        return view.prompt.corner

    def _news(self) -> tuple[str, str]:
        return "", ""

    def _field(self, field_id: str) -> PublicField:
        field = PublicField(_DRAFT_NAMES.get(field_id, "Words"), self._write, self._may_store)
        field.edit.setProperty("strong", field_id == "stakes")
        field.finished.connect(self.setFocus)
        self._fields.append((field_id, field))
        return field

    def _field_to_show(self, view: StageView, field_id: str, widget: PublicField) -> TextField | None:
        field = view.prompt.field(field_id)
        elsewhere = not (self.prompt.isAncestorOf(widget) or (self._page and self._page.isAncestorOf(widget)))
        # Opposition that has been named has a row of its own.
        named = field_id == "opposition" and field and field.text
        return None if elsewhere or named else field

    def _key_of(self, choice: Choice) -> str:
        return self._host.commands[choice.command].keys if choice.command else native_keys(choice.spec.key)

    def _offers(self, choices: Iterable[Choice]) -> list[Offer]:
        return [(self._spec(choice), partial(self._choose, choice)) for choice in choices]

    def _spec(self, choice: Choice) -> ButtonSpec:
        """Show a number or a sign on its button, and leave a chord to the tooltip."""
        spec = choice.spec
        if self.line.writing:
            # Its keys are text now, and Enter keeps the note.
            return spec._replace(key="", preselected=False, filled=False)
        shown = len(spec.key) == 1 or spec.filled or spec.shows_chord
        return spec if shown else spec._replace(key="", chord=self._key_of(choice))

    def _action_for(self, key: str) -> Callable[[], object] | None:
        focused = QApplication.focusWidget()
        if key and self.controller.takes(key):
            return partial(self._run, partial(self.controller.press, key))
        if key in _ARROWS and focused and self.isAncestorOf(focused):
            return partial(self._step_focus, _ARROWS[key])
        # A space starts no note, so one that is typed between two faces does no harm.
        return self.setFocus if key in ("Esc", "Space") else None

    def _press(self, key: str) -> bool:
        if action := self._action_for(key):
            action()
        return action is not None

    def _choose(self, choice: Choice) -> None:
        self._run(lambda: self.controller.answer(Answer(self.controller.view.prompt.id, choice.id)))

    def _play(self, move: Move[Campaign]) -> None:
        self._run(partial(self.controller.play, move))

    def _pick_die(self, roller: str, die: int) -> None:
        self._run(partial(self.controller.pick_die, roller, die if die >= 0 else None))

    def _run(self, action: Callable[[], RunCommand | None]) -> None:
        """Keep what has been typed, call the controller, and then do what it leaves to the window."""

        def act() -> None:
            if (request := action()) and request.id in self._host.commands:
                self._host.commands.run(request.id)

        if self.settle():
            self.setFocus()
            self._attempt(act)

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refused as refusal:
            self.prompt.explain(str(refusal))
            return False
        return True

    def _write(self, field_id: str, text: str) -> bool:
        return self._attempt(
            partial(self.controller.answer, Answer(self.controller.view.prompt.id, field_id, text))
        )

    def _send_words(self, place: TextField | None, text: str) -> bool:
        if place is None:
            return self._attempt(
                partial(self._host.live.table.apply, bind(sessions.add_note, text), PRIVATE_NOTE)
            )
        return self._write(place.id, text if place.replaces else f"{place.text} {text}")

    def _may_store(self) -> bool:
        """Say whether a field was really left. A pause and closing take the keyboard in mid-sentence."""
        return not (self._closing or self._host.modes.paused)

    def _follow_hiding(self, hiding: bool) -> None:
        if hiding:
            self.line.keep()
        self.controller.set_hiding(hiding)

    def _resume(self, paused: bool) -> None:
        """Return the keyboard to a field that a pause took it from."""
        for _, field in () if paused else self._fields:
            if field.isVisible() and field.edit.draft.pending:
                field.edit.setFocus()

    def _close(self) -> None:
        self._closing = True
        look.changed.disconnect(self.redraw)
        self.window().setProperty("digits", False)

    def _step_focus(self, by: int) -> None:
        answers, focused = self.answers, QApplication.focusWidget()
        if answers:
            place = (
                answers.index(focused) + by if isinstance(focused, KeyButton) and focused in answers else 0
            )
            answers[place % len(answers)].setFocus()
            for area in (self.body.page_area, self.body.question_area):
                area.ensureWidgetVisible(answers[place % len(answers)])

    def _fit_page(self, width: int, room: int) -> None:
        if isinstance(self._page, ConflictPage):
            self._page.fit(width, room)

    def _scroll_page(self) -> None:
        if isinstance(self._page, ConflictPage) and (box := self._page.wanted_in_view):
            self.body.page_area.ensureVisible(0, box.center().y(), 0, box.height() // 2 + px(8))
