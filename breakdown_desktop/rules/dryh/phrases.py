"""Sentences that the stage shows before a choice, and the journal after it."""

from collections.abc import Callable, Mapping, Sequence

from .. import words
from .conflict import Attempt, Dominance, Outcome, Score

LOSS = "{name} loses something in the exchange."
ON_RECOVERING = "All of their Discipline dice and both talents are back."

_OUTCOMES: Mapping[Outcome, str] = {
    "fail_exhaustion": "Failing adds 1 Exhaustion.",
    "fail_fight": "Failing checks off a Fight: {name} goes berserk.",
    "fail_flight": "Failing checks off a Flight: {name} runs in blind panic.",
    "fail_overdrawn": "The GM demands a Response, and {name} has none left.",
    "drop_exhaustion": "{name} drops 1 Exhaustion.",
    "clear_fight": "{name} clears a Fight.",
    "clear_flight": "{name} clears a Flight.",
    "win_discipline": "{name} turns a permanent Madness die back into Discipline.",
    "effort": "The effort adds 1 Exhaustion.",
    "gain_despair": f"{LOSS} The GM gains a Despair coin.",
    "bought": f"{LOSS} Despair bought this, so the GM gains no coin.",
    "check_fight": "{name} checks off a Fight and goes berserk.",
    "check_flight": "{name} checks off a Flight and runs in blind panic.",
    "overdrawn": "{name} has no Response left to check off.",
    "snap": "{name} is out of control for the rest of the scene. All Responses clear, "
    "and one Discipline die turns to permanent Madness.",
    "nightmare": "{name}’s last Discipline die turns to Madness. {name} is a Nightmare now, and out of play.",
    "crash": "At {exhaustion} Exhaustion {name} falls asleep, and is hunted until the GM wakes them.",
}


def outcome_text(outcome: Outcome | None, name: str, exhaustion: int = 0) -> str:
    return _OUTCOMES[outcome].format(name=name, exhaustion=exhaustion) if outcome else ""


def outcomes_text(outcomes: Sequence[Outcome | None], name: str) -> list[str]:
    """Word one roll's outcomes, saying only once that no Response is left."""
    repeated = "overdrawn" if "fail_overdrawn" in outcomes else None
    return [outcome_text(outcome, name) for outcome in outcomes if outcome != repeated]


def result_headline(name: str, success: bool, dominant: str, rival: str = "") -> str:
    won, lost = (f"beats {rival}", f"loses to {rival}") if rival else ("succeeds", "fails")
    return f"{name} {won if success else lost}, and {dominant} dominates"


def declared(attempt: Attempt, name: Callable[[str], str]) -> str:
    """Describe what a character puts into a roll beyond their usual dice, if anything."""
    helpers = words.listed(map(name, attempt.helpers))
    parts = (
        ("raises Exhaustion", attempt.raised),
        (f"takes {words.count(attempt.madness, 'Madness die', 'Madness dice')}", attempt.madness),
        (f"makes a {attempt.talent} use of the Exhaustion talent", attempt.talent),
        ("uses the Madness talent", attempt.madness_talent),
        (f"has help from {helpers}", helpers),
    )
    done = words.listed(text for text, holds in parts if holds)
    return f"{name(attempt.who)} {done}." if done else ""


def score_text(score: Score) -> str:
    extra = ((score.from_talent, "the talent"), (score.from_help, "help"))
    added = [f"{n} from {source}" for n, source in extra if n]
    sources = f" ({words.listed(added)})" if added else ""
    if score.rival is not None:
        tie = ", and the table picks in a tie" if score.hits == score.rival else ""
        return f"{words.count(score.hits, 'hit')}{sources} against {score.rival}{tie}."
    tie = ", and a tie goes to the player" if score.hits == score.pain else ""
    return f"{words.count(score.hits, 'hit')}{sources} against Pain’s {score.pain}{tie}."


def dominance_text(winner: str, why: Dominance) -> str:
    tied = words.listed((winner, *why.rivals))
    shared = f"a {why.shared[0]}" if len(why.shared) == 1 else " ".join(map(str, why.shared))
    if why.ran_out:
        return f"{tied} both show {shared}, then {words.listed(why.rivals)} runs out of dice."
    match why.deciding:
        case (die,):
            return f"{winner} shows the highest die, a {die}."
        case (die, beaten):
            return f"{tied} both show {shared}, then {winner}’s {die} beats a {beaten}."
    if shared:
        return f"{tied} each show {shared}, and {winner} wins that tie."
    return "No dice are left in any pool, and Discipline wins ties."


def on_waking(recovering: bool) -> str:
    limits = "They roll 1 Discipline and use no talents until recovered." if recovering else ""
    return words.sentences("Exhaustion goes to 0 and all Responses clear.", limits)
