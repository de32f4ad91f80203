"""One card: who they are, what only the facilitator knows, their ties and where they appear."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPainter, QTextCursor
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Person
from ...campaign.model.prep import Opposition
from ...campaign.people import people_moves
from ...campaign.people.pro_cards import add_characters, character_notes, write_character_notes
from ...campaign.prep import guide_moves
from ...campaign.story.joining import add_character
from ...campaign.story.reasons import write_reason
from ...rules.breakdown.game import BreakdownGame
from ...rules.mentions import mention, plain
from ...rules.moves import Move, bind
from ...storage.notes_files import PICTURE_SUFFIXES
from ...views.appearances import appearances
from ...views.hit import Hit
from ...views.stage.prompt import ButtonSpec
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit
from ..shell.card_fields import CardFields, players_see
from ..shell.host import Host, show_players
from ..shell.live import LiveTable
from ..shell.markdown_field import MarkdownField
from ..shell.picture_well import PictureWell
from ..widgets import paint
from ..widgets.basics import button, clear, column, fixed_size, label, named, row, tooltip
from ..widgets.buttons import QuietButton
from ..widgets.drafts import set_scope
from ..widgets.theme import SMALL, colours, px
from .ties import CardPicker, TieList

_AT_FIRST, _MORE = 6, 30
_RECALLED = ("Caring", "Goal")
_MET = {"person": "met them", "place": "been here", "handout": "seen it", "opposition": "faced it"}


class Appearances(QWidget):
    def __init__(self, host: Host, who: str) -> None:
        super().__init__()
        self._host, self._who = host, who
        self._limit = _AT_FIRST
        self.hits: list[Hit] = []
        self._links: list[Move[Campaign] | None] = []
        self._lines = column(gap=0)
        self._nowhere = label("Nowhere yet. Write their name in any text.", "small", wrap=True)
        self._more = fixed_size(button("Show earlier", self._show_more, "quiet"))
        self.setLayout(column(label("APPEARS IN", "caption"), self._lines, self._nowhere, self._more, gap=4))

    def refresh(self) -> None:
        found = list(islice(appearances(self._host.campaign, self._who), self._limit + 1))
        hits, links = [hit for hit, _ in found[: self._limit]], [link for _, link in found[: self._limit]]
        if hits != self.hits or list(map(bool, links)) != list(map(bool, self._links)):
            clear(self._lines)
            for place, hit in enumerate(hits):
                line = _Appearance(clicked=partial(self._go, hit))
                line.show_spec(ButtonSpec(hit.title, effect=hit.where))
                line.setToolTip(tooltip(hit.title))
                line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                both = row(line, gap=0)
                if links[place]:
                    offer = fixed_size(button("Link", partial(self._link, place), "quiet"))
                    both.addWidget(named(offer, f"Link the name in: {hit.title}"))
                self._lines.addLayout(both)
        self.hits, self._links = hits, links
        self._nowhere.setVisible(not found)
        self._more.setVisible(len(found) > self._limit)

    def _link(self, place: int) -> None:
        if link := self._links[place]:
            self._host.live.play(link)

    def _show_more(self) -> None:
        self._limit += _MORE
        self.refresh()

    def _go(self, hit: Hit) -> None:
        self._host.go_to(self._host.campaign, hit)


class _Appearance(QuietButton):
    def sizeHint(self) -> QSize:
        return QSize(px(120), px(24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        box, indent = QRectF(self.rect()).adjusted(px(3), 0, -px(3), 0), px(74)
        where = QRectF(box.x(), box.y(), indent - px(4), box.height())
        paint.draw_text(painter, where, self.spec.effect, colours().muted, SMALL)
        paint.draw_text(painter, box.adjusted(indent, 0, 0, 0), self.spec.label, colours().text)


class OpeningList(QWidget):
    def __init__(self, live: LiveTable, who: str) -> None:
        super().__init__()
        self._live, self._who = live, who
        self._captions: dict[int, str] = {}
        self._fields: dict[int, BoundLineEdit] = {}
        self._lines = column(gap=2)
        self.setLayout(column(label("OPENINGS", "caption"), self._lines, gap=4))

    def refresh(self) -> None:
        game = self._live.campaign.game
        if not isinstance(game, BreakdownGame):
            self.hide()
            return
        captions = {
            place: f"{game.name(token.origin)}’s Opening, held by {game.name(token.holder)}"
            for place, token in enumerate(game.openings)
            if self._who in (token.origin, token.holder) and (token.origin != token.holder or token.reason)
        }
        # A field stays while it is being emptied.
        if any(field.hasFocus() for field in self._fields.values()):
            captions = {place: text for place, text in self._captions.items() if place < len(game.openings)}
        if captions != self._captions:
            clear(self._lines)
            self._captions, self._fields = captions, {}
            for place, caption in captions.items():
                field = BoundLineEdit(self._live, partial(_writes, place), caption, "Why it was given")
                self._fields[place] = field
                self._lines.addLayout(column(label(caption, "small", wrap=True), field, gap=2))
        for place, field in self._fields.items():
            field.show_stored(game.openings[place].reason)
        self.setVisible(bool(captions))


def _writes(place: int, reason: str) -> Move[Campaign]:
    return bind(write_reason, place, reason)


class CardView(QWidget):
    """Shows a person, a place or a character. Each gets new fields, so no undo or draft crosses over."""

    def __init__(self, host: Host, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._choose = host, choose
        self.who: str | None = None
        self.body: _Card | None = None
        self._empty = label("Nobody is here yet. Type a name on the left, and press Enter.", "muted", True)
        self._layout = column(self._empty, None, margin=14)
        self.setLayout(self._layout)

    def show_card(self, who: str) -> None:
        kind = PersonCard if self._host.campaign.person(who) else CharacterCard
        if who != self.who or (self.body and type(self.body) is not kind):
            self.who = who
            if self.body:
                self.body.hide()
                self.body.deleteLater()
            self.body = kind(self._host, who, self._choose) if who else None
            self._empty.setVisible(not who)
            if self.body:
                self._layout.insertWidget(0, self.body)
        if self.body:
            self.body.refresh()
            self.body.show()

    def take_keyboard(self) -> None:
        if self.body:
            self.body.setFocus()


class _Card(QWidget):
    def __init__(self, host: Host, who: str, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._who, self._choose = host, who, choose
        self.picture = PictureWell(host.live)
        self.picture.show_for(who)
        self.ties = TieList(host, who, choose)
        self.appearances = Appearances(host, who)
        self.setAcceptDrops(True)
        set_scope(self, who)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a picture that is dropped anywhere on the card. Notes go on to the window."""
        files = [url.toLocalFile().lower() for url in event.mimeData().urls()]
        if event.mimeData().hasImage() or (files and files[0].endswith((*PICTURE_SUFFIXES, ".heic"))):
            self.picture.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.picture.dropEvent(event)

    def refresh(self) -> None:
        self.ties.refresh()
        self.appearances.refresh()


