"""The exact odds of a Conflict, counted in whole numbers: the win, the Tone, and each Pro's risk."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import comb
from typing import Literal

from .. import words
from ..dice import HIGHEST_HIT, MAX_DICE, SIDES
from ..model import require
from .adjustments import adjusted, choices
from .approaches import dice_in, dice_rolled
from .conflict import Adjustment, Approach
from .game import BreakdownGame
from .house import DARKNESS_TONE, MAX_POOL, Ties
from .pros import DARKNESS, MAX_PROS, Pro
from .reading import tie_winners

FACES = range(1, SIDES + 1)
Ways = Sequence[int]
"""How many rolls make 0 hits, 1 hit, and so on."""
Initiative = Literal["pro", "darkness"]


@lru_cache(maxsize=1024)
def hits(dice: int, top: int = SIDES) -> Ways:
    """Count the rolls with no die above `top`, by their number of hits."""
    hit = min(top, HIGHEST_HIT)
    return tuple(comb(dice, n) * hit**n * (top - hit) ** (dice - n) for n in range(dice + 1))


def hits_with_highest(dice: int, top: int) -> Ways:
    """Count the rolls whose highest die is `top`, by their number of hits."""
    return tuple(upto - under for upto, under in zip(hits(dice, top), hits(dice, top - 1), strict=True))


@lru_cache(maxsize=1024)
def hits_split(upto: int, under: int, top: int) -> Ways:
    """Count rolls by their hits, where `upto` dice may show `top` and `under` dice stay below it."""
    ways = [0] * (upto + under + 1)
    for first, these in enumerate(hits(upto, top)):
        for second, those in enumerate(hits(under, top - 1)):
            ways[first + second] += these * those
    return tuple(ways)


def count_wins(own: Ways, rivals: Iterable[tuple[Ways, bool]]) -> int:
    """Count the rolls in which no rival has more hits. A rival's flag says whether it may have as many."""
    left = list(own)
    for ways, may_tie in rivals:
        behind = list(accumulate(ways, initial=0))
        last = len(ways)
        left = [count * behind[min(n + may_tie, last)] for n, count in enumerate(left)]
    return sum(left)


def highest_among(dice: int, others: int) -> int:
    """Count the rolls in which one of `dice` is higher than all of the `others`."""
    return sum((top**dice - (top - 1) ** dice) * (top - 1) ** others for top in FACES)


@dataclass(frozen=True)
class Duel:
    """The three Tones add up to 1. A Helper's dice count as the Pro's."""

    win: Fraction
    tone_pro: Fraction
    tone_tied: Fraction
    """Both show the highest die, so Darkness keeps the Tone or yields it."""
    tone_darkness: Fraction


def duel(
    dice: int,
    darkness: int,
    helpers: Sequence[int] = (),
    initiative: Initiative = "pro",
    ties: Ties = "initiative",
) -> Duel:
    """Work out a Pro's odds against Darkness. `helpers` are whole Pools, of which half is rolled."""
    for pool in (dice, *helpers):
        require(0 <= pool <= MAX_POOL, f"A Pool holds 0 to {MAX_POOL} dice, not {pool}.")
    require(1 <= darkness <= MAX_DICE, f"Darkness rolls 1 to {MAX_DICE} dice, not {darkness}.")
    require(len(helpers) < MAX_PROS, f"A Pro has at most {MAX_PROS - 1} Helpers, not {len(helpers)}.")
    rolled = dice + sum(dice_rolled(pool, helping=True) for pool in helpers)
    takes_ties = tie_winners(("pro", DARKNESS), initiative, ties) == ("pro",)
    rolls = SIDES ** (rolled + darkness)
    wins = count_wins(hits(rolled), [(hits(darkness), takes_ties)])
    pros = Fraction(highest_among(rolled, darkness), rolls)
    dark = Fraction(highest_among(darkness, rolled), rolls)
    return Duel(Fraction(wins, rolls), pros, 1 - pros - dark, dark)


_EVEN = 4


def ties_effect(ties: Ties) -> str:
    with_it, without = (words.percent(duel(_EVEN, _EVEN, (), who, ties).win) for who in ("pro", "darkness"))
    even = f"At {_EVEN} dice against {_EVEN}, a Pro wins {with_it}"
    if ties == "initiative":
        return f"As in the book. {even} with initiative and {without} without."
    return f"{even}, whoever initiates."


