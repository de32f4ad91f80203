"""Draws a conflict's dice into any box: one roller to a row, in two columns when there are many."""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from ...rules import words
from ...rules.dice import SIDES, Roll
from ...views.pieces import Cursor, Hand
from . import paint
from .theme import BODY, SMALL, colours, px

ROOMY_ROW, TIGHT_ROW, LEAST_ROW = 52, 25, 21
_TWO_LINES, _READABLE, _LARGEST = 35, 16, 50
_HITS_WORDS = 92
"""The width between the hits and the highest die."""
_PITCH = 1.22
_APART = 0.6
"""The gap before added dice, in dice."""


class _Widths(NamedTuple):
    """What each part of a row takes. They are the same in every row, so that the parts line up."""

    lead: float
    pool: float
    before_dice: float
    after_dice: float
    overall: float
    by_pool: bool


def place_hands(hands: Sequence[Hand], area: QRectF) -> list[QRectF]:
    if not hands:
        return []
    single = _in_columns(len(hands), area, 1)
    if single[0].height() >= px(TIGHT_ROW + 5) or area.width() < px(640):
        return single
    double = _in_columns(len(hands), area, 2)
    if single[0].height() < px(LEAST_ROW):
        return double
    return max(double, single, key=lambda rows: _die_side(hands, rows[0], _widths(hands, rows[0])))


