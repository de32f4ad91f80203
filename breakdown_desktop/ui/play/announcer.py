"""Tells a screen reader what has happened at the table, and what the stage asks next."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ...rules import words
from ...table import Update
from ...views.journal.wording import news
from ...views.stage.prompt import Choice, Prompt
from ..shell.live import LiveTable
from ..widgets.announcing import announce, listening
from ..widgets.keys import native_keys


class Announcer(QObject):
    def __init__(self, stage: QWidget, live: LiveTable) -> None:
        super().__init__(stage)
        self._stage = stage
        self._asked = ""
        # Ahead of the stage, so that a result is heard before the question that follows it.
        live.table.listeners.insert(0, self._tell_news)

    def tell_prompt(self, prompt: Prompt) -> None:
        if listening():
            outcome = prompt.outcome.effect if prompt.outcome else ""
            offers = map(_offer, prompt.cards or (() if prompt.numerals else prompt.buttons))
            asked = words.sentences(prompt.question, outcome, native_keys(prompt.why), *offers)
            if asked != self._asked:
                announce(self._stage, asked)
            self._asked = asked

    def _tell_news(self, update: Update) -> None:
        if listening() and update.new.session is not update.old.session:
            known = {entry.id for entry in update.old.session.entries}
            for entry in update.new.session.entries:
                if entry.traits.news and entry.id not in known and not entry.private:
                    announce(self._stage, ". ".join(filter(None, news(update.new, entry))))


def _offer(choice: Choice) -> str:
    key = "Enter" if choice.spec.preselected else native_keys(choice.spec.key)
    return f"{choice.spec.label}: {key}." if key else f"{choice.spec.label}."
