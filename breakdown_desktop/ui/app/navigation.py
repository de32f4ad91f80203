"""Takes the window to what a search found."""

from ...reference.search import Hit
from ...rules.campaign import Campaign
from ..prep.feature import show_prep, show_setting
from ..reference.feature import show_reference
from ..reference.index_page import IndexPage
from ..reference.readers import HelpPage, OutlinesPage, SettingsPage
from .campaign_view import Shell


def go_to(shell: Shell, searched: Campaign, hit: Hit) -> None:
    match hit.place:
        case "command":
            shell.commands.run(hit.key)
        case "character":
            shell.game.open_character(shell, hit.key)
        case "guide":
            show_prep(shell).reveal(hit.session, hit.key, hit.position)
        case "setting":
            show_setting(shell)
        case "journal":
            shell.show_entry(hit.session, searched.sessions[hit.session - 1].entries[hit.position or 0])
        case "outline":
            show_reference(shell).turn_to(OutlinesPage).show_outline(hit.key, hit.position)
        case "help":
            show_reference(shell).turn_to(HelpPage).show_answers([hit.key])
        case "index":
            show_reference(shell).turn_to(IndexPage).reveal(hit.key)
        case "book":
            show_reference(shell).turn_to(SettingsPage)
