"""Why an Opening was last given."""

from ...rules.breakdown.entries import Relieved, TokenGiven
from ...rules.breakdown.game import BreakdownGame
from ...rules.journal import Entry
from ...rules.model import require
from ...rules.moves import Move, Result
from ..model.campaign import Campaign


def with_reason(move: Move[Campaign], reason: str) -> Move[Campaign]:
    """Make a move that gives a token away, and keep `reason` on the token and in the journal."""
    if not (reason := reason.strip()):
        return move

    def given(campaign: Campaign) -> Result[Campaign]:
        result = move(campaign)
        state = result.state
        tokens = zip(
            campaign.game_as(BreakdownGame).openings, state.game_as(BreakdownGame).openings, strict=True
        )
        for place, (old, new) in enumerate(tokens):
            if old.holder != new.holder:
                state = write_reason(state, place, reason).state
        return result._replace(state=state, entries=tuple(_told(entry, reason) for entry in result.entries))

    return given


def write_reason(campaign: Campaign, place: int, reason: str) -> Result[Campaign]:
    """Reword the reason of the token at `place` among the game's Openings."""
    game = campaign.game_as(BreakdownGame)
    require(0 <= place < len(game.openings), "That Opening is no longer in play.")
    tokens = (
        *game.openings[:place],
        game.openings[place].replace(reason=reason),
        *game.openings[place + 1 :],
    )
    state = campaign.replace(game=game.replace(openings=tokens))
    return Result(state, "an Opening’s reason", merge=f"reason/{place}", typing=True)


def gift_reasons(campaign: Campaign) -> dict[str, str]:
    """Map each Pro to the reason on the token of theirs that somebody else holds."""
    tokens = campaign.game_as(BreakdownGame).openings
    return {token.origin: token.reason for token in tokens if token.holder != token.origin}


def _told(entry: Entry, reason: str) -> Entry:
    if isinstance(entry, TokenGiven):
        return entry.replace(reason=reason)
    return entry.replace(narration=reason) if isinstance(entry, Relieved) else entry
