"""Puts the Pools, the tokens and the Pros' standing right after an old Conflict (B28)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...rules.breakdown import entries, pool_changes, roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import BREAK_AT, DARKNESS
from ...rules.journal import Entry, Passed, Reset, Sentence
from ...rules.model import Refused
from .played import Played
from .repair import Repair, pool_steps, subjects

_Repair = Repair[BreakdownGame]


def repair(played: Played, again: Sequence[Entry]) -> _Repair:
    """Reverse the old Conflict and apply `again`. What both did alike is left alone."""
    before = played.campaign.game_as(BreakdownGame)
    made = Repair(before)
    retired, retiring = subjects(played.parts, "retire"), subjects(again, "retire")
    for entry in reversed(played.parts):
        if isinstance(entry, entries.Retired) and entry.who[0] not in retiring:
            _bring_back(made, played, entry)
    _move_pools(made, played, again)
    _move_tokens(made, played, again)
    decided = _set_broken(made, played, again)
    for pro in made.game.in_play:
        if pro.id in retiring and pro.id not in retired:
            made.game = roster.retire(made.game, pro.id, "break").state
    for old, new in zip(before.pros, made.game.pros, strict=True):
        if old.retired != new.retired:
            made.resets.append(Reset(who=old.id, field="retired", before=old.retired, after=new.retired))
        elif old.broken != new.broken and old.id in decided:
            made.resets.append(Reset(who=old.id, field="broken", before=old.broken, after=new.broken))
    made.entries += (e for e in pool_changes.recovery_entries(before, made.game) if e.who[0] not in decided)
    if any(isinstance(part, Sentence) and part.kind in ("seize", "relief") for part in played.parts):
        made.limits.append(
            "The old journal does not say which Opening was given, so check the tokens yourself."
        )
    return made


def passes(played: Iterable[Entry]) -> list[Passed]:
    """List the tokens that these entries handed over."""
    found = []
    for entry in played:
        match entry:
            case entries.Seized():
                found.append(Passed(origin=entry.origin, holder=entry.by, to=entry.to))
            case entries.Relieved(origin=str(origin), to=str(to)):
                found.append(Passed(origin=origin, holder=entry.who[0], to=to))
            case entries.TokenMoved():
                found.append(Passed(origin=entry.origin, holder=entry.holder, to=entry.to))
    return found


def _name(played: Played, party: str) -> str:
    return "Darkness" if party == DARKNESS else played.campaign.names().get(party, "Somebody")


def _move_pools(made: _Repair, played: Played, again: Sequence[Entry]) -> None:
    by_hand = (e for e in played.later if isinstance(e, entries.PoolCorrected | entries.RolesCorrected))
    corrected = {(change.who, change.pool) for change in played.changes(by_hand)}
    for (who, emotion), step in pool_steps(played, again).items():
        name = _name(played, who)
        if who not in made.game.ids:
            made.limits.append(f"{name} has been removed from the campaign.")
        elif (who, emotion) in corrected:
            dice = made.game.pro(who).pool(emotion).dice
            made.limits.append(f"{name}’s {emotion} has been corrected by hand since, so it stays at {dice}.")
        else:
            pro = made.game.pro(who)
            made.game = made.game.with_pro(pro.plus(emotion, step))
            if made.game.pro(who).pool(emotion).dice != pro.pool(emotion).dice + step:
                bound = "above its Maximum" if step > 0 else "below 0"
                made.limits.append(f"{name}’s {emotion} cannot go {bound}.")


def _move_tokens(made: _Repair, played: Played, again: Sequence[Entry]) -> None:
    gains: Counter[tuple[str, str]] = Counter()
    for sign, conflict in ((-1, played.parts), (1, again)):
        for passed in passes(conflict):
            gains[passed.origin, passed.to] += sign
            gains[passed.origin, passed.holder] -= sign
    # Each origin has as many tokens to give up as to take, so sorting pairs them.
    givers, takers = sorted((-gains).elements()), sorted(gains.elements())
    for (origin, holder), (_, to) in zip(givers, takers, strict=True):
        _pass(made, played, Passed(origin=origin, holder=holder, to=to))


def _pass(made: _Repair, played: Played, passed: Passed) -> None:
    origin, holder, to = (_name(played, party) for party in (passed.origin, passed.holder, passed.to))
    if passed.to not in (DARKNESS, *(pro.id for pro in made.game.in_play)):
        made.limits.append(f"{to} is out of play, and cannot take {origin}’s Opening.")
    elif passed.origin not in made.game.held(passed.holder):
        made.limits.append(f"{holder} no longer holds {origin}’s Opening, so it cannot go to {to}.")
    else:
        made.game = made.game.with_token_moved(passed.origin, passed.holder, passed.to)
        made.tokens.append(passed)


def _set_broken(made: _Repair, played: Played, again: Sequence[Entry]) -> set[str]:
    """Settle who is Broken, and return the Pros whom the two Conflicts leave in different states."""
    steps = Counter(subjects(again, "break") + subjects(played.parts, "recovery"))
    steps.subtract(subjects(again, "recovery") + subjects(played.parts, "break"))
    since = (e for e in played.later if e.kind in ("break", "recovery") or e.type == "standing_corrected")
    overtaken = {who for entry in since for who in entry.who}
    decided = {who for who, step in steps.items() if step and who not in overtaken}
    for pro in made.game.in_play:
        if pro.id not in decided:
            continue
        name, broken = made.game.name(pro.id), steps[pro.id] > 0
        if broken and pro.fullest.dice < BREAK_AT:
            made.limits.append(f"{name} would have been Broken, but no Pool holds {BREAK_AT} now.")
        else:
            made.game = made.game.with_pro(pro.replace(broken=broken))
    return decided


def _bring_back(made: _Repair, played: Played, retired: entries.Retired) -> None:
    who, name = retired.who[0], _name(played, retired.who[0])
    if any(entry.type == "standing_corrected" and who in entry.who for entry in played.later):
        return
    try:
        made.game = roster.bring_back(made.game, who).state
    except Refused as refusal:
        made.limits.append(f"{name} cannot come back. {refusal}")
        return
    if not retired.tokens:
        made.limits.append(
            f"The old journal does not say who held which Openings, so {name} takes their own."
        )
    for token in retired.tokens:
        if token.origin != token.holder:
            _pass(made, played, Passed(origin=token.origin, holder=token.origin, to=token.holder))
