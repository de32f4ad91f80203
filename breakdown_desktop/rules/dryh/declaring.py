"""From the start of a conflict to its roll: who, against what, and with which dice (D2, D3, D5, D6, D14)."""

from ..dice import MAX_DICE
from ..journal import Scene
from ..model import require
from ..moves import Result
from .characters import Character
from .conflict import MAX_TEMPORARY_MADNESS, Attempt, Conflict, Talent
from .effects import add_effect
from .game import TABLE_OPTIONS, DryhGame
from .record import journalled_result
from .rolling import with_pools_counted

_TOO_LATE = "That is chosen just before the roll."


def begin(game: DryhGame) -> Result[DryhGame]:
    """Start by asking who faces it, even of one character, so that the keys never depend on who is awake."""
    require(not game.conflict, "A conflict is already under way.")
    require(game.ready, "Nobody is awake and at the table to face a conflict.")
    state = game.replace(conflict=Conflict(number=game.conflicts + 1))
    return Result(state, "starting the conflict")


def set_stakes(game: DryhGame, text: str) -> Result[DryhGame]:
    result = journalled_result(game, game.with_conflict(stakes=text), "change to the stakes")
    return result._replace(merge=game.conflict_at().tag("stakes"), typing=True)


def set_opposition(game: DryhGame, text: str, pain: int | None = None) -> Result[DryhGame]:
    """Name what the Pain stands for, and preselect `pain` if it is given."""
    state = game.with_conflict(opposition=text)
    if pain:
        state.conflict_at("pain", otherwise="The Pain has already been set.")
        state = state.with_conflict(pain=pain)
    result = journalled_result(game, state, "naming the Pain")
    return result._replace(merge=game.conflict_at().tag("opposition"), typing=True)


def choose(game: DryhGame, who: str) -> Result[DryhGame]:
    """Pick the first character to face the Pain. Picking the same one again keeps their dice."""
    conflict = game.conflict_at("who", otherwise="This conflict already has its character.")
    game.awake(who)
    attempts = conflict.attempts if conflict.party[:1] == (who,) else (Attempt(who=who),)
    return Result(game.with_conflict(step="pain", attempts=attempts), f"choosing {game.name(who)}")


def set_pain(game: DryhGame, dice: int) -> Result[DryhGame]:
    game.conflict_at("pain", otherwise="Pain is set after the character is chosen, and before their dice.")
    require(1 <= dice <= MAX_DICE, f"The GM rolls 1 to {MAX_DICE} Pain dice, not {dice}.")
    return Result(game.with_conflict(step="dice", pain=dice), "setting Pain")


def oppose(game: DryhGame, who: str) -> Result[DryhGame]:
    """Make the conflict a duel, in which another character rolls in place of Pain (D14)."""
    game.conflict_at("pain", otherwise="A character takes the place of Pain, before any dice are chosen.")
    conflict = _conflict_to_join(game, who)
    require(len(conflict.attempts) == 1, "Character against character is one against one.")
    attempts = (conflict.attempt, Attempt(who=who))
    state = game.with_conflict(step="dice", duel=True, pain=None, opposition="", attempts=attempts)
    return Result(state, f"setting {game.name(conflict.attempt.who)} against {game.name(who)}")


def without_rival(game: DryhGame, staying: Attempt) -> DryhGame:
    """Turn a duel back into a conflict that waits for its Pain."""
    return game.with_conflict(step="pain", duel=False, turn=0, attempts=(staying,))


def join(game: DryhGame, who: str) -> Result[DryhGame]:
    """Add another character to face the same Pain roll."""
    conflict = _conflict_to_join(game, who)
    require(not conflict.duel, "Character against character is one against one. Others can help.")
    state = game.with_conflict(attempts=(*conflict.attempts, Attempt(who=who)))
    return Result(state, f"{game.name(who)} joining the conflict")


def add_helper(game: DryhGame, who: str, helped: str = "") -> Result[DryhGame]:
    """Let a character help `helped`, or else the one whose turn it is."""
    conflict = _conflict_to_join(game, who)
    turn = conflict.turn_of(helped) if helped else conflict.turn
    helpers = (*conflict.attempts[turn].helpers, who)
    return Result(game.with_attempt(turn, helpers=helpers), f"{game.name(who)}’s help")


def leave(game: DryhGame, who: str) -> Result[DryhGame]:
    """Take a character or a helper out of the conflict."""
    conflict = game.conflict_at("pain", "dice", otherwise=_TOO_LATE)
    require(who in conflict.party, f"{game.name(who)} is not in this conflict.")
    return Result(_without(game, who), f"{game.name(who)} leaving the conflict")


def raise_exhaustion(game: DryhGame, raised: bool) -> Result[DryhGame]:
    """Declare or withdraw a raise. The sheet changes only when the dice are rolled."""
    who = game.conflict_at("dice", otherwise=_TOO_LATE).attempt.who
    require(not raised or game.may_raise(who), TABLE_OPTIONS["no_raise_at_6"].on)
    return Result(fit_to_sheets(game.with_attempt(raised=raised)), "change to the Exhaustion dice")


