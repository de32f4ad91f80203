"""Plays a whole evening of a sample through the controller, and prints what came of it as JSON."""

import json
import random
import sys
from contextlib import suppress

from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.players import players_view
from tests.views.stage import Screen

CONFLICTS = 12
_WAYS_OUT = ("back", "abandon", "more", "faces", "hits", "erase", "app", "rest", "option/retire")


def answer_by_chance(screen, chance):
    prompt = screen.prompt
    for field in prompt.fields:
        if not field.text and field.id != "shared":
            screen.write(field.id, f"Words for {field.label}")
    prompt = screen.prompt
    main = [*prompt.cards, *prompt.numerals[:6]]
    unusual = not screen.controller.view.cursor and chance.random() < 0.1
    extras = [*prompt.buttons, *prompt.offers] if unusual else []
    choice = chance.choice(
        [choice for choice in main + extras if choice.id not in _WAYS_OUT] or prompt.buttons
    )
    with suppress(Refused):  # A talent that cannot be used is shown, and says why.
        screen.choose(choice.id)


def play(sample):
    screen, chance, seats = Screen(sample), random.Random(7), set()
    first = screen.campaign.game.conflicts
    screen.choose("open_session")
    while screen.campaign.game.conflicts < first + CONFLICTS:
        screen.table.apply(bind(sessions.frame_scene, "The ward", (), "A quarrel"))
        offered = [button.id for button in screen.prompt.buttons]
        screen.choose("conflict" if "conflict" in offered and chance.random() < 0.6 else offered[-1])
        while screen.controller.view.decision:
            seats.add(screen.controller.view.decision.whose)
            answer_by_chance(screen, chance)
            assert players_view(public_view(screen.campaign)).sheets
        screen.choose("end_scene")
    screen.choose("close_session")
    campaign = screen.campaign
    return {
        "closed": not campaign.playing,
        "conflicts": campaign.game.conflicts - first,
        "seats": len(seats),
        "stakes": campaign.past[-1].model_dump_json().count("Words for Stakes"),
        "qt": [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))],
    }


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1])))