def _in_columns(count: int, area: QRectF, columns: int) -> list[QRectF]:
    rows = math.ceil(count / columns)
    height = min(area.height() / rows, px(ROOMY_ROW))
    width = (area.width() - px(20) * (columns - 1)) / columns
    first = QRectF(area.x(), area.y(), width, height)
    return [first.translated(n // rows * (width + px(20)), n % rows * height) for n in range(count)]


def _widths(hands: Sequence[Hand], row: QRectF) -> _Widths:
    wide, two_lines = row.width() >= px(700), row.height() >= px(_TWO_LINES)
    notes = max(paint.text_width(hand.note, SMALL) for hand in hands) if two_lines or wide else 0
    names = max(paint.text_width(hand.name, BODY + 1, True) for hand in hands)
    overall = max(paint.text_width(hand.overall, BODY, True) if hand.overall else 0 for hand in hands)
    # A duel is decided by each character's hits in all, so a narrow row shows those alone.
    by_pool = wide or not overall
    totals = max(paint.text_width(hand.total, BODY, True) for hand in hands) if by_pool else 0
    overall += px(20) if overall and by_pool else 0
    share = 0.34 if any(hand.total for hand in hands) else 0.46
    lead = min(max(names, notes) if two_lines else names + notes + px(8), row.width() * share) + px(12)
    named = wide or any(hand.called for hand in hands)
    pool = min(max(paint.text_width(hand.pool, BODY - 1, True) for hand in hands), px(120)) if named else 0
    before = lead + px(19) + pool + px(16 if wide else 8 if named else 4)
    return _Widths(lead, pool, before, totals + overall + px(10), overall, by_pool)


def _die_side(hands: Sequence[Hand], row: QRectF, widths: _Widths) -> float:
    """Return the largest size of die at which every hand fits its row."""
    box = row.adjusted(widths.before_dice, 0, -widths.after_dice, 0)
    return min(largest_die(hand, box) for hand in hands)


def largest_die(hand: Hand, box: QRectF) -> float:
    return max(_side_for(hand, box, 1), _side_for(hand, box, 2))


def _side_for(hand: Hand, box: QRectF, lines: int) -> float:
    if hand.roll and hand.roll.told_hits is not None:
        shown = 2 + (len(hand.uncovered) + len(hand.added)) * _PITCH
        return min(px(_LARGEST), box.height() * 0.8, (box.width() - px(_HITS_WORDS)) / shown)
    count = hand.roll.count if hand.roll else 0
    across = math.ceil((count + len(hand.added)) / lines) + _APART * bool(hand.added)
    return min(px(_LARGEST), box.height() / lines * 0.8, box.width() / max(1, across) / _PITCH)


def draw_hands(painter: QPainter, hands: Sequence[Hand], area: QRectF) -> None:
    places = place_hands(hands, area)
    if not places:
        return
    c, widths, two_lines = colours(), _widths(hands, places[0]), places[0].height() >= px(_TWO_LINES)
    lead, overall = widths.lead, widths.overall
    # All dice are one size, unless one huge hand would make the others hard to read too.
    side = max(_die_side(hands, places[0], widths), px(_READABLE))
    for hand, row in zip(hands, places, strict=True):
        _draw_name(painter, hand, QRectF(row.x(), row.y(), lead - px(8), row.height()), two_lines)
        left = row.x() + lead
        paint.draw_mark(painter, paint.square(left, row.center().y(), px(12)), hand.mark)
        pool = QRectF(left + px(19), row.y(), widths.pool, row.height())
        paint.draw_text(painter, pool, hand.pool, paint.hue(hand.mark), BODY - 1, True)
        dice = row.adjusted(widths.before_dice, 0, -widths.after_dice, 0)
        draw_roll(painter, hand, dice, None, side)
        if widths.by_pool:
            box, strong = row.adjusted(0, 0, -overall, 0), hand.strong and not overall
            paint.draw_text(
                painter, box, hand.total, c.text if strong else c.muted, BODY, strong, paint.RIGHT
            )
        if hand.overall:
            paint.draw_text(painter, row, hand.overall, c.text, BODY, True, paint.RIGHT)


def draw_roll(
    painter: QPainter, hand: Hand, box: QRectF, cursor: Cursor | None, largest: float
) -> list[QRectF]:
    """Draw one hand's dice, and return where its faces are."""
    roll = hand.roll
    here = cursor if cursor and roll and roll.roller == cursor.roller else None
    if roll and roll.count and (roll.told_hits is not None or (here and here.by_hits and not roll.faces)):
        _draw_hits(painter, hand, roll, box, here is not None, largest)
    elif roll and roll.count:
        return _draw_faces(painter, hand, roll, box, here, largest)
    elif roll:
        paint.draw_text(painter, box, "No dice", colours().muted, SMALL)
    return []


def _draw_name(painter: QPainter, hand: Hand, box: QRectF, two_lines: bool) -> None:
    c, middle = colours(), box.center().y()
    if two_lines and hand.note:
        paint.draw_text(
            painter, QRectF(box.x(), middle - px(18), box.width(), px(19)), hand.name, c.text, BODY + 1, True
        )
        paint.draw_text(
            painter, QRectF(box.x(), middle + px(1), box.width(), px(16)), hand.note, c.muted, SMALL
        )
        return
    paint.draw_text(painter, box, hand.name, c.text, BODY + 1, True)
    rest = box.adjusted(paint.text_width(hand.name, BODY + 1, True) + px(8), 0, 0, 0)
    if rest.width() > px(50):
        paint.draw_text(painter, rest, hand.note, c.muted, SMALL)


def _draw_faces(
    painter: QPainter, hand: Hand, roll: Roll, box: QRectF, cursor: Cursor | None, largest: float
) -> list[QRectF]:
    faces = (*roll.faces, *(0,) * (roll.count - len(roll.faces)), *hand.added)
    sides = {lines: min(largest, _side_for(hand, box, lines)) for lines in (1, 2)}
    lines, side = max(sides.items(), key=itemgetter(1))
    across = math.ceil(len(faces) / lines)
    dice = []
    for index in range(len(faces)):
        middle = box.y() + box.height() * (index // across + 0.5) / lines
        place = index % across + _APART * (index >= roll.count)
        dice.append(paint.square(round(box.x() + place * side * _PITCH), middle, round(side)))
    _draw_dice(painter, hand, faces, dice)
    if cursor and cursor.die is not None:
        paint.draw_box(
            painter, dice[cursor.die].adjusted(-4, -4, 4, 4), side * 0.26, edge=colours().accent, width=2.4
        )
    elif cursor and not roll.complete:
        paint.draw_box(painter, dice[len(roll.faces)], side * 0.18, edge=colours().accent, width=2.4)
    return dice[: len(roll.faces)]


def _draw_dice(painter: QPainter, hand: Hand, faces: Sequence[int], boxes: Sequence[QRectF]) -> None:
    """Draw faces in their boxes. The last of them are the hand's added ones."""
    struck = [index for index, face in enumerate(faces) if face == SIDES][: hand.struck]
    ring = next((i for i, face in enumerate(faces) if face and face == hand.ringed and i not in struck), -1)
    for index, (face, die) in enumerate(zip(faces, boxes, strict=True)):
        painter.setOpacity(0.35 if index in struck else 1)
        paint.draw_die(painter, die, face, hand.mark, index == ring)
        painter.setOpacity(1)
        if index in struck:
            painter.setPen(QPen(QColor(colours().text), 2))
            painter.drawLine(die.bottomLeft(), die.topRight())
        if index == len(faces) - len(hand.added):
            gap = die.translated(-die.width() * 0.97, 0)
            paint.draw_text(painter, gap, "+", colours().muted, BODY, True, paint.CENTRE)


def _draw_hits(painter: QPainter, hand: Hand, roll: Roll, box: QRectF, active: bool, largest: float) -> None:
    # Dice that were uncovered belong to the roll, so they stand beside its highest. Added ones stand apart.
    known = 1 + len(hand.uncovered)
    places = [*range(known), *(known + _APART + place for place in range(len(hand.added)))]
    c, middle, across = colours(), box.center().y(), 2 + places[-1] * _PITCH
    side = min(largest, box.height() * 0.8, max(px(14), (box.width() - px(_HITS_WORDS)) / across))
    roomy = box.width() >= across * side + px(190)
    hits = paint.square(box.x(), middle, side)
    waiting = roll.told_hits is None
    edge = c.accent if active and waiting else paint.hue(hand.mark)
    paint.draw_box(painter, hits, side / 2, edge=edge, width=2.4 if waiting else 1.4)
    paint.draw_text(
        painter,
        hits,
        "" if waiting else str(roll.hits),
        c.text,
        BODY + (3 if side > px(28) else 0),
        True,
        paint.CENTRE,
    )
    word = "hit" if roll.told_hits == 1 else "hits"
    between = f"{word} on {words.dice(roll.count)}, highest" if roomy else f"of {roll.count}, high"
    width = paint.text_width("hits on 00 dice, highest" if roomy else "of 00, high", SMALL)
    paint.draw_text(
        painter, QRectF(hits.right() + px(8), box.y(), width, box.height()), between, c.muted, SMALL
    )
    die = paint.square(hits.right() + width + px(18), middle, side)
    dice = [die.translated(place * side * _PITCH, 0) for place in places]
    _draw_dice(painter, hand, (roll.highest, *hand.uncovered, *hand.added), dice)
    if active and not waiting and not roll.complete:
        paint.draw_box(painter, die, side * 0.18, edge=c.accent, width=2.4)
