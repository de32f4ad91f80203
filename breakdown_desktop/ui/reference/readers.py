"""The reference's pages of text: outlines, help and the book's settings."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QSignalBlocker, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QTextBrowser

from ...reference.texts import (
    HelpEntry,
    OutlineStep,
    book_settings,
    outlines,
    present_step,
    prompts,
    questions,
)
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets.basics import column, named
from ..widgets.theme import SMALL, colours, look, px


class Reader(QTextBrowser):
    """Shows the app's own text as `page` writes it, and again whenever the theme changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setStyleSheet("QTextBrowser:!focus { border-color: transparent; }")
        self.document().setIndentWidth(px(14))
        look.changed.connect(self.rewrite)

    def page(self) -> str:
        raise NotImplementedError

    def rewrite(self) -> None:
        self.setHtml(self.page())

    def showEvent(self, event: QShowEvent) -> None:
        if self.document().isEmpty():
            self.rewrite()
        super().showEvent(event)


class _Steps(Reader):
    def __init__(self) -> None:
        super().__init__("Steps")
        self.steps: Sequence[OutlineStep] = ()
        self.present: OutlineStep | None = None

    def page(self) -> str:
        c, rows = colours(), []
        for number, step in enumerate(self.steps, start=1):
            now = step is self.present
            ink = c.text if now else c.muted
            fill = f' bgcolor="{c.hover}"' if now else ""
            mark = f'<a name="step{number}">{"▶" if now else number}</a>'
            text = f'<b style="color: {c.text}">Now:</b> ' * now + escape(step.text)
            details = "".join(_small(detail, 3) for detail in step.details)
            rows.append(
                f'<tr{fill}><td width="{px(20)}" style="color: {ink}"><b>{mark}</b></td>'
                f'<td><p style="margin: 0">{text}</p>{details}</td></tr>'
            )
        return f'<table width="100%" cellspacing="0" cellpadding="{px(5)}">{"".join(rows)}</table>'


class OutlinesPage(LiveView):
    """Turns to the present step each time that the table moves on."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._outlines = outlines(host.campaign.game.kind)
        self._choice = named(QComboBox(), "Outline")
        self._choice.addItems([outline.title for outline in self._outlines])
        self._choice.currentIndexChanged.connect(self._turn_to)
        self.reader = _Steps()
        self.setLayout(column(self._choice, self.reader, gap=4))

    def refresh(self) -> None:
        outline, step = present_step(self._host.campaign) or (self._outlines[0], None)
        if step is not self.reader.present:
            self.reader.present = step
            self.show_outline(outline.id)

    def show_outline(self, outline_id: str, step: int | None = None) -> None:
        self._turn_to([outline.id for outline in self._outlines].index(outline_id))
        if step is not None:
            self.reader.scrollToAnchor(f"step{step + 1}")

    def _turn_to(self, place: int) -> None:
        with QSignalBlocker(self._choice):
            self._choice.setCurrentIndex(place)
        self.reader.steps = self._outlines[place].steps
        self.reader.rewrite()
        if self.reader.present in self.reader.steps:
            self.reader.scrollToAnchor(f"step{self.reader.steps.index(self.reader.present) + 1}")


class HelpPage(Reader):
    """The answers that were asked for, and then the other questions."""

    def __init__(self, kind: str) -> None:
        super().__init__("Help")
        self._questions = questions(kind)
        self._open: Sequence[str] = ()
        self.anchorClicked.connect(self._follow)

    def show_answers(self, ids: Sequence[str]) -> None:
        self._open = ids
        self.rewrite()

    def page(self) -> str:
        answers = {entry.id: entry for entry in self._questions}
        others = "".join(
            f'<p style="margin: {px(7)}px 0"><a href="#{entry.id}" style="color: {colours().text}">'
            f"{escape(entry.question)}</a></p>"
            for entry in self._questions
            if entry.id not in self._open
        )
        opened = "".join(answer_html(answers[key]) for key in self._open)
        return f"{opened}{_heading('Other questions') if opened else ''}{others}"

    def _follow(self, link: QUrl) -> None:
        self.show_answers([link.fragment()])


class SettingsPage(Reader):
    def __init__(self, kind: str) -> None:
        super().__init__("The book’s settings")
        self._kind = kind

    def page(self) -> str:
        books = "".join(
            _heading(setting.name) + _paragraphs([setting.about]) for setting in book_settings(self._kind)
        )
        own = _paragraphs(["Write it under Prep, and answer the designer’s three principles:"])
        asked = _bullets(prompt.question for prompt in prompts(self._kind))
        return f"{books}{_heading('A setting of your own')}{own}{asked}"


def answer_html(entry: HelpEntry) -> str:
    pages = _small(f"In the book: {' · '.join(entry.pages)}.", 6) if entry.pages else ""
    return f"{_heading(entry.question)}{_paragraphs(entry.answer)}{_bullets(entry.ideas)}{pages}"


def _heading(text: str) -> str:
    return f'<p style="margin: {px(14)}px 0 0"><b>{escape(text)}</b></p>'


def _paragraphs(texts: Iterable[str]) -> str:
    return "".join(f'<p style="margin: {px(5)}px 0 0">{escape(text)}</p>' for text in texts)


def _bullets(texts: Iterable[str]) -> str:
    items = "".join(f'<li style="margin-top: {px(4)}px">{escape(text)}</li>' for text in texts)
    return f'<ul style="margin: 0">{items}</ul>' if items else ""


def _small(text: str, above: int) -> str:
    style = f"margin: {px(above)}px 0 0; color: {colours().muted}; font-size: {px(SMALL + 1)}px"
    return f'<p style="{style}">{escape(text)}</p>'
