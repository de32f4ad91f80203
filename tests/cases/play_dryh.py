"""Plays one Don't Rest Your Head case through the window's moves. It knows the case format, and no rules."""

from datetime import UTC, datetime

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.dryh import coins, consequences, corrections, declaring, roster
from breakdown_desktop.rules.dryh.conflict import roller
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.rules.faces import enter_faces

HERO = "hero"
NUMBERS = ("discipline", "exhaustion", "permanent_madness")
SIXES = {"add": coins.add_six, "remove": coins.remove_six}


def play(case):
    table = Table(Campaign(id="case", title="A case", game=DryhGame(edition=case["edition"])))

    def move(function, *args, **kwargs):
        table.apply(in_game(bind(function, *args, **kwargs)))

    conflict = case["conflict"]
    helpers = {f"helper{place}": faces for place, faces in enumerate(conflict.get("helpers", []))}
    _set_up(move, case, helpers)
    table.apply(bind(sessions.open_session, datetime(2026, 1, 1, tzinfo=UTC)))

    move(declaring.begin)
    if table.campaign.game.conflict.step == "who":
        move(declaring.choose, HERO)
    _declare(move, conflict, helpers)
    _roll(move, conflict, helpers)

    move(consequences.accept)
    if table.campaign.game.conflict.step == "failure" or conflict.get("failure_cost"):
        move(consequences.pay_failure, conflict.get("failure_cost"))
    move(consequences.settle_dominance, conflict.get("dominant_choice"))
    move(consequences.snap_or_crash)
    return _outcome(table.campaign)


def _set_up(move, case, helpers):
    sheet = case["character"]
    checked = {f"checked_{response}": used for response, used in sheet["checked"].items()}
    move(roster.add_character, HERO, "Hero", fight=sheet["responses"]["fight"])
    move(corrections.correct, HERO, **{number: sheet[number] for number in NUMBERS}, **checked)
    move(corrections.correct_coins, **case["coins"])
    for helper, faces in helpers.items():
        move(roster.add_character, helper, helper)
        move(corrections.correct, helper, discipline=len(faces))


def _declare(move, conflict, helpers):
    move(declaring.set_pain, len(conflict["faces"].get("pain", [])))
    move(declaring.raise_exhaustion, conflict.get("raise_exhaustion", False))
    move(declaring.set_madness, conflict.get("temporary_madness", 0))
    move(declaring.use_talent, conflict.get("talent"))
    for helper in helpers:
        move(declaring.add_helper, helper)
    move(declaring.confirm_dice)


def _roll(move, conflict, helpers):
    for pool, faces in conflict["faces"].items():
        if faces:
            move(enter_faces, roller(HERO, pool.capitalize()), faces)
    for helper, faces in helpers.items():
        move(enter_faces, roller(helper, "Discipline"), faces)
    for coin in conflict.get("despair", []):
        move(SIXES[coin["six"]], coin["pool"].capitalize())
    for _ in range(conflict.get("hope", 0)):
        move(coins.add_one)


def _outcome(campaign):
    game, entries = campaign.game, campaign.session.entries
    hero = game.character(HERO)
    (result,) = (entry for entry in entries if entry.kind == "result")
    return {
        "success": result.success,
        "dominant": result.pool.lower(),
        "snapped": any(entry.kind == "snap" for entry in entries),
        "crashed": hero.asleep,
        "nightmare": hero.nightmare,
        "character": {
            **{number: getattr(hero, number) for number in NUMBERS},
            "checked": {"fight": hero.checked_fight, "flight": hero.checked_flight},
        },
        "coins": {"despair": game.despair, "hope": game.hope},
    }
