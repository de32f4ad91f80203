"""Leads from a campaign with only a name to its first game session (B25)."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...campaign.prep import setting_moves
from ...campaign.story import sessions
from ...rules import words
from ...rules.moves import bind
from ...table import Update
from ..shell.live import LiveView
from ..widgets.basics import button, column, container, frame, label, row, scrolling
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.theme import px
from .new_campaign import SettingChoice
from .steps import GameSetup, SetupHost, Step, StepFrame, narrow, remember_step, step_names, stopped_at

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


class SettingPage(LiveView):
    def __init__(self, host: SetupHost) -> None:
        super().__init__(host.live)
        self._host = host
        self.title = without_mentions(LineEdit("Campaign name", keeps_enter=False))
        self.title.left.connect(self._rename)
        self.setting = SettingChoice(host.campaign.game.kind)
        self.setting.changed.connect(self._choose)
        self.setLayout(narrow(label("NAME", "caption"), self.title, 10, self.setting, None))
        self.setFocusProxy(self.title)

    def refresh(self) -> None:
        self.title.show_text(self._host.campaign.title)
        self.setting.show_setting(self._host.campaign.setting)

    def _rename(self) -> None:
        if self.title.draft.pending:
            self.title.draft.send(lambda title: self._host.live.play(bind(sessions.rename, title)))

    def _choose(self) -> None:
        choose = bind(setting_moves.set_setting, self.setting.setting)
        if self._host.live.play(lambda campaign: choose(campaign)._replace(merge="setting", typing=True)):
            self.setting.name.draft.accept()


def no_go_page(host: SetupHost) -> QWidget:
    topics = host.no_go_list()
    page = container(narrow(topics))
    page.setFocusProxy(topics)
    return page


class CastPage(LiveView):
    def __init__(self, host: SetupHost, game: GameSetup) -> None:
        super().__init__(host.live)
        self._host, self._game = host, game
        self.editor = host.character_editor(correcting=False)
        self.rules = label(role="muted", wrap=True)
        self.change = button("Change…", partial(host.commands.run, game.RULES_COMMAND))
        phones = button("Let the players use their phones…", partial(host.commands.run, "phones"))
        foot = row(phones, 14, self.rules, self.change)
        foot.setStretchFactor(self.rules, 1)
        self.rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        layout = column(self.editor, foot, gap=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.editor)

    def refresh(self) -> None:
        self.rules.setText(self._game.rules_line(self._host.campaign))


class ReadyPage(LiveView):
    def __init__(self, host: SetupHost, game: GameSetup) -> None:
        super().__init__(host.live)
        self._host, terms = host, host.campaign.game.terms
        self._who = label(role="strong", wrap=True)

        def run(command_id: str) -> Callable[[], None]:
            return partial(host.commands.run, command_id)

        offers = (
            (
                "Materials",
                f"{game.MATERIALS} The app can stand in for all of it.",
                "Print the pack",
                host.print_pack,
            ),
            (
                "Phones",
                "Players can keep their own sheet, roll, choose and pause from a phone on your Wi-Fi, "
                "with nothing to install.",
                "Let phones join…",
                run("phones"),
            ),
            (
                "The players’ screen",
                f"A TV or a second display can show the {terms.scene}, the dice and every sheet, "
                "and never anything private.",
                "Open the screen",
                run("players"),
            ),
            (
                terms.guide[0].upper() + terms.guide[1:],
                "Your private notes: how things stand, and what the players hope to see.",
                "Prepare",
                run("prep"),
            ),
        )
        cards = []
        for title, about, action, act in offers:
            told = column(label(title, "strong"), label(about, "muted", wrap=True), gap=2)
            act_button = button(action, act)
            act_button.setMinimumWidth(px(160))
            line = row(told, act_button, gap=18, margin=12)
            line.setStretch(0, 1)
            cards.append(frame("outlined", line))
        self.setLayout(narrow(self._who, 6, *cards, None))

    def refresh(self) -> None:
        campaign = self._host.campaign
        names = words.listed(words.isolated(member.short) for member in campaign.in_play())
        self._who.setText(f"At the table: {names}." if names else f"No {campaign.game.terms.characters} yet.")
