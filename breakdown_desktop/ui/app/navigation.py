"""Takes the window from one feature to another."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from ...campaign.model.campaign import Campaign
from ...views.hit import Hit
from ..journal.feature import show_journal
from ..people.feature import show_card
from ..prep.feature import show_prep, show_setting, visible_prep
from ..shell.host import Host

if TYPE_CHECKING:
    from ..reference.panel import ReferencePanel


def nearest_reference(host: Host) -> "ReferencePanel":
    """Show the reference beside the writing while Prep is in view, or else beside the table."""
    prep = visible_prep(host)
    return cast("ReferencePanel", prep.show_reference() if prep else host.show_panel("reference"))


def go_to(host: Host, searched: Campaign, hit: Hit, open_character: Callable[[str], None]) -> None:
    match hit.place:
        case "command":
            host.commands.run(hit.key)
        case "character":
            open_character(hit.key)
        case "person":
            show_card(host, hit.key)
        case "guide":
            show_prep(host).reveal(hit.session, hit.key, hit.position)
        case "setting":
            show_setting(host)
        case "journal":
            entry = searched.sessions[hit.session - 1].entries[hit.position or 0]
            show_journal(host).reveal(hit.session, entry)
        case _:
            nearest_reference(host).show_hit(hit)
