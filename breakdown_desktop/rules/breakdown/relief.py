"""Taking a die off a Pool, by a token or a Scene (B20, B24)."""

from functools import partial

from .. import words
from ..figures import diff
from ..model import Refused, require
from ..moves import Decision, Option, Result, bind
from . import pool_changes
from .conflict import Relief
from .entries import Relieved
from .game import BreakdownGame
from .options import emotion_option, party_option
from .pros import DARKNESS, WHY_GIVEN


def relieve(
    game: BreakdownGame, pro_id: str, emotion: str, origin: str | None = None, to: str | None = None
) -> Result[BreakdownGame]:
    """Take a die off a Pool, by giving away the token from `origin` or else by a Scene."""
    _check_time(game)
    pro, name = game.at_table(pro_id), game.name(pro_id)
    require(pro.pool(emotion).dice, f"{name}’s {emotion} is already empty.")
    new = game
    if origin or to:
        if not (origin and to):
            raise Refused("A token needs somebody to go to.")
        require(to in takers(game, pro_id), f"{name} must give the token to another player at the table.")
        new = game.with_token_moved(origin, pro_id, to)
    eased, tag = pro.plus(emotion, -1), ""
    if conflict := game.conflict:
        tag = conflict.tag(f"relief/{len(conflict.reliefs)}")
        new = new.with_pro(eased)
        changes = diff(game.figures(), new.figures())
        relief = Relief(pro=pro_id, emotion=emotion, origin=origin, to=to, changes=changes)
        new = new.with_conflict(reliefs=(*conflict.reliefs, relief))
    else:
        new = new.with_pro(eased.replace(reliefs=pro.reliefs + 1))
    entry = Relieved(
        who=(pro_id,),
        pool=game.pool_id(emotion),
        origin=origin,
        to=to,
        count=taken(game, pro_id) + 1,
        tag=tag,
    )
    return Result(new, f"{name}’s relief", (entry, *pool_changes.recovery_entries(game, new, tag)))


def relievable(game: BreakdownGame) -> tuple[str, ...]:
    """Return the Pros who may take relief now."""
    if game.interlude or (game.conflict and game.conflict.step != "narrate"):
        return ()
    return tuple(pro.id for pro in game.present if pro.fullest.dice)


def takers(game: BreakdownGame, giver: str) -> tuple[str, ...]:
    return (*(pro.id for pro in game.present if pro.id != giver), DARKNESS)


def taken(game: BreakdownGame, pro_id: str) -> int:
    """Count a Pro's reliefs since the last Conflict was resolved."""
    if game.conflict:
        return sum(relief.pro == pro_id for relief in game.conflict.reliefs)
    return game.pro(pro_id).reliefs


def who_is_relieved(game: BreakdownGame) -> Decision[BreakdownGame]:
    _check_time(game)
    require(relievable(game), "No Pro at the table has a die to lose.")
    options = tuple(option_for(game, pro, game.name(pro)) for pro in relievable(game))
    why = "A Pro sheds one die by giving away an Opening, or in a Scene of dealing with their feelings."
    return Decision("who-is-relieved", "Who takes relief?", why, options, topic="relief")


def option_for(game: BreakdownGame, pro_id: str, label: str) -> Option[BreakdownGame]:
    pro = game.pro(pro_id)
    state = f"{pro.status}: " if pro.status else ""
    effect = words.sentences(
        f"{state}{pro.fullest.emotion} at {pro.fullest.dice}.", _repeat_warning(game, pro_id)
    )
    ask = partial(which_pool, game, pro_id)
    return party_option(game, pro_id, effect, then=ask, whose=pro_id)._replace(label=label)


def which_pool(
    game: BreakdownGame, pro_id: str, origin: str | None = None, to: str | None = None
) -> Decision[BreakdownGame]:
    """Ask which Pool to ease, and then how, unless the token and its taker are already known."""
    pro = game.pro(pro_id)
    options = tuple(
        emotion_option(
            game,
            pool.emotion,
            pool_changes.preview(pro, pool.emotion, -1),
            move=bind(relieve, pro_id, pool.emotion, origin, to) if origin else None,
            then=None if origin else partial(_how, game, pro_id, pool.emotion),
        )._replace(preselected=pool is pro.fullest)
        for pool in game.pools_by_key(pro.id)
        if pool.dice
    )
    return Decision(
        f"relief-pool/{pro_id}" + (f"/{origin}/{to}" if origin else ""),
        f"Which Pool does {game.name(pro_id)} ease?",
        _repeat_warning(game, pro_id),
        options,
        topic="relief",
        whose=pro_id,
    )


def _how(game: BreakdownGame, pro_id: str, emotion: str) -> Decision[BreakdownGame]:
    scene = Option(
        "play-scene",
        "Play a Scene",
        "They try to deal with their feelings, now.",
        bind(relieve, pro_id, emotion),
        key="0",
    )
    tokens = (
        Option(
            origin,
            f"Give {game.name(origin)}’s Opening",
            "Tell how that eases the strain.",
            then=partial(_to_whom, game, pro_id, emotion, origin),
            key=game.seat(origin),
            who=origin,
        )
        for origin in dict.fromkeys(game.held(pro_id))
    )
    question = f"How does {game.name(pro_id)} ease {emotion}?"
    return Decision(
        f"relief-means/{pro_id}/{emotion}",
        question,
        _repeat_warning(game, pro_id),
        (*tokens, scene),
        topic="relief",
        whose=pro_id,
    )


def _to_whom(game: BreakdownGame, pro_id: str, emotion: str, origin: str) -> Decision[BreakdownGame]:
    effect = pool_changes.preview(game.pro(pro_id), emotion, -1)
    options = tuple(
        party_option(game, to, move=bind(relieve, pro_id, emotion, origin, to)) for to in takers(game, pro_id)
    )
    return Decision(
        f"relief-taker/{pro_id}/{emotion}/{origin}",
        f"Who is given {game.name(origin)}’s Opening?",
        f"For {game.name(pro_id)}: {effect}",
        options,
        topic="relief",
        whose=pro_id,
        remark=WHY_GIVEN,
    )


def _repeat_warning(game: BreakdownGame, pro_id: str) -> str:
    before = taken(game, pro_id)
    return f"That makes {before + 1} reliefs since the last Conflict." if before else ""


def _check_time(game: BreakdownGame) -> None:
    require(not game.interlude, "Relief needs an open game session.")
    require(
        not game.conflict or game.conflict.step == "narrate",
        "Relief comes outside a Conflict, or after its adjustments and before the check.",
    )
