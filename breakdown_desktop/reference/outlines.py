"""Each stage of play as a short list of steps, and which of them the table has reached."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from ..campaign.model.campaign import Campaign
from ..rules.dryh.game import EDITIONS
from .texts import tables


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
