"""Plays campaigns at random with the release of format 2, and notes the true sheets at each close.

It runs in a checkout of commit 7b01016: `PYTHONPATH=. python play_format_2.py COUNT FILE.jsonl.xz`.
Each line holds a saved campaign, and the game as it stood when each of its game sessions closed.
"""

import json
import lzma
import random
import sys
from contextlib import suppress
from itertools import count

from breakdown_desktop.rules import reasons, sessions, writing
from breakdown_desktop.rules.breakdown import house_changes
from breakdown_desktop.rules.breakdown import roster as pros
from breakdown_desktop.rules.dryh import going_back
from breakdown_desktop.rules.dryh import roster as characters
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.encoder import Encoder
from tests.rules.breakdown import test_random_play as breakdown
from tests.rules.breakdown.positions import EVENING, table
from tests.rules.dryh import test_random_play as dryh
from tests.rules.dryh.playing import Play
from tests.rules.putting_right import put_one_right

MARKERS = (f"§{n}§" for n in count())


def write_something(played, chance):
    entry = chance.choice([entry for session in played.campaign.sessions for entry in session.entries])
    moves = [bind(writing.write, entry.id, written.field, next(MARKERS)) for written in entry.writable()]
    played.apply(chance.choice([bind(writing.set_private, entry.id, True), *moves]))


def breakdown_steps(chance):
    play = table(chance.randint(2, 5), counter_seize=chance.random() < 0.5)
    apply = play.apply

    def with_reasons(move):
        gives = chance.random() < 0.6 and play.game.openings
        with suppress(Refused):
            entries = move(play.campaign).entries
            if gives and entries and entries[0].type in ("seized", "relieved", "token_moved"):
                move = reasons.with_reason(move, next(MARKERS))
        apply(move)

    play.apply = with_reasons
    while True:
        luck, game = chance.random(), play.game
        with suppress(Refused):
            if luck < 0.1:
                breakdown.meddle(play, chance)
            elif luck < 0.14:
                put_one_right(play, chance, breakdown.finish)
            elif luck < 0.2:
                write_something(play, chance)
            elif luck < 0.21 and game.pros:
                play(pros.edit_profile, chance.choice(game.pros).id, drive=next(MARKERS))
            elif luck < 0.22:
                names = chance.sample(
                    ["Fury", "Focus", "Awe", "Pity", "Dread", "Compassion"], len(game.house.roles)
                )
                play(house_changes.set_house, game.house.replace(emotions=tuple(names)))
            else:
                breakdown.legal_step(play, chance)
        yield play.campaign


def dryh_steps(chance):
    play = Play(chance.choice(["summary", "rulebook"]), 2, 2, exhaustion=chance.randint(0, 5))
    while True:
        luck = chance.random()
        with suppress(Refused):
            if luck < 0.08:
                dryh.meddle(play, chance)
            elif luck < 0.14:
                write_something(play.table, chance)
            elif luck < 0.15:
                play.move(characters.edit_profile, "ben", goal=next(MARKERS))
            elif play.step:
                play.move(going_back.back) if luck < 0.25 else dryh.advance(play, chance)
            elif luck < 0.3:
                put_one_right(play.table, chance, dryh.finish)
            elif luck < 0.5 or not play.table.campaign.playing:
                move = sessions.close_session if play.table.campaign.playing else sessions.open_session
                play.table.apply(bind(move, EVENING))
            else:
                dryh.between_conflicts(play, chance)
        yield play.table.campaign


def main(number, path):
    with lzma.open(path, "wt", encoding="utf-8") as file:
        for seed in range(number):
            chance, closes = random.Random(seed), []
            steps = (dryh_steps if seed % 2 else breakdown_steps)(chance)
            for _ in range(chance.randint(40, 240)):
                campaign = next(steps)
                if len(campaign.past) > len(closes):
                    closes.append(campaign.game.model_dump(mode="json"))
            document = json.loads(b"".join(Encoder().encode(campaign)))
            file.write(json.dumps({"campaign": document, "closes": closes}) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
