"""What the phones ask of the window at the table."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from ...views.stage.controller import StageController
from ..shell.host import PageHost


class TableHost(PageHost, Protocol):
    @property
    def stage_widget(self) -> QWidget: ...

    @property
    def stage_controller(self) -> StageController: ...

    def show_phones(self, count: int) -> None:
        """Say on the Players button how many phones have a seat."""

    def show_status(self, text: str) -> None:
        """Keep a few words in view above the table, until "" takes them away."""
