"""Pours text down columns and on to new pages. A page is begun only when something needs it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ..rules import words
from ..rules.campaign import Campaign
from .page import HEAVY, Page
from .paper import Paper
from .text import BODY, FAINT, KICKER, LABEL, NOTE, TITLE, Style, TextLine, height_of, set_lines

WRITING_LINE = 7.5
_MARGIN, _LANDSCAPE_MARGIN = 17.0, 12.0
_RUNNING = 5.0
_GUTTER = 9.0
_FIELD_GAP = 4.5
_MAX_WRITING_LINES = 5
_MAX_LETTERS_A_PAGE = 6000


class TextFlow:
    def __init__(
        self, campaign: Campaign, paper: Paper, kicker: str, foot: str | None = None, landscape: bool = False
    ) -> None:
        """`kicker` names the document on each page. `foot` replaces the line that dates it."""
        self._campaign, self._paper, self._kicker, self._landscape = campaign, paper, kicker, landscape
        self._foot = dateline(campaign) if foot is None else foot
        self._title = ""
        self._pages = [Page(paper, landscape)]
        side = _LANDSCAPE_MARGIN if landscape else _MARGIN
        self._frame = QRectF(side, 11, self.page.width - 2 * side, self.page.height - 22)
        self._columns, self._column = 1, 0
        self._top = self.y = self._frame.top() + _RUNNING + 1

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def width(self) -> float:
        return (self._frame.width() - _GUTTER * (self._columns - 1)) / self._columns

    @property
    def left(self) -> float:
        return self._frame.left() + self._column * (self.width + _GUTTER)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def remaining(self) -> float:
        return self._frame.bottom() - _RUNNING - 2 - self.y

    @property
    def columns_begun(self) -> int:
        return (len(self._pages) - 1) * self._columns + self._column + 1

    def title(self, text: str, whole: bool = True) -> None:
        """With no text, a place to write a name. Unless `whole`, it is kept to one line."""
        self._title = text
        if not text:
            self.page.label("NAME", LABEL, self.room(TITLE.line_height).adjusted(0, 6, 0, 0))
        elif whole:
            styles = (TITLE, TITLE.scaled(0.7), BODY)
            tries = (set_lines(text, style, self.width) for style in styles)
            self.lines(next(t for n, t in enumerate(tries, 1) if len(t) <= n or n == len(styles)))
        else:
            self.page.label(text, TITLE, self.room(TITLE.line_height))
        self.page.rule(self.left, self.right, self.y + 1, HEAVY)
        self.y += 6

    def split(self, columns: int) -> None:
        self._columns, self._top = columns, self.y

    def gap(self, height: float) -> None:
        if self.y > self._top:
            self.y += height

    def keep(self, height: float) -> None:
        """Moves on to the next column or page unless `height` fits here."""
        if height <= self.remaining + 0.01 or self.y <= self._top:
            return
        self._column = (self._column + 1) % self._columns
        if self._column == 0:
            self._pages.append(Page(self._paper, self._landscape))
            self._top = self._frame.top() + _RUNNING + 5
        self.y = self._top

    def room(self, height: float) -> QRectF:
        """The next `height` of the column, for the caller to draw in."""
        self.keep(height)
        self.y += height
        return QRectF(self.left, self.y - height, self.width, height)

    def text(self, text: str, style: Style) -> None:
        self.lines(set_lines(text, style, self.width))

    def lines(self, lines: Sequence[TextLine], indent: float = 0) -> None:
        for line in lines:
            if not line.width and line.height > self.remaining:
                continue  # A run of empty lines must not make an empty page.
            box = self.room(line.height)
            self.page.line(
                line, box.right() - line.width if line.leftward else box.left() + indent, box.top()
            )

    def writing_lines(self, most: int | None = None) -> None:
        """As many as this column has room for."""
        fit = int((self.remaining + 0.01) / WRITING_LINE)
        for _ in range(fit if most is None else min(most, fit)):
            self.y += WRITING_LINE
            self.page.rule(self.left, self.right, self.y, colour=FAINT)

    def fields(self, fields: Sequence[tuple[str, str]], reserve: float) -> None:
        """Labelled texts. Lines to write on share out the page, less `reserve` for what follows."""
        label = LABEL.line_height + 1
        # Smaller type is worth it only if it saves the second page.
        hopeless = sum(len(text) for _, text in fields) > _MAX_LETTERS_A_PAGE
        for scale in (1,) if hopeless else (1.1, 1, 0.9, 1):
            texts = [set_lines(text, BODY.scaled(scale), self.width) for _, text in fields]
            spare = self.remaining - reserve - sum(label + height_of(lines) + _FIELD_GAP for lines in texts)
            if spare >= 0:
                break
        extra = [0] * len(fields)
        for _ in range(min(int(spare / WRITING_LINE), _MAX_WRITING_LINES * len(fields))):
            shortest = min(range(len(fields)), key=lambda i: height_of(texts[i]) + extra[i] * WRITING_LINE)
            extra[shortest] += 1
        for (name, _), lines, count in zip(fields, texts, extra, strict=True):
            self.keep(label + height_of(lines[:2]))
            self.page.label(name.upper(), LABEL, self.room(label))
            self.lines(lines)
            self.writing_lines(count)
            self.gap(_FIELD_GAP)

    def finish(self) -> list[Page]:
        """The pages, with their running heads and feet."""
        left, top, width = self._frame.left(), self._frame.top(), self._frame.width()
        foot = self._frame.bottom() - _RUNNING
        for number, page in enumerate(self._pages, start=1):
            subject = self._title if number > 1 and self._title else self._campaign.title
            page.label(self._kicker.upper(), KICKER, QRectF(left, top, width * 0.45, _RUNNING))
            page.label(subject, NOTE, QRectF(left + width * 0.47, top, width * 0.53, _RUNNING), "right")
            page.label(self._foot, NOTE, QRectF(left, foot, width * 0.85, _RUNNING))
            if len(self._pages) > 1:
                page.label(
                    f"{number} of {len(self._pages)}", NOTE, QRectF(left, foot, width, _RUNNING), "right"
                )
        return self._pages


def dateline(campaign: Campaign) -> str:
    """The setting, and the point in the campaign that a page shows."""
    if campaign.playing:
        when = f"during session {campaign.session.number}"
    else:
        when = f"after session {len(campaign.past)}" if campaign.past else "before the first session"
    setting = words.shortened(campaign.setting.name, 60)
    return f"{setting} · {when}" if setting else when.capitalize()
