"""Plays one Breakdown case through the moves that the window uses."""

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import (
    adjustments,
    aftermath,
    approaches,
    between,
    relief,
    rolling,
    seizing,
)
from breakdown_desktop.rules.breakdown.decisions import pending
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, default_roles
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Opening, Pool, Pro
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table, now
from tests.rules.faces import enter_faces


def party(name):
    return DARKNESS if name == "Darkness" else name


def named(party_id):
    return "Darkness" if party_id == DARKNESS else party_id


def position(case):
    emotions = tuple(next(iter(case["pros"].values()))["dice"])
    return BreakdownGame(
        house=HouseRules(emotions=emotions, roles=default_roles(len(emotions)), **case.get("house", {})),
        pros=[
            Pro(
                id=name,
                name=name,
                broken=pro.get("broken", False),
                pools=[Pool(emotion=e, dice=pro["dice"][e], maximum=pro["max"][e]) for e in emotions],
            )
            for name, pro in case["pros"].items()
        ],
        openings=[
            Opening(origin=origin, holder=party(holder))
            for holder, origins in case["openings"].items()
            for origin in origins
        ],
    )


def play(case):
    table = Table(Campaign(id="case", title="Case", game=position(case)))

    def move(function, *args):
        table.apply(in_game(bind(function, *args)))

    table.apply(bind(sessions.open_session, now()))
    if "between" in case:
        table.apply(bind(sessions.close_session, now()))
        for change in case["between"]:
            move(between.change, change["pro"], change["what"], change["emotion"], change["by"])
    else:
        play_conflict(case["conflict"], table, move)
    return outcome(table.campaign)


def play_conflict(conflict, table, move):
    def step():
        return table.campaign.game.conflict and table.campaign.game.conflict.step

    def seize(when):
        for given in conflict.get("seizes", []):
            if given["when"] == when:
                move(seizing.seize, party(given["by"]), party(given["token"]), party(given["to"]))

    def take_preselected(at):
        while step() == at:
            decision = pending(table.campaign.game)
            if not decision.preselected:
                raise Refused(f"The case leaves out a forced choice: {decision.question}")
            move(decision.preselected.move)

    move(approaches.begin)
    move(approaches.initiate, party(conflict["initiator"]))
    for approach in conflict["approaches"]:
        move(approaches.join, approach["pro"], approach["emotion"], party(approach.get("helps")))
    seize("before")
    move(approaches.fix, conflict["darkness_dice"])
    # The last die ends the roll, so empty hands are shown first.
    for roller, faces in sorted(conflict.get("faces", {}).items(), key=lambda item: bool(item[1])):
        move(enter_faces, party(roller), faces)
    if step() == "roll":
        move(rolling.read_dice)
    seize("after")
    if conflict.get("winner_pick"):
        move(rolling.pick_winner, party(conflict["winner_pick"]))
    if conflict.get("darkness_yields") is not None:
        move(rolling.yield_tone, conflict["darkness_yields"])
    if conflict.get("tone_pick"):
        move(rolling.pick_tone, conflict["tone_pick"])
    take_preselected("result")
    for pro, choice in conflict.get("adjust", {}).items():
        move(adjustments.choose, pro, choice)
    for pro, emotion in conflict.get("darkness_raises", {}).items():
        move(adjustments.darkness_adds, pro, emotion)
    take_preselected("adjust")
    for given in conflict.get("relief", []):
        move(
            relief.relieve, given["pro"], given["emotion"], party(given.get("token")), party(given.get("to"))
        )
    if step():
        move(aftermath.check)
    for pro, choice in conflict.get("breaks", {}).items():
        if choice == "retire":
            move(aftermath.retire_instead, pro)
        else:
            move(aftermath.break_down, pro, choice)
    take_preselected("check")


def outcome(campaign):
    game, entries = campaign.game, campaign.session.entries
    result = next((entry for entry in entries if entry.kind == "result"), None)
    return {
        "winner": result and named(result.winner),
        "tone": result and result.pool,
        "snapped": sorted(entry.who[0] for entry in entries if entry.kind == "snap"),
        "dice": {pro.id: {pool.emotion: pool.dice for pool in pro.pools} for pro in game.in_play},
        "max": {pro.id: {pool.emotion: pool.maximum for pool in pro.pools} for pro in game.in_play},
        "openings": {named(who): sorted(game.held(who)) for who in (*(p.id for p in game.in_play), DARKNESS)},
        "broken": sorted(pro.id for pro in game.in_play if pro.broken),
        "retired": sorted(pro.id for pro in game.pros if pro.retired),
    }
