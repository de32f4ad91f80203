"""The steps of set-up that both games have. Each shows the campaign as it is, and changes it by moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...campaign.prep import setting_moves
from ...campaign.story import sessions
from ...rules import words
from ...rules.moves import bind
from ..shell.live import LiveView
from ..widgets.basics import button, column, container, frame, label, row
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.theme import px
from .new_campaign import SettingChoice
from .steps import GameSetup, SetupHost, narrow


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
