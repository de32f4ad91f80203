"""One step of set-up."""

from PySide6.QtWidgets import QWidget

from ...rules.campaign import Campaign


class SetupPage(QWidget):
    """Keeps what was typed into it, so that going back and forth loses nothing."""

    step = ""
    heading = ""
    about = ""

    def enter(self, campaign: Campaign) -> None:
        """Called each time the page is shown, with all that the earlier pages have made."""

    def leave(self, campaign: Campaign) -> Campaign:
        """The campaign with this page's answers in it. Raises `Refused` to stay on the page."""
        return campaign
