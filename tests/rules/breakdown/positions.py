"""Small campaigns for tests, made by real moves."""

from datetime import UTC, datetime

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import approaches, corrections, exchange, roster
from breakdown_desktop.rules.breakdown.entries import ProJoined
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, default_roles
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Pro
from breakdown_desktop.rules.moves import Result, bind
from breakdown_desktop.table import Table
from tests.journals import line, said
from tests.rules.faces import enter_faces

NAMES = ("Ana", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")
EMOTIONS = ("Compassion", "Fury", "Focus", "Guilt", "Hope", "Dread")
EVENING = datetime(2026, 3, 5, 19, tzinfo=UTC)


class Play(Table):
    def __call__(self, move, *args, **kwargs):
        self.apply(in_game(bind(move, *args, **kwargs)))
        return self

    @property
    def game(self):
        return self.campaign.game

    @property
    def said(self):
        return said(self.campaign)

    @property
    def last_line(self):
        return line(self.campaign, self.campaign.session.entries[-1])

    def dice(self, pro):
        return {pool.emotion: pool.dice for pool in self.game.pro(pro).pools}

    def set(self, pro, **dice):
        for emotion, number in dice.items():
            self(corrections.set_dice, pro, emotion, number)
        return self

    def open(self):
        self.apply(bind(sessions.open_session, EVENING))
        return self

    def close(self):
        self.apply(bind(sessions.close_session, EVENING))
        return self

    def duel(self, pro, emotion, faces, darkness):
        """One Pro against Darkness, up to the result."""
        self(approaches.begin)(approaches.initiate, pro)(approaches.join, pro, emotion)
        self(approaches.fix, len(darkness))
        return self(enter_faces, pro, faces)(enter_faces, DARKNESS, darkness)


def house(emotions=3, **rules):
    return HouseRules(emotions=EMOTIONS[:emotions], roles=default_roles(emotions), **rules)


def pro(name, rules, turn=0):
    """Each `turn` moves the Emotions one role along."""
    turn %= len(rules.emotions)
    order = (*rules.emotions[turn:], *rules.emotions[:turn])
    return Pro(id=name, name=name, pools=roster.starting_pools(rules, order))


def table(count=3, emotions=3, playing=True, **rules):
    """Ana, Bo and Cy are Overwhelmed by Compassion, Fury and Focus. Each has given a token to the next."""
    chosen, names = house(emotions, **rules), NAMES[:count]
    play = Play(Campaign(id="test", title="Test", game=BreakdownGame(house=chosen)), lambda: EVENING)
    play(
        seat_pros,
        [pro(name, chosen, turn) for turn, name in enumerate(names)],
        exchange.suggested(names),
    )
    return play.open() if playing else play


def seat_pros(game, pros, gifts, reasons=None):
    """Add a campaign's first Pros in one move, with their exchange of tokens."""
    seated = tuple(one.replace(colour=place) for place, one in enumerate(pros))
    openings = exchange.deal_tokens([one.id for one in pros], gifts, reasons)
    entries = tuple(ProJoined(who=(one.id,), gift_to=gifts.get(one.id)) for one in pros)
    return Result(game.replace(pros=seated, openings=openings), "creating the Pros", entries)
