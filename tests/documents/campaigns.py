"""Campaigns to print."""

from datetime import UTC, datetime

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.model.prep import (
    Hook,
    PreparedScene,
    Section,
    Setting,
    StoryGuide,
    Thread,
)
from breakdown_desktop.rules.breakdown.entries import Initiated, Won
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, default_roles
from breakdown_desktop.rules.breakdown.pros import Opening, Pool, Pro
from breakdown_desktop.rules.dryh.characters import Character
from breakdown_desktop.rules.dryh.conflict import Attempt
from breakdown_desktop.rules.dryh.entries import Attempted, Dominance, Faced, Score
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.figures import Change
from breakdown_desktop.rules.journal import Note, Scene

SECRET = "xyzzy"
NAMES = (
    "Mara Okafor",
    "Joss Lindqvist",
    "Priya Raman",
    "Teo Vance",
    "Ada Bell",
    "Ben Cho",
    "Cy Dunn",
    "Di Eze",
)
EMOTIONS = ("Compassion", "Fury", "Focus", "Dread", "Longing", "Pride")
EVENING = datetime(2025, 3, 7, 19, 30, tzinfo=UTC)


def breakdown(pros=4, emotions=3, no_maximums=False, **first):
    """One game session in. `first` changes the first Pro."""
    house = HouseRules(emotions=EMOTIONS[:emotions], roles=default_roles(emotions), no_maximums=no_maximums)
    pools = tuple(
        Pool(emotion=name, dice=role.dice, maximum=12)
        if no_maximums
        else Pool(emotion=name, dice=role.dice, maximum=role.maximum, role=role.name)
        for name, role in zip(house.emotions, house.roles, strict=True)
    )
    profile = {
        "problem": "She signed off on the discharge that went wrong, and the review opens next month.",
        "drive": "Nobody gets turned away from her ward.",
        "caring": "Her brother, in ward 6, who does not always know her.",
        "success": "The first office with a window.",
    }
    cast = tuple(
        Pro(
            **{
                "id": f"p{n}",
                "name": NAMES[n],
                "colour": n,
                "pools": pools,
                **(profile | first if n == 0 else {}),
            }
        )
        for n in range(pros)
    )
    tokens = tuple(Opening(origin=f"p{n}", holder=f"p{(n + k) % pros}") for n in range(pros) for k in (0, 1))
    return _played(BreakdownGame(house=house, pros=cast, openings=tokens), "Compassion", pools[0].dice)


def dryh(**first):
    ines = {"id": "p0", "name": "Ines Harrow", "past": "A night nurse.", "exhaustion": 2, "checked_fight": 1}
    cast = (Character(**ines | first), Character(id="p1", name="Otto Wren", colour=1, fight=0))
    return _played(DryhGame(edition="rulebook", characters=cast, hope=2, despair=3), "Exhaustion", 2)


def _played(game, pool, dice):
    """With SECRET in every private field."""
    change = Change(who="p0", of=pool, before=dice - 1, after=dice)
    if game.kind == "breakdown":
        start, result = Initiated(by="p0"), Won(winner="p0", beaten=("darkness",))
    else:
        start = Faced(pain=1, attempts=(Attempt(who="p0"),))
        result = Attempted(success=True, score=Score(hits=2, pain=1), dominance=Dominance(deciding=(6,)))
    entries = (
        Scene(where="The ambulance bay", why="A bus has overturned.", who=("p0",)),
        Note(text=f"{SECRET} note", private=True),
        Note(text="The lights failed."),
        start.replace(tag="1/start", stakes="The last bed", who=("p0",)),
        result.replace(tag="1/result", narration="She won", who=("p0",), pool=pool, changes=(change,)),
    )
    force = Person(id="force", name=f"{SECRET} force", kind="opposition", dice=5, notes=f"{SECRET} rating")
    kinds = ("text", "hooks", "scenes", "opposition", "threads")
    guide = StoryGuide(
        session=2,
        sections=tuple(Section(id=k, kind=k, title=f"{SECRET} title", text=f"{SECRET} text") for k in kinds),
        hooks=(Hook(who="p0", text=f"{SECRET} hook"),),
        scenes=(
            PreparedScene(id="s", where=f"{SECRET} where", why=f"{SECRET} why", stakes=f"{SECRET} risk"),
        ),
        opposition=(force.id,),
        threads=(Thread(id="t", text=f"{SECRET} thread"),),
    )
    return Campaign(
        id="c",
        title="Night Shift",
        setting=Setting(name="County General"),
        people=(force,),
        no_go=("Harm to children",),
        game=game,
        guides=(guide,),
        past=(GameSession(number=1, opened=EVENING, closed=EVENING).with_entries(entries),),
        session=GameSession(number=2),
    )