class CharacterCard(_Card):
    def __init__(self, host: Host, who: str, choose: Callable[[str], None]) -> None:
        super().__init__(host, who, choose)
        self._name, self._profile = label(role="heading", wrap=True), label(role="muted", wrap=True)
        edit = fixed_size(button("Edit…", partial(host.open_character, who)))
        self._openings = OpeningList(host.live, who)
        heading = row(
            column(self.picture, None),
            column(self._name, self._profile, row(edit, None), None, gap=4),
            gap=12,
        )
        heading.setStretch(1, 1)
        self.notes = MarkdownField(
            host.live,
            lambda text: bind(write_character_notes, who, text),
            "Private notes",
            "Private notes",
            lines=2,
        )
        secrets = column(_secrets_caption(host), self.notes, gap=6)
        self.setLayout(column(heading, secrets, self.ties, self._openings, self.appearances, gap=12))
        self.setFocusProxy(edit)

    def refresh(self) -> None:
        campaign = self._host.campaign
        member = next(member for member in campaign.game.cast() if member.id == self._who)
        self._name.setText(member.name if member.in_play else f"{member.name} ({member.status})")
        self.notes.show_stored(character_notes(campaign, self._who))
        lines = (
            f"{caption}: {plain(text)[:200]}"
            for caption, text in member.profile
            if text.strip() and caption in _RECALLED
        )
        self._profile.setText("\n".join(lines))
        self._openings.refresh()
        super().refresh()


