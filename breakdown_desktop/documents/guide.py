"""The facilitator's preparation for one game session. It is the only document that holds secrets."""

from ..campaign.model.campaign import Campaign
from . import prose
from .blocks import with_heading
from .flow import TextFlow
from .page import Page
from .request import Request
from .typeset import typeset

# These are estimates for a character's heading and for a Profile field.
_NAME_HEIGHT, _FIELD_HEIGHT = 17, 9


def sessions_with_guides(campaign: Campaign) -> tuple[int, ...]:
    return tuple(sorted(guide.session for guide in campaign.guides))


def guide_pages(campaign: Campaign, request: Request) -> list[Page]:
    terms = campaign.game.terms
    number = request.pick_session(sessions_with_guides(campaign), terms.guide)
    guide = campaign.guide(number)
    assert guide
    flow = TextFlow(campaign, request.paper, f"{terms.guide} · private")
    flow.title(f"Session {number}")
    typeset(flow, prose.guide_blocks(campaign, guide))
    in_play = campaign.in_play()
    # Rather than split the cast over two pages, give what is left of this one to notes.
    if flow.remaining < sum(_NAME_HEIGHT + _FIELD_HEIGHT * len(member.profile) for member in in_play):
        flow.writing_lines()
    for member in in_play:
        typeset(flow, prose.character(member))
    opposition = prose.opposition(campaign, campaign.setting.opposition)
    typeset(flow, with_heading(f"{terms.opposition} of the setting", opposition))
    return flow.finish()
