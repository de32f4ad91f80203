"""One question, why it is asked, and its answers directly beneath."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...rules import words
from ...views.stage.prompt import Choice, Prompt
from ..widgets import paint
from ..widgets.basics import announce, column
from ..widgets.buttons import Card, Numeral
from ..widgets.flow import ButtonBar, ButtonGrid, Offer
from ..widgets.keys import native_keys
from ..widgets.prose import Prose, lines, span
from ..widgets.theme import BODY, HEADLINE, LARGE, TITLE, colours, px
from .writing import PublicField

Offering = Callable[[Iterable[Choice]], list[Offer]]


class PromptView(paint.Painted):
    def __init__(self, offers: Offering, fields: Sequence[PublicField]) -> None:
        super().__init__()
        self._offers = offers
        self.prompt = Prompt("")
        self.question, self.outcome, self.why = Prose(), Prose(), Prose()
        self.numerals, self.cards, self.buttons = ButtonGrid(Numeral), ButtonGrid(Card), ButtonBar()
        words_above = column(self.question, self.outcome, self.why, gap=2)
        self._column = column(words_above, self.numerals, self.cards, *fields, self.buttons)
        self.setLayout(self._column)

    def show_prompt(self, prompt: Prompt, news: tuple[str, str], short: bool) -> None:
        """`news` stands in the place of a question, when none is asked. A `short` stage is set closer."""
        if (prompt.loud, prompt.accent) != (self.prompt.loud, self.prompt.accent):
            self.update()
        c, outcome, self.prompt = colours(), prompt.outcome, prompt
        self.question.show_html(_question(prompt, short))
        if outcome:
            self.outcome.show_html(span(outcome.effect, c.warning if outcome.warning else "", BODY + 1))
        else:
            headline, detail = ("", "") if prompt.question else news
            self.outcome.show_html(lines(span(headline, size=BODY + 2, bold=True), span(detail, c.muted)))
        self.why.show_html(span(native_keys(prompt.why), c.muted))
        self.numerals.show_choices(self._offers(prompt.numerals))
        self.cards.show_choices(self._offers(prompt.cards))
        self.buttons.show_groups(self._offers(prompt.buttons), self._offers(prompt.others))
        side, end = ((px(10), px(6)) if short else (px(20), px(14))) if prompt.loud else (0, 0)
        self._column.setContentsMargins(side, end, side, end)
        self._column.setSpacing(px(5 if short else 8))

    def explain(self, problem: str) -> None:
        """Say in place why an answer will not do, until the next one."""
        self.why.show_html(span(words.isolated_runs(native_keys(problem)), colours().danger))
        announce(self, self.why.text(), urgent=True)

    def draw(self, painter: QPainter) -> None:
        if self.prompt.loud:
            edge = paint.hue(self.prompt.accent[1]) if self.prompt.accent else colours().faint
            tint = QColor(edge)
            tint.setAlpha(28)
            paint.draw_box(painter, QRectF(self.rect()), px(10), tint.name(QColor.NameFormat.HexArgb), edge)


def _question(prompt: Prompt, short: bool) -> str:
    if not prompt.loud:
        return span(prompt.question, size=LARGE if short else TITLE, bold=True)
    headline, size = prompt.question.removesuffix("."), TITLE + 1 if short else HEADLINE
    if not prompt.accent:
        return span(headline, size=size, bold=True)
    before, pool, after = headline.rpartition(prompt.accent[0])
    parts = ((before, ""), (pool, paint.hue(prompt.accent[1])), (after, ""))
    return "".join(span(text, colour, size, True) for text, colour in parts)