@dataclass(frozen=True)
class Win:
    sure: Fraction
    picked: Fraction
    """A tie that nothing settles, so the table picks (B10)."""


@dataclass(frozen=True)
class ToneChance:
    tone: str
    alone: Fraction
    tied: Fraction
    """It shares the highest die, so it may be chosen (B12, B13)."""


@dataclass(frozen=True)
class Risk:
    """Before any relief, with every choice after the roll made in the Pro's favour, and then against them."""

    kindest: Fraction
    harshest: Fraction


@dataclass(frozen=True)
class Outlook:
    """What one Approach holds in store for the Pro who takes it."""

    approach: Approach
    dice: int
    win: Win
    """A Helper wins with the Pro whom they Help."""
    tones: tuple[ToneChance, ...]
    """Those that somebody rolls dice for, in the game's order."""
    snap_or_break: Risk
    breaks: Risk

    @property
    def tone_tied(self) -> Fraction:
        return 1 - sum((chance.alone for chance in self.tones), Fraction(0))


@dataclass(frozen=True)
class Lineup:
    """Who would roll what. Trying one out changes nothing in the game."""

    game: BreakdownGame
    approaches: tuple[Approach, ...]
    darkness: int
    initiator: str | None = None
    seizer: str | None = None

    @classmethod
    def of(cls, game: BreakdownGame, darkness: int) -> "Lineup":
        """Build the lineup of the Conflict as it stands."""
        conflict = game.conflict_at()
        seizer = conflict.seizes[-1].by if conflict.seizes else None
        return cls(game, conflict.approaches, darkness, conflict.initiator, seizer)

    def trying(self, approach: Approach) -> "Lineup":
        """Return a copy with `approach` in place of any Approach that its Pro already has."""
        others = tuple(other for other in self.approaches if other.pro != approach.pro)
        return replace(self, approaches=(*others, approach))

    def side(self, party: str) -> str:
        return next((a.helps for a in self.approaches if a.pro == party and a.helps), party)

    def outlooks(self, pro: str, helps: str | None = None) -> tuple[Outlook, ...]:
        """Return an outlook for each Emotion, in the order of the Pro's Game Sheet."""
        tried = (Approach(pro=pro, emotion=pool.emotion, helps=helps) for pool in self.game.pro(pro).pools)
        return tuple(self.trying(approach).outlook(pro) for approach in tried)

    def outlook(self, pro: str) -> Outlook:
        require(self._dice, "Somebody must roll a die.")
        approach = next(approach for approach in self.approaches if approach.pro == pro)
        outcomes = _outcomes(self.game.pro(pro), approach.emotion, self._tone_dice.keys())
        return Outlook(
            approach=approach,
            dice=self._rolled[approach],
            win=self.win(pro),
            tones=tuple(self._tone(tone) for tone in self.game.pool_names() if self._tone_dice[tone]),
            snap_or_break=self._risk(outcomes, {"snap", "break"}),
            breaks=self._risk(outcomes, {"break"}),
        )

    def win(self, party: str) -> Win:
        return self.wins_against(party, range(self.darkness, self.darkness + 1))[self.darkness]

    def wins_against(self, party: str, counts: range) -> dict[int, Win]:
        """Return a party's chance to win at each number of Darkness dice."""
        side = self.side(party)
        if self.seizer:
            return dict.fromkeys(counts, Win(Fraction(self.side(self.seizer) == side), Fraction(0)))
        ranks = {
            rival: (self._outranks(side, rival), not self._outranks(rival, side))
            for rival in (*self._side_dice, DARKNESS)
            if rival != side
        }
        wins = {}
        for count in counts:
            dice = {**self._side_dice, DARKNESS: count}
            rivals = tuple(
                (dice[rival], *rank) for rival, rank in ranks.items() if rival != DARKNESS or count
            )
            wins[count] = _win(dice[side], rivals)
        return wins

    @cached_property
    def _rolled(self) -> dict[Approach, int]:
        return {approach: dice_in(self.game, approach) for approach in self.approaches}

    @cached_property
    def _side_dice(self) -> Counter[str]:
        dice = Counter({DARKNESS: self.darkness} if self.darkness else {})
        for approach, rolled in self._rolled.items():
            dice[approach.helps or approach.pro] += rolled
        return dice

    @cached_property
    def _tone_dice(self) -> Counter[str]:
        dice = Counter({DARKNESS_TONE: self.darkness})
        for approach, rolled in self._rolled.items():
            dice[approach.emotion] += rolled
        return dice

    @cached_property
    def _dice(self) -> int:
        return self._side_dice.total()

    def _chance(self, rolls: int) -> Fraction:
        return Fraction(rolls, SIDES**self._dice)

    def _outranks(self, side: str, rival: str) -> bool:
        """Say whether `side` wins a tie with `rival`. Ties follow a ranking, so pairs settle any tie."""
        initiative = self.side(self.initiator) if self.initiator else None
        return tie_winners((side, rival), initiative, self.game.house.ties) == (side,)

    def _rolls_with_only(self, tones: Collection[str]) -> int:
        """Count the rolls in which only these Tones can be chosen."""
        dice = sum(self._tone_dice[tone] for tone in tones)
        return highest_among(dice, self._dice - dice)

    def _tone(self, tone: str) -> ToneChance:
        alone, without = self._rolls_with_only([tone]), self._rolls_with_only(self._tone_dice.keys() - {tone})
        return ToneChance(tone, self._chance(alone), 1 - self._chance(alone + without))

    def _risk(self, outcomes: "_Outcomes", unwanted: set[str]) -> Risk:
        # Darkness may always spare a Pro, so the kindest choice does not hang on who wins.
        trapped = [tone for tone, ends in outcomes.by_tone.items() if ends <= unwanted]
        safe = {tone for tone, ends in outcomes.by_tone.items() if not ends & unwanted}
        escapes = self._rolls_with_only(safe)
        if DARKNESS_TONE in safe and outcomes.darkness_wins & unwanted:
            escapes -= self._darkness_wins_in_its_tone(safe)
        return Risk(self._chance(self._rolls_with_only(trapped)), 1 - self._chance(escapes))

    def _darkness_wins_in_its_tone(self, tones: set[str]) -> int:
        """Count the rolls where Darkness can win in its Tone, and only `tones` show the top die."""
        if not self.darkness or self.seizer not in (None, DARKNESS):
            return 0
        if self.seizer:
            return self._rolls_with_only(tones) - self._rolls_with_only(tones - {DARKNESS_TONE})
        within: Counter[str] = Counter()
        for approach, rolled in self._rolled.items():
            within[approach.helps or approach.pro] += rolled if approach.emotion in tones else 0
        sides = [(n, self._side_dice[s] - n, not self._outranks(s, DARKNESS)) for s, n in within.items()]
        return sum(
            count_wins(
                hits_with_highest(self.darkness, top),
                ((hits_split(upto, under, top), may_tie) for upto, under, may_tie in sides),
            )
            for top in FACES
        )


