"""What happened in one game session, for the players."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..campaign.history import stress
from ..campaign.public import PublicCampaign
from ..rules import words
from ..views.recap import STANDING_HEADING, Moment, Recap, RecapScene, played_sessions, recap
from ..views.recap.build import chart_story
from . import fonts, prose
from .blocks import Block, Heading, Paragraph, with_heading
from .flow import TextFlow
from .page import Page
from .request import Request
from .stress_chart import StressChart, natural_height
from .text import BODY, FAINT, GREY, NOTE, Style, TextLine, height_of, wrap_text
from .typeset import add_heading

CHART_TEXT_SIZE = 2.9
_LANES_PER_CHART = 4
# The story has a column of its own, and the small print stands in the margin beside it.
_MARGIN, _GUTTER = 48.0, 6.0
_MAX_MARGIN_LINES = 14
_STORY = Style(12, serif=True, leading=1.42)
_STAKES = replace(_STORY, italic=True)
_WHY = replace(_STORY, colour=GREY)
_SCENE = Style(15, serif=True, bold=True)
_SMALL = Style(8, colour=GREY)
_MAX_LAST_TIME = 450


def recap_pages(campaign: PublicCampaign, request: Request) -> list[Page]:
    told = recap(campaign, request.pick_session(played_sessions(campaign), "recap"))
    flow = TextFlow(campaign, request.paper, "Recap", footer=prose.dateline(campaign, told.number))
    flow.title(told.title)
    flow.gap(-3)
    flow.text(f"{told.dateline}\n{told.with_whom}", replace(BODY, colour=GREY))
    add_recap(flow, told)
    if request.chart:
        _add_stress_story(flow, chart_story(campaign, told.number))
    return flow.finish()


def add_recap(flow: TextFlow, told: Recap) -> None:
    if told.previously:
        flow.gap(5)
        add_passage(flow, told.previously, italic=True)
    for scene in told.scenes:
        _add_scene(flow, scene)
    _add_standing(flow, told)


def add_passage(flow: TextFlow, text: str, small_print: str = "", italic: bool = False) -> None:
    _add_lines(flow, wrap_text(text, _STAKES if italic else _STORY, _story_width(flow)), small_print)


def last_time(campaign: PublicCampaign, number: int) -> list[Block]:
    """Recall a game session's last conflicts, turning points and shared notes, as the recap tells them."""
    told = recap(campaign, number)
    if told.previously:
        return with_heading("Previously…", [Paragraph(told.previously)])
    lines = [
        words.shortened(" ".join(run.text for run in moment.runs), _MAX_LAST_TIME)
        for moment in told.moments
        if moment.kind in ("result", "note") or moment.turn
    ]
    # The end of the session matters most to the next.
    while len(lines) > 1 and sum(map(len, lines)) > _MAX_LAST_TIME:
        del lines[0]
    return with_heading(f"How session {number} ended", [Paragraph(line) for line in lines])


def _add_scene(flow: TextFlow, scene: RecapScene) -> None:
    add_scene_heading(flow, scene.heading, scene.with_whom)
    _add_lines(flow, wrap_text(scene.why, _WHY, _story_width(flow)), "")
    for moment in scene.moments:
        add_moment(flow, moment, f"{moment.aside}\n{moment.figures}")


def add_scene_heading(flow: TextFlow, heading: str, small_print: str = "") -> None:
    flow.gap(5)
    if heading:
        lines = wrap_text(heading, _SCENE, _story_width(flow))
        flow.ensure_room(height_of(lines[:2]) + 32)
        flow.page.hline(flow.left, flow.right, flow.y, colour=FAINT)
        flow.y += 2.5
        _add_lines(flow, lines, small_print, gap=1.2)


def add_moment(flow: TextFlow, moment: Moment, small_print: str) -> None:
    width = _story_width(flow)
    stakes = " ".join(run.text for run in moment.runs if run.style == "stakes")
    story = " ".join(run.text for run in moment.runs if run.style in ("told", "words"))
    lines = wrap_text(stakes, _STAKES, width) + wrap_text(story, _STORY, width, lead=moment.turn)
    _add_lines(flow, lines, small_print)


def _add_standing(flow: TextFlow, told: Recap) -> None:
    if not told.closing:
        return
    add_scene_heading(flow, STANDING_HEADING)
    add_passage(flow, told.closing)
    flow.lines(wrap_text("\n".join(told.sheets), NOTE, _story_width(flow)), right_indent=_MARGIN + _GUTTER)


def _add_lines(flow: TextFlow, lines: list[TextLine], small_print: str, gap: float = 3) -> None:
    """Add lines of the story with their small print beside them, or under them if it is long."""
    if not lines:
        return
    beside = wrap_text(small_print, _SMALL, _MARGIN)
    if len(beside) > _MAX_MARGIN_LINES:
        lines, beside = lines + wrap_text(small_print, _SMALL, _story_width(flow)), []
    drop = (lines[0].height - _SMALL.line_height) * 0.7
    flow.ensure_room(max(height_of(lines[:4]), drop + height_of(beside)))
    page, y = flow.page, flow.y + drop
    for line in beside:
        page.text_line(line, flow.right - (line.width if line.right_to_left else _MARGIN), y)
        y += line.height
    flow.lines(lines, right_indent=_MARGIN + _GUTTER)
    if flow.page is page:
        flow.y = max(flow.y, y)
    flow.gap(gap)


def _story_width(flow: TextFlow) -> float:
    return flow.width - _MARGIN - _GUTTER


def _add_stress_story(flow: TextFlow, story: stress.StressStory) -> None:
    if not story.moments or not story.lanes:
        return
    for first in range(0, len(story.lanes), _LANES_PER_CHART):
        part = story._replace(lanes=story.lanes[first : first + _LANES_PER_CHART])
        height = natural_height(part, flow.width, CHART_TEXT_SIZE)
        if first == 0:
            flow.ensure_room(0.8 * height + 16)
            add_heading(flow, Heading("The stress story"))
        # A chart that nearly fits is squeezed, rather than leave half a page empty.
        squeezed = min(height, flow.remaining) if flow.remaining > 0.75 * height else height
        add_chart(flow, part, flow.take(squeezed))


def add_chart(flow: TextFlow, story: stress.StressStory, box: QRectF) -> None:
    chart = StressChart(story, box, CHART_TEXT_SIZE)

    def draw(painter: QPainter) -> None:
        painter.setFont(fonts.font(serif=False, bold=False, pixels=12))
        chart.paint(painter)

    flow.page.add(draw)
    flow.page.letters.update(*story.pool_names, *(lane.member.short for lane in story.lanes))
