"""Regenerates what is derived from the models: `python -m tests.formats.refresh schema` or `frozen`.

`frozen` writes the present format's files. Once a release has written that format, they must never change.
"""

import argparse
import json
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import FORMAT, Campaign, in_game
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.model.prep import (
    Hook,
    Opposition,
    PreparedScene,
    Setting,
    Thread,
    blank_guide,
)
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.prep.opposition import add_cards
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import approaches, decisions, rolling, roster
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Pro
from breakdown_desktop.rules.dice import Roll
from breakdown_desktop.rules.dryh import declaring
from breakdown_desktop.rules.dryh import rolling as dryh_rolling
from breakdown_desktop.rules.dryh import roster as dryh_roster
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import SUFFIX, read_campaign
from breakdown_desktop.table import Table
from tests.files import write_campaign
from tests.formats.corpus import corpus_file, write_corpus
from tests.rules.breakdown.positions import seat_pros
from tests.rules.faces import enter_faces

FOLDER = Path(__file__).parent
SCHEMA = FOLDER.parents[1] / "docs" / "campaign.schema.json"
_SAMPLE = resource("samples", f"the-breaking-point{SUFFIX}")
_EVENING = datetime.fromisoformat("2026-03-06T19:30:00+01:00")


def frozen(game, number=FORMAT):
    return FOLDER / f"{game}-{number}{SUFFIX}"


def schema():
    generated = Campaign.model_json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **generated,
        "required": ["format", *generated["required"]],
    }


class _Play(Table):
    def __init__(self, **campaign):
        minutes = count()
        super().__init__(Campaign(**campaign), lambda: _EVENING + timedelta(minutes=next(minutes)))

    def do(self, move, *args, **kwargs):
        self.apply(bind(move, *args, **kwargs))

    def game(self, move, *args, **kwargs):
        self.apply(in_game(bind(move, *args, **kwargs)))

    def first_evening(self, who):
        self.do(sessions.add_no_go, "Harm to animals")
        self.do(sessions.open_session, self.clock())
        self.do(sessions.frame_scene, "The ferry’s car deck", [who], "A lorry has broken loose.")
        self.do(sessions.add_note, '<b>A&B</b> said "wait" \\ 待って 🎲\nand left.')

    def second_evening(self, who):
        self.do(sessions.close_session, self.clock())
        self.do(sessions.open_session, self.clock())
        guide = blank_guide(2, "Opposition").replace(
            hooks=(Hook(who=who, text="A letter arrives."),),
            scenes=(PreparedScene(id="s1", where="The harbour office", who=(who,)),),
            threads=(Thread(id="t1", text="Who cut the strap?"),),
        )
        self.load(self.campaign.replace(guides=(guide,)))
        self.do(guide_moves.write_section, 2, "situation", "The inquiry opens.")
        self.do(people_moves.add_person, Person(id="bea", name="Bea", line="The purser", met=True, dice=4))
        self.do(people_moves.add_person, Person(id="hold", name="The hold", kind="place", notes="It leaks."))
        self.do(people_moves.add_person, Person(id="abel", name="Abel"))
        self.do(people_moves.add_tie, Tie(id="t", source=who, target="bea", words="owes", private=True))
        self.do(sessions.frame_scene, "", [who], f"{mention('abel', 'Abel')} knocks.", "", "hold", ["bea"])
        self.do(people_moves.remove_person, "abel")
        self.do(guide_moves.rate_for_scene, 2, "s1", "bea", 6)
        self.do(writing.set_previously, 1, "A lorry broke loose.")
        self.do(writing.say, "1.4", who, "narration", "I saw it go.")
        self.do(writing.set_epilogue, who, "Never sailed again.")
        self.do(people_moves.add_person, Person(id="stranger", name="The stranger"))
        self.do(people_moves.merge_people, "stranger", "bea")


def _breakdown():
    house = HouseRules(counter_seize=True)
    setting = Setting(name="Night ferry")
    play = _Play(id="f0e1d2c3", title="Nuit à Łódź", setting=setting, game=BreakdownGame(house=house))
    play.do(add_cards, [Opposition(name="The storm", dice=6)])
    pools = roster.starting_pools(house, ("Fury", "Focus", "Compassion"))
    pros = [Pro(id="zoe", name="Zoë Marsh", drive="Everyone gets ashore.", pools=pools)]
    pros.append(Pro(id="ren", name="Ren Okada", pools=pools))
    play.game(seat_pros, pros, {"zoe": "ren", "ren": "zoe"})

    def up_to_the_roll(stakes, pro, emotion):
        play.game(approaches.begin)
        play.game(approaches.set_stakes, stakes)
        play.game(approaches.initiate, pro)
        play.game(approaches.join, pro, emotion)
        play.game(approaches.fix, 3)

    play.first_evening("zoe")
    up_to_the_roll("Does the lorry hold?", "zoe", "Fury")
    play.game(enter_faces, "zoe", [1, 2, 3, 6])
    play.game(enter_faces, DARKNESS, [4, 5, 1], "app")
    for _ in range(20):
        if play.campaign.game.conflict:
            decision = decisions.pending(play.campaign.game)
            play.apply(in_game((decision.preselected or decision.options[0]).move))
    play.second_evening("zoe")
    up_to_the_roll("Is the log believed?", "ren", "Focus")
    play.game(rolling.set_roll, Roll(roller="ren", count=2, faces=(2, 5), seat="ren"))
    return play.campaign


def _dryh():
    play = _Play(id="a4b5c6d7", title="Thirteen o’clock", game=DryhGame(edition="rulebook", hope=1))
    play.game(dryh_roster.add_character, "ines", "Inês Harrow", fight=1)
    play.first_evening("ines")
    play.second_evening("ines")
    play.game(declaring.begin)
    play.game(declaring.set_stakes, "Does the door open?")
    if play.campaign.game.conflict.step == "who":
        play.game(declaring.choose, "ines")
    play.game(declaring.set_pain, 4)
    play.game(declaring.confirm_dice)
    play.game(dryh_rolling.set_roll, dryh_rolling.slots(play.campaign.game)[0].roll.with_faces([1, 4, 6]))
    return play.campaign


def _with_rare_fields(campaign):
    """Add what random play never makes. Other tests start from the frozen files, so it stays out of them."""
    picture = read_campaign(_SAMPLE).pictures[0].replace(of=("hold",), crop=250)
    spoken = campaign.entry("1.4").replace(id="2.99")
    return campaign.replace(pictures=(picture,), session=campaign.session.replace(set_aside=(spoken,)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["schema", "frozen"])
    if parser.parse_args().what == "schema":
        SCHEMA.write_bytes(json.dumps(schema(), indent=2, ensure_ascii=False).encode() + b"\n")
    elif corpus_file().exists():
        parser.error(
            f"Format {FORMAT} is frozen. If no release has written it, delete {corpus_file().name} first."
        )
    else:
        campaigns = (_breakdown(), _dryh())
        for campaign in campaigns:
            write_campaign(frozen(campaign.game.kind), campaign)
        write_corpus([*campaigns, _with_rare_fields(campaigns[0])])


if __name__ == "__main__":
    main()
