"""Who gives their Opening to whom, and why."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout

from ...campaign.model.campaign import Campaign
from ...campaign.story import joining, reasons
from ...rules import words
from ...rules.breakdown import exchange
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import Move, bind
from ...views.pieces import Token, member_token
from ..shell.bound_fields import BoundLineEdit
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets.basics import clear, column, label
from ..widgets.buttons import Badge
from ..widgets.drafts import set_scope
from ..widgets.fields import options
from ..widgets.theme import Scaled


class Gift:
    """The two controls for one new Pro's gift."""

    def __init__(self, host: Host, send: Callable[[Move[Campaign]], object]) -> None:
        self._host = host
        self.who = ""
        self.taker = options("Gives an Opening to")
        self.taker.activated.connect(lambda: send(bind(joining.set_gift, self.who, self.taker.currentData())))
        self.reason = BoundLineEdit(host.live, self._write, "Why they give it", "Why? The players see this.")

    def show_for(self, who: str) -> None:
        self.who, game = who, self._host.campaign.game_as(BreakdownGame)
        token = game.openings[self._place]
        self.taker.clear()
        for pro in game.in_play:
            if pro.id != who:
                self.taker.addItem(game.name(pro.id), pro.id)
        self.taker.setCurrentIndex(self.taker.findData(token.holder))
        self.taker.setAccessibleName(f"{game.name(who)} gives an Opening to")
        self.reason.setAccessibleName(f"Why {game.name(who)} gives it")
        self.reason.show_stored(token.reason)

    @property
    def _place(self) -> int:
        return exchange.gift_place(self._host.campaign.game_as(BreakdownGame).openings, self.who)

    def _write(self, text: str) -> Move[Campaign]:
        return bind(reasons.write_reason, self._place, text)


class ExchangeForm(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self.gifts: dict[str, Gift] = {}
        self._tokens: list[Token] | None = None
        self._reasoned: dict[str, tuple[str, str]] = {}
        """By giver: their reason, and whom it was written about."""
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._grid.setColumnStretch(4, 1)
        self._few = label(role="muted", wrap=True)
        self.warning = label(role="warning", wrap=True)
        self.setLayout(column(self._grid, self._few, self.warning, None))

    def refresh(self) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        if (tokens := list(map(member_token, self._host.campaign.in_play()))) != self._tokens:
            self._tokens = tokens
            self._lay_out(tokens)
        shifted = []
        for giver, gift in self.gifts.items():
            gift.show_for(giver)
            reason, taker = gift.reason.text(), gift.taker.currentData()
            if self._reasoned.get(giver, ("", ""))[0] != reason:
                self._reasoned[giver] = reason, taker
            elif reason.strip() and self._reasoned[giver][1] != taker:
                shifted.append(
                    f"{game.name(giver)} now gives to {gift.taker.currentText()}: check the reason."
                )
        self.warning.setText(words.sentences(*shifted))

    def _lay_out(self, tokens: list[Token]) -> None:
        clear(self._grid)
        self.gifts = {}
        self._few.setVisible(len(tokens) < 2)
        self._few.setText(
            f"{tokens[0].name} is alone, and keeps both." if tokens else "There are no Pros yet."
        )
        for line, token in enumerate(tokens if len(tokens) > 1 else ()):
            gift = self.gifts[token.id] = Gift(self._host, self._host.live.play)
            Scaled(gift.taker, gift.taker.setMinimumWidth, 220)
            set_scope(gift.reason, f"gift/{token.id}")
            name = label(words.shortened(token.name, 40), "strong")
            parts = (Badge(token), name, label("gives one to", "muted"), gift.taker, gift.reason)
            for place, part in enumerate(parts):
                self._grid.addWidget(part, line, place)
                part.show()
        if self.gifts:
            self.setFocusProxy(self.gifts[tokens[0].id].taker)
