"""A list of opposition with its dice, for a guide or for the setting."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import Opposition, StoryGuide
from ...campaign.prep import guide_moves
from ...reference.library import Library
from ...reference.opposition import every_entry
from ...rules import words
from ...rules.mentions import resolve_mentions
from ...rules.moves import Move
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit
from ..shell.game_parts import DiceChart
from ..shell.opposition_picker import OppositionPicker, prepared_opposition
from ..widgets.basics import ElidedLabel, button, column, fixed_size, label, row
from ..widgets.drafts import set_scope
from ..widgets.rating import Rating
from .context import GuideContext
from .host import PrepHost
from .parts import Choices, more_button, when_focus_moves
from .scroll_page import LazyRows


class OppositionMoves(NamedTuple):
    add: Callable[[Opposition], Move[Campaign]]
    write: Callable[..., Move[Campaign]]
    """Takes a place in the list, and the changed fields by name."""
    remove: Callable[[int], Move[Campaign]]


class OppositionList(QWidget):
    def __init__(self, host: PrepHost, moves: OppositionMoves, charted: bool) -> None:
        super().__init__()
        self.host, self.moves = host, moves
        self.library = Library(host.preferences, host.campaign.game.kind)
        self._listed: tuple[Opposition, ...] = ()
        self._current = 0
        """Whose dice the chart shows and sets."""
        self._charted = charted
        self._chart: DiceChart | None = None
        self.rows: LazyRows[int, OppositionCard, Opposition] = LazyRows(
            lambda place: OppositionCard(self, place), OppositionCard.show_opposition, height=104
        )
        self._add = fixed_size(button("+ Add one", self._begin, "quiet"))
        self._add.setAccessibleName(f"Add to the {host.campaign.game.terms.opposition}")
        self._caption = ElidedLabel(role="caption")
        self._column = column(self.rows, self._add, self._caption, gap=4)
        self.setLayout(self._column)
        if charted:
            when_focus_moves(self._follow_focus)

    def show_list(self, listed: tuple[Opposition, ...]) -> None:
        self._listed = listed
        self.rows.show_items(dict(enumerate(listed)))
        self._show_chart()

    def remove(self, place: int) -> None:
        self._add.setFocus()
        self.host.live.play(self.moves.remove(place))

    def _begin(self) -> None:
        if self.host.live.play(self.moves.add(Opposition())):
            self.rows.row(len(self._listed) - 1).name.setFocus()

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        for place, card in self.rows.widgets.items():
            if focused and card.isAncestorOf(focused):
                self._current = place
                self._show_chart()

    def _show_chart(self) -> None:
        if self._chart is None and self._charted and self._listed and (chart := self.host.dice_chart()):
            self._chart = chart
            self._chart.chosen.connect(self._rate)
            self._column.addWidget(self._chart)
        self._caption.setVisible(bool(self._chart and self._listed))
        if self._chart:
            self._chart.setVisible(bool(self._listed))
            if self._listed:
                self._current = min(self._current, len(self._listed) - 1)
                opposition = resolve_mentions(self._listed[self._current])
                self._caption.show_text(
                    f"Choose a bar to rate {f'“{opposition.name}”' if opposition.name else 'the new one'}"
                )
                self._chart.set_dice(opposition.dice)

    def _rate(self, dice: int) -> None:
        self.host.live.play(self.moves.write(self._current, dice=dice))


class GuideOpposition(OppositionList):
    def __init__(self, context: GuideContext) -> None:
        moves = OppositionMoves(
            partial(context.move, guide_moves.add_opposition),
            partial(context.move, guide_moves.write_opposition),
            partial(context.move, guide_moves.remove_opposition),
        )
        super().__init__(context.host, moves, charted=context.roomy)

    def show_guide(self, guide: StoryGuide) -> None:
        self.show_list(guide.opposition)

    def row_for(self, item_id: str) -> QWidget | None:
        return self.rows.row_at(int(item_id))


class OppositionCard(QFrame):
    def __init__(self, owner: OppositionList, place: int) -> None:
        super().__init__()
        self._owner, self._place = owner, place
        set_scope(self, f"opposition/{place}")
        self._shown = Opposition()
        live, write, terms = owner.host.live, owner.moves.write, owner.host.campaign.game.terms
        self.setProperty("role", "card")
        self.name = BoundLineEdit(live, lambda text: write(place, name=text), "Name", "Who or what?")
        self.name.textEdited.connect(self._offer)
        self._picker: OppositionPicker | None = None
        self.dice = Rating(terms.opposition_dice, terms, self._rate)
        self._notes = BoundTextEdit(live, lambda text: write(place, notes=text), "Notes", "Notes")
        more = more_button("More for this one", self._choices)
        public = label(f"Players will see this name once it is in a {terms.conflict}.", "small", wrap=True)
        self.setLayout(column(row(self.name, self.dice, more, gap=4), public, self._notes, gap=5, margin=8))

    def show_opposition(self, opposition: Opposition) -> None:
        self._shown = opposition
        self.name.show_stored(opposition.name)
        self._notes.show_stored(opposition.notes)
        self.dice.show_dice(opposition.dice)

    def _rate(self, dice: int | None) -> None:
        if not self._owner.host.live.play(self._owner.moves.write(self._place, dice=dice), self.dice):
            self.dice.show_dice(self._shown.dice)

    def _offer(self, typed: str) -> None:
        """Offer what has been rated already, here or in any campaign, and then the rest of the index."""
        known = {
            opposition.name: opposition
            for opposition in prepared_opposition(self._owner.host)
            if opposition.dice
        }
        for entry in every_entry(self._owner.library.kind):
            known.setdefault(entry.full_name, Opposition(name=entry.full_name, notes=entry.described))
        known.pop(typed, None)
        self._picker = self._picker or OppositionPicker(self.name, self._take)
        self._picker.suggest(
            typed, list(known.values()) if typed.strip() else (), self._owner.host.campaign.all_names()
        )

    def _take(self, opposition: Opposition) -> None:
        dice, notes = opposition.dice or self._shown.dice, self._shown.notes or opposition.notes
        self._owner.host.live.play(
            self._owner.moves.write(self._place, name=opposition.name, dice=dice, notes=notes)
        )

    def _keep(self) -> None:
        host = self._owner.host
        opposition = resolve_mentions(self._shown)
        if host.live.attempt(lambda: self._owner.library.keep(opposition)):
            host.say(f"“{words.shortened(opposition.name, 60)}” is now offered in every campaign.")

    def _choices(self) -> Choices:
        yield "Keep for every campaign", self._keep
        yield "Remove", lambda: self._owner.remove(self._place)
