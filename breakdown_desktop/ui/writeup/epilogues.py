"""A field for each character's epilogue, which ends their story in the campaign's book."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.story import writing
from ...rules.mentions import plain
from ...rules.moves import Move, bind
from ..shell.host import Host
from ..shell.passage_field import PassageField
from ..widgets.basics import button, clear, column, container, frame, label, row, scrolling
from ..widgets.drafts import set_scope

_AIMS = ("Success", "Goal")


class Epilogues(QWidget):
    def __init__(self, host: Host, back: Callable[[], None]) -> None:
        super().__init__()
        self._host = host
        self.fields: dict[str, PassageField] = {}
        self._names: list[tuple[str, str]] = []
        self._list = column(gap=6)
        head = row(button("← Sessions", back), None, button("Print the book…", self._print, "primary"))
        about = label(
            "What became of each of them? The players see this: it ends their story in the book.",
            "muted",
            wrap=True,
        )
        body = scrolling(container(column(self._list, None)))
        self.setLayout(
            column(frame("panel", column(head, label("Epilogues", "heading"), about, body, margin=12)))
        )

    def refresh(self) -> None:
        cast = self._host.campaign.game.cast()
        names = [(m.id, m.name if m.in_play else f"{m.name} · {m.status}") for m in cast]
        if names != self._names:
            self._names, self.fields = names, {}
            clear(self._list)
            for member, (who, name) in zip(cast, names, strict=True):
                write = partial(_writing, who)
                self.fields[who] = PassageField(self._host, f"{member.short}’s epilogue", write)
                set_scope(self.fields[who], f"epilogue/{who}")
                # What they were after is the natural thing for an epilogue to answer.
                aims = (
                    f"{field}: {plain(text)}" for field, text in member.profile if text and field in _AIMS
                )
                told = (label(name, "strong", wrap=True), *(label(aim, "muted", wrap=True) for aim in aims))
                self._list.addWidget(frame("card", column(*told, self.fields[who], gap=4, margin=10)))
        for member in cast:
            self.fields[member.id].show_words(member.epilogue, f"What became of {member.short}?")

    def _print(self) -> None:
        if all(field.store() for field in self.fields.values()):
            self._host.print_document("book")


def _writing(who: str, text: str) -> Move[Campaign]:
    return bind(writing.set_epilogue, who, text)
