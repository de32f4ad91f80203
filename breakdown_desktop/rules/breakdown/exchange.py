"""The first exchange of Opening tokens (B6). Gifts map each giver to whoever receives from them."""

from collections.abc import Container, Mapping, Sequence

from ..model import require
from .pros import Opening


def suggested(pros: Sequence[str]) -> dict[str, str]:
    """Have each Pro give to the next. A lone Pro keeps both tokens."""
    return dict(zip(pros, (*pros[1:], *pros[:1]), strict=True)) if len(pros) > 1 else {}


def carried_over(
    gifts: Mapping[str, str], pros: Sequence[str], settled: Container[str] = ()
) -> dict[str, str]:
    """Fit gifts to a table that Pros have joined or left. Newcomers change one gift, a `settled` one last."""
    kept = {}
    for giver in filter(gifts.__contains__, pros):
        to = gifts[giver]
        while to not in pros:
            to = gifts[to]
        if to != giver:
            kept[giver] = to
    if not kept:
        return suggested(pros)
    newcomers = [pro for pro in pros if pro not in kept]
    giver = max(reversed(kept), key=lambda pro: pro not in settled)
    return kept | dict(zip((giver, *newcomers), (*newcomers, kept[giver]), strict=True))


def gifts_in(tokens: Sequence[Opening]) -> dict[str, str]:
    """Return the gifts that left the tokens where they are, or none if no exchange could have."""
    gifts = {token.origin: token.holder for token in tokens if token.origin != token.holder}
    fair = sorted(gifts.values()) == sorted({token.origin for token in tokens})
    return gifts if fair else {}


def gift_place(tokens: Sequence[Opening], pro: str) -> int:
    """Return the place of the token that a Pro gave away, or else of the one that they would give."""
    own = [place for place, token in enumerate(tokens) if token.origin == pro]
    return max(reversed(own), key=lambda place: tokens[place].holder != pro)


def redirect_gift(gifts: Mapping[str, str], giver: str, to: str) -> dict[str, str]:
    """Change one gift, and as few others as it takes for every Pro to receive one."""
    require(giver != to, "A Pro gives their token to another Pro.")
    left_out = gifts[giver]
    rival = next(other for other, receiver in gifts.items() if receiver == to)
    if rival == left_out:
        # A plain swap would have them give to themselves.
        return {**gifts, giver: to, to: left_out, left_out: gifts[to]}
    return {**gifts, rival: left_out, giver: to}


def deal_tokens(
    pros: Sequence[str], gifts: Mapping[str, str], reasons: Mapping[str, str] | None = None
) -> tuple[Opening, ...]:
    takers = sorted(pros) if len(pros) > 1 else []
    require(
        sorted(gifts) == takers == sorted(gifts.values()) and all(a != b for a, b in gifts.items()),
        "Each Pro gives one token to another Pro who has not received one.",
    )
    return tuple(
        token for pro in pros for token in own_tokens(pro, gifts.get(pro), (reasons or {}).get(pro, ""))
    )


def own_tokens(pro: str, gift_to: str | None, reason: str = "") -> tuple[Opening, Opening]:
    return Opening(origin=pro, holder=pro), Opening(
        origin=pro, holder=gift_to or pro, reason=reason.strip() if gift_to else ""
    )
