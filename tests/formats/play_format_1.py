"""Plays campaigns at random with the release that wrote format 1, for the tests of its migration.

It imports that release, so run it in a checkout of commit ba897de:

    PYTHONPATH=. python PATH/TO/play_format_1.py format-1-corpus.jsonl.xz 120

Each line of the output is a campaign. Every text that a person would write holds a marker such as “§12§”.
To test a larger corpus, name it in the environment variable BREAKDOWN_CORPUS.
"""

import lzma
import random
import re
import sys
from contextlib import suppress
from itertools import count

from breakdown_desktop.rules import sessions
from breakdown_desktop.rules.breakdown import approaches, rehousing
from breakdown_desktop.rules.breakdown import decisions as breakdown_decisions
from breakdown_desktop.rules.breakdown import roster as pros
from breakdown_desktop.rules.dryh import decisions as dryh_decisions
from breakdown_desktop.rules.dryh import declaring
from breakdown_desktop.rules.dryh import roster as characters
from breakdown_desktop.rules.dryh.game import EDITIONS
from breakdown_desktop.rules.dryh.going_back import abandon, back
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown import positions
from tests.rules.breakdown import test_random_play as breakdown
from tests.rules.dryh import test_random_play as dryh
from tests.rules.dryh.playing import EVENING, Play

NAMES = (
    "Viktor Lund",
    "Viktor Hale",
    "Captain Ingrid Halvorsen",
    "Dr. Okafor",
    'Sam "Rock and Roll" Reyes',
    'Lee "J. R. beat Bo" Park',
    'Max "Tone: Fury, ok" Weir',
    "Darkness Smith",
    "O’Neill’s",
    "שרה כהן",
    "<b>A&B</b>",
    "待って",
    "Zoë(+)[x]",
    "Wolfeschlegelsteinhausenbergerdorff",
)
EMOTIONS = ("Rage", "Calm", "Fury", "Focus", "Fear and Love", "Joy, mostly", "St. Elmo", "roles", "(Awe)+")
TEXTS = (
    "{} plain",
    "{}\nOn two lines.",
    "{} Opposition: x. Tone: Fury. Ana’s Fury 1 → 2.",
    "{} faces 3 Pain (4 Pain)",
    " {} <b>&amp;</b> 🎲 ",
)


# The release's own walk looks for the other game's words, which some of these names hold.
dryh.OTHER_GAME = re.compile("(?!)")


class Writer:
    def __init__(self, seed):
        self.chance, self.markers = random.Random(seed), count(1)
        self.renaming = seed % 4 >= 2

    def text(self):
        return self.chance.choice(TEXTS).format(f"§{next(self.markers)}§")

    def write(self, table, play, conflicts, decisions):
        """Write something, as a facilitator might at any step."""
        luck, game = self.chance.random(), table.campaign.game
        who = [member.id for member in game.cast() if self.chance.random() < 0.5]
        with suppress(Refused):
            if luck < 0.04:
                table.apply(bind(sessions.add_note, self.text(), self.chance.random() < 0.5))
            elif luck < 0.07:
                frame = self.chance.choice([sessions.frame_scene, sessions.reframe_scene])
                table.apply(bind(frame, self.text(), who, self.text()))
            elif luck < 0.08:
                table.apply(sessions.end_scene)
            elif luck < 0.18:
                play(conflicts.set_stakes, self.text())
            elif luck < 0.4:
                play(conflicts.set_opposition, self.text())
            elif luck < 0.8 and (prose := decisions.pending(game).prose):
                play(prose.write(self.text()))

    def rename(self, play, roster, cast):
        for member in cast:
            with suppress(Refused):
                play(roster.edit_profile, member.id, name=self.chance.choice(NAMES))


def breakdown_campaign(seed):
    writer = Writer(seed)
    chance = writer.chance
    play = positions.table(chance.randint(1, 6), chance.randint(2, 6), counter_seize=chance.random() < 0.5)
    for pro in play.game.pros:
        play.set(pro.id, **{pro.pools[0].emotion: chance.randint(3, 8)})
    if writer.renaming:
        writer.rename(play, pros, play.game.pros)
    for _ in range(chance.randint(20, 120)):
        (breakdown.meddle if chance.random() < 0.12 else breakdown.legal_step)(play, chance)
        writer.write(play, play, approaches, breakdown_decisions)
        if writer.renaming and chance.random() < 0.03 and play.game.pros:
            writer.rename(play, pros, [chance.choice(play.game.pros)])
        if writer.renaming and chance.random() < 0.05:
            house = play.game.house
            emotions = [chance.choice(EMOTIONS) if chance.random() < 0.5 else e for e in house.emotions]
            with suppress(Refused, ValueError):
                play(
                    rehousing.set_house,
                    house.but(emotions=tuple(emotions), ties=chance.choice(["pros", "darkness"])),
                )
    return play.campaign


def dryh_campaign(seed):
    writer = Writer(seed)
    chance = writer.chance
    play = Play(
        chance.choice(EDITIONS), 2, 3, exhaustion=chance.randint(0, 6), checked_fight=chance.randint(0, 2)
    )
    if writer.renaming:
        writer.rename(play.move, characters, play.game.characters)
    for step in range(chance.randint(20, 120)):
        luck, someone = chance.random(), chance.choice(play.game.characters)
        with suppress(Refused):
            if luck < 0.06:
                dryh.meddle(play, chance)
            elif luck < 0.07:
                play.move(characters.remove_character, someone.id)
            elif luck < 0.08:
                play.move(characters.add_character, f"new{step}", f"New{step}", chance.randint(0, 3))
            elif luck < 0.11:
                play.move(characters.set_edition, chance.choice(EDITIONS))
            elif luck < 0.13 and writer.renaming:
                writer.rename(play.move, characters, [someone])
            elif not play.table.campaign.playing:
                play.table.apply(bind(sessions.open_session, EVENING))
            elif not play.step and luck < 0.3:
                play.table.apply(bind(sessions.close_session, EVENING))
            elif not play.step:
                dryh.between_conflicts(play, chance)
            elif luck < 0.2:
                play.move(abandon if luck < 0.14 else back)
            else:
                dryh.advance(play, chance)
        writer.write(play.table, play.move, declaring, dryh_decisions)
    return play.table.campaign


if __name__ == "__main__":
    with lzma.open(sys.argv[1], "wt", encoding="utf-8") as corpus:
        for seed in range(int(sys.argv[2])):
            campaign = (dryh_campaign if seed % 2 else breakdown_campaign)(seed)
            print(campaign.model_dump_json(), file=corpus)
