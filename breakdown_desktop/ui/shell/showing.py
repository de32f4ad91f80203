"""Puts a card or the map on the players' screen and their phones."""

from ...campaign.people import people_moves
from ...rules.moves import bind
from .host import Host


def show_players(host: Host, what: str) -> None:
    """Show `MAP`, or the card with this id. The players have then met whomever it is."""
    card = host.campaign.person(what)
    if card is None or card.met or host.live.play(bind(people_moves.edit_person, what, met=True)):
        host.modes.set_shown(what)
