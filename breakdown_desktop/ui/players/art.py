"""Draws the players' screen with the table's own sheets and dice, as large as will fit."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from ...campaign.model.people import Picture
from ...documents.map_art import draw_map
from ...documents.pictures import draw_cropped, draw_whole
from ...rules import words
from ...views.pieces import Board, Sheet, Well
from ...views.players import KnownCard, PlayersView, Shown, Turn
from ...views.stage.prompt import ButtonSpec
from ..shell.map_view import screen_style
from ..widgets import board_art, paint, sheet_art
from ..widgets.qr_code import QrCode, draw_qr_code
from ..widgets.theme import BODY, LARGE, SMALL, TITLE, character_colour, colours, font, px

_LEAST_SCALE = 0.5
_WIDTH, _CARD_PAD, _CAPTION = 640, 16, 30
_CARD_NAME = 28
_WIDTHS = (560, 640, 720, 800, 880, 960, 1060, 1180, 1320, 1500)
"""Canvases to try, in the table's pixels. The narrowest that holds everything gives the largest print."""
_GAP, _PAD = 7, 10
_HEADER, _NAME, _LINE, _NEWS = 46, 32, 32, 26
_NARROWEST_SHEET, _ONE_LINE_SHEET, _WIDEST_SHEET = 175, 250, 380
_STACKED_ROW = 38
_SMALL_PRINT, _LENT = 1060, 140
"""From this width of canvas on, an idle stage lends the sheets this much of its height."""
_OPTIONS, _OPTION_LABEL, _HAND_ROWS = 58, 26, 4


class Passage(NamedTuple):
    text: str
    colour: str
    size: int = BODY
    bold: bool = False


def draw_passages(painter: QPainter, box: QRectF, *passages: Passage, centred: bool = False) -> None:
    """Wrap paragraphs in a box, in smaller type if they would not fit. `centred` is from top to bottom."""
    document = QTextDocument()
    document.setDocumentMargin(0)
    cursor = QTextCursor(document)
    for passage in (passage for passage in passages if passage.text):
        block, style = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(passage.size / 3)
        style.setFont(font(passage.size, passage.bold))
        style.setForeground(QColor(passage.colour))
        if cursor.position():
            cursor.insertBlock(block)
        cursor.insertText(passage.text.replace("\n", "\u2028"), style)
    scale = 1.0
    document.setTextWidth(box.width())
    while document.size().height() * scale > box.height() and scale > _LEAST_SCALE:
        scale *= 0.92
        document.setTextWidth(box.width() / scale)
    spare = max(0, box.height() - document.size().height() * scale) / 2 if centred else 0
    painter.save()
    painter.translate(box.x(), box.y() + spare)
    painter.scale(scale, scale)
    document.drawContents(painter, QRectF(0, 0, box.width() / scale, box.height() / scale))
    painter.restore()


