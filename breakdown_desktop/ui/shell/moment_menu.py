"""What can be done with a moment, the same from the journal and from the write-up."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...campaign.story import writing
from ...rules import words
from ...rules.journal import Note, Scene
from ...rules.mentions import mentioned_in
from ...rules.moves import bind
from ...views.journal.moments import JournalMoment, narrated_before
from ...views.people import listings
from ..widgets.basics import menu_text, popup_menu
from ..widgets.mentions import Directory
from .host import Host


def offer_cards(menu: QMenu, host: Host, mentioned: Collection[str]) -> None:
    cards = [card for card in listings(host.campaign) if card.id in mentioned]
    if cards and (directory := host.widget.findChild(Directory)):
        menu.addSeparator()
        for card in cards:
            action = menu.addAction(menu_text(f"Open the card of {words.shortened(card.name, 40)}"))
            action.triggered.connect(lambda _=False, who=card.id: directory.open_card(who))


def add_moment(host: Host, after: str, new: Note | Scene, write_in: Callable[[str], object]) -> None:
    """Add an empty note or Scene after an entry, and pass its id to `write_in`."""
    new_id = host.campaign.session_with(after).next_id
    if host.live.play(bind(writing.add_moment, after, new)):
        write_in(new_id)


def moment_menu(
    host: Host, moment: JournalMoment, write_in: Callable[[str], object], parent: QWidget
) -> QMenu:
    entry, terms, play = moment.entry, host.campaign.game.terms, host.live.play
    menu = popup_menu(parent)

    def offer(text: str, run: Callable[[], object]) -> None:
        menu.addAction(menu_text(text)).triggered.connect(lambda: run())

    offer(
        "Share with the players" if entry.private else "Make private",
        partial(play, bind(writing.set_private, entry.id, not entry.private)),
    )
    if not entry.struck:
        offer(
            "Put back in the recap" if entry.left_out else "Leave out of the recap",
            partial(play, bind(writing.set_left_out, entry.id, not entry.left_out)),
        )
    menu.addSeparator()
    for text, new in (
        ("Add a missed moment after this", Note()),
        ("Add a private note after this", Note(private=True)),
        (f"Add a missed {terms.scene} after this", Scene()),
    ):
        offer(text, partial(add_moment, host, moment.ids[-1], new, write_in))
    menu.addSeparator()
    if moment.finished_conflict and not entry.struck:
        offer("Take it back, or enter it again…", partial(host.take_back, entry.id))
    if moment.kind == "note":
        if entry.text_of("text") and (earlier := narrated_before(host.campaign, entry)):
            text = f"Make this what happened in “{words.shortened(earlier[1], 40)}”"
            offer(text, partial(play, bind(writing.move_note, entry.id, earlier[0])))
        offer("Remove the note", partial(play, bind(writing.remove_note, entry.id)))
    entries = host.campaign.session_with(entry.id).entries
    shown = (part for part in entries if part.id in moment.ids and not (part.private and host.modes.hiding))
    offer_cards(menu, host, {who for part in shown for who in mentioned_in(part)})
    return menu
