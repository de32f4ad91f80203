"""What the stage remembers that the campaign does not: the questions asked so far, and half-typed numbers."""

from collections.abc import Callable
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.story.reasons import with_reason
from ...rules.moves import Decision, Move, Option, Result
from ...storage.preferences import Preferences
from ...table import Table, Update
from ..game import GameAction
from ..games import views_for
from .dice_pad import DicePad


class FromSeat(NamedTuple):
    """The source of a move that a player made."""

    who: str
    """Empty for a move that must stay anonymous."""


class StageState:
    def __init__(self, table: Table, preferences: Preferences) -> None:
        self.table, self.preferences = table, preferences
        self.pad = DicePad()
        self.asked: list[Decision[Campaign]] = []
        """The questions on the way to a move, the latest last."""
        self.digits: str | None = None
        """What has been typed of a two-digit answer, once one is asked for."""
        self.remark = ""
        """Why the token that the questions are about is being given."""
        self.dice_just_in = False
        self.just_closed = False
        self.hiding = False

    def start(self, action: GameAction) -> None:
        if action.ask:
            self.ask(action.ask(self.table.campaign))
        elif action.move:
            self.play(action.move)

    def ask(self, decision: Decision[Campaign]) -> None:
        self.asked, self.dice_just_in, self.remark = [decision], False, ""

    def take(self, option: Option[Campaign]) -> None:
        if option.then:
            self.remark = self.remark if self.asked else ""
            self.asked.append(option.then())
            self.dice_just_in = False
        elif option.move:
            remark = self.remark if any(asked.remark for asked in self.asked) else ""
            self.play(with_reason(option.move, remark))

    def keep_remark(self, text: str) -> Move[Campaign]:
        """Hold the words until the token is given. The campaign does not change yet."""
        self.remark = text
        return lambda campaign: Result(campaign, "")

    def go_back(self) -> None:
        self.asked.pop()

    def play(self, move: Move[Campaign]) -> None:
        self.asked, self.digits = [], None
        self.write(move)

    def write(self, move: Move[Campaign]) -> None:
        """Make a move that leaves the present question standing."""
        self.table.apply(move, self)

    def use_pad(self, action: Callable[[], Move[Campaign] | None]) -> None:
        if move := action():
            self.play(move)
            self.dice_just_in = self.pad.wanted is None

    def expect_digits(self, expected: bool) -> None:
        self.digits = "" if expected else None

    def follow(self, update: Update) -> bool:
        """Drop the questions that a change has overtaken. Return whether it was such a change."""
        self.just_closed = self.just_closed or update.closed_session
        if update.old.playing != update.new.playing:
            self.pad.prefers_hits = False
        if update.old.game == update.new.game and update.old.playing == update.new.playing:
            return False
        self.dice_just_in = False
        if update.typing and (update.source is self or not self.asked):
            return False
        if isinstance(update.source, FromSeat) and self._outlasts(update, update.source.who):
            return False
        self.asked, self.digits = [], None
        return True

    def _outlasts(self, update: Update, who: str) -> bool:
        """Say whether the facilitator's questions still stand after a player's move."""
        if not self.asked and self.digits is None:
            return False
        before, after = (views_for(campaign).wizard(campaign) for campaign in (update.old, update.new))
        moved_on = (before and before.decision.id) != (after and after.decision.id)
        return update.typing or not (moved_on or any(who in (d.whose, d.about) for d in self.asked))
