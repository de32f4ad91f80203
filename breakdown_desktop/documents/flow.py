"""Lays out text down columns and across pages. A new page starts only when something needs it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import Picture
from . import prose
from .page import HAIRLINE, HEAVY, Page, Paper
from .pictures import draw_cropped
from .text import BODY, CAPTION, FAINT, LABEL, NOTE, TITLE, Style, TextLine, height_of, wrap_text

WRITING_LINE = 7.5
_MARGIN, _LANDSCAPE_MARGIN = 17.0, 12.0
_HEADER_HEIGHT = 5.0
_GUTTER = 9.0
_FIELD_GAP = 4.5
_MAX_WRITING_LINES = 5
_MAX_CHARS_PER_PAGE = 6000
_SIDE = 30.0
_RADIUS = 2.0


class TextFlow:
    def __init__(
        self,
        campaign: Campaign,
        paper: Paper,
        header: str,
        footer: str | None = None,
        landscape: bool = False,
    ) -> None:
        """Start the first page. `header` names the document, and `footer` defaults to the dateline."""
        self._campaign, self._paper, self._header, self._landscape = campaign, paper, header, landscape
        self._footer = prose.dateline(campaign) if footer is None else footer
        self._title = ""
        self._pages = [Page(paper, landscape)]
        margin = _LANDSCAPE_MARGIN if landscape else _MARGIN
        self._frame = QRectF(margin, 11, self.page.width - 2 * margin, self.page.height - 22)
        self._columns, self._column = 1, 0
        self._top = self.y = self._frame.top() + _HEADER_HEIGHT + 1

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
        return self._frame.bottom() - _HEADER_HEIGHT - 2 - self.y

    @property
    def columns_used(self) -> int:
        return (len(self._pages) - 1) * self._columns + self._column + 1

    def title(self, text: str, wrap: bool = True, indent: float = 0) -> None:
        """Add the title, on one line unless `wrap`. Empty `text` leaves a place to write a name."""
        self._title = text
        if not text:
            self.page.label("NAME", LABEL, self.take(TITLE.line_height).adjusted(0, 6, 0, 0))
        elif wrap:
            for max_lines, style in enumerate((TITLE, TITLE.scaled(0.7), BODY), start=1):
                lines = wrap_text(text, style, self.width - indent)
                if len(lines) <= max_lines:
                    break
            self.lines(lines, indent)
        else:
            self.page.label(text, TITLE, self.take(TITLE.line_height))
        self.page.hline(self.left + indent, self.right, self.y + 1, HEAVY)
        self.y += 6

    def set_columns(self, columns: int) -> None:
        self._columns, self._top = columns, self.y

    def gap(self, height: float) -> None:
        if self.y > self._top:
            self.y += height

    def ensure_room(self, height: float) -> None:
        """Move to the next column or page unless `height` fits here."""
        if height <= self.remaining + 0.01 or self.y <= self._top:
            return
        self._column = (self._column + 1) % self._columns
        if self._column == 0:
            self._pages.append(Page(self._paper, self._landscape))
            self._top = self._frame.top() + _HEADER_HEIGHT + 5
        self.y = self._top

    def take(self, height: float) -> QRectF:
        """Move down by `height`, and return the box passed over for the caller to draw in."""
        self.ensure_room(height)
        self.y += height
        return QRectF(self.left, self.y - height, self.width, height)

    def text(self, text: str, style: Style) -> None:
        self.lines(wrap_text(text, style, self.width))

    def lines(self, lines: Sequence[TextLine], indent: float = 0, right_indent: float = 0) -> None:
        for line in lines:
            if not line.width and line.height > self.remaining:
                continue  # A run of empty lines must not make an empty page.
            box = self.take(line.height)
            left = box.right() - right_indent - line.width if line.right_to_left else box.left() + indent
            self.page.text_line(line, left, box.top())

    def writing_lines(self, limit: int | None = None) -> None:
        """Add lines to write on, up to `limit` or the end of the column."""
        fit = int((self.remaining + 0.01) / WRITING_LINE)
        for _ in range(fit if limit is None else min(limit, fit)):
            self.y += WRITING_LINE
            self.page.hline(self.left, self.right, self.y, colour=FAINT)

    def fields(self, fields: Sequence[tuple[str, str]], reserve: float) -> None:
        """Add labelled texts, and fill the page with lines to write on, leaving `reserve` free."""
        label = LABEL.line_height + 1
        # Smaller type is worth it only if it saves the second page.
        too_long = sum(len(text) for _, text in fields) > _MAX_CHARS_PER_PAGE
        for scale in (1,) if too_long else (1.1, 1, 0.9, 1):
            texts = [wrap_text(text, BODY.scaled(scale), self.width) for _, text in fields]
            spare = self.remaining - reserve - sum(label + height_of(lines) + _FIELD_GAP for lines in texts)
            if spare >= 0:
                break
        extra = [0] * len(fields)
        for _ in range(min(int(spare / WRITING_LINE), _MAX_WRITING_LINES * len(fields))):
            shortest = min(range(len(fields)), key=lambda i: height_of(texts[i]) + extra[i] * WRITING_LINE)
            extra[shortest] += 1
        for (name, _), lines, count in zip(fields, texts, extra, strict=True):
            self.ensure_room(label + height_of(lines[:2]))
            self.page.label(name.upper(), LABEL, self.take(label))
            self.lines(lines)
            self.writing_lines(count)
            self.gap(_FIELD_GAP)

    def finish(self, first_page: int | None = None) -> list[Page]:
        """Add the headers and footers, and return the pages. In a book they count on from `first_page`."""
        header = QRectF(self._frame.left(), self._frame.top(), self._frame.width(), _HEADER_HEIGHT)
        footer = header.translated(0, self._frame.height() - _HEADER_HEIGHT)
        width = header.width()
        for number, page in enumerate(self._pages, start=1):
            subject = self._title if number > 1 and self._title else self._campaign.title
            page.label(self._header.upper(), CAPTION, header.adjusted(0, 0, -0.55 * width, 0))
            page.label(subject, NOTE, header.adjusted(0.47 * width, 0, 0, 0), "right")
            page.label(self._footer, NOTE, footer.adjusted(0, 0, -0.15 * width, 0))
            if first_page:
                page.label(str(first_page + number - 1), LABEL, footer, "right")
            elif first_page is None and len(self._pages) > 1:
                page.label(f"{number} of {len(self._pages)}", NOTE, footer, "right")
        return self._pages


def add_portrait(page: Page, box: QRectF, picture: Picture) -> None:
    page.add(lambda painter: draw_cropped(painter, box, picture, _RADIUS))
    page.box(box, _RADIUS, HAIRLINE)


def title_with_portrait(flow: TextFlow, name: str, picture: Picture | None) -> None:
    """Start a character's page. Without a picture, the name has the whole width and no frame stands empty."""
    top = flow.y
    if picture:
        add_portrait(flow.page, QRectF(flow.left, top + 1, _SIDE, _SIDE), picture)
        flow.take(_SIDE - TITLE.line_height)
    flow.title(name, indent=_SIDE + 6 if picture else 0)
    if picture:
        flow.y = max(flow.y, top + _SIDE + 6)
