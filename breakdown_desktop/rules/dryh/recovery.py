"""Between conflicts: spending Hope (D13), waking and recovering (D12)."""

from functools import partial

from .. import words
from ..model import require
from ..moves import FACILITATOR, Decision, Option, Result, bind
from .characters import FULL_DISCIPLINE, Character
from .coins import HOPE_COMES_LATER
from .conflict import Conflict
from .consequences import Consequence, recoveries
from .effects import move_counters
from .entries import HopeSpent, Rested, Woke
from .game import DryhGame
from .keys import CHOICE_KEYS, CHOICE_POOLS, character_option
from .phrases import ON_RECOVERING, on_waking, outcome_text

_MADNESS_PRICE = 5


def hope_price(character: Character, use: str) -> int:
    return _MADNESS_PRICE - character.discipline if use == "madness" else 1


def hope_uses(game: DryhGame, who: str) -> dict[str, Consequence]:
    """List what Hope could do for a character, whether or not the players have enough."""
    character = game.character(who)
    uses: dict[str, Consequence] = {use: gain for use, gain in recoveries(character).items() if use}
    if character.permanent_madness and character.discipline < FULL_DISCIPLINE:
        uses["madness"] = Consequence(
            "Win back Discipline", "win_discipline", {"permanent_madness": -1, "discipline": 1}
        )
    return uses


def spend_hope(game: DryhGame, who: str, use: str) -> Result[DryhGame]:
    """Spend Hope on a character's "exhaustion", "fight", "flight" or "madness"."""
    require(not game.conflict, "During a conflict, Hope can only add a 1 to Discipline.")
    obstacle = _hope_obstacle(game, who)
    require(not obstacle, obstacle)
    price = hope_price(game.character(who), use)
    uses = hope_uses(game, who)
    require(use in uses, f"{game.name(who)} has no {use.capitalize()} for Hope to undo.")
    require(game.hope >= price, f"That costs {price} Hope, and the players have {game.hope}.")
    require(game.spendable_hope >= price, HOPE_COMES_LATER)
    state = move_counters(game, who, {**uses[use].by, "hope": -price})
    outcome = uses[use].outcome
    assert outcome
    return Result(
        state, "spending Hope", (HopeSpent(who=(who,), outcome=outcome, price=price, left=state.hope),)
    )


def wake(game: DryhGame, who: str) -> Result[DryhGame]:
    character, name = game.at_table(who), game.name(who)
    require(character.asleep, f"{name} is not asleep.")
    game.check_uninvolved(who)
    woken = character.replace(
        asleep=False, recovering=game.edition == "rulebook", exhaustion=0, checked_fight=0, checked_flight=0
    )
    return Result(
        game.with_character(woken), f"waking {name}", (Woke(who=(who,), recovering=woken.recovering),)
    )


def recover(game: DryhGame, who: str) -> Result[DryhGame]:
    character, name = game.awake(who), game.name(who)
    require(character.recovering, f"{name} is not recovering from a crash.")
    game.check_uninvolved(who)
    state = game.with_character(character.replace(recovering=False))
    return Result(state, f"{name}’s recovery", (Rested(who=(who,)),))


def hope_decision(game: DryhGame, who: str = "") -> Decision[DryhGame]:
    """Ask what Hope is spent on. If it can do nothing now, there are no options and `why` says so."""
    if game.conflict:
        return Decision("hope-later", "Spend Hope", _not_in_a_conflict(game.conflict), topic="hope")
    held = words.sentences(f"The players hold {game.hope} Hope.", HOPE_COMES_LATER if game.held_hope else "")
    if who:
        options = _hope_options(game, who)
        question = f"What does Hope do for {game.name(who)}?"
        nothing = _hope_obstacle(game, who) or f"{held} It can do nothing for {game.name(who)} just now."
        return Decision(
            f"hope/{who}", question, held if options else nothing, options, topic="hope", about=who
        )
    options = tuple(
        character_option(game, character.id, then=partial(hope_decision, game, character.id))
        for character in game.present
        if _hope_options(game, character.id)
    )
    sleepers = [_hope_obstacle(game, character.id) for character in game.present if character.asleep]
    nothing = f"It can do nothing for anyone {'else' if sleepers else 'just now'}."
    why = held if options else words.sentences(held, *sleepers[:1], nothing)
    return Decision("hope-for-whom", "Who is the Hope for?", why, options, topic="hope")


def _not_in_a_conflict(conflict: Conflict) -> str:
    later = "Hope drops Exhaustion or clears a Response only once the conflict is over."
    if conflict.reached("failure"):
        return f"The result stands, so it is too late to add a 1. {later}"
    return f"{later} With the dice in view, it can add a 1 to Discipline."


def _hope_obstacle(game: DryhGame, who: str) -> str:
    """Say why Hope cannot be spent on a character, or return "" if it can."""
    character, name = game.character(who), game.name(who)
    if not character.present:
        return f"{name} is {'a Nightmare' if character.nightmare else 'absent'}."
    if character.asleep:
        return f"Hope cannot reach {name}, who is asleep. Waking clears Exhaustion and Responses for free."
    return ""


def waking_decision(game: DryhGame, who: str = "") -> Decision[DryhGame]:
    """Ask who wakes or has recovered. `who` limits the question to one character."""
    options = tuple(
        character_option(
            game,
            character.id,
            f"Wake {game.name(character.id)}",
            on_waking(game.edition == "rulebook"),
            bind(wake, character.id),
        )
        if character.asleep
        else character_option(
            game,
            character.id,
            f"{game.name(character.id)} has recovered",
            ON_RECOVERING,
            bind(recover, character.id),
        )
        for character in game.present
        if (character.asleep or character.recovering)
        and who in ("", character.id)
        and character.id not in game.involved
    )
    why = "The GM decides when." if options else "Nobody can wake or recover just now."
    return Decision(
        f"waking/{who}",
        "Who comes back from a crash?",
        why,
        options,
        topic="waking",
        about=who,
        whose=FACILITATOR,
    )


def _hope_options(game: DryhGame, who: str) -> tuple[Option[DryhGame], ...]:
    character = game.character(who)
    return tuple(
        Option(
            use,
            gain.label,
            f"{outcome_text(gain.outcome, game.name(who))} Costs {price} Hope.",
            bind(spend_hope, who, use),
            key=CHOICE_KEYS[use],
            pool=CHOICE_POOLS.get(use, ""),
        )
        for use, gain in hope_uses(game, who).items()
        if character.ready and (price := hope_price(character, use)) <= game.spendable_hope
    )
