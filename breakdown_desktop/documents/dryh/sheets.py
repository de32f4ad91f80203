"""Character sheets, filled or blank, with boxes for the dice that stay between conflicts."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ...campaign.public import PublicCampaign
from ...rules.dryh.characters import (
    CRASH_ABOVE,
    FULL_DISCIPLINE,
    POOLS,
    PROFILE_FIELDS,
    RESPONSE_BOXES,
    RESPONSES,
    Character,
)
from ...rules.dryh.conflict import MAX_TEMPORARY_MADNESS
from ...rules.dryh.game import DryhGame
from ..flow import TextFlow
from ..page import HEAVY, Page, square
from ..portraits import title_with_portrait
from ..request import Request
from ..text import LABEL, NOTE, STRONG, Style
from ..tracks import PrintedTrack, dice_rows
from .facts import conditions

_ROW_HEIGHT = 20.5
_REMINDERS_HEIGHT = 12.0


def sheet_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    game = campaign.game_as(DryhGame)
    blank = [(label, "") for label in PROFILE_FIELDS.values()]
    for character in (
        [None] if request.blank else [game.character(member.id) for member in request.chosen(campaign)]
    ):
        status = f" · {character.status}" if character and character.status else ""
        flow = TextFlow(campaign, request.paper, f"Character sheet{status}", None if character else "")
        portrait = campaign.picture_of(character.id) if character else None
        title_with_portrait(flow, character.name if character else "", portrait)
        for condition in conditions(campaign, character) if character else ():
            flow.text(condition.text, STRONG)
            flow.gap(2)
        tracks = _tracks(character)
        reserve = _ROW_HEIGHT * len(tracks) + _REMINDERS_HEIGHT
        flow.fields(character.profile if character else blank, reserve)
        flow.ensure_room(reserve)
        rows = flow.take(_ROW_HEIGHT * len(tracks))
        dice_rows(flow.page, tracks, rows)
        _responses(flow.page, character, QRectF(rows.right() - 58, rows.top(), 58, 2 * _ROW_HEIGHT - 2.5))
        flow.gap(1)
        flow.text("1, 2 and 3 are hits. You succeed with at least as many hits as Pain.", NOTE)
        flow.text(
            f"Before a roll you may raise Exhaustion by 1, and add up to {MAX_TEMPORARY_MADNESS} temporary "
            "Madness dice.",
            NOTE,
        )
        yield from flow.finish()


def _tracks(character: Character | None) -> list[PrintedTrack]:
    held = dict(character.pools) if character else {}
    crash = CRASH_ABOVE + 1
    rows = (
        ("Discipline", FULL_DISCIPLINE, "White dice"),
        ("Madness", FULL_DISCIPLINE, "Red, permanent"),
        ("Exhaustion", crash, "Black dice"),
    )
    tracks = []
    for pool, size, colour in rows:
        notes = (colour, f"Now {held[pool]}") if held else (colour,)
        tracks.append(PrintedTrack(pool, POOLS.index(pool), size, held.get(pool, 0), notes, {crash: "Crash"}))
    return tracks


def _responses(page: Page, character: Character | None, box: QRectF) -> None:
    page.box(box, 2.4)
    page.label("RESPONSES", LABEL, QRectF(box.left() + 5, box.top() + 3, box.width() - 10, 5))
    for number, response in enumerate(RESPONSES):
        row = QRectF(box.left() + 5, box.top() + 10 + number * 10, 18, 8)
        page.label(response.capitalize(), STRONG, row)
        boxes = character.boxes(response) if character else RESPONSE_BOXES
        if not boxes:
            page.label("none", NOTE, row.translated(row.width() + 1.5, 0))
        for index in range(boxes):
            tick = square(row.right() + 5 + index * 9.5, row.center().y(), 7)
            page.box(tick, 1.2, HEAVY if character else HEAVY / 2, dashes=() if character else (1, 0.8))
            if character and index < character.checked(response):
                page.label("×", Style(18), tick.adjusted(-1, 0, 1, 0), "centre")
    hint = "Cross one off as you use it." if character else f"Ink in {RESPONSE_BOXES} of these boxes."
    page.label(hint, NOTE, QRectF(box.left() + 5, box.bottom() - 7.5, box.width() - 10, 5))
