"""Puts a recap on the clipboard."""

from PySide6.QtGui import QGuiApplication

from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...views.recap import as_text, recap


def copy_recap_text(campaign: Campaign, session: int) -> str:
    """Copy a game session's recap, and return a line that says so."""
    QGuiApplication.clipboard().setText(as_text(recap(public_view(campaign), session)))
    return f"Copied the recap of session {session}, to paste into a chat."
