"""What happened in one game session, for the players."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..rules import stress
from ..rules.campaign import Campaign
from . import fonts, prose
from .blocks import Heading
from .flow import TextFlow
from .page import Page
from .request import Request
from .stress_chart import StressChart, natural_height
from .typeset import add_heading, typeset

_CHART_TEXT_SIZE = 2.9
_LANES_PER_CHART = 4


def played_sessions(campaign: Campaign) -> tuple[int, ...]:
    return tuple(session.number for session in campaign.sessions if session.opened)


def recap_pages(campaign: Campaign, request: Request) -> list[Page]:
    number = request.pick_session(played_sessions(campaign), "recap")
    session = campaign.sessions[number - 1]
    flow = TextFlow(campaign, request.paper, "Recap", footer=f"Played on {prose.played_on(session)}")
    flow.title(f"Session {number}" if session.closed else f"Session {number}, so far")
    typeset(flow, [prose.summary(campaign, session)])
    _add_stress_story(flow, stress.story(campaign, number))
    typeset(flow, prose.journal(campaign, session, full=False))
    return flow.finish()


def _add_stress_story(flow: TextFlow, story: stress.Story) -> None:
    if not story.moments:
        return
    for first in range(0, len(story.lanes), _LANES_PER_CHART):
        part = replace(story, lanes=story.lanes[first : first + _LANES_PER_CHART])
        height = natural_height(part, flow.width, _CHART_TEXT_SIZE)
        if first == 0:
            flow.ensure_room(height + 16)
            add_heading(flow, Heading("The stress story"))
        # A chart that nearly fits is squeezed, rather than leave half a page empty.
        squeezed = min(height, flow.remaining) if flow.remaining > 0.75 * height else height
        _add_chart(flow, part, flow.take(squeezed))


def _add_chart(flow: TextFlow, story: stress.Story, box: QRectF) -> None:
    chart = StressChart(story, box, _CHART_TEXT_SIZE)

    def draw(painter: QPainter) -> None:
        painter.setFont(fonts.font(serif=False, bold=False, pixels=12))
        chart.paint(painter)

    flow.page.add(draw)
    flow.page.letters.update(*story.pool_names, *(lane.member.short for lane in story.lanes))
