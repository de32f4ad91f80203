"""Bringing Pros into a campaign after set-up."""

from ...campaign.model.people import Person
from ...rules.breakdown import roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import bind
from ..shell.host import Host
from ..shell.new_character import NewCharacterDialog
from ..widgets.basics import button, column, container, label, row
from ..widgets.fields import LineEdit, options
from .exchange_form import ExchangeForm
from .pro_grid import ProGrid


class AddPros(NewCharacterDialog):
    """One more Pro (B7), or, when there are none, all of them and their exchange (B6)."""

    def __init__(self, host: Host) -> None:
        game = host.campaign.game_as(BreakdownGame)
        self._first = not game.in_play
        super().__init__(host, "Create the Pros" if self._first else "Add a Pro")
        self.grid = ProGrid(game.house) if self._first else ProGrid(game.house, 1, 1)
        self.gift = options("Gives an Opening to")
        for pro in sorted(game.in_play, key=lambda pro: not pro.present):
            self.gift.addItem(game.name(pro.id), pro.id)
        self.reason = LineEdit("Why they give it", "Why? (optional)")
        gift = container(row(label("Brings two Openings, and gives one to", "muted"), self.gift, self.reason))
        self.exchange = ExchangeForm()
        self.add = button("Next" if self._first else "Add", lambda: self.attempt(self._add), "primary")
        body = column(self.grid, gift, self.exchange)
        body.setStretch(0, 1)
        self.arrange(body, (button("Cancel", self.close), self.add), 1200 if self._first else 620, 580)
        gift.setVisible(not self._first)
        self.exchange.hide()
        self.grid.setFocus()

    def start_from(self, card: Person) -> None:
        self.grid.columns[0].id = card.id
        self.grid.columns[0].name.show_text(card.name)

    def _add(self) -> None:
        self.grid.follow_house(self.host.campaign.game_as(BreakdownGame).house)
        pros = self.grid.pros()
        if self._first and self.exchange.isHidden():
            self.exchange.show_pros(pros)
            roster.seat_pros(self.host.campaign.game_as(BreakdownGame), pros, self.exchange.gifts)
            self.grid.hide()
            self.exchange.show()
            self.add.setText("Add")
            return
        if self._first:
            move = bind(roster.seat_pros, pros, self.exchange.gifts, self.exchange.reasons)
        else:
            move = bind(roster.add_pro, pros[0], self.gift.currentData(), self.reason.text())
        self.store(move)
