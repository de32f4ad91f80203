"""The facilitator's preparation for one game session. It is the only document that holds secrets."""

from ..campaign.model.campaign import Campaign, plain_view
from ..campaign.prep.guide_moves import guide_for
from ..campaign.prep.opposition import opposition_cards
from . import prose
from .blocks import Block, with_heading
from .flow import TextFlow
from .page import Page
from .request import Request
from .typeset import typeset

# These are estimates for a character's heading and for a Profile field.
_NAME_HEIGHT, _FIELD_HEIGHT = 17, 9


def sessions_with_guides(campaign: Campaign) -> tuple[int, ...]:
    return tuple(sorted(guide.session for guide in campaign.guides))


def guide_pages(campaign: Campaign, request: Request) -> list[Page]:
    """`campaign` still has its mentions, which say whose secrets each Scene needs."""
    terms = campaign.game.terms
    number = request.pick_session(sessions_with_guides(campaign), terms.guide)
    written = campaign.guide(number)
    assert written
    casts = {scene.id: scene.cards for scene in written.scenes}
    campaign = plain_view(campaign)
    guide = guide_for(campaign, number)
    flow = TextFlow(campaign, request.paper, f"{terms.guide} · private")
    flow.title(f"Session {number}")
    typeset(flow, prose.guide_blocks(campaign, guide, casts))
    in_play = campaign.in_play()
    # Rather than split the cast over two pages, give what is left of this one to notes.
    if flow.remaining < sum(_NAME_HEIGHT + _FIELD_HEIGHT * len(member.profile) for member in in_play):
        flow.writing_lines()
    for member in in_play:
        typeset(flow, [*prose.character(member), *prose.private_notes(campaign, member.id)])
    shown = {*guide.opposition, *(who for cast in casts.values() for who in cast)}
    others = (card for card in opposition_cards(campaign) if card.id not in shown)
    rest: list[Block] = [prose.secrets(campaign, card, card.dice) for card in others]
    typeset(flow, with_heading(f"Other {terms.opposition}", rest))
    return flow.finish()
