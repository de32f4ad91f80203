"""The print dialog's form: which document, for whom, and of which game session."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QListWidget, QListWidgetItem, QWidget

from ...campaign.model.campaign import Campaign
from ...documents import catalog
from ...documents.paper import Paper
from ...documents.request import Request
from ...rules import words
from ...rules.mentions import plain
from ..widgets.basics import button, label, named

_MAX_NAME_CHARS = 60
_MAX_ROWS = 8


class PrintChoices(QWidget):
    changed = Signal()
    copy_wanted = Signal()

    def __init__(self, campaign: Campaign, document: str, session: int | None = None) -> None:
        super().__init__()
        self._campaign = campaign
        self._wanted_session = session
        self._documents = catalog.documents(campaign)
        self._cast = campaign.game.cast()
        characters = campaign.game.terms.characters.capitalize()

        self.documents = QListWidget()
        self.documents.addItems([entry.title for entry in self._documents])
        self.documents.setCurrentRow(self._documents.index(catalog.document(campaign, document)))
        self._about = label(role="muted", wrap=True)
        self.blank = named(QCheckBox("&Blank, to fill in by hand"), "Blank, to fill in by hand")
        self.characters = QListWidget()
        for member in self._cast:
            item = QListWidgetItem(words.shortened(member.name, _MAX_NAME_CHARS), self.characters)
            item.setCheckState(Qt.CheckState.Checked if member.in_play else Qt.CheckState.Unchecked)
        self.session = QComboBox()
        self.session.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chart = named(QCheckBox("With the stress &chart"), "With the stress chart")
        self.copy_button = button("Copy as text", self.copy_wanted.emit)
        self.copy_button.setText("Copy as &text")
        self.copy_button.setAutoDefault(True)

        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_row("&Document", self.documents)
        self._form.addRow(self._about)
        self._form.addRow(self.blank)
        self._add_row(f"&Which {characters}", self.characters)
        self._add_row("&Game session", self.session)
        self._form.addRow(self.chart)
        self._form.addRow(self.copy_button)
        self._show_options()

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

    def request(self, paper: Paper) -> Request:
        ticks = (self.characters.item(row).checkState() for row in range(len(self._cast)))
        who = frozenset(
            member.id for member, tick in zip(self._cast, ticks, strict=True) if tick == Qt.CheckState.Checked
        )
        return Request(
            self.document.key,
            paper,
            who if self._cast else None,
            self._blank,
            self.session.currentData(),
            self.chart.isChecked(),
        )

    def _add_row(self, caption: str, field: QWidget) -> None:
        self._form.addRow(caption, named(field, caption.replace("&", "")))
        if isinstance(field, QListWidget):
            field.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            field.ensurePolished()
            rows = min(field.count(), _MAX_ROWS)
            field.setFixedHeight(field.sizeHintForRow(0) * rows + 2 * field.frameWidth() + 2)

    def _on_document(self) -> None:
        self._show_options()
        self.changed.emit()

    def _on_session(self) -> None:
        self._wanted_session = self.session.currentData()
        self.changed.emit()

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
        self.characters.setEnabled(not self._blank)
