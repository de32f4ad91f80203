"""Cards of opposition with their dice: those that a guide lists, or all of them beside the setting."""

from collections.abc import Sequence

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QFrame, QGridLayout, QWidget

from ...campaign.model.people import Person
from ...campaign.model.prep import Opposition, StoryGuide
from ...campaign.people import people_moves
from ...campaign.prep import guide_moves
from ...campaign.prep.opposition import add_cards, card_for
from ...reference.library import Library
from ...rules.moves import bind
from ..shell.card_fields import CardFields, players_see
from ..shell.game_parts import DiceChart
from ..shell.host import Host
from ..widgets.basics import ElidedLabel, Pair, button, column, fixed_size, named, row
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, style_suggestions, without_mentions
from ..widgets.mentions import Directory
from .parts import Choices, more_button, when_focus_moves
from .scroll_page import LazyRows


class OppositionList(QWidget):
    def __init__(self, host: Host, session: int | None, charted: bool) -> None:
        """`session` names the guide whose list this is, if it is a guide's."""
        super().__init__()
        self.host, self.session = host, session
        game = host.campaign.game
        library = Library(host.preferences, game.kind).entries()
        self._library = {entry.name: entry for entry in library.values()}
        self._cards: dict[str, Person] = {}
        self._current = ""
        """Whose dice the chart shows and sets."""
        self._charted = charted
        self._chart: DiceChart | None = None
        self.rows: LazyRows[str, OppositionCard, Person] = LazyRows(
            lambda who: OppositionCard(self, who), lambda row, card: row.fields.show_card(card), height=84
        )
        self._name = without_mentions(
            LineEdit(f"Add to the {game.terms.opposition}", "Who or what else? Type a name")
        )
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._name.setCompleter(completer)
        self._name.textEdited.connect(lambda: style_suggestions(completer))
        # Queued, as the completer first writes the name into the field.
        completer.activated.connect(self._add, Qt.ConnectionType.QueuedConnection)
        self._name.returnPressed.connect(self._add)
        add = named(fixed_size(button("+ Add", self._add, "quiet")), "Add this one")
        self._caption = ElidedLabel(role="caption")
        self._column = column(self.rows, row(self._name, add, gap=4), self._caption, gap=4)
        self.setLayout(self._column)
        if charted:
            when_focus_moves(self._follow_focus)

    def show_guide(self, guide: StoryGuide) -> None:
        self.show_cards([card for who in guide.opposition if (card := self.host.campaign.person(who))])

    def show_cards(self, cards: Sequence[Person]) -> None:
        self._cards = {card.id: card for card in cards}
        self.rows.show_items(self._cards)
        others = (
            c.name for c in self.host.campaign.people if c.id not in self._cards and c.kind != "handout"
        )
        if (names := list(dict.fromkeys((*others, *self._library)))) != self._names.stringList():
            self._names.setStringList(names)
        self._show_chart()

    def row_for(self, who: str) -> QWidget | None:
        return self.rows.row(who) if who in self._cards else None

    def remove(self, who: str) -> None:
        # Away from any text field, Ctrl+Z brings it back.
        self.host.widget.setFocus()
        if self.session:
            self.host.live.play(bind(guide_moves.remove_opposition, self.session, who))
        elif self._cards[who].kind == "opposition":
            self.host.live.play(bind(people_moves.remove_person, who))
        else:
            self.host.live.play(bind(people_moves.edit_person, who, dice=None))

    def _add(self) -> None:
        if not (name := self._name.text().strip()):
            self._name.setFocus()
            return
        known = None if card_for(self.host.campaign, name) else self._library.get(name)
        new, session = known or Opposition(name=name), self.session
        move = bind(guide_moves.add_opposition, session, new) if session else bind(add_cards, [new])
        if self.host.live.play(move) and (card := card_for(self.host.campaign, name)):
            self._name.draft.discard()
            if card.id not in self._cards:
                self.show_cards([*self._cards.values(), card])
            rating = self.rows.row(card.id).fields.rating
            rating.setFocus()
            rating.selectAll()

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        for who, card in self.rows.widgets.items():
            if focused and card.isAncestorOf(focused):
                self._current = who
                self._show_chart()

    def _show_chart(self) -> None:
        if self._chart is None and self._charted and self._cards and (chart := self.host.dice_chart()):
            self._chart = chart
            self._chart.chosen.connect(self._rate)
            self._column.addWidget(self._chart)
        self._caption.setVisible(bool(self._chart and self._cards))
        if self._chart:
            self._chart.setVisible(bool(self._cards))
            if self._cards:
                card = self._cards.get(self._current) or next(iter(self._cards.values()))
                self._current = card.id
                self._caption.show_text(f"Choose a bar to rate “{card.name}”")
                self._chart.set_dice(card.dice)

    def _rate(self, dice: int) -> None:
        self.host.live.play(bind(people_moves.edit_person, self._current, dice=dice))


class OppositionCard(QFrame):
    def __init__(self, owner: OppositionList, who: str) -> None:
        super().__init__()
        self._owner, self._who = owner, who
        set_scope(self, who)
        self.setProperty("role", "card")
        self.fields = fields = CardFields(owner.host.live, who, lines=1)
        seen = players_see(f"once it is in a {owner.host.campaign.game.terms.conflict}", "the name")
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 8, 8, 8)
        grid.setSpacing(5)
        grid.addWidget(Pair(row(fields.name), row(seen, fields.rating, gap=6), 420, gap=6), 0, 0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(fields.notes, 1, 0, 1, 2)
        # Added last, so that Tab goes from field to field.
        grid.addWidget(more_button("More for this one", self._choices), 0, 1)

    def _choices(self) -> Choices:
        if directory := self._owner.host.widget.findChild(Directory):
            yield "Open the card", lambda: directory.open_card(self._who)
        yield "Take off this list" if self._owner.session else "Remove", lambda: self._owner.remove(self._who)
