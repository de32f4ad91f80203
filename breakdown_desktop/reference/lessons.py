"""How the game is played, for a player, with this table's house rules."""

from functools import lru_cache

from ..campaign.model.campaign import Game
from ..rules.breakdown.game import BreakdownGame
from ..rules.breakdown.house_wording import printed_lines
from ..rules.dryh.table_options import TABLE_OPTIONS
from .help import HelpEntry
from .texts import tables


def lessons(game: Game) -> tuple[HelpEntry, ...]:
    if isinstance(game, BreakdownGame):
        house = game.house
        rules = [f"ties={house.ties}", f"check={house.check}"]
        rules += (
            "counter_seize" if house.counter_seize else "one_seize",
            "" if house.no_maximums else "maximums",
        )
        own = [f"{heading}: {line}" for heading, line in printed_lines(house)]
    else:
        rules = [game.edition, *game.options]
        own = [f"You play the {game.edition} edition."]
        own += (f"{TABLE_OPTIONS[option].label}: {TABLE_OPTIONS[option].on}" for option in game.options)
    table = HelpEntry("house", "What are this table’s own rules?", (), tuple(own), (), ())
    return (*_lessons(game.kind, frozenset(rules)), table)


def lesson_on(game: Game, topic: str) -> HelpEntry | None:
    return next((lesson for lesson in _lessons(game.kind, frozenset()) if topic in lesson.topics), None)


@lru_cache(maxsize=8)
def _lessons(kind: str, rules: frozenset[str]) -> tuple[HelpEntry, ...]:
    def kept(lines: list[str]) -> tuple[str, ...]:
        parts = (line.rpartition(" | ") for line in lines)
        return tuple(text for rule, _, text in parts if not rule or rule in rules)

    return tuple(
        HelpEntry(t["id"], t["question"], kept(t["answer"]), kept(t.get("ideas", [])), (), tuple(t["topics"]))
        for t in tables(kind, "lessons")
    )
