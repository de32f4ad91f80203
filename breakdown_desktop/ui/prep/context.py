"""What every part of one guide's editor shares."""

from collections.abc import Callable
from typing import Any

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import StoryGuide
from ...campaign.prep.guide_moves import guide_before, guide_for
from ...rules.cast import Member
from ...rules.moves import Move, Result, bind
from ...views.journal.hooks import HookSuggestion, hook_suggestions
from ..shell.host import Host


class GuideContext:
    def __init__(self, host: Host, session: int, roomy: bool) -> None:
        self.host = host
        self.live = host.live
        self.session = session
        self.roomy = roomy
        """The Prep view, rather than the side panel."""
        self.terms = host.campaign.game.terms
        self.cast: tuple[Member, ...] = ()
        self.suggestions: tuple[HookSuggestion, ...] = ()
        self.last_guide = StoryGuide(session=session)
        """The guide before this one, or an empty one."""
        self._seen: Campaign | None = None

    def catch_up(self) -> None:
        """Read the cast and the journal again, if they have changed."""
        campaign, seen = self.live.campaign, self._seen
        if (
            seen is None
            or campaign.game is not seen.game
            or campaign.session is not seen.session
            or campaign.people != seen.people
        ):
            self.cast = campaign.game.cast()
            self.suggestions = hook_suggestions(campaign, self.session)
        self._seen = campaign
        self.last_guide = guide_before(campaign, self.session) or StoryGuide(session=self.session)

    @property
    def guide(self) -> StoryGuide:
        return guide_for(self.live.campaign, self.session)

    def move(self, move: Callable[..., Result[Campaign]], *args: Any, **changes: Any) -> Move[Campaign]:
        """Bind one of `guide_moves` to this guide."""
        return bind(move, self.session, *args, **changes)

    def play(self, move: Callable[..., Result[Campaign]], *args: Any) -> bool:
        return self.live.play(self.move(move, *args))
