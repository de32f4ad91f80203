"""The stress story as a recap may show it."""

from ...campaign.history import stress
from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...rules import words
from ..journal.names import Names
from .figures import Figures


def chart_story(campaign: Campaign, number: int) -> tuple[stress.StressStory, str]:
    """Return a session's story without the pools that were later put right, and a note that names them."""
    public = public_view(campaign)
    story, names = stress.story(public, number), Names.of(public)
    figures = Figures(public, number, names)
    lanes, missing = [], []
    for lane in story.lanes:
        who = lane.member.id
        wrong = [line for line in lane.lines if figures.was_put_right(who, line.pool)]
        missing += [f"{names.name(who)}’s {words.isolated(line.pool)}" for line in wrong]
        marks = tuple(
            mark
            for mark in lane.marks
            if story.moments[mark.step - 1].entry.in_recap
            and all(line.at(mark.step) != mark.dice for line in wrong)
        )
        if lines := tuple(line for line in lane.lines if line not in wrong):
            lanes.append(lane._replace(lines=lines, marks=marks))
    note = f"The chart leaves out what was corrected later: {words.listed(missing)}." if missing else ""
    return story._replace(lanes=tuple(lanes)), note
