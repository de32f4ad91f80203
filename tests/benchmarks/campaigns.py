"""Builds long campaigns by real moves."""

import random

from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import approaches, relief, rolling, roster
from breakdown_desktop.rules.breakdown.decisions import pending
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown.positions import table
from tests.rules.faces import enter_faces

ENTRIES_A_SESSION = 2000 / 30
_WORDS = (
    "ward night board order brother chart signature corridor theatre review discharge promise debt café "
    "daughter mentor silence storm telephone letter stairs blame rumour key morning ambulance"
)


def played(game_sessions):
    """Return a campaign of six Pros, with the next game session open."""
    chance, play = random.Random(game_sessions), table(6)

    def prose(length):
        return " ".join(chance.choices(_WORDS.split(), k=length)).capitalize() + "."

    for pro in play.game.pros:
        play(roster.edit_profile, pro.id, **{field.lower(): prose(16) for field, _ in pro.profile})
    written = 0
    for number in range(1, game_sessions + 1):
        for section in ("situation", "starters", "notes"):
            play.apply(bind(guide_moves.write_section, number, section, prose(80)))
        while written + len(play.campaign.session.entries) < number * ENTRIES_A_SESSION - 3:
            play.apply(
                bind(sessions.frame_scene, prose(4), [pro.id for pro in play.game.pros[:3]], prose(10))
            )
            _conflict(play, chance, prose)
        written += len(play.close().campaign.past[-1].entries)
        play.open()
    return play.campaign


def before_play(campaign):
    """Return the campaign as an evening starts, when the table shows the recap and the last journal."""
    return campaign.replace(session=GameSession(number=campaign.session.number))


def _conflict(play, chance, prose):
    first, second = chance.sample(approaches.able(play.game), 2)
    emotions = play.game.house.emotions
    play(approaches.begin)(approaches.set_stakes, prose(9))(approaches.initiate, first)
    play(approaches.join, first, chance.choice(emotions))
    if chance.random() < 0.4:
        play(approaches.join, second, chance.choice(emotions), first)
    play(approaches.fix, chance.randint(2, 7))
    for roll in rolling.rolls(play.game):
        if roll.count:
            play(enter_faces, roll.roller, [chance.randint(1, 6) for _ in range(roll.count)])
    while play.game.conflict:
        if prompt := pending(play.game).prose:
            play(prompt.write(prose(20)))
        decision = pending(play.game)
        play((decision.preselected or decision.options[0]).move)
    for pro in play.game.pros:
        if pro.on_edge:
            play(relief.relieve, pro.id, pro.fullest.emotion)
