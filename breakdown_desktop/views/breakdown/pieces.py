"""A game of Breakdown as sheets, wells and dice."""

from ...campaign.model.campaign import Campaign, plain_game
from ...rules import words
from ...rules.breakdown import reading, rolling
from ...rules.breakdown.conflict import Approach, Conflict
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import DARKNESS_TONE
from ...rules.breakdown.pros import BREAK_AT, DARKNESS, SNAP_AT, Opening, Pool, Pro
from ...rules.dice import Roll
from ..pieces import Board, Hand, Mark, Sheet, Token, Track, Well, cached_by, mark_index

_ON_STAGE = ("Problem", "Caring")
_HUES = ("blue", "orange", "yellow", "green", "rose", "teal", "violet")


def mark(campaign: Campaign, pool: str) -> Mark:
    shape = mark_index(campaign.game.pool_names(), pool)
    return Mark(shape, _HUES[shape])


def badge(campaign: Campaign, who: str) -> Token:
    game = campaign.game_as(BreakdownGame)
    if who == DARKNESS:
        return Token("D", None, "Darkness", who)
    return Token(game.initial(who), game.pro(who).colour, game.name(who), who)


def _cast_state(campaign: Campaign) -> tuple[object, ...]:
    """Return all that the sheets and wells are drawn from. Most keys of a Conflict change none of it."""
    game = plain_game(campaign).game_as(BreakdownGame)
    return game.pros, game.openings, game.house, game.conflict.approaches if game.conflict else ()


@cached_by(_cast_state)
def sheets(campaign: Campaign) -> tuple[Sheet, ...]:
    game = plain_game(campaign).game_as(BreakdownGame)
    held = {well.id: well.tokens for well in wells(campaign)}
    return tuple(_sheet(campaign, pro, held[pro.id]) for pro in _by_seat(game))


@cached_by(lambda campaign: _cast_state(campaign)[:2])
def wells(campaign: Campaign) -> tuple[Well, ...]:
    game = plain_game(campaign).game_as(BreakdownGame)
    badges = [badge(campaign, party) for party in (*(pro.id for pro in _by_seat(game)), DARKNESS)]
    origins = {party.id: party for party in badges}

    def token(opening: Opening, holder: Token) -> Token:
        origin, reason = origins[opening.origin], words.shortened(opening.reason, 200)
        why = f": “{reason}”" if reason else ""
        return origin._replace(
            name=words.isolated_runs(f"{origin.name}’s Opening, held by {holder.name}{why}")
        )

    return tuple(
        Well(
            party.id,
            party.name,
            tuple(token(opening, party) for opening in game.openings if opening.holder == party.id),
            party.id == DARKNESS,
            initial=party.letter,
        )
        for party in badges
    )


def board(campaign: Campaign) -> Board | None:
    campaign = plain_game(campaign)
    game = campaign.game_as(BreakdownGame)
    conflict = game.conflict
    if conflict is None:
        return None
    rolls = {} if conflict.read_at_table else {roll.roller: roll for roll in rolling.rolls(game)}
    hands = [_hand(campaign, conflict, a.pro, a.emotion, rolls.get(a.pro)) for a in conflict.approaches]
    if DARKNESS in rolls or (conflict.reached("roll") and DARKNESS in conflict.competing):
        hands.append(_hand(campaign, conflict, DARKNESS, DARKNESS_TONE, rolls.get(DARKNESS)))
    return Board(conflict.stakes, tuple(hands), *map(words.isolated_runs, reading.verdict(game)))


def _by_seat(game: BreakdownGame) -> list[Pro]:
    return sorted(game.in_play, key=lambda pro: game.seat(pro.id))


def _sheet(campaign: Campaign, pro: Pro, tokens: tuple[Token, ...]) -> Sheet:
    game, reminders = campaign.game_as(BreakdownGame), _reminders(pro.caring, pro.profile)
    approach = game.conflict.approach(pro.id) if game.conflict else None
    return Sheet(
        id=pro.id,
        seat=game.seat(pro.id),
        name=game.name(pro.id),
        colour=pro.colour,
        tracks=tuple(_track(campaign, pool) for pool in pro.pools),
        status=pro.status,
        alert="" if not pro.present else "danger" if pro.broken else "warning" if pro.on_edge else "",
        part=_part(game, approach) if approach else "",
        away=not pro.present,
        footer=reminders[0] if reminders else "",
        details="\n".join(reminders),
        tokens=tokens,
        notes=tuple((label, text) for label, text in pro.profile if text.strip() and label not in _ON_STAGE),
    )


def _track(campaign: Campaign, pool: Pool) -> Track:
    # Without Maximums there is no edge to draw, so the row reaches the Break and grows with the dice.
    limit = pool.maximum if pool.role else min(pool.maximum, max(BREAK_AT, pool.dice + 1))
    key = campaign.game_as(BreakdownGame).emotion_key(pool.emotion)
    return Track(
        pool.emotion, pool.role or "", mark(campaign, pool.emotion), pool.dice, limit, SNAP_AT - 1, key
    )


def _reminders(caring: str, profile: tuple[tuple[str, str], ...]) -> list[str]:
    """Return the Profile a line at a time, with the Caring first."""
    fields = {"Caring": caring, **dict(profile)}
    return [
        f"{label}: {words.isolated(words.shortened(text, 200))}"
        for label, text in fields.items()
        if text.strip()
    ]


def _part(game: BreakdownGame, approach: Approach) -> str:
    return f"Helping {words.isolated(game.name(approach.helps))}" if approach.helps else "Competing"


def _hand(campaign: Campaign, conflict: Conflict, party: str, pool: str, roll: Roll | None) -> Hand:
    game, approach = campaign.game_as(BreakdownGame), conflict.approach(party)
    helping = bool(approach and approach.helps)
    notes = [
        _part(game, approach)
        if approach
        else words.isolated(words.shortened(conflict.opposition, 40)) or "Competing"
    ]
    if conflict.seizes and conflict.seizes[-1].by == party:
        notes.append("Seized")
    elif conflict.initiator and conflict.side(conflict.initiator) == party:
        notes.append("has initiative")
    return Hand(
        whose=party,
        name=game.name(party),
        note=" · ".join(notes),
        pool=pool,
        mark=mark(campaign, pool),
        roll=roll,
        total=_total(game, conflict, roll) if roll and conflict.reached("roll") else "",
        strong=not helping,
        ringed=reading.highest(conflict) if conflict.reached("result") else 0,
    )


def _total(game: BreakdownGame, conflict: Conflict, roll: Roll) -> str:
    team = [
        other
        for other in rolling.rolls(game)
        if other.begun and roll.roller in (other.roller, conflict.side(other.roller))
    ]
    if not team:
        return "0 hits" if conflict.reached("result") else ""
    team.sort(key=lambda other: other.roller != roll.roller)
    total = words.count(sum(other.hits for other in team), "hit")
    return f"{' + '.join(str(other.hits) for other in team)} = {total}" if 1 < len(team) < 4 else total
