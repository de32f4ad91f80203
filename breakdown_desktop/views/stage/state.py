"""What the stage remembers that the campaign does not: the questions asked so far, and half-typed numbers."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.public import screened
from ...campaign.story.reasons import with_reason
from ...rules import words
from ...rules.dice import SIDES, Roll
from ...rules.model import Refused, require
from ...rules.moves import Decision, Move, Option, Result, chain
from ...storage.preferences import Preferences
from ...table import Table, Update, roll_dice
from ..game import GameAction
from ..games import views_for
from ..pieces import Cursor
from ..wizard import DiceWanted

_ENTERED = "These are real dice. Erase them before the app rolls in their place."
_TYPED = "Real dice are being typed: finish this roll, or erase it."


class DicePad:
    """Each method returns the move to make, if there is one yet, and refuses impossible input."""

    def __init__(self) -> None:
        self.prefers_hits = False
        """It lasts no longer than the game session, or faces would be misread as hits next week."""
        self.throw: Callable[[Roll], Sequence[int]] = lambda roll: roll_dice(roll.count)
        """Gives the faces when the app rolls."""
        self.wanted: DiceWanted | None = None
        self._chosen = ""
        self.die: int | None = None
        """One face of the present roll, chosen to be typed again."""
        self._tens = 0
        """The first digit of a number of hits that may have two."""

    def follow(self, wanted: DiceWanted | None) -> None:
        """Keep what is half entered for as long as its own roll is unchanged, whatever the others do."""
        before, self.wanted = self.roll, wanted
        if before not in self.rolls:
            self._tens, self.die = 0, None
            if wanted is None or (self.roll and self.roll.complete):
                self._chosen = ""

    @property
    def rolls(self) -> list[Roll]:
        return [roll for roll in self.wanted.rolls if roll.count] if self.wanted else []

    @property
    def roll(self) -> Roll | None:
        """Return the roll that the next digit goes to."""
        chosen = (roll for roll in self.rolls if roll.roller == self._chosen)
        return next(chosen, None) or next((roll for roll in self.rolls if not roll.complete), None)

    @property
    def cursor(self) -> Cursor | None:
        return Cursor(self.roll.roller, self.by_hits, self.die) if self.roll else None

    @property
    def half_typed(self) -> bool:
        return bool(self._tens) or any(roll.begun and not roll.complete for roll in self.rolls)

    @property
    def by_hits(self) -> bool:
        roll = self.roll
        if self.die is not None:
            return False
        if roll and roll.begun and not roll.complete:
            return roll.told_hits is not None
        return self.prefers_hits and not (self.wanted and self.wanted.faces_only)

    def prompt(self, name: str) -> tuple[str, str, range]:
        """Return what to ask of the present roller, why, and the numbers that could answer."""
        roll, faces = self._fresh(), range(1, SIDES + 1)
        if self.die is not None:
            return f"What does {name}’s die show?", "Type the right face. The others stay.", faces
        if not self.by_hits:
            left = roll.count - len(roll.faces)
            return f"{name} rolls {words.dice(roll.count)}.", f"Type each face: {left} to go.", faces
        if roll.told_hits is not None:
            return f"{name}’s highest die?", "Hits and misses both count for this.", faces
        why = f"{self._tens}… Type a second digit, or press Enter." if self._tens else "1, 2 and 3 are hits."
        return f"How many hits on {name}’s {words.dice(roll.count)}?", why, range(roll.count + 1)

    def digit(self, digit: int) -> Move[Campaign] | None:
        roll = self._fresh()
        if self.by_hits and roll.told_hits is None:
            if not self._tens and 0 < digit * 10 <= roll.count:
                self._tens = digit
                return None
            digit, self._tens = self._tens * 10 + digit, 0
        return self.number(digit)

    def number(self, number: int) -> Move[Campaign]:
        roll = self._fresh()
        if self.die is not None:
            return self._give(
                roll.with_faces([number if i == self.die else face for i, face in enumerate(roll.faces)])
            )
        if not self.by_hits:
            return self._give(roll.with_faces((*roll.faces, number)))
        return self._give(
            roll.with_hits(number) if roll.told_hits is None else roll.with_hits(roll.hits, number)
        )

    def enter(self) -> Move[Campaign]:
        require(self._tens, "The dice are not all in yet.")
        hits, self._tens = self._tens, 0
        return self.number(hits)

    def erase(self) -> Move[Campaign] | None:
        if self._tens:
            self._tens = 0
            return None
        rolls, roll = self.rolls, self.roll
        reach = rolls[: rolls.index(roll) + 1] if roll else rolls
        last = next((given for given in reversed(reach) if given.begun), None) or next(
            r for r in rolls if r.begun
        )
        return self._give(last.without_last_entry())

    @property
    def can_erase(self) -> bool:
        return bool(self._tens) or any(roll.begun for roll in self.rolls)

    def switch(self, by_hits: bool) -> None:
        if by_hits and self.wanted and self.wanted.faces_only:
            raise Refused(self.wanted.faces_only)
        roll = self.roll
        begun = roll and roll.begun and not roll.complete
        require(not begun or by_hits == self.by_hits, _TYPED)
        self.prefers_hits, self._tens = by_hits, 0

    def app_rolls(self) -> Move[Campaign]:
        require(not self.half_typed and self.die is None, _TYPED)
        require(not self.roll or not self.roll.begun or self.roll.source == "app", _ENTERED)
        return self._rolled(self._fresh())

    def app_rolls_rest(self) -> Move[Campaign]:
        require(not self.half_typed and self.die is None, _TYPED)
        rest = [roll for roll in self.rolls if not roll.complete]
        return reduce(chain, map(self._rolled, rest)) if rest else self.app_rolls()

    def choose(self, roller: str, die: int | None = None) -> None:
        self._chosen, self.die, self._tens = roller, die, 0

    def step_die(self, by: int) -> None:
        faces = [(roll.roller, die) for roll in self.rolls for die in range(len(roll.faces))]
        if faces:
            here = (self._chosen, self.die)
            place = next((i + by for i, face in enumerate(faces) if face == here), min(by, 0))
            self.choose(*faces[place]) if -1 <= place < len(faces) else self.choose("")

    def step(self, by: int) -> None:
        if rolls := self.rolls:
            place = rolls.index(self.roll) + by if self.roll else min(by, 0)
            self.choose(rolls[place % len(rolls)].roller)

    def _fresh(self) -> Roll:
        """Return the present roll, emptied if it is whole and has been chosen to be typed again."""
        roll = self.roll
        if roll is None:
            raise Refused("That is one face too many: all the dice are in.")
        return roll.with_faces(()) if roll.complete and self.die is None else roll

    def _rolled(self, roll: Roll) -> Move[Campaign]:
        return self._give(roll.with_faces(self.throw(roll), "app"))

    def _give(self, roll: Roll) -> Move[Campaign]:
        assert self.wanted
        self._chosen, self.die, self._tens = "" if roll.complete else roll.roller, None, 0
        return self.wanted.give(roll)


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

    @property
    def campaign(self) -> Campaign:
        """Return the campaign as the stage may show it."""
        return screened(self.table.campaign, self.hiding)

    def start(self, action: GameAction) -> None:
        if action.ask:
            self.ask(action.ask(self.campaign))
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
