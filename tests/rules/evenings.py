"""Plays whole evenings at random, with all that a facilitator may do besides, and checks every move.

The tests play a few. For more: `python -m tests.rules.evenings 1000`.
"""

import random
import re
import sys
from contextlib import suppress
from itertools import count, groupby

from breakdown_desktop.campaign.faults import first_fault
from breakdown_desktop.campaign.history.putting_right import take_back
from breakdown_desktop.campaign.ledger import figures_at_close
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import reasons, sessions, writing
from breakdown_desktop.rules.breakdown import house_changes
from breakdown_desktop.rules.breakdown import roster as pros
from breakdown_desktop.rules.dryh import going_back
from breakdown_desktop.rules.dryh import roster as characters
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.recap import chart_story, recap
from tests.rules.breakdown import test_random_play as breakdown
from tests.rules.breakdown.positions import EVENING, table
from tests.rules.dryh import test_random_play as dryh
from tests.rules.dryh.playing import Play
from tests.rules.putting_right import put_one_right, standing

GAMES = ("breakdown", "dryh")


def markers(text):
    return set(re.findall(r"§\d+§", text))


def from_ledger(campaign):
    """Follow the journal from nothing, with no help from the sheets."""
    found = {c.key: c.after for session in campaign.sessions for e in session.entries for c in e.played}
    return {key: value for key, value in found.items() if value is not None}


class Evenings:
    """One campaign. It knows which of the words that it has written must be secret."""

    def __init__(self, game, seed):
        self.chance, self._serials = random.Random(seed), count()
        self.profiles, self.card_secrets = set(), set()
        if game == "breakdown":
            self.play = self.table = table(self.chance.randint(1, 5), counter_seize=seed % 2 == 0)
            self._apply, self.table.apply = self.table.apply, self._with_reason
        else:
            self.play = Play(self.chance.choice(["summary", "rulebook"]), 2, 2, exhaustion=seed % 6)
            self.table = self.play.table
        self.rules = breakdown if game == "breakdown" else dryh

    @property
    def campaign(self):
        return self.table.campaign

    def marker(self):
        return f"§{next(self._serials)}§"

    def do(self, move, *args, **kwargs):
        self.table.apply(bind(move, *args, **kwargs))

    def step(self):
        luck = self.chance.random()
        with suppress(Refused):
            if luck < 0.08:
                self.rules.meddle(self.play, self.chance)
            elif luck < 0.11:
                put_one_right(self.table, self.chance, self.rules.finish)
            elif luck < 0.2:
                self._write()
            elif luck < 0.26:
                self._tend_cards()
            elif luck < 0.28:
                self._edit_sheets()
            elif luck < 0.29:
                self.table.undo_conflict()
            else:
                self._play_on()

    def _play_on(self):
        chance, play = self.chance, self.play
        if self.rules is breakdown:
            breakdown.legal_step(play, chance)
        elif play.step:
            play.move(going_back.back) if chance.random() < 0.1 else dryh.advance(play, chance)
        elif not self.campaign.playing:
            if not play.game.present:
                play.move(characters.add_character, f"n{next(self._serials)}", f"New{next(self._serials)}")
            self.do(sessions.open_session, EVENING)
        elif chance.random() < 0.25:
            self.do(sessions.close_session, EVENING)
        else:
            dryh.between_conflicts(play, chance)

    def _with_reason(self, move):
        entries = ()
        with suppress(Refused):
            entries = move(self.campaign).entries
        if (
            entries
            and entries[0].type in ("seized", "relieved", "token_moved")
            and self.chance.random() < 0.7
        ):
            move = reasons.with_reason(move, self.marker())
        self._apply(move)

    def _write(self):
        chance = self.chance
        entries = [
            e for s in self.campaign.sessions[-2:] for e in s.entries if not e.struck and e.kind != "profile"
        ]
        entry = chance.choice(entries)
        # A reason's words are followed through the token, so they are not written over.
        fields = [w.field for w in entry.writable() if entry.kind not in ("seize", "relief", "correction")]
        if fields and chance.random() < 0.5:
            self.do(writing.write, entry.id, chance.choice(fields), self.marker())
        else:
            self.do(writing.set_private, entry.id, chance.random() < 0.8)

    def _tend_cards(self):
        chance, cards = self.chance, self.campaign.people
        if len(cards) < 3:
            met, who = chance.random() < 0.4, f"card{next(self._serials)}"
            notes, line = self.marker(), self.marker()
            self.card_secrets |= {notes} if met else {notes, line}
            return self.do(people_moves.add_person, Person(id=who, name=who, line=line, notes=notes, met=met))
        card, other = chance.sample(cards, 2)
        secret = self.marker()
        if not card.met:
            self.card_secrets.add(secret)
        before = public_view(self.campaign)
        match chance.randrange(4):
            case 0:
                self.do(people_moves.rename_person, card.id, secret)
            case 1:
                self.do(people_moves.add_tie, Tie(id=secret, source=card.id, target=other.id, words=secret))
            case 2:
                why = mention(card.id, "somebody")
                return self.do(sessions.frame_scene, "A room", (), why, people=[card.id, other.id])
            case _:
                self.do(people_moves.merge_people, card.id, other.id)
                card = other if card.met else card
        assert card.met or public_view(self.campaign) == before
        return None

    def _edit_sheets(self):
        chance, game = self.chance, self.campaign.game
        if not game.in_play:
            return
        who, words = chance.choice(game.in_play).id, self.marker()
        if self.rules is dryh:
            self.profiles.add(words)
            self.play.move(characters.edit_profile, who, goal=words)
        elif (luck := chance.random()) < 0.4:
            self.profiles.add(words)
            self.play(pros.edit_profile, who, drive=words)
        elif luck < 0.7:
            self.do(reasons.write_reason, chance.randrange(len(game.openings)), words)
        else:
            names = chance.sample(
                ["Fury", "Focus", "Awe", "Pity", "Dread", "Compassion"], len(game.house.roles)
            )
            self.play(house_changes.set_house, game.house.replace(emotions=tuple(names)))

    def secrets(self):
        """Return the words of private entries, with the reasons that they gave, and old Profile words."""
        campaign = self.campaign
        entries = [entry for session in campaign.sessions for entry in session.entries]

        def told(entry):
            given = [change.after or "" for change in entry.changes if change.figure == "reason"]
            return markers(" ".join([*(w.text for w in entry.writable()), *given]))

        private = set().union(*(told(entry) for entry in entries if entry.private))
        shared = (w.text for e in entries if not (e.private or e.struck) for w in e.writable())
        present = markers(" ".join(text for member in campaign.game.cast() for _, text in member.profile))
        return (private - markers(" ".join(shared))) | (self.profiles - present) | self.card_secrets


