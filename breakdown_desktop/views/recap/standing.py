"""Where everyone stood at the end of a game session, however much has been played since."""

from collections.abc import Sequence

from ...campaign.ledger import figures_at_close, in_order_of_joining
from ...campaign.public import PublicCampaign
from ...rules import words
from ...rules.breakdown.entries import ProJoined
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh.entries import CharacterJoined
from ...rules.figures import in_play, pools_in
from ...rules.journal import Entry
from ...rules.names import Names
from . import breakdown, dryh
from .parts import Standing


def is_arrival(entry: Entry) -> bool:
    return entry.kind == "cast" and isinstance(entry, ProJoined | CharacterJoined)


def standing(campaign: PublicCampaign, number: int, names: Names) -> tuple[tuple[Standing, ...], str]:
    """Return each character's standing, and the sentences that sum them up."""
    teller = breakdown if isinstance(campaign.game, BreakdownGame) else dryh
    before, figures = figures_at_close(campaign, number - 1), figures_at_close(campaign, number)
    took_part = {who for entry in campaign.sessions[number - 1].entries for who in entry.who}
    everyone = []
    for who in in_order_of_joining(campaign):
        sizes, playing = pools_in(figures, who), in_play(figures, who)
        if sizes and (playing or who in took_part or in_play(before, who)):
            pools = ", ".join(f"{names.pool(pool)} {dice}" for pool, dice in sizes.items())
            pools = ", ".join(filter(None, (pools, dryh.responses_left(figures, who))))
            everyone.append(
                Standing(who, names.name(who), teller.state(figures, who), pools if playing else "")
            )
    return tuple(everyone), words.sentences(*_in_sentences(everyone), teller.shared(figures, names))


def _in_sentences(everyone: Sequence[Standing]) -> list[str]:
    """Group those who are in the same state, and end with those who are in none."""
    sentences = []
    for state in sorted(dict.fromkeys(person.state for person in everyone), key=lambda state: not state):
        group = [person.name for person in everyone if person.state == state]
        said = {"": "holding together", "a Nightmare": state if len(group) == 1 else "Nightmares"}
        verb = "is" if len(group) == 1 else "are"
        sentences.append(f"{words.listed(group)} {verb} {said.get(state, state)}.")
    return sentences