class PersonCard(_Card):
    def __init__(self, host: Host, who: str, choose: Callable[[str], None]) -> None:
        super().__init__(host, who, choose)
        live, kind = host.live, self._person.kind
        self.picture.show_for(who, large=kind != "person")
        self._fields = CardFields(live, who, lines=2)
        self.name, self.notes, self.rating = self._fields.name, self._fields.notes, self._fields.rating
        self.name.setProperty("role", "heading")
        self.line = BoundTextEdit(
            live, partial(self._writes, "line"), "Public line", "What the players may know"
        )
        met = f"The players have {_MET[kind]}"
        self.met = named(QCheckBox(met), met)
        self.met.clicked.connect(lambda: self._edit(met=self.met.isChecked()))
        opposing = fixed_size(button("Use as opposition", self._oppose))
        show = fixed_size(button("Show the players", partial(show_players, host, who)))
        joining = f"Make them a {host.campaign.game.terms.character}…"
        join = fixed_size(button(joining, self._join, "quiet")) if kind == "person" else 0
        self.setLayout(
            column(
                row(
                    column(self.picture, None),
                    column(
                        self.name,
                        self.line,
                        players_see("once the box below is ticked", "these, once met"),
                        self.met,
                        show,
                        None,
                        gap=4,
                    ),
                    gap=12,
                ),
                6,
                _secrets_caption(host),
                self.notes,
                row(self.rating, opposing, None),
                6,
                self.ties,
                6,
                self.appearances,
                6,
                join,
                row(
                    CardPicker("Merge…", "Merge into whom?", self._merge),
                    fixed_size(button("Remove", self._remove, "quiet")),
                ),
                gap=6,
            )
        )
        self.setFocusProxy(self.line)
        self.line.show_stored(self._person.line)
        self.line.moveCursor(QTextCursor.MoveOperation.End)

    @property
    def _person(self) -> Person:
        person = self._host.campaign.person(self._who)
        assert person
        return person

    def refresh(self) -> None:
        person = self._person
        self._fields.show_card(person)
        self.line.show_stored(person.line)
        self.met.setChecked(person.met)
        super().refresh()

    def _writes(self, field: str, text: str) -> Move[Campaign]:
        return bind(people_moves.write_person, self._who, field, text)

    def _edit(self, **changes: object) -> None:
        if not self._host.live.play(bind(people_moves.edit_person, self._who, **changes)):
            self.refresh()

    def _oppose(self) -> None:
        host, person = self._host, self._person
        opposition = Opposition(name=mention(person.id, person.name), dice=person.dice)
        wizard = host.live.views.wizard(host.campaign)
        if wizard and wizard.opposition:
            if host.live.play(wizard.opposition.give(opposition.name, person.dice)):
                host.show_table()
            return
        session = guide_moves.guide_to_show(host.campaign)
        if host.live.play(bind(guide_moves.add_opposition, session, opposition)):
            host.say(f"{person.name} is in the {host.campaign.game.terms.guide} for session {session}.")

    def _join(self) -> None:
        host, who = self._host, self._who
        if host.live.play(bind(add_characters, bind(add_character, who, self._person.name))):
            host.open_character(who)

    def _merge(self, into: str) -> None:
        if self._host.live.play(bind(people_moves.merge_people, self._who, into)):
            self._choose(into if self._host.campaign.person(into) else self._who)

    def _remove(self) -> None:
        name = self._person.name
        if self._host.live.play(bind(people_moves.remove_person, self._who)):
            self._host.say(
                f"Removed {name}. What refers to them keeps the name, and Undo brings the card back."
            )


def _secrets_caption(host: Host) -> QWidget:
    keeper = "Darkness" if isinstance(host.campaign.game, BreakdownGame) else "the GM"
    return label(f"Only {keeper} knows".upper(), "private_caption")
