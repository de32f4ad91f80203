"""Loads each game's texts from `resources/reference/`: help, outlines, lessons, settings and prompts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..bundled import resource
from ..campaign.model.campaign import Campaign, Game
from ..campaign.model.prep import Setting
from ..rules.breakdown.game import BreakdownGame
from ..rules.breakdown.house_wording import printed_lines
from ..rules.dryh.game import EDITIONS, TABLE_OPTIONS


def tables(kind: str, name: str) -> list[dict[str, Any]]:
    """Read the `[[name]]` tables from `name`.toml in the folder of the game `kind`."""
    import tomllib

    with resource("reference", kind, f"{name}.toml").open("rb") as file:
        found: list[dict[str, Any]] = tomllib.load(file).get(name, [])
    return found


class HelpEntry(NamedTuple):
    id: str
    question: str
    answer: tuple[str, ...]
    ideas: tuple[str, ...]
    pages: tuple[str, ...]
    """These say where the book has more."""
    topics: tuple[str, ...]
    """The question is offered beside any decision whose `topic` is among these."""


@cache
def questions(kind: str) -> tuple[HelpEntry, ...]:
    return tuple(
        HelpEntry(
            table["id"],
            table["question"],
            *(tuple(table.get(part, ())) for part in ("answer", "ideas", "pages", "topics")),
        )
        for table in tables(kind, "help")
    )


def help_for(kind: str, topic: str) -> tuple[HelpEntry, ...]:
    """Return the questions about `topic`, starting with those that list it first."""
    found = (entry for entry in questions(kind) if topic in entry.topics)
    return tuple(sorted(found, key=lambda entry: entry.topics.index(topic)))


@dataclass(frozen=True)
class OutlineStep:
    id: str
    text: str
    details: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    """This is the present step when `_phase` returns any of these."""


@dataclass(frozen=True)
class Outline:
    id: str
    title: str
    steps: tuple[OutlineStep, ...]


@cache
def outlines(kind: str) -> tuple[Outline, ...]:
    return tuple(
        Outline(
            outline["id"],
            outline["title"],
            tuple(
                OutlineStep(
                    step["id"], step["text"], tuple(step.get("details", ())), tuple(step.get("when", ()))
                )
                for step in outline["steps"]
            ),
        )
        for outline in tables(kind, "outlines")
    )


def in_edition(outline: Outline, edition: str) -> Outline:
    """Drop the details that start with another edition's name, and strip this edition's name."""

    def kept(details: tuple[str, ...]) -> Iterator[str]:
        for detail in details:
            prefix, _, rest = detail.partition(": ")
            if prefix.lower() not in EDITIONS:
                yield detail
            elif prefix.lower() == edition:
                yield rest[0].upper() + rest[1:]

    steps = tuple(replace(step, details=tuple(kept(step.details))) for step in outline.steps)
    return replace(outline, steps=steps)


def _phase(campaign: Campaign) -> str:
    """Name the step of the conflict under way, or else the phase that the campaign is in."""
    if campaign.game.conflict:
        return campaign.game.conflict.step
    if campaign.playing:
        return "scene" if campaign.session.scene else "free"
    if campaign.past:
        return "between"
    return "ready" if campaign.game.cast() else "setup"


def present_step(campaign: Campaign) -> tuple[Outline, OutlineStep] | None:
    phase = _phase(campaign)
    steps = ((outline, step) for outline in outlines(campaign.game.kind) for step in outline.steps)
    return next(((outline, step) for outline, step in steps if phase in step.when), None)


@cache
def suggestion(kind: str, occasion: str, pool: str) -> str:
    """Return the suggestion for this pool, or else the one for any."""
    if occasion in ("snap", "break"):
        ideas = (idea for entry in help_for(kind, occasion) for idea in entry.ideas)
        if idea := next((idea for idea in ideas if idea.startswith(f"{pool}: ")), ""):
            return idea
    fitting = (table for table in tables(kind, "turning_points") if occasion in table["occasions"])
    return next((str(table["text"]) for table in fitting if table.get("pool", pool) == pool), "")


@dataclass(frozen=True)
class SettingQuestion:
    field: str
    """This names the field of `Setting` that holds the answer."""
    label: str
    question: str


@cache
def book_settings(kind: str = "breakdown") -> tuple[Setting, ...]:
    """Return the book's settings, with only what our sources say of each."""
    return tuple(Setting(**table) for table in tables(kind, "settings"))


@cache
def prompts(kind: str) -> tuple[SettingQuestion, ...]:
    return tuple(SettingQuestion(**table) for table in tables(kind, "prompts"))


def answers(kind: str, setting: Setting) -> tuple[tuple[str, str], ...]:
    """Return each question that the setting answers, with its answer."""
    asked = ((prompt.question, getattr(setting, prompt.field)) for prompt in prompts(kind))
    return tuple((question, answer) for question, answer in asked if answer.strip())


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
