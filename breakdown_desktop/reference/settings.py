"""Breakdown's two settings, and the principles that a setting of one's own should meet."""

from dataclasses import dataclass
from functools import cache

from ..campaign.model.prep import Setting
from .texts import tables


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
