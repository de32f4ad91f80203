"""The campaign's book: who is who, each game session as a chapter, and each character's own story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter

from PySide6.QtCore import QRectF

from ..campaign.history import stress
from ..campaign.public import PublicCampaign
from ..rules import words
from ..rules.cast import COLOURS, Member
from ..rules.model import require
from ..views.recap import chart_story, played_on, played_sessions, recap
from ..views.recap.characters import CharacterStory, character_stories
from .blocks import facts
from .flow import TextFlow, title_with_portrait
from .page import HEAVY, Page
from .people import add_portrait_or_initial, people_flows
from .recap import CHART_TEXT_SIZE, add_chart, add_moment, add_passage, add_recap, add_scene_heading
from .request import Request
from .stress_chart import natural_height
from .text import BODY, CAPTION, FAINT, GREY, NOTE, Style, fit_text
from .typeset import typeset

_COVER = Style(40, serif=True, leading=1.2)
_COVER_NOTE = Style(13, serif=True, italic=True, colour=GREY)
_ENTRY = Style(12, serif=True)
_ROW, _PORTRAIT = 7.5, 30.0
_CHAPTER_DROP = 22.0

_Part = tuple[str, str, str]
"""A line of the contents: its group, its title, and what stands before the title."""


def book_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    numbers = played_sessions(campaign)
    require(numbers, "The book begins once a game session has been played.")
    people, stories = list(people_flows(campaign, request)), character_stories(campaign)
    titles = {n: words.one_line(campaign.sessions[n - 1].title) or f"Session {n}" for n in numbers}
    characters = campaign.game.terms.characters
    parts: list[_Part] = [
        *(("The people", title, "") for title, _ in people),
        *(("The story", title, str(number)) for number, title in titles.items()),
        *((f"The {characters}", story.member.name, "") for story in stories),
    ]
    yield _title_page(campaign, request)
    # The contents go out first, and get their page numbers as each part is laid out.
    contents, places = _contents(campaign, request, parts)
    yield from contents
    chart = chart_story(campaign, None)
    flows = chain(
        (flow for _, flow in people),
        (_chapter(campaign, request, number) for number in numbers),
        (_own_story(campaign, request, story, chart) for story in stories),
    )
    first = 1
    for flow, (page, box) in zip(flows, places, strict=True):
        page.label(str(first), _ENTRY, box, "right")
        pages = flow.finish(first)
        first += len(pages)
        yield from pages


def story_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    chosen, chart = request.chosen(campaign), chart_story(campaign, None)
    for story in character_stories(campaign):
        if story.member in chosen:
            yield from _own_story(campaign, request, story, chart).finish()


def _title_page(campaign: PublicCampaign, request: Request) -> Page:
    page = Page(request.paper)
    frame = QRectF(14, 14, page.width - 28, page.height - 28)
    page.box(frame, 0, HEAVY)
    page.box(frame.adjusted(2, 2, -2, -2), 0, colour=FAINT)

    def centred(text: str, style: Style, top: float, height: float, lines: int = 1) -> None:
        page.label(text, style, QRectF(30, top, page.width - 60, height), "centre", lines)

    played = [session for session in campaign.sessions if session.opened]
    dates = dict.fromkeys((played_on(played[0]), played_on(played[-1])))
    centred(f"A campaign of {campaign.game.terms.game}".upper(), CAPTION, 58, 6)
    centred(campaign.title, _COVER, 68, 40, 2)
    page.hline(page.width / 2 - 18, page.width / 2 + 18, 112, HEAVY)
    centred(campaign.setting.name, _COVER_NOTE, 117, 10)
    _add_cast(page, campaign, campaign.game.cast()[:COLOURS], 148)
    centred(f"{words.count(len(played), 'session')} · {' to '.join(dates)}", NOTE, frame.bottom() - 20, 6)
    return page


def _add_cast(page: Page, campaign: PublicCampaign, cast: Sequence[Member], top: float) -> None:
    """Add a portrait and a name for each character, in centred rows."""
    across, width = 4 if len(cast) not in (5, 6) else 3, _PORTRAIT + 9
    for start in range(0, len(cast), across):
        row = cast[start : start + across]
        for place, member in enumerate(row):
            cell = QRectF((page.width - width * len(row)) / 2 + width * place, top, width, _PORTRAIT)
            box = QRectF(cell.center().x() - _PORTRAIT / 2, top, _PORTRAIT, _PORTRAIT)
            add_portrait_or_initial(page, box, campaign.picture_of(member.id), member.name)
            page.label(
                member.name,
                BODY.scaled(0.9),
                QRectF(cell.left() + 1, box.bottom() + 1, width - 2, 10),
                "centre",
                2,
            )
        top += _PORTRAIT + 16


def _contents(
    campaign: PublicCampaign, request: Request, parts: Sequence[_Part]
) -> tuple[list[Page], list[tuple[Page, QRectF]]]:
    """Return the pages, and the place for each part's page number."""
    flow = TextFlow(campaign, request.paper, "Contents", "")
    flow.take(_CHAPTER_DROP)
    flow.title("Contents")
    places = []
    for group, rows in groupby(parts, itemgetter(0)):
        flow.gap(4)
        flow.ensure_room(3 * _ROW)
        flow.page.label(group.upper(), CAPTION, flow.take(_ROW))
        for _, title, number in rows:
            box = flow.take(_ROW)
            flow.page.label(number, replace(_ENTRY, colour=GREY), box)
            left = box.left() + (11 if number else 0)
            (line,) = fit_text(title, _ENTRY, box.right() - 20 - left)
            flow.page.text_line(line, left, box.center().y() - line.height / 2)
            flow.page.hline(left + line.width + 2, box.right() - 11, box.center().y() + 1.4, colour=FAINT)
            places.append((flow.page, box))
    return flow.finish(first_page=0), places


def _chapter(campaign: PublicCampaign, request: Request, number: int) -> TextFlow:
    told = recap(campaign, number)
    flow = TextFlow(campaign, request.paper, f"Chapter {number}", told.date)
    flow.take(_CHAPTER_DROP)
    flow.title(told.title)
    flow.gap(-3)
    flow.text(" · ".join(filter(None, (told.date, told.with_whom))), replace(BODY, colour=GREY))
    add_recap(flow, told)
    return flow


def _own_story(
    campaign: PublicCampaign, request: Request, story: CharacterStory, chart: stress.StressStory
) -> TextFlow:
    member = story.member
    flow = TextFlow(campaign, request.paper, f"{member.short}’s story")
    flow.take(_CHAPTER_DROP / 2)
    title_with_portrait(flow, member.name, campaign.picture_of(member.id))
    typeset(flow, facts(("Played by", member.player), *member.profile))
    own = chart._replace(lanes=tuple(lane for lane in chart.lanes if lane.member.id == member.id))
    if own.lanes and own.moments:
        height = 1.25 * natural_height(own, flow.width, CHART_TEXT_SIZE)
        flow.ensure_room(height + 20)
        add_scene_heading(flow, "Under pressure")
        add_chart(flow, own, flow.take(height))
    for heading, episodes in story.sections:
        add_scene_heading(flow, heading)
        for when, moment in episodes:
            add_moment(flow, moment, when)
    if member.epilogue.strip():
        add_scene_heading(flow, "Epilogue")
        add_passage(flow, member.epilogue, italic=True)
    return flow
