"""Plays a whole evening of a sample through the controller, and prints what came of it as JSON."""

import json
import random
import sys

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.players import players_view
from tests.views.stage import Screen

CONFLICTS = 12
_WAYS_OUT = ("back", "abandon", "more", "switch", "erase", "app", "rest", "option/retire")


def answer_by_chance(screen, chance):
    prompt = screen.prompt
    for field in prompt.fields:
        if not field.text:
            screen.write(field.id, f"Words for {field.label}")
            if screen.prompt.id != prompt.id:  # Words alone answered it.
                return
    main = [*prompt.cards, *prompt.numerals[:6]]
    extras = list(prompt.buttons) if not screen.controller.view.cursor and chance.random() < 0.1 else []
    choice = chance.choice(
        [choice for choice in main + extras if choice.id not in _WAYS_OUT] or prompt.buttons
    )
    screen.choose(choice.id)


def play(sample):
    screen, chance, seats = Screen(sample), random.Random(7), set()
    first = screen.campaign.game.conflicts
    screen.choose("open_session")
    while screen.campaign.game.conflicts < first + CONFLICTS:
        screen.table.apply(bind(sessions.frame_scene, "The ward", (), "A quarrel"))
        offered = [card.id for card in screen.prompt.cards if card.id != "scene"]
        screen.choose("conflict" if "conflict" in offered and chance.random() < 0.6 else offered[-1])
        while screen.controller.view.decision:
            seats.add(screen.controller.view.decision.whose)
            answer_by_chance(screen, chance)
            assert players_view(screen.campaign).sheets
        screen.choose("end_scene")
    screen.choose("close_session")
    campaign = screen.campaign
    return {
        "closed": not campaign.playing,
        "conflicts": campaign.game.conflicts - first,
        "seats": len(seats),
        "stakes": campaign.past[-1].model_dump_json().count("Words for What is at"),
        "qt": [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))],
    }


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1])))
