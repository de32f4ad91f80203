"""The facilitator's preparation for one game session. It is the only document that holds secrets."""

from ..rules.campaign import Campaign
from . import prose
from .blocks import Heading, facts, headed
from .flow import TextFlow
from .page import Page
from .request import Request
from .typeset import typeset

# About how much of a page each takes.
_NAME, _FIELD = 17, 9


def guided_sessions(campaign: Campaign) -> tuple[int, ...]:
    return tuple(sorted(guide.session for guide in campaign.guides))


def guide_pages(campaign: Campaign, request: Request) -> list[Page]:
    terms = campaign.game.terms
    number = request.session_among(guided_sessions(campaign), terms.guide)
    written = campaign.guide(number)
    assert written
    flow = TextFlow(campaign, request.paper, f"{terms.guide} · private")
    flow.title(f"Session {number}")
    typeset(flow, prose.guide(campaign, written))
    in_play = [member for member in campaign.game.cast() if member.in_play]
    # Rather than split the cast over two pages, give what is left of this one to notes.
    if flow.remaining < sum(_NAME + _FIELD * len(member.profile) for member in in_play):
        flow.writing_lines()
    for member in in_play:
        typeset(flow, [Heading(member.name, prose.state_in_words(member)), *facts(*member.profile)])
    standing = prose.opposition(campaign, campaign.setting.opposition)
    typeset(flow, headed(f"{terms.opposition} of the setting", standing))
    return flow.finish()