@dataclass(frozen=True)
class _Outcomes:
    """What the check may bring a Pro, over every adjustment that they could be given."""

    by_tone: dict[str, set[str | None]]
    darkness_wins: set[str | None]
    """When it wins in its own Tone (B19)."""


def _outcomes(pro: Pro, used: str, tones: Collection[str]) -> _Outcomes:
    def ends(tone: str, darkness_won: bool) -> set[str | None]:
        return {_due(pro, adjustment) for adjustment in choices(pro, used, tone, darkness_won)}

    return _Outcomes({tone: ends(tone, False) for tone in tones}, ends(DARKNESS_TONE, True))


@lru_cache(maxsize=128)
def _due(pro: Pro, adjustment: Adjustment) -> str | None:
    return adjusted(pro, adjustment).due


@lru_cache(maxsize=1024)
def _win(dice: int, rivals: tuple[tuple[int, bool, bool], ...]) -> Win:
    """Work out the chance to win. A rival is their dice, whether a tie is won, and whether it can be."""
    own, rolls = hits(dice), SIDES ** (dice + sum(rival[0] for rival in rivals))
    sure = count_wins(own, ((hits(theirs), won) for theirs, won, _ in rivals))
    can = count_wins(own, ((hits(theirs), open_) for theirs, _, open_ in rivals))
    return Win(Fraction(sure, rolls), Fraction(can - sure, rolls))
