"""The People page: everybody in a list, the chosen card, and the map."""

from functools import partial
from itertools import count

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent, QShortcut

from ...campaign.model.people import Person, PersonKind, kind_headings
from ...campaign.people import people_moves
from ...table import new_id
from ...views.people import listings, matching
from ..shell.host import Host
from ..shell.live import LiveView
from ..shell.map_view import MapView
from ..widgets.basics import button, column, container, frame, label, row, scrolling
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.theme import look, px
from .card import CardView, PersonCard
from .rows import Row, RowList

_CARD_WIDTH, _ROOM_FOR_BOTH = 400, 1000


class PeoplePage(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self.chosen = ""
        self.finder = without_mentions(LineEdit("Find or add", "Find or add…"))
        self.finder.textChanged.connect(self._find)
        self.finder.returnPressed.connect(self._enter)
        self.list = RowList("People and places")
        self.list.currentRowChanged.connect(self._follow_list)
        self.list.itemActivated.connect(self._enter)
        for key, by in (("Down", 1), ("Up", -1)):
            shortcut = QShortcut(key, self.finder, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(lambda by=by: self.list.step(by))
        kinds: dict[PersonKind, str] = {"person": "Person", "place": "Place", "handout": "Handout"}
        kinds["opposition"] = host.campaign.game.terms.opposition.removesuffix("s")
        adders = [button(f"+ {word}", partial(self._add, kind), "quiet") for kind, word in kinds.items()]
        adding = container(column(row(*adders[:2], gap=0), row(*adders[2:], gap=0), gap=0))
        adding.setStyleSheet("QPushButton { padding-left: 2px; padding-right: 0; text-align: left }")
        self._nobody = label("Nobody has that name. Enter adds them as a person.", "muted", wrap=True)
        self._on_map = False
        self.switch = button("See the map", lambda: self._turn(not self._on_map))
        self._everybody = frame(
            "panel", column(self.finder, self._nobody, self.list, adding, self.switch, gap=4, margin=10)
        )
        self.card = CardView(host, self.choose)
        self._card_panel = frame("panel", column(scrolling(self.card)))
        self.map = MapView(host)
        self.map.chosen.connect(self.choose)
        self._map_area = scrolling(self.map)
        self.map.stepped.connect(self._scroll_map)
        self._panels = row(self._everybody, self._card_panel, self._map_area, gap=8)
        self.setLayout(self._panels)
        look.changed.connect(self._share_width)
        self.setFocusProxy(self.finder)
        set_scope(self, "people")

    def choose(self, who: str) -> None:
        if who not in self._host.campaign.present_ids():
            return
        self.finder.clear()
        self.chosen = who
        self._turn(False)
        self.refresh()

    def refresh(self) -> None:
        campaign = self._host.campaign
        everybody = listings(campaign)
        found = matching(everybody, self.finder.text().strip())
        if all(listing.id != self.chosen for listing in everybody):
            first = [listing for listing in found if listing.kind == "person"] or found
            self.chosen = first[0].id if first else ""
        rows = []
        captions = {"character": campaign.game.terms.characters, **kind_headings(campaign.game.terms)}
        pictures = {who: picture for picture in campaign.pictures for who in picture.of}
        for kind, caption in captions.items():
            if group := [
                Row.of(card, card.note, pictures.get(card.id)) for card in found if card.kind == kind
            ]:
                rows += [Row("", caption), *group]
        self.list.show_rows(rows, self.chosen)
        self._nobody.setVisible(not rows and bool(self.finder.text().strip()))
        if self.card.who != self.chosen:
            self.map.choose(self.chosen)
        self.card.show_card(self.chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """Give the card its width first. Where that would leave too small a map, the two take turns."""
        both = self.width() >= px(_ROOM_FOR_BOTH)
        self._everybody.setFixedWidth(min(px(220), 300))
        room = self.width() - self._everybody.width() - 16
        card = max(round(room * 10 / 27), px(_CARD_WIDTH))
        self._panels.setStretch(1, card)
        self._panels.setStretch(2, max(1, room - card))
        self._card_panel.setMaximumWidth(px(420) if both else self.width())
        self._card_panel.setVisible(both or not self._on_map)
        self._map_area.setVisible(both or self._on_map)
        self.map.grow_with_text(0 if both else room)
        self.switch.setVisible(not both)

    def _turn(self, to_map: bool) -> None:
        self._on_map = to_map
        self.switch.setText("See the card" if to_map else "See the map")
        self.switch.setAccessibleName(self.switch.text())
        self._share_width()

    def _scroll_map(self, to: QPoint) -> None:
        self._map_area.ensureVisible(to.x(), to.y(), 0, px(70))

    def _find(self) -> None:
        typed = self.finder.text().strip()
        if typed and (found := matching(listings(self._host.campaign), typed)):
            self.chosen = found[0].id
        self.refresh()

    def _follow_list(self) -> None:
        if self.list.chosen:
            self.chosen = self.list.chosen
            self.refresh()

    def _enter(self) -> None:
        if self.list.chosen:
            self.choose(self.list.chosen)
            self.card.take_keyboard()
        else:
            self._add("person")

    def _add(self, kind: PersonKind) -> None:
        """Add a card with the name that was typed, or else with one to type over."""
        typed, who = self.finder.text().strip(), new_id()
        numbered = (f"Unnamed {number}" for number in count(1))
        name = typed or next(name for name in numbered if not people_moves.named(self._host.campaign, name))
        if self._host.live.play(
            lambda state: people_moves.add_person(state, Person(id=who, name=name, kind=kind))
        ):
            self.choose(who)
            self.card.take_keyboard()
            if not typed and isinstance(card := self.card.body, PersonCard):
                card.name.setFocus()
                card.name.selectAll()