def set_madness(game: DryhGame, dice: int) -> Result[DryhGame]:
    game.conflict_at("dice", otherwise=_TOO_LATE)
    require(
        0 <= dice <= MAX_TEMPORARY_MADNESS,
        f"A roll takes 0 to {MAX_TEMPORARY_MADNESS} temporary Madness dice, not {dice}.",
    )
    return Result(fit_to_sheets(game.with_attempt(madness=dice)), "change to the Madness dice")


def use_talent(game: DryhGame, talent: Talent | None) -> Result[DryhGame]:
    """Declare or withdraw a use of the Exhaustion talent."""
    attempt = game.conflict_at("dice", otherwise=_TOO_LATE).attempt
    obstacle = talent_obstacle(game.character(attempt.who), attempt, talent) if talent else ""
    require(not obstacle, obstacle)
    return Result(game.with_attempt(talent=talent), "change to the Exhaustion talent’s use")


def use_madness_talent(game: DryhGame, used: bool) -> Result[DryhGame]:
    attempt = game.conflict_at("dice", otherwise=_TOO_LATE).attempt
    obstacle = talent_obstacle(game.character(attempt.who), attempt, "madness") if used else ""
    require(not obstacle, obstacle)
    return Result(game.with_attempt(madness_talent=used), "change to the Madness talent’s use")


def talent_obstacle(character: Character, attempt: Attempt, use: str) -> str:
    """Say why a "minor", "major" or "madness" use is not allowed, or return "" if it is."""
    if character.recovering:
        return f"{character.name} uses no talents until recovered from the crash."
    if use == "minor" and not character.exhaustion and not attempt.raised:
        return "A minor use of the Exhaustion talent needs at least 1 Exhaustion."
    if use == "major" and not attempt.raised:
        return "A major use of the Exhaustion talent needs Exhaustion raised for this roll."
    if use == "madness" and not attempt.madness:
        return "The Madness talent needs at least one temporary Madness die."
    return ""


def confirm_dice(game: DryhGame) -> Result[DryhGame]:
    """Go on to the next character's dice, or to the roll."""
    conflict = game.conflict_at("dice", otherwise="Nobody is choosing dice now.")
    if conflict.turn + 1 < len(conflict.attempts):
        return Result(game.with_conflict(turn=conflict.turn + 1), "choosing the dice")
    state = game
    for attempt in conflict.attempts:
        if attempt.raised:
            state = add_effect(state, "raise", attempt.who, None, {"exhaustion": 1})
    state = with_pools_counted(state).with_conflict(step="roll", turn=0)
    scene = Scene(who=conflict.party, tag=conflict.tag("scene"))
    return journalled_result(game, state, "choosing the dice")._replace(scene=scene)


def fit_to_sheets(game: DryhGame) -> DryhGame:
    """Update a conflict after a sheet has changed. Dice that have been read stay as they are."""
    conflict = game.conflict
    if not conflict or conflict.reached("result"):
        return game
    if conflict.step == "roll":
        game = with_pools_counted(game)
    else:
        for who in conflict.party:
            game = game if game.character(who).ready else _without(game, who)
        for turn, attempt in enumerate(game.conflict_at().attempts):
            game = game if game.may_raise(attempt.who) else game.with_attempt(turn, raised=False)
    attempts = game.conflict_at().attempts
    return game.with_conflict(
        attempts=tuple(_without_barred_talents(game.character(a.who), a) for a in attempts)
    )


def _without_barred_talents(character: Character, attempt: Attempt) -> Attempt:
    return attempt.replace(
        talent=None if talent_obstacle(character, attempt, attempt.talent or "") else attempt.talent,
        madness_talent=attempt.madness_talent and not talent_obstacle(character, attempt, "madness"),
    )


def _conflict_to_join(game: DryhGame, who: str) -> Conflict:
    conflict = game.conflict_at("pain", "dice", otherwise=_TOO_LATE)
    game.awake(who)
    require(who not in conflict.party, f"{game.name(who)} is already in this conflict.")
    return conflict


def _without(game: DryhGame, who: str) -> DryhGame:
    conflict = game.conflict_at()
    attempts = tuple(
        attempt.replace(helpers=tuple(helper for helper in attempt.helpers if helper != who))
        for attempt in conflict.attempts
        if attempt.who != who
    )
    if conflict.duel and len(attempts) == 1:
        return without_rival(game, attempts[0])
    if not attempts:
        return game.with_conflict(attempts=(), step="who", turn=0)
    done = sum(attempt.who != who for attempt in conflict.attempts[: conflict.turn])
    return game.with_conflict(attempts=attempts, turn=min(done, len(attempts) - 1))
