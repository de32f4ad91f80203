"""Makes a few campaigns that between them use every field of the present format. See `refresh.py`."""

import json
import lzma
import random
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import FORMAT, Campaign
from breakdown_desktop.campaign.model.people import MapSpot
from breakdown_desktop.campaign.people.people_moves import arrange_map
from breakdown_desktop.campaign.story import writing
from breakdown_desktop.rules.breakdown import house_changes
from breakdown_desktop.rules.breakdown import roster as pros
from breakdown_desktop.rules.dryh import going_back
from breakdown_desktop.rules.dryh import roster as characters
from breakdown_desktop.rules.dryh.game import EDITIONS, TABLE_OPTIONS
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.encoder import Encoder
from breakdown_desktop.storage.migrations import migrated
from tests.rules.breakdown import test_random_play as breakdown
from tests.rules.dryh import test_random_play as dryh
from tests.rules.dryh.playing import Play
from tests.rules.putting_right import put_one_right

_WALKS = 60


def fields_used(value):
    """Return the names of the models in `value`, and of the fields that differ from their defaults."""
    if isinstance(value, tuple):
        return set().union(*map(fields_used, value))
    if not isinstance(value, BaseModel):
        return set()
    used = {type(value).__name__}
    for name, field in type(value).model_fields.items():
        if (part := getattr(value, name)) != field.get_default(call_default_factory=True):
            used |= {name, *fields_used(part)}
    return used


def fields_declared():
    models = Campaign.model_json_schema()["$defs"].values()
    # A `type` always has its default, and a `Withheld` is never saved.
    return {name for model in models for name in (model["title"], *model["properties"])} - {
        "type",
        "Withheld",
    }


def corpus_file(number=FORMAT):
    return Path(__file__).with_name(f"format-{number}-corpus.jsonl.xz")


def read_corpus(number):
    with lzma.open(corpus_file(number)) as lines:
        return [json.loads(line) for line in lines]


def write_corpus(campaigns):
    """Write the corpus. The previous format's supplies what only an upgrade makes."""
    upgraded = (Campaign.model_validate(migrated(document)) for document in read_corpus(FORMAT - 1))
    saved = (b"".join(Encoder().encode(campaign)) for campaign in _most_varied([*campaigns, *upgraded]))
    lines = "".join(f"{json.dumps(json.loads(data))}\n" for data in saved)
    corpus_file().write_bytes(lzma.compress(lines.encode()))


def _mark(table, chance):
    entry = chance.choice(table.campaign.session.entries or table.campaign.past[-1].entries)
    moves = [bind(mark, entry.id, True) for mark in (writing.set_private, writing.set_left_out)]
    moves += [bind(writing.write, entry.id, written.field, "Some words.") for written in entry.writable()]
    with suppress(Refused):
        table.apply(chance.choice(moves))


def _breakdown_walk(seed):
    chance = random.Random(seed)
    rules = {"counter_seize": seed % 2 == 0, "check": chance.choice(["everyone", "participants"])}
    for step, play in enumerate(breakdown.states({"count": 3, **rules}, seed)):
        if step == 0:
            play(pros.edit_profile, "Ana", short_name="Annie", player="The first player")
            play.apply(bind(arrange_map, "Ana", [MapSpot(who="Bo", x=200, y=700, centre="Ana")]))
            play(house_changes.set_house, play.game.house.replace(free_split=True))
        elif step % 10 == 0:
            _mark(play, chance)
        yield play.campaign


def _dryh_walk(seed):
    chance = random.Random(seed)
    frayed = {"discipline": 1, "permanent_madness": 2, "checked_fight": 2, "checked_flight": 1}
    play = Play(chance.choice(EDITIONS), 2, 3, exhaustion=seed % 7, **(frayed if seed % 2 else {}))
    play.move(characters.set_options, chance.sample(list(TABLE_OPTIONS), 2))
    for _ in range(70):
        luck = chance.random()
        if luck < 0.2:
            dryh.meddle(play, chance)
        elif luck < 0.25:
            _mark(play.table, chance)
        elif not play.step:
            if luck < 0.5:
                with suppress(Refused):
                    put_one_right(play.table, chance, dryh.finish)
            dryh.between_conflicts(play, chance)
        elif luck < 0.35:
            play.move(going_back.back)
        elif luck < 0.45 and (prose := play.decision.prose):
            play.move(prose.write("Some words."))
        else:
            dryh.advance(play, chance)
        yield play.table.campaign


def _most_varied(others):
    """Choose from the samples, random play and `others`, each time the one that adds the most fields."""
    candidates = [*map(read_campaign, sorted(resource("samples").glob("*.breakdown"))), *others]
    seen = fields_used(tuple(candidates))
    for seed in range(_WALKS):
        for campaign in (*_breakdown_walk(seed), *_dryh_walk(seed)):
            if not (used := fields_used(campaign)) <= seen:
                seen |= used
                candidates.append(campaign)
    uses = [(fields_used(campaign), campaign) for campaign in candidates]
    while seen:
        used, campaign = max(uses, key=lambda use: len(use[0] & seen))
        seen -= used
        yield campaign
