"""Each stage of play as a short list of steps, and which of them the table has reached."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from ..rules.campaign import Campaign
from ..rules.dryh.game import EDITIONS
from .texts import tables


@dataclass(frozen=True)
class Step:
    id: str
    text: str
    details: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    """The values of `moment` at which this is the present step."""


@dataclass(frozen=True)
class Outline:
    id: str
    title: str
    steps: tuple[Step, ...]


@cache
def outlines(kind: str) -> tuple[Outline, ...]:
    return tuple(
        Outline(
            outline["id"],
            outline["title"],
            tuple(
                Step(step["id"], step["text"], tuple(step.get("details", ())), tuple(step.get("when", ())))
                for step in outline["steps"]
            ),
        )
        for outline in tables(kind, "outlines")
    )


def in_edition(outline: Outline, edition: str) -> Outline:
    """Without the details that are marked as another edition's, and without the marks."""

    def kept(details: tuple[str, ...]) -> Iterator[str]:
        for detail in details:
            mark, _, rest = detail.partition(": ")
            if mark.lower() not in EDITIONS:
                yield detail
            elif mark.lower() == edition:
                yield rest[0].upper() + rest[1:]

    return replace(
        outline, steps=tuple(replace(one, details=tuple(kept(one.details))) for one in outline.steps)
    )


def moment(campaign: Campaign) -> str:
    """Where the table stands: a conflict's step, or else a stage of the campaign."""
    if campaign.game.conflict:
        return campaign.game.conflict.step
    if campaign.playing:
        return "scene" if campaign.session.scene else "free"
    if campaign.past:
        return "between"
    return "ready" if campaign.game.cast() else "setup"


def present_step(campaign: Campaign) -> tuple[Outline, Step] | None:
    now = moment(campaign)
    every = ((outline, step) for outline in outlines(campaign.game.kind) for step in outline.steps)
    return next(((outline, step) for outline, step in every if now in step.when), None)
