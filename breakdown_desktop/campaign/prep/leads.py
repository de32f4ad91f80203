"""Moves that turn something from play into a thread, a hook or a prepared Scene of a guide to come."""

import zlib
from typing import NamedTuple

from ...rules.model import require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.prep import PreparedScene, SectionKind, StoryGuide, Thread
from . import guide_moves
from .guide_moves import prepare_session


class Lead(NamedTuple):
    """A note or a moment, as a guide can take it up. Its texts keep their mentions."""

    text: str
    private: bool
    who: tuple[str, ...] = ()
    """The characters whom it is about."""
    where: str = ""
    place: str = ""
    people: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """Return the id of the thread or Scene made from it, which still tells after that is reworded."""
        return f"lead-{zlib.crc32(f'{self.where}/{self.text}'.encode(errors='replace')):08x}"

    def used_in(self, guide: StoryGuide) -> bool:
        made = (*(thread.id for thread in guide.threads), *(scene.id for scene in guide.scenes))
        return self.id in made or any(self.text in hook.text for hook in guide.hooks)


def guide_to_come(campaign: Campaign, session: int) -> int:
    """Return `session` unless that is over, and else the session of the first guide that is not."""
    now = campaign.session.number
    ahead = (guide.session for guide in campaign.guides if guide.session >= now)
    return session if session >= now else min(ahead, default=now)


def make_thread(campaign: Campaign, session: int, lead: Lead) -> Result[Campaign]:
    campaign, guide = _ready(campaign, session, "threads")
    require(all(thread.id != lead.id for thread in guide.threads), "That is a thread already.")
    return guide_moves.add_thread(campaign, session, Thread(id=lead.id, text=lead.text))


def make_hook(campaign: Campaign, session: int, lead: Lead, who: str) -> Result[Campaign]:
    campaign, guide = _ready(campaign, session, "hooks")
    require(lead.text not in guide.hook(who), "That is in their hook already.")
    return guide_moves.add_to_hook(campaign, session, who, lead.text)


def make_scene(campaign: Campaign, session: int, lead: Lead) -> Result[Campaign]:
    """Prepare a Scene. Private words go into its notes, as framing it shows where and why."""
    campaign, guide = _ready(campaign, session, "scenes")
    already = f"That is a prepared {campaign.game.terms.scene} already."
    require(all(scene.id != lead.id for scene in guide.scenes), already)
    scene = PreparedScene(id=lead.id, who=lead.who)
    if lead.private:
        scene = scene.replace(notes=lead.text)
    else:
        why = "" if lead.text == lead.where else lead.text.removeprefix(f"{lead.where}: ")
        scene = scene.replace(where=lead.where, why=why, place=lead.place, people=lead.people)
    return guide_moves.add_scene(campaign, session, scene)


def _ready(campaign: Campaign, session: int, kind: SectionKind) -> tuple[Campaign, StoryGuide]:
    """Prepare the session if it has no guide, and put back the section if it was removed."""
    if not campaign.guide(session):
        campaign = prepare_session(campaign, session).state
    for section in guide_moves.missing_sections(campaign, session):
        if section.kind == kind:
            campaign = guide_moves.add_section(campaign, session, section).state
    return campaign, guide_moves.guide_for(campaign, session)
