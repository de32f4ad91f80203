"""Changes between game sessions (B26, B27)."""

from functools import partial
from typing import Literal, get_args

from .. import words
from ..model import Refused, require
from ..moves import EASE_KEY, SPEND_KEY, Decision, Option, Result, bind
from . import pool_changes
from .entries import LongBreak, TimePassed
from .game import BreakdownGame, Interlude
from .options import emotion_option, party_option
from .pros import SNAP_AT, Pro
from .roster import retire

What = Literal["dice", "max"]


def change(game: BreakdownGame, pro_id: str, what: What, emotion: str, by: int) -> Result[BreakdownGame]:
    interlude, pro, name = _interlude(game), game.pro(pro_id), game.name(pro_id)
    require(not pro.retired, f"{name} is Retired.")
    require(changes_left(game, pro_id), f"{name} has no change left. Allow more after a long break.")
    changed = _changed(game, pro, what, emotion, by)
    new = game.with_pro(changed).replace(interlude=interlude.replace(changed=(*interlude.changed, pro_id)))
    entry = TimePassed(who=(pro_id,), pool=game.pool_id(emotion))
    result = Result(
        new, f"{name}’s change between sessions", (entry, *pool_changes.recovery_entries(game, new))
    )
    if must_retire(game, changed):
        return result.then(bind(retire, pro_id, "maximums"))
    return result


def allow(game: BreakdownGame, allowance: int) -> Result[BreakdownGame]:
    """Set how many changes each Pro may make. The table may allow more after a long break."""
    new = game.replace(interlude=_interlude(game).replace(allowance=allowance))
    entry = LongBreak(allowance=allowance, tag="long break")
    if allowance == 1:
        return Result(new, "the long break", withdrawn=(entry.tag,), merge="allowance")
    return Result(new, "the long break", (entry,), merge="allowance")


def changes_left(game: BreakdownGame, pro_id: str) -> int:
    return max(0, game.interlude.allowance - game.interlude.changed.count(pro_id)) if game.interlude else 0


def must_retire(game: BreakdownGame, pro: Pro) -> bool:
    return not game.house.no_maximums and all(pool.maximum < SNAP_AT for pool in pro.pools)


def time_passes(game: BreakdownGame) -> Decision[BreakdownGame]:
    allowance = _interlude(game).allowance
    return Decision(
        "time-passes",
        "Has story time passed?",
        f"Each Pro may make {words.count(allowance, 'change')}: a Pool or a Maximum moves by 1.",
        tuple(
            party_option(
                game,
                pro.id,
                f"{words.count(left, 'change')} left.",
                then=partial(_which_pool, game, pro),
                whose=pro.id,
            )
            for pro in game.in_play
            if (left := changes_left(game, pro.id))
        ),
        extras=(
            Option("allow-more", "Long break: allow more", move=bind(allow, allowance + 1), key=SPEND_KEY),
            *(
                [Option("allow-fewer", "Allow fewer", move=bind(allow, allowance - 1), key=EASE_KEY)]
                if allowance > 1
                else []
            ),
        ),
    )


def _which_pool(game: BreakdownGame, pro: Pro) -> Decision[BreakdownGame]:
    options = tuple(
        emotion_option(
            game,
            pool.emotion,
            f"{words.dice(pool.dice)}{f' of {pool.maximum}' if pool.role else ''}.",
            then=partial(_which_change, game, pro, pool.emotion),
        )
        for pool in game.pools_by_key(pro.id)
    )
    return Decision(
        f"between-pool/{pro.id}", f"Which of {game.name(pro.id)}’s Pools?", options=options, whose=pro.id
    )


_CHANGES: tuple[tuple[str, What, int], ...] = (
    ("One die fewer", "dice", -1),
    ("One die more", "dice", 1),
    ("Lower the Maximum", "max", -1),
    ("Raise the Maximum", "max", 1),
)


def _which_change(game: BreakdownGame, pro: Pro, emotion: str) -> Decision[BreakdownGame]:
    options = []
    for key, (label, what, by) in enumerate(_CHANGES, start=1):
        try:
            changed = _changed(game, pro, what, emotion, by)
        except Refused:
            continue
        old, new = pro.pool(emotion), changed.pool(emotion)
        retires = must_retire(game, changed)
        effect = words.sentences(
            f"Maximum {old.maximum} → {new.maximum}." if what == "max" else "",
            f"{emotion} {old.dice} → {new.dice}." if old.dice != new.dice else "",
            "No longer Broken." if pro.broken and not changed.broken else "",
            f"With every Maximum below {SNAP_AT}, {game.name(pro.id)} must Retire." if retires else "",
        )
        move = bind(change, pro.id, what, emotion, by)
        options.append(Option(f"{what}{by:+}", label, effect, move, key=str(key), warning=retires))
    return Decision(
        f"between-change/{pro.id}/{emotion}",
        f"How does {game.name(pro.id)}’s {emotion} change?",
        options=tuple(options),
        whose=pro.id,
    )


def _changed(game: BreakdownGame, pro: Pro, what: What, emotion: str, by: int) -> Pro:
    require(
        abs(by) == 1 and what in get_args(What), "A change between sessions moves a Pool or a Maximum by 1."
    )
    require(what == "dice" or not game.house.no_maximums, "This campaign plays without Maximums.")
    pool = pro.pool(emotion)
    return pro.with_pool(pool.holding(pool.dice + by) if what == "dice" else pool.capped(pool.maximum + by))


def _interlude(game: BreakdownGame) -> Interlude:
    if game.interlude is None:
        raise Refused("These changes are made between game sessions.")
    return game.interlude
