"""Offers notes and moments from play, to take up as threads, hooks or Scenes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import SectionKind
from ...campaign.prep import leads
from ...campaign.prep.leads import Lead
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import Result, bind
from ...views.journal.hooks import offered_notes
from ..shell.host import Host
from ..widgets.basics import Pair, button, column, fixed_size, label, menu_text, named, popup_menu, row
from ..widgets.buttons import KeyButton
from .parts import Rows

_AT_FIRST, _MORE = 3, 10
_MAX_CHARS = 300


class LeadTaker:
    def __init__(
        self, host: Host, chosen: Callable[[], int], show: Callable[[int, SectionKind, str], None]
    ) -> None:
        """`chosen` gives the session in view. `show` takes a session, a kind of list and an item's id."""
        self._host, self._chosen, self._show = host, chosen, show
        self.ways: dict[str, tuple[str, Callable[[Lead, QWidget], None]]] = {
            "T": ("Thread", self._thread),
            "H": ("Hook", self._hook),
            "S": (host.campaign.game.terms.scene.capitalize(), self._scene),
        }
        """Each key's word, and its action. That takes the lead, and a button to put any question under."""

    def _thread(self, lead: Lead, _: QWidget) -> None:
        self._take("threads", lead.id, leads.make_thread, lead)

    def _scene(self, lead: Lead, _: QWidget) -> None:
        if self._take("scenes", lead.id, leads.make_scene, lead) and lead.private:
            self._host.say("Its words are private, so they went into its private notes.")

    def _hook(self, lead: Lead, button: QWidget) -> None:
        """Add to the hook of whoever the lead is about, or ask whose if that is not plain."""
        cast = [member for member in self._host.campaign.game.cast() if member.in_play]

        def take(who: str) -> None:
            self._take("hooks", who, leads.make_hook, lead, who)

        if not cast:
            self._host.say(f"There is no {self._host.campaign.game.terms.character} to have a hook yet.")
        elif len(lead.who) == 1 or len(cast) == 1:
            take((*lead.who, cast[0].id)[0])
        else:
            menu = popup_menu(self._host.widget)
            menu.setAccessibleName("Whose hook?")
            for number, member in enumerate(cast, start=1):
                action = menu.addAction(f"&{number}  {menu_text(member.short)}", partial(take, member.id))
                if member.id == (*lead.who, cast[0].id)[0]:
                    menu.setActiveAction(action)
            menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _take(
        self, kind: SectionKind, item_id: str, move: Callable[..., Result[Campaign]], *args: object
    ) -> bool:
        session = leads.guide_to_come(self._host.campaign, self._chosen())
        taken = self._host.live.play(bind(move, session, *args))
        if taken:
            self._show(session, kind, item_id)
        return taken


class OfferedNotes(QFrame):
    def __init__(self, taker: LeadTaker, session: int) -> None:
        super().__init__()
        self._taker, self._session = taker, session
        self.setProperty("role", "card")
        self._limit = _AT_FIRST
        self._offered: list[tuple[Lead, str]] = []
        self._caption = label(role="caption", wrap=True)
        self._rows: Rows[tuple[Lead, str], QWidget] = Rows(lambda key: self._row(*key), gap=6)
        self._more = fixed_size(button("Show more", self._show_more, "quiet"))
        self.setLayout(column(self._caption, self._rows, self._more, gap=6, margin=10))

    def show_campaign(self, campaign: Campaign) -> None:
        played, leads = offered_notes(campaign, self._session)
        self._offered = [(lead, plain(words.shortened(lead.text, _MAX_CHARS))) for lead in leads]
        self._caption.setText(f"Your private notes from session {played}")
        self._arrange()
        self.setVisible(bool(leads))

    def _arrange(self) -> None:
        self._rows.arrange(self._offered[: self._limit])
        self._more.setText(f"Show more ({len(self._offered) - self._limit} left)")
        self._more.setVisible(len(self._offered) > self._limit)

    def _show_more(self) -> None:
        self._limit += _MORE
        self._arrange()

    def _row(self, lead: Lead, text: str) -> QWidget:
        note, line = label(text, wrap=True), row(gap=4)
        note.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for word, take in self._taker.ways.values():
            made = named(KeyButton(f"+ {word}"), f"Make a {word.lower()} of: {text}")
            made.action = partial(take, lead, made)
            line.addWidget(made, 0, Qt.AlignmentFlag.AlignVCenter)
        return Pair(row(note), line, 440, gap=4)
