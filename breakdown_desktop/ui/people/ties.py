"""A card's ties, each with a few words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from ...campaign.model.people import Tie
from ...campaign.people import people_moves
from ...rules import words
from ...rules.mentions import mentioned
from ...rules.moves import bind
from ...table import new_id
from ...views.pieces import Token, member_token, person_token
from ...views.stage.prompt import ButtonSpec
from ..shell.bound_fields import BoundTextEdit
from ..shell.host import Host
from ..widgets.basics import button, clear, column, fixed_size, label, menu_text, named, row
from ..widgets.buttons import QuietButton
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit
from ..widgets.theme import Scaled


class CardPicker(QWidget):
    def __init__(self, text: str, question: str, picked: Callable[[str], None]) -> None:
        super().__init__()
        self._picked = picked
        self._button = named(fixed_size(button(text, self._begin, "quiet")), text.removeprefix("+ "))
        self.line = LineEdit(question, f"{question} Type a name")
        self.line.mentions.expects = "anybody"
        # Queued, as picking may delete this line.
        self.line.textEdited.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.line.escaped.connect(self._stop)
        layout = row(self._button, self.line, gap=4)
        layout.setAlignment(self._button, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(layout)
        self.line.hide()

    def _begin(self) -> None:
        self.line.show()
        self.line.setFocus()
        self._button.hide()

    def _stop(self) -> None:
        self._button.show()
        self._button.setFocus()
        self.line.hide()

    def _follow(self) -> None:
        if named_cards := mentioned(self.line.text()):
            self.line.draft.discard()
            self._stop()
            self._picked(named_cards[0])


class TieList(QWidget):
    def __init__(self, host: Host, who: str, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._who, self._choose = host, who, choose
        self.rows: dict[str, TieRow] = {}
        self._lines = column(gap=2)
        adding = CardPicker("+ Add a tie", "A tie to whom?", self._tie)
        self.setLayout(column(label("TIES", "caption"), self._lines, adding, gap=4))

    def refresh(self) -> None:
        campaign = self._host.campaign
        known = {tie.id: tie for tie in (*campaign.ties, *campaign.live_ties())}
        ties = {tie.id: tie for tie in known.values() if self._who in (tie.source, tie.target)}
        if list(ties) != list(self.rows):
            clear(self._lines)
            self.rows = {
                tie_id: TieRow(self._host, self._who, tie, self._choose) for tie_id, tie in ties.items()
            }
            for line in self.rows.values():
                self._lines.addWidget(line)
        names = campaign.all_names()
        tokens = {member.id: member_token(member) for member in campaign.game.cast()}
        for tie in ties.values():
            other = tie.other(self._who)
            name = names.get(other, "Somebody")
            self.rows[tie.id].show_tie(tie, name, tokens.get(other) or person_token(name))

    def _tie(self, other: str) -> None:
        tie = Tie(id=new_id(), source=self._who, target=other)
        if self._host.live.play(bind(people_moves.add_tie, tie)):
            self.rows[tie.id].show()
            self.rows[tie.id].words.setFocus()


class TieRow(QWidget):
    def __init__(self, host: Host, who: str, tie: Tie, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._who, self._tie = host, who, tie
        self._way = label(role="small")
        Scaled(self._way, self._way.setFixedWidth, 30)
        self._way.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._other = QuietButton(clicked=lambda: choose(self._tie.other(who)))
        Scaled(self._other, self._other.setFixedWidth, 132)
        self.words = BoundTextEdit(
            host.live, lambda text: bind(people_moves.write_tie, tie.id, text), "Tie", "A few words"
        )
        self._marks = label(role="small")
        self._more = fixed_size(button("⋯", self._offer, "quiet"))
        self.setLayout(row(self._way, self._other, self.words, self._marks, self._more, gap=4))
        set_scope(self, tie.id)

    def show_tie(self, tie: Tie, name: str, token: Token) -> None:
        self._tie = tie
        self._way.setText("to" if tie.source == self._who else "from")
        self._other.show_spec(ButtonSpec(name, token=token))
        self._more.setAccessibleName(f"More for the tie with {name}")
        self.words.show_stored(tie.words)
        self._marks.setText(words.sentences("♥" if tie.caring else "", "private" if tie.private else ""))

    def _offer(self) -> None:
        tie, campaign, menu = self._tie, self._host.campaign, QMenu(self._more)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        private = bind(people_moves.edit_tie, tie.id, private=not tie.private)
        moves = {"Let the players know" if tie.private else "Make private": private}
        if not tie.caring:
            moves["Turn it round"] = bind(people_moves.edit_tie, tie.id, source=tie.target, target=tie.source)
        for pro in (end for end in (tie.source, tie.target) if end in campaign.carers()):
            cares = tie.caring and tie.source == pro
            text = f"{'Unmark' if cares else 'Mark'} as {campaign.names()[pro]}’s Caring"
            moves[text] = bind(people_moves.set_caring, tie.id, pro, not cares)
        moves["Remove the tie"] = bind(people_moves.remove_tie, tie.id)
        for text, move in moves.items():
            menu.addAction(menu_text(text), partial(self._host.live.play, move))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
