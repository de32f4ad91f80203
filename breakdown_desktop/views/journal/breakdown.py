"""Words the facts of Breakdown's entries."""

from typing import assert_never

from ...rules import words
from ...rules.breakdown import entries
from ...rules.breakdown.house_wording import SWITCHES, TIES
from ...rules.breakdown.pros import BREAK_AT, SNAP_AT, Opening
from ...rules.breakdown.seizing import quoted, recalled
from .names import Facts, Names

_STANDINGS = {
    "broken": "was marked Broken",
    "unbroken": "was marked not Broken",
    "back": "came back from Retirement",
}
_RETIRING = {None: "", "break": "Rather than Break.", "maximums": f"Every Maximum is below {SNAP_AT}."}


def facts(entry: entries.BreakdownEntry, names: Names) -> Facts:
    name, pool, moved = names.first(entry), names.pool(entry), names.changes(entry)
    match entry:
        case entries.ProJoined():
            pools = ", ".join(f"{names.pool(entry, change.pool)} {change.after}" for change in entry.changes)
            gift = f"Gave an Opening to {names.name(entry.gift_to)}." if entry.gift_to else ""
            return Facts(f"{name} joined the campaign", gift, pools and f"{pools}.")
        case entries.Initiated():
            return Facts(f"{names.name(entry.by)} began a Conflict")
        case entries.Seized():
            origin = names.name(entry.origin)
            cost = "is left open to trouble later" if entry.origin == entry.by else "is compromised"
            detail = f"Gave {origin}’s Opening to {names.name(entry.to)}. {origin} {cost}."
            return Facts(
                f"{names.name(entry.by)} Seized Narration",
                words.sentences(detail, recalled(entry.earlier_reason), _now(entry.reason)),
            )
        case entries.Won():
            return _result(entry, names)
        case entries.Relieved():
            return _relief(entry, names)
        case entries.Snapped() | entries.Broke():
            verb = "Snapped" if entry.kind == "snap" else "Broke"
            return Facts(f"{name} {verb}", figures=words.sentences(f"{pool} at {entry.dice}.", moved))
        case entries.Recovered():
            return Facts(f"{name} recovered", f"No Pool holds {BREAK_AT} any more.")
        case entries.Retired():
            reasons = (_given_up(token, names) for token in entry.tokens if token.reason.strip())
            return Facts(f"{name} Retired", words.sentences(_RETIRING[entry.cause], *reasons))
        case entries.TimePassed():
            maximum = f"{pool} Maximum {entry.maximum[0]} → {entry.maximum[1]}." if entry.maximum else ""
            return Facts(f"Time passed for {name}", figures=words.sentences(maximum, moved))
        case entries.LongBreak():
            return Facts("A long break", f"Each Pro may make {words.count(entry.allowance, 'change')}.")
        case entries.PoolCorrected(maximum=(before, after)):
            figures = words.sentences(f"{before} → {after}.", moved)
            return Facts(f"Corrected {name}’s {pool} Maximum", figures=figures)
        case entries.PoolCorrected():
            figures = words.sentences(*(f"{change.before} → {change.after}." for change in entry.changes))
            return Facts(f"Corrected {name}’s {pool}", figures=figures)
        case entries.RolesCorrected():
            order = ", ".join(names.pool(entry, emotion) for emotion in entry.order)
            return Facts(f"Corrected {name}’s roles", f"Now {order}.")
        case entries.StandingCorrected():
            return Facts(f"{name} {_STANDINGS[entry.now]}")
        case entries.TokenMoved():
            headline = f"An Opening was moved from {names.name(entry.holder)} to {names.name(entry.to)}"
            return Facts(
                headline,
                words.sentences(f"It was {names.name(entry.origin)}’s. A correction.", _now(entry.reason)),
            )
        case entries.HouseChanged():
            return Facts("The house rules changed", _house_rules(entry), _losses(entry, names))
    assert_never(entry)


def _now(reason: str) -> str:
    return f"Why it was given now: {quoted(reason)}" if reason else ""


def _given_up(token: Opening, names: Names) -> str:
    whose = words.whose(names.name(token.origin), own=token.origin == token.holder)
    return f"{names.name(token.holder)} held {whose} Opening: {quoted(token.reason)}"


def _result(entry: entries.Won, names: Names) -> Facts:
    headline = f"{names.name(entry.winner)} beat {names.listed(entry.beaten)}"
    if entry.seized:
        headline += " by a Seize"
    elif entry.hits is not None:
        headline += f", {words.count(entry.hits, 'hit')} to {entry.rival_hits}"
        headline += " on the tie" if entry.hits == entry.rival_hits else ""
    helped = (f"{names.name(a.pro)} Helped {names.name(a.helps)}." for a in entry.approaches if a.helps)
    tone = f"Tone: {names.pool(entry)}{', as Darkness yielded' if entry.yielded else ''}."
    return Facts(headline, words.sentences(*helped, tone), names.changes(entry))


def _relief(entry: entries.Relieved, names: Names) -> Facts:
    name = names.first(entry)
    again = f"That makes {entry.count} reliefs since the last Conflict." if entry.count > 1 else ""
    figures = words.sentences(names.changes(entry), again)
    if not (entry.origin and entry.to):
        return Facts(f"{name} faced their feelings in a Scene", figures=figures)
    whose = words.whose(names.name(entry.origin), own=entry.origin in entry.who)
    return Facts(f"{name} gave an Opening to {names.name(entry.to)}", f"It was {whose}.", figures)


def _house_rules(entry: entries.HouseChanged) -> str:
    """Describe the new rules. The Emotions keep the names that they were given here."""
    roles = ", ".join(f"{role.name} {role.dice} (Maximum {role.maximum})" for role in entry.roles)
    lines = (
        f"The Emotions are {words.listed(map(words.isolated, entry.emotions))}" if entry.emotions else "",
        *(
            f"{words.isolated(e.old)} is now {words.isolated(e.new)}"
            for e in entry.emotion_changes
            if e.old and e.new
        ),
        roles and f"Pools start at {roles}",
        TIES[entry.ties].label if entry.ties else "",
        *(SWITCHES[rule].journal_on for rule in entry.turned_on),
        *(SWITCHES[rule].journal_off for rule in entry.turned_off),
    )
    return words.sentences(*(f"{line}." for line in lines if line))


def _losses(entry: entries.HouseChanged, names: Names) -> str:
    lost: dict[str, list[str]] = {}
    for change in (*entry.changes, *entry.dropped):
        if change.after < change.before:
            pool = words.isolated(change.pool) if change in entry.dropped else names.pool(entry, change.pool)
            lost.setdefault(change.who, []).append(f"{change.before - change.after} {pool}")
    return words.sentences(*(f"{names.name(who)} loses {words.listed(dice)}." for who, dice in lost.items()))