def figures_told(campaign, number):
    """Return all the figures that a recap and its chart give, without names, which follow renames."""
    public = public_view(campaign)
    # Somebody out of play is listed only while a public entry names them.
    playing = (p for p in recap(public, number).standing if p.figures)
    ending = [(p.who, p.state, re.findall(r"\d+", p.figures)) for p in playing]
    lanes = chart_story(public, number).lanes
    courses = [
        [[n for n, _ in groupby(size for _, size in line.points)] for line in lane.lines] for lane in lanes
    ]
    return ending, courses


def check(game, seed, evenings=3):
    """Play a campaign of some evenings, and return how many closed."""
    played, closes, told, calm = Evenings(game, seed), [], [], None
    for _ in range(120 * evenings):
        before = played.campaign
        played.step()
        campaign = played.campaign
        true = campaign.game.figures()
        recorded = from_ledger(campaign)
        unrecorded = {key for key in true if key not in recorded and not key.who}
        assert recorded == {key: value for key, value in true.items() if key not in unrecorded}
        assert not first_fault(campaign)
        assert not played.secrets() & markers(public_view(campaign).model_dump_json(warnings=False))
        if len(campaign.past) > len(closes):
            closes.append({key: value for key, value in true.items() if key.name != "reason"})
            told.append(figures_told(campaign, len(closes)))
        if before.game.conflict and campaign.game.conflicts > before.game.conflicts and calm:
            own = {entry.id for entry in campaign.session.of_conflict(campaign.game.conflicts)}
            since = [e for e in campaign.session.entries if e.id not in own and e not in calm.session.entries]
            if not any(entry.changes for entry in since) and calm.past == campaign.past:
                assert (
                    take_back(campaign, standing(campaign)[-1].id).state.game.figures() == calm.game.figures()
                )
        calm = calm if campaign.game.conflict else campaign
        if len(closes) == evenings:
            break
    for number, true in enumerate(closes, start=1):
        kept = figures_at_close(played.campaign, number)
        assert {key: value for key, value in kept.items() if key.name != "reason"} == true
        assert figures_told(played.campaign, number) == told[number - 1]
    return len(closes)


if __name__ == "__main__":
    for name in GAMES:
        total, seeds = 0, count()
        while total < int(sys.argv[1]):
            total += check(name, next(seeds))
        print(f"{name}: {total} evenings in {next(seeds)} campaigns, with no fault")
