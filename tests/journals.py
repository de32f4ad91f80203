"""Campaigns whose journals are written by hand, for tests of what reads them."""

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.story.sessions import open_session
from breakdown_desktop.rules.breakdown import entries
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, default_roles
from breakdown_desktop.rules.breakdown.pros import Opening, Pool, Pro
from breakdown_desktop.rules.figures import Change
from breakdown_desktop.rules.journal import Note, Scene, SceneEnd
from breakdown_desktop.table import now
from breakdown_desktop.views.journal.wording import wording_of


def pro(name, colour=0, standing="present", **pools):
    held = tuple(Pool(emotion=emotion, dice=dice, maximum=12) for emotion, dice in pools.items())
    return Pro(id=name, name=name, pools=held, colour=colour, standing=standing)


def game_of(*pros, **house):
    emotions = tuple(pool.emotion for pool in pros[0].pools)
    return BreakdownGame(
        house=HouseRules(emotions=emotions, roles=default_roles(len(emotions)), **house),
        pros=pros,
        openings=tuple(Opening(origin=one.id, holder=one.id) for one in pros * 2 if not one.retired),
    )


def entry(kind, who="", text="", pool="", **moved):
    """`who` is names with spaces between. `moved` gives the first one's pools as (before, after)."""
    names = tuple(who.split())
    first = names[0] if names else "darkness"
    made = {
        "cast": entries.ProJoined(),
        "scene": Scene(),
        "scene_end": SceneEnd(),
        "note": Note(),
        "conflict": entries.Initiated(by=first),
        "result": entries.Won(winner=first, beaten=("darkness",)),
        "snap": entries.Snapped(dice=6),
        "break": entries.Broke(dice=8),
        "relief": entries.Relieved(),
        "retire": entries.Retired(),
        "correction": entries.PoolCorrected(),
    }[kind]
    changes = tuple(
        Change(who=first, of=name, before=None if kind == "cast" else a, after=b)
        for name, (a, b) in moved.items()
    )
    changes += (Change(who=first, figure="retired", after=1),) if kind == "retire" else ()
    written = {made.writable()[0].field: text} if text else {}
    return made.replace(who=names, pool=pool, changes=changes, **written)


def campaign_of(game, *journals):
    *past, session = (
        GameSession(number=number).with_entries(journal) for number, journal in enumerate(journals or [()], 1)
    )
    return Campaign(id="c", title="County General", game=game, past=tuple(past), session=session)


def line(campaign, entry):
    return wording_of(campaign).line(entry)


def said(campaign, session=None):
    """List the headlines of a game session, with each note's own text."""
    written = (session or campaign.session).entries
    return [e.text if e.kind == "note" else line(campaign, e).headline for e in written]


def two_evenings():
    return campaign_of(
        game_of(pro("Mara", Fury=7, Focus=2), pro("Theo", colour=1, Fury=1, Focus=4)),
        [
            entry("cast", "Mara", Fury=(0, 5), Focus=(0, 2)),
            entry("cast", "Theo", Fury=(0, 1), Focus=(0, 3)),
            entry("scene", "Mara Theo"),
            entry("conflict", "Mara"),
            entry("result", "Mara", "Mara beat Darkness", Fury=(5, 6)),
            entry("snap", "Mara", "Mara Snapped"),
            entry("note"),
        ],
        [
            entry("scene", "Mara"),
            entry("conflict", "Theo Mara"),
            entry("result", "Theo Mara", "Theo lost", Focus=(3, 4)),
            entry("correction", "Mara", Fury=(6, 8)),
            entry("break", "Mara", "Mara Broke"),
            entry("relief", "Mara", "Mara found relief", Fury=(8, 7)),
        ],
    )


def playing(campaign):
    return open_session(campaign, now()).state
