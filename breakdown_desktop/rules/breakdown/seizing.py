"""Seizing Narration (B14 to B16)."""

from functools import partial

from .. import words
from ..figures import diff
from ..journal import Scene
from ..model import cache_by_identity, require
from ..moves import SPEND_KEY, TABLE, Decision, Option, Result, bind
from .approaches import able_parties, begin, check_unbroken
from .conflict import Seize
from .entries import Seized
from .game import BreakdownGame
from .options import party_option
from .pros import DARKNESS, WHY_GIVEN, pros_among, recalled


def seize(game: BreakdownGame, by: str, origin: str, to: str) -> Result[BreakdownGame]:
    """Seize Narration. Outside a Conflict this starts one, and frames a Scene if none is under way."""
    if game.conflict is None:
        result = begin(game).then(bind(seize, by, origin, to))
        scene = Scene(who=pros_among(by, to), tag=result.state.conflict_at().tag("scene"))
        return result._replace(name=f"{game.name(by)}’s Seize", scene=scene)
    conflict = game.conflict
    _check_may_seize(game, by)
    require(
        to in opponents(game, by),
        f"The token must go to an opponent who Competes, which {game.name(to)} is not.",
    )
    new = game.with_token_moved(origin, by, to)
    seized = Seize(by=by, origin=origin, to=to, changes=diff(game.figures(), new.figures()))
    new = new.with_conflict(seizes=(*conflict.seizes, seized), winner_pick=None)
    entry = Seized(
        by=by,
        origin=origin,
        to=to,
        who=pros_among(by, to),
        tag=conflict.tag(f"seize/{len(conflict.seizes)}"),
    )
    return Result(new, f"{game.name(by)}’s Seize", (entry,))


def cost(game: BreakdownGame, by: str, origin: str) -> str:
    """Describe what the token's origin means for the narration (B16), and why it was last given."""
    result = "is left open to trouble later" if origin == by else "is compromised"
    return words.sentences(f"{game.name(origin)} {result}.", recalled(game.token(origin, by).reason))


def prompt(game: BreakdownGame, by: str, origin: str, earlier_reason: str) -> str:
    name = game.name(origin)
    if origin == by:
        told = f"The Opening was {name}’s own: tell how {name} is left open to trouble later."
    else:
        told = f"The Opening was {name}’s: tell how {name} is compromised or set back."
    return words.sentences(told, recalled(earlier_reason))


@cache_by_identity
def seizers(game: BreakdownGame) -> tuple[str, ...]:
    """Return the parties who may Seize now."""
    conflict = game.conflict
    if _why_closed(game):
        return ()
    in_time = conflict.pros if conflict and conflict.reached("roll") else able_parties(game)
    holders = {token.holder for token in game.openings}
    return tuple(p for p in able_parties(game) if p in in_time and p in holders and opponents(game, p))


def opponents(game: BreakdownGame, by: str) -> tuple[str, ...]:
    """Return who may be given the token. Until the Approaches are fixed, they need not have joined."""
    conflict = game.conflict
    if conflict is None:
        return tuple(party for party in able_parties(game) if party != by)
    parties = conflict.competing if conflict.reached("roll") else able_parties(game)
    barred = {by, conflict.side(by), *(approach.pro for approach in conflict.approaches if approach.helps)}
    return tuple(party for party in parties if party not in barred)


def who_may_seize(game: BreakdownGame) -> str:
    """Say in one line who may Seize (B15), or nothing once it is too late."""
    conflict, names = game.conflict, [game.name(party) for party in seizers(game)]
    if conflict and conflict.reached("adjust"):
        return ""
    if conflict and conflict.seizes and not names:
        return f"{game.name(conflict.seizes[-1].by)} has Seized Narration."
    if not names:
        return "Nobody can Seize now."
    if conflict and conflict.reached("roll"):
        who = words.listed(names, "or") if len(names) <= 4 else "those in the Conflict"
        return f"Approaches are fixed: only {who} may Seize."
    return "Anyone who holds an Opening may Seize."


def seize_option(game: BreakdownGame) -> Option[BreakdownGame]:
    return Option("seize", "Seize Narration", then=partial(who_seizes, game), key=SPEND_KEY, whose=TABLE)


def who_seizes(game: BreakdownGame) -> Decision[BreakdownGame]:
    require(not _why_closed(game), _why_closed(game))
    require(seizers(game), "Nobody who may Seize now holds an Opening.")
    options = tuple(
        party_option(
            game,
            party,
            f"Holds {game.held_in_words(party)}.",
            then=partial(_which_token, game, party),
            whose=party,
        )
        for party in seizers(game)
    )
    why = "They give an Opening to an opponent, and win the Conflict."
    return Decision("who-seizes", "Who Seizes Narration?", why, options, topic="seize")


def _which_token(game: BreakdownGame, by: str) -> Decision[BreakdownGame]:
    options = tuple(
        Option(
            origin,
            f"{game.name(origin)}’s Opening",
            cost(game, by, origin),
            then=partial(_to_whom, game, by, origin),
            key=game.seat(origin),
            who=origin,
        )
        for origin in dict.fromkeys(game.held(by))
    )
    why = "Its origin shapes the narration."
    return Decision(
        f"seize-token/{by}", f"Which token does {game.name(by)} give?", why, options, topic="seize", whose=by
    )


def _to_whom(game: BreakdownGame, by: str, origin: str) -> Decision[BreakdownGame]:
    parties = opponents(game, by)
    options = tuple(
        party_option(
            game,
            to,
            f"Takes {game.name(origin)}’s Opening, and {game.name(by)} wins.",
            bind(seize, by, origin, to),
            preselected=len(parties) == 1,
        )
        for to in parties
    )
    why = words.sentences(recalled(game.token(origin, by).reason), "The dice still decide the Tone.")
    return Decision(
        f"seize-opponent/{by}/{origin}",
        f"Which opponent does {game.name(by)} give it to?",
        why,
        options,
        topic="seize",
        whose=by,
        remark=WHY_GIVEN,
    )


def _why_closed(game: BreakdownGame) -> str:
    if game.conflict and game.conflict.reached("adjust"):
        return "It is too late to Seize: the adjustments have begun."
    if game.conflict and game.conflict.seizes and not game.house.counter_seize:
        return "This Conflict has already been Seized."
    return ""


def _check_may_seize(game: BreakdownGame, by: str) -> None:
    require(not _why_closed(game), _why_closed(game))
    if by != DARKNESS:
        check_unbroken(game, by, "Seize")
    if game.conflict and game.conflict.reached("roll"):
        require(by in game.conflict.pros, "With the Approaches fixed, only Pros in the Conflict may Seize.")
    require(game.held(by), f"{game.name(by)} holds no Opening.")
