"""Gives a card and a mention to each "@Name" that was typed in set-up."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules.model import MAX_TEXT, Model
from ...table import new_id
from ...views.typed_names import with_mentions
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea


def with_cards(campaign: Campaign, pages: Iterable[QWidget], characters: dict[str, str]) -> Campaign:
    """Link the names in the pages' texts. The players know everybody but those in the private notes alone."""
    typed = {
        field.text().strip()
        for page in pages
        for field in page.findChildren(QWidget)
        if isinstance(field, LineEdit | TextArea) and field.mentions.offered and "@" in field.shown()
    }
    if not typed:
        return campaign

    def linked(value: Any, met: bool) -> Any:
        nonlocal campaign
        if isinstance(value, tuple):
            return tuple(linked(part, met) for part in value)
        if isinstance(value, Model):
            return value.replace(**{field: linked(old, met) for field, old in value if field != "name"})
        if isinstance(value, str) and value.strip() in typed:
            carded, text = with_mentions(campaign, value, met, new_id, characters)
            if len(text) <= MAX_TEXT:
                campaign = carded
                return text
        return value

    game, setting = linked(campaign.game, True), linked(campaign.setting, True)
    guides = linked(campaign.guides, False)
    return campaign.replace(game=game, setting=setting, guides=guides)
