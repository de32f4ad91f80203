"""The Print page's form: which document, for whom, and of which game session."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QListWidget, QListWidgetItem, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...documents import catalog
from ...documents.page import Paper
from ...documents.request import Request
from ...rules import words
from ...rules.cast import Member
from ...rules.mentions import plain
from ...views.recap import recap
from ..shell.copy_recap import RecapParts
from ..shell.host import Host
from ..widgets.basics import button, label, named

_MAX_NAME_CHARS = 60
_MAX_ROWS = 10


class PrintChoices(QWidget):
    changed = Signal()
    copy_wanted = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._campaign = campaign = host.campaign
        self.parts = RecapParts(host)
        self._wanted_session: int | None = None
        self._documents = catalog.documents(campaign)
        self._cast: tuple[Member, ...] = ()
        characters = campaign.game.terms.characters.capitalize()

        self.documents = QListWidget()
        self.documents.addItems([entry.title for entry in self._documents])
        self.documents.setCurrentRow(0)
        self._about = label(role="muted", wrap=True)
        self.blank = named(QCheckBox("Blank, to fill in by hand"), "Blank, to fill in by hand")
        self.characters = QListWidget()
        self.session = QComboBox()
        self.session.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chart = named(QCheckBox("With the stress chart"), "With the stress chart")
        self.copy_button = button("Copy as text", self.copy_wanted.emit)

        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_row("Document", self.documents)
        self._form.addRow(self._about)
        self._form.addRow(self.blank)
        self._add_row(f"Which {characters}", self.characters)
        self._add_row("Game session", self.session)
        self._form.addRow(self.chart)
        self._form.addRow(self.copy_button)
        self._form.addRow(self.parts)

        self.documents.currentRowChanged.connect(self._on_document)
        self.blank.toggled.connect(self._on_document)
        self.chart.toggled.connect(self.changed)
        self.characters.itemChanged.connect(self.changed)
        self.session.currentIndexChanged.connect(self._on_session)

    @property
    def document(self) -> catalog.Document:
        return self._documents[max(0, self.documents.currentRow())]

    @property
    def _blank(self) -> bool:
        return self.blank.isChecked() and self.document.may_be_blank

    def choose(self, document: str, session: int | None = None) -> None:
        """Turn to a document. It is laid out when the campaign is next shown."""
        self._wanted_session = session
        with QSignalBlocker(self.documents):
            self.documents.setCurrentRow([entry.key for entry in self._documents].index(document))

    def show_campaign(self, campaign: Campaign) -> None:
        """Offer the campaign's characters and game sessions, keeping what was chosen."""
        ticked = self._ticks()
        self._campaign, self._cast = campaign, campaign.game.cast()
        with QSignalBlocker(self.characters):
            self.characters.clear()
            for member in self._cast:
                item = QListWidgetItem(words.shortened(member.name, _MAX_NAME_CHARS), self.characters)
                chosen = ticked.get(member.id, member.in_play)
                item.setCheckState(Qt.CheckState.Checked if chosen else Qt.CheckState.Unchecked)
        for listed in (self.documents, self.characters):
            listed.ensurePolished()
            listed.setFixedHeight(listed.sizeHintForRow(0) * min(listed.count(), _MAX_ROWS) + 4)
        self._on_document()

    def request(self, paper: Paper) -> Request:
        who = frozenset(who for who, ticked in self._ticks().items() if ticked)
        return Request(
            self.document.key,
            paper,
            who if self._cast else None,
            self._blank,
            self.session.currentData(),
            self.chart.isChecked(),
        )

    def _ticks(self) -> dict[str, bool]:
        return {
            member.id: self.characters.item(place).checkState() == Qt.CheckState.Checked
            for place, member in enumerate(self._cast)
        }

    def _add_row(self, caption: str, field: QWidget) -> None:
        self._form.addRow(label(caption.upper(), "caption"), named(field, caption))
        if isinstance(field, QListWidget):
            field.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def _on_document(self) -> None:
        self._show_options()
        self.changed.emit()

    def _on_session(self) -> None:
        self._wanted_session = self.session.currentData()
        self._on_document()

    def _show_options(self) -> None:
        document = self.document
        numbers = document.sessions(self._campaign) if document.sessions else ()
        with QSignalBlocker(self.session):
            self.session.clear()
            for number in reversed(numbers):
                titles = (played.title for played in self._campaign.sessions if played.number == number)
                title = words.shortened(plain(next(titles, "")), _MAX_NAME_CHARS)
                self.session.addItem(f"Session {number}{title and f': {title}'}", number)
            self.session.setCurrentIndex(max(0, self.session.findData(self._wanted_session)))
        self._about.setText(document.about)
        self._form.setRowVisible(self.blank, document.may_be_blank)
        self._form.setRowVisible(self.characters, document.per_character and bool(self._cast))
        self._form.setRowVisible(self.session, bool(numbers))
        self._form.setRowVisible(self.chart, document.may_have_chart and bool(numbers))
        self._form.setRowVisible(self.copy_button, document.key == "recap" and bool(numbers))
        chosen = self.session.currentData() if document.key == "recap" else None
        self.parts.show_recap(recap(public_view(self._campaign), chosen) if chosen else None)
        self.characters.setEnabled(not self._blank)