def draw_shown(painter: QPainter, screen: QRectF, shown: Shown) -> None:
    painter.fillRect(screen, QColor(colours().panel))
    if shown.map:
        margin = screen.height() / 40
        draw_map(painter, screen.adjusted(margin, margin, -margin, -margin), shown.map, screen_style())
    elif shown.card:
        zoom = min(screen.width() / px(_WIDTH), screen.height() / px(_WIDTH * 9 // 16))
        painter.scale(zoom, zoom)
        box = QRectF(0, 0, screen.width() / zoom, screen.height() / zoom)
        _draw_card(
            painter,
            box.adjusted(px(_CARD_PAD), px(_CARD_PAD), -px(_CARD_PAD), -px(_CARD_PAD)),
            shown,
            shown.card,
        )


def _draw_card(painter: QPainter, box: QRectF, shown: Shown, card: KnownCard) -> None:
    c = colours()
    if (
        shown.picture
        and card.kind != "person"
        and paint.text_width(f"{card.name} · {card.line}") < box.width()
    ):
        # A place or a handout is its picture, so the words shrink to a caption.
        draw_whole(painter, box.adjusted(0, 0, 0, -px(_CAPTION)), shown.picture)
        caption = box.adjusted(0, box.height() - px(_CAPTION) + px(6), 0, 0)
        text = " · ".join(filter(None, (card.name, card.line)))
        paint.draw_text(painter, caption, text, c.text, BODY, align=paint.CENTRE)
        return
    if shown.picture:
        side = box.width() * (0.42 if card.kind == "person" else 0.6)
        draw_whole(painter, QRectF(box.x(), box.y(), side, box.height()), shown.picture)
        box = box.adjusted(side + px(_CARD_PAD), 0, 0, 0)
    ties = "\n".join(" ".join(tie) for tie in card.ties)
    told = (
        Passage(card.name, c.text, _CARD_NAME),
        Passage(card.line, c.text, LARGE),
        Passage(ties, c.muted),
    )
    draw_passages(painter, box, *told, centred=True)


@dataclass(frozen=True)
class Plan:
    zoom: float
    header: QRectF
    sheets: tuple[QRectF, ...]
    stage: QRectF


def plan(picture: PlayersView, screen: QSizeF) -> Plan:
    """Keep room for a conflict at all times, so that the sheets stay still from one step to the next."""
    count = len(picture.sheets)
    tracks = max(len(sheet.tracks) for sheet in picture.sheets)
    for width in map(px, _WIDTHS):
        zoom = screen.width() / width
        area = QRectF(0, 0, width, screen.height() / zoom).adjusted(px(_PAD), 0, -px(_PAD), -px(_PAD))
        rows = math.ceil(count / (area.width() // px(_NARROWEST_SHEET)))
        columns = math.ceil(count / rows)
        pitch = min(px(_WIDEST_SHEET), (area.width() + px(_GAP)) / columns)
        # A narrow sheet puts each track's name over its boxes.
        track = _STACKED_ROW if pitch < px(_ONE_LINE_SHEET) else sheet_art.DENSE_ROW + 1
        least = px(_NAME + sheet_art.FOOTER + _GAP + tracks * track)
        spare = area.height() - px(_HEADER) - rows * least - _stage_height(picture, area.width())
        # At a very full table, large print between conflicts matters more than still sheets.
        if spare >= (-px(_LENT) if width >= px(_SMALL_PRINT) and not picture.board else 0):
            break
    height = least + min(max(0, spare) * 0.3 / rows, px(tracks * 6))
    left = area.center().x() - (columns * pitch - px(_GAP)) / 2
    first = QRectF(left, px(_HEADER), pitch - px(_GAP), height - px(_GAP))
    sheets = tuple(first.translated(n % columns * pitch, n // columns * height) for n in range(count))
    header = QRectF(area.x(), 0, area.width(), px(_HEADER))
    return Plan(zoom, header, sheets, area.adjusted(0, px(_HEADER) + rows * height, 0, 0))


def _stage_height(picture: PlayersView, width: float) -> int:
    hands = len(picture.board.hands) if picture.board else 0
    rows = max(_HAND_ROWS, math.ceil(hands / 2) if width >= px(640 + 2 * _PAD) else hands)
    return px(2 * _LINE + _OPTIONS + _PAD + rows * (board_art.TIGHT_ROW + 6))


def draw_picture(painter: QPainter, screen: QRectF, picture: PlayersView) -> None:
    painter.fillRect(screen, QColor(colours().window))
    if picture.shown:
        draw_shown(painter, screen, picture.shown)
        return
    if not picture.sheets:
        _draw_notice(painter, screen, picture.heading, "")
        return
    places = plan(picture, screen.size())
    painter.scale(places.zoom, places.zoom)
    _draw_header(painter, places.header, picture)
    for sheet, box in zip(picture.sheets, places.sheets, strict=True):
        _draw_sheet(painter, box, sheet, picture.portraits.get(sheet.id))
    paint.draw_box(painter, places.stage, px(8), colours().panel)
    inside = places.stage.adjusted(px(_PAD), px(_PAD) / 2, -px(_PAD), -px(_PAD) / 2)
    if picture.board:
        options = picture.turn.options if picture.turn else ()
        rest = _draw_options(painter, inside.adjusted(0, 0, 0, -px(2)), options)
        _draw_board(painter, rest, picture.board, picture.turn)
    elif picture.last_time:
        c, (heading, paragraphs) = colours(), picture.last_time
        told = (Passage(text, c.text, LARGE if len(paragraphs) == 1 else BODY) for text in paragraphs)
        draw_passages(painter, inside, Passage(heading, c.accent, LARGE, True), *told)
    else:
        _draw_news(
            painter,
            inside.adjusted(px(_PAD), 0, -px(_PAD), 0),
            picture.latest or ((picture.heading, picture.why),),
        )


def draw_invitation(painter: QPainter, screen: QRectF, code: QrCode) -> QRectF:
    """Draw the phones' code, if there is one, down the right of the screen. Return the rest."""
    if not code:
        return screen
    side = min(screen.width() * 0.3, screen.height() * 0.7)
    strip = screen.adjusted(screen.width() - side, 0, 0, 0)
    painter.fillRect(strip, QColor(colours().window))
    draw_qr_code(painter, strip.adjusted(side * 0.04, 0, -side * 0.04, 0), code)
    painter.save()
    painter.translate(strip.x(), strip.center().y() + side * 0.48)
    painter.scale(side / px(180), side / px(180))
    line = QRectF(0, 0, px(180), px(24))
    paint.draw_text(painter, line, "Scan for your seat", colours().text, BODY, True, paint.CENTRE)
    painter.restore()
    return screen.adjusted(0, 0, -side, 0)


def draw_pause(painter: QPainter, screen: QRectF) -> None:
    painter.fillRect(screen, QColor(colours().window))
    _draw_notice(painter, screen, "Paused", "Take all the time you need.")


def _draw_notice(painter: QPainter, screen: QRectF, title: str, line: str) -> None:
    zoom = screen.width() / px(_WIDTHS[0])
    painter.scale(zoom, zoom)
    box = QRectF(px(_PAD), screen.height() / zoom / 2 - px(40), px(_WIDTHS[0] - 2 * _PAD), px(52))
    paint.draw_text(painter, box, title, colours().text, 38, True, paint.CENTRE)
    paint.draw_text(painter, box.translated(0, px(42)), line, colours().muted, BODY, align=paint.CENTRE)


def _draw_header(painter: QPainter, box: QRectF, picture: PlayersView) -> None:
    for well in reversed(picture.wells):
        box = _draw_well(painter, box, well)
    if picture.board or picture.latest or picture.last_time:
        _draw_pair(painter, box, picture.heading, " · ".join(filter(None, (picture.session, picture.why))))
    else:
        # The Scene has the stage to itself.
        _draw_pair(painter, box, picture.session, "")


def _draw_well(painter: QPainter, box: QRectF, well: Well) -> QRectF:
    """Draw a well at the right of `box`, and return the room that is left."""
    c, held = colours(), well.total or len(well.tokens)
    name = well.title if 0 < held <= 4 or well.total else f"{well.name} {held}"
    lead, tokens = paint.text_width(name, BODY, True), px(26) * min(4, held)
    width = lead + tokens + px(22)
    pill = QRectF(box.right() - width, box.center().y() - px(15), width, px(30))
    paint.draw_box(painter, pill, px(15), c.panel, c.accent if well.facilitator else c.line)
    paint.draw_text(
        painter, pill.adjusted(px(11), 0, 0, 0), name, c.accent if well.facilitator else c.text, BODY, True
    )
    if held:
        sheet_art.draw_footer(
            painter, pill.adjusted(lead + px(17), 0, -px(5), 0), "", well.tokens[: 4 if well.total else 8]
        )
    return box.adjusted(0, 0, -width - px(_GAP), 0)


def _draw_pair(painter: QPainter, box: QRectF, first: str, second: str) -> None:
    line = QRectF(box.x(), box.center().y() - px(19 if second else 11), box.width(), px(22))
    paint.draw_text(painter, line, first, colours().text, LARGE, True)
    paint.draw_text(painter, line.translated(0, px(18)), second, colours().muted, SMALL)


def _draw_sheet(painter: QPainter, box: QRectF, sheet: Sheet, portrait: Picture | None) -> None:
    c = colours()
    alert = {"warning": c.warning, "danger": c.danger}.get(sheet.alert, "")
    paint.draw_box(painter, box, px(8), c.panel, alert or (c.faint if sheet.part else ""), 1.4)
    inside = box.adjusted(px(_PAD), 0, -px(_PAD), 0)
    top = QRectF(inside.x(), inside.y() + px(3), inside.width(), px(_NAME - 3))
    if portrait:
        side = top.height() - px(5)
        draw_cropped(painter, paint.square(top.x(), top.center().y(), side), portrait, side / 2)
        top.adjust(side + px(6), 0, 0, 0)
    if paint.text_width(sheet.name, TITLE, True) + paint.text_width(
        sheet.status, SMALL, True
    ) > top.width() - px(4):
        # The name matters more.
        sheet = sheet._replace(status="", part=" · ".join(filter(None, (sheet.status, sheet.part))))
    status = paint.text_width(sheet.status, SMALL, True)
    paint.draw_text(
        painter, top.adjusted(top.width() - status, 0, 0, 0), sheet.status, alert or c.muted, SMALL, True
    )
    ink = c.muted if sheet.away else character_colour(sheet.colour)
    paint.draw_text(painter, top.adjusted(0, 0, -status - px(4), 0), sheet.name, ink, TITLE, True)
    tracks = inside.adjusted(0, px(_NAME), 0, -px(sheet_art.FOOTER))
    # From across a room, words that are cut short are only clutter.
    places = [
        place
        if place.note and paint.text_width(track.note, SMALL) <= place.note.width()
        else place._replace(note=None)
        for track, place in zip(sheet.tracks, sheet_art.place_tracks(sheet.tracks, tracks), strict=True)
    ]
    sheet_art.draw_tracks(painter, sheet, places)
    footer = QRectF(inside.x(), tracks.bottom() - px(1), inside.width(), px(sheet_art.FOOTER))
    reminder = sheet.footer if box.width() >= px(_ONE_LINE_SHEET + 40) else ""
    sheet_art.draw_footer(painter, footer, sheet.part or reminder, sheet.tokens)


def _draw_board(painter: QPainter, box: QRectF, board: Board, turn: Turn | None) -> None:
    c = colours()
    stakes = words.shortened(board.stakes, 400)
    line = QRectF(box.x(), box.y(), box.width(), px(_LINE))
    ink = c.text if board.stakes.strip() else c.muted
    if paint.text_width(stakes, BODY, True) <= box.width():
        size = TITLE if paint.text_width(stakes, TITLE, True) <= box.width() else BODY
        paint.draw_text(painter, line, stakes, ink, size, True)
    else:
        paint.draw_wrapped(painter, line.adjusted(0, 0, 0, px(3)), stakes, ink, SMALL, True)
    board_art.draw_hands(painter, board.hands, box.adjusted(0, px(_LINE if stakes else _GAP), 0, -px(_LINE)))
    line.moveBottom(box.bottom())
    if board.verdict:
        paint.draw_text(painter, line, board.verdict, c.text, TITLE, True)
        line.adjust(paint.text_width(board.verdict, TITLE, True) + px(_PAD), 0, 0, 0)
    if turn is None or turn.question == board.verdict:
        draw_passages(painter, line, Passage(board.why, c.muted, SMALL), centred=True)
        return
    for token in turn.who:
        paint.draw_token(painter, paint.square(line.x(), line.center().y(), px(22)), token)
        line.adjust(px(26), 0, 0, 0)
    paint.draw_text(painter, line, turn.question, c.text, LARGE, True)


def _draw_options(painter: QPainter, box: QRectF, options: tuple[ButtonSpec, ...]) -> QRectF:
    """Draw the options along the foot of `box`, as tall as their captions need. Return the rest."""
    c = colours()
    pitch = (box.width() + px(_GAP)) / max(1, len(options))
    captions = (paint.text_height(option.effect, pitch - 3 * px(_GAP), SMALL) for option in options)
    height = max(px(_OPTIONS), min(px(_OPTION_LABEL + 4) + max(captions, default=0), box.height() / 3))
    for place, option in enumerate(options):
        card = QRectF(box.x() + place * pitch, box.bottom() - height, pitch - px(_GAP), height)
        paint.draw_box(painter, card, px(6), c.raised, c.warning if option.warning else "")
        card.adjust(px(_GAP), 0, -px(_GAP), 0)
        effect = Passage(option.effect, c.muted, SMALL)
        if paint.text_width(option.label, BODY, True) + px(18) * bool(option.mark) > card.width():
            # Which option it is matters more than what it does.
            draw_passages(painter, card, Passage(option.label, c.text, SMALL, True), effect, centred=True)
            continue
        draw_passages(painter, card.adjusted(0, px(_OPTION_LABEL), 0, 0), effect)
        if option.effect:
            card.setHeight(px(_OPTION_LABEL + 4))
        if option.mark:
            paint.draw_mark(painter, paint.square(card.x(), card.center().y(), px(12)), option.mark)
            card.adjust(px(18), 0, 0, 0)
        paint.draw_text(painter, card, option.label, c.text, BODY, True)
    return box.adjusted(0, 0, 0, -height)


def _draw_news(painter: QPainter, box: QRectF, news: tuple[tuple[str, str], ...]) -> None:
    """Draw each headline over its detail, in the middle of its share of the height."""
    c, share = colours(), box.height() / len(news)
    for place, (headline, detail) in enumerate(news):
        cell = QRectF(box.x(), box.y() + place * share, box.width(), share)
        draw_passages(
            painter, cell, Passage(headline, c.text, _NEWS), Passage(detail, c.muted, LARGE), centred=True
        )
