"""Draws the facilitator's briefing into whatever room the stage has left."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...views.briefing import Briefing, BriefingList, Listed, Reminder
from ..widgets import paint
from ..widgets.theme import BODY, SMALL, character_colour, colours, px

_TEXT, _LINE, _HEAD, _GAP, _ROW = 13, 18, 28, 6, 21
_NARROWEST_CARD = 170

Regions = list[tuple[QRectF, str, str]]
"""Each box that holds text, with the whole of that text and the id of any prepared Scene."""


def draw_briefing(painter: QPainter, area: QRectF, briefing: Briefing, keys: dict[str, str]) -> Regions:
    """Give the lists two rows if there is room, and the cards the rest. `keys` has each column's key."""
    regions: Regions = []
    cards = briefing.reminders
    across = max(1, min(len(cards), int(area.width() // px(_NARROWEST_CARD))))
    rows = math.ceil(len(cards) / across)
    across = math.ceil(len(cards) / max(1, rows))
    width = (area.width() + px(_GAP)) / max(1, across) - px(_GAP)
    lists = px(_ROW) * (1 + min(2, max((len(column.items) for column in briefing.columns), default=-1)))
    wanted = max((px(_HEAD + 6) + sum(_heights(card, width, 2)) for card in cards), default=0)
    height = min(wanted, (area.height() - lists) / max(1, rows) - px(_GAP))
    if cards and height >= px(_HEAD + _LINE):
        for place, card in enumerate(cards):
            left, top = place % across * (width + px(_GAP)), place // across * (height + px(_GAP))
            box = QRectF(area.x() + left, area.y() + top, width, height)
            _draw_card(painter, box, card)
            regions.append((box, "\n".join(f"{label}: {text}" for label, text in card.lines), ""))
        area = area.adjusted(0, rows * (height + px(_GAP)), 0, 0)
    shares = [max(map(_wanted_width, column.items)) for column in briefing.columns]
    left, spare = area.x(), area.width() + px(16)
    for column, share in zip(briefing.columns, shares, strict=True) if area.height() >= 2 * px(_ROW) else ():
        box = QRectF(left, area.y(), spare * share / sum(shares) - px(16), area.height())
        left = box.right() + px(16)
        regions += _draw_column(painter, box, column, keys.get(column.command, ""))
    return regions


def _wanted_width(item: Listed) -> int:
    width = paint.text_width(f"{item.text} {item.note}", _TEXT) + px(20) * len(item.who)
    return max(px(230), min(px(460), width + px(24)))


def _label_width(card: Reminder) -> int:
    return max((paint.text_width(label, SMALL - 1) for label, _ in card.lines), default=0) + px(6)


def _heights(card: Reminder, width: float, most: int) -> list[int]:
    room = width - px(20) - _label_width(card)
    return [px(_LINE) * min(most, math.ceil(paint.text_width(text, _TEXT) / room)) for _, text in card.lines]


def _draw_card(painter: QPainter, box: QRectF, card: Reminder) -> None:
    c = colours()
    paint.draw_box(painter, box, px(7), c.raised)
    head = QRectF(box.x() + px(10), box.y() + px(2), box.width() - px(20), px(_HEAD))
    room = head.adjusted(0, 0, -paint.text_width(card.status, SMALL) - px(4) * bool(card.status), 0)
    name = paint.fitted_name(card.token.name, room.width())
    paint.draw_text(painter, room, name, character_colour(card.token.colour), BODY, True)
    paint.draw_text(painter, head, card.status, c.warning, SMALL, align=paint.RIGHT)
    # The last line is tonight's hook, which has first call on the room.
    card = card._replace(lines=card.lines[-max(1, int((box.height() - px(_HEAD - 2)) // px(_LINE))) :])
    heights, spare = [px(_LINE)] * len(card.lines), box.height() - px(_HEAD + 6 + _LINE * len(card.lines)) + 1
    for place, height in reversed(list(enumerate(_heights(card, box.width(), 2)))):
        if height - heights[place] <= spare:
            spare, heights[place] = spare - (height - heights[place]), height
    top, indent = head.bottom() - px(2), _label_width(card)
    for (label, text), height in zip(card.lines, heights, strict=True):
        line = QRectF(head.x(), top, head.width(), px(_LINE))
        paint.draw_text(painter, line, label, c.muted, SMALL - 1)
        line.setLeft(line.left() + indent)
        first, rest = _split(text, line.width()) if height > px(_LINE) else (text, "")
        paint.draw_text(painter, line, first, c.text, _TEXT)
        paint.draw_text(painter, line.translated(0, px(_LINE)), rest, c.text, _TEXT)
        top += height


def _split(text: str, width: float) -> tuple[str, str]:
    """Break a text after the last word that fits, so that the second line can end in "…"."""
    parts, count = text.split(), 1
    while count < len(parts) and paint.text_width(" ".join(parts[: count + 1]), _TEXT) <= width:
        count += 1
    return " ".join(parts[:count]), " ".join(parts[count:])


def _draw_column(painter: QPainter, box: QRectF, column: BriefingList, key: str) -> Regions:
    c, regions = colours(), Regions()
    shown = column.items[: int(box.height() // px(_ROW)) - 1]
    line = QRectF(box.x(), box.y(), box.width(), px(_ROW))
    caption = column.caption.upper() + (
        f" · {len(shown)} OF {column.total}" if len(shown) < column.total else ""
    )
    width = min(paint.text_width(caption, SMALL - 1, True), line.width() - paint.keycap_width(key) - px(6))
    paint.draw_text(
        painter, QRectF(line.x(), line.y(), width, line.height()), caption, c.muted, SMALL - 1, True
    )
    if key:
        paint.draw_keycap(painter, line.x() + width + px(6), line.center().y(), key)
    for item in shown:
        line = line.translated(0, px(_ROW))
        # A note is cut short before the text is.
        extras = px(20) * len(item.who)
        text = line.adjusted(0, 0, -extras - px(6), 0)
        paint.draw_text(painter, text, item.text, c.accent if item.id else c.text, _TEXT)
        left = text.x() + min(text.width(), paint.text_width(item.text, _TEXT)) + px(6)
        for token in item.who:
            paint.draw_token(painter, paint.square(left, line.center().y(), px(17)), token)
            left += px(20)
        paint.draw_text(painter, line.adjusted(left - line.x() + px(2), 0, 0, 0), item.note, c.muted, SMALL)
        regions.append((line, item.text, item.id))
    return regions
