"""Chances as the table reads them."""

from fractions import Fraction

from ...rules import words
from ...rules.breakdown.odds import Outlook, Risk, Win
from ...rules.words import percent


def span(low: Fraction, high: Fraction) -> str:
    first, last = percent(low), percent(high)
    return last if first == last else f"{first.removesuffix('%')}–{last}"


def win_span(win: Win) -> str:
    return span(win.sure, win.sure + win.picked)


def risk_span(risk: Risk) -> str:
    return span(risk.kindest, risk.harshest)


def describe_risk(outlook: Outlook) -> str:
    if not outlook.snap_or_break.harshest:
        return "No risk of a Snap."
    breaks = f" (Break {risk_span(outlook.breaks)})" if outlook.breaks.harshest else ""
    return f"Snap or Break {risk_span(outlook.snap_or_break)}{breaks}."


def describe_tones(outlook: Outlook) -> str:
    alone = [f"{words.isolated(chance.tone)} {percent(chance.alone)}" for chance in outlook.tones]
    return f"Tone: {', '.join(alone)}, tied {percent(outlook.tone_tied)}."


def describe_outlook(outlook: Outlook) -> str:
    """Describe all the odds of one Approach, for a tooltip or a screen reader."""
    win = outlook.win
    picked = f", and {percent(win.picked)} a tie that the table settles" if win.picked else ""
    ties = words.listed(f"{chance.tone} in {percent(chance.tied)}" for chance in outlook.tones if chance.tied)
    return words.sentences(
        f"{outlook.approach.emotion}, {words.dice(outlook.dice)}: wins {percent(win.sure)}{picked}.",
        describe_tones(outlook),
        ties and f"Of all rolls, a tie includes {ties}.",
        describe_risk(outlook),
    )
