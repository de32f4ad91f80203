"""Carries a new name to the mentions that used the old one."""

import re
from collections.abc import Mapping
from functools import partial

from ...rules.journal import Note
from ...rules.mentions import MENTION, mention, mentioned_in, rewritten
from ..model.campaign import Campaign
from ..model.prep import StoryGuide


def with_mentions_renamed(old: Campaign, new: Campaign) -> Campaign:
    """Rewrite the mentions of whoever a move renamed. For an unmet card, only private words change."""
    if old.people is new.people and old.game is new.game:
        return new
    for full in (True, False):
        if renamed := _differences(old.names(full), new.names(full)):
            new = _everywhere(new, renamed)
    if old.people != new.people:
        renamed = _differences(*({card.id: card.name for card in state.people} for state in (old, new)))
        for card in (card for card in new.people if card.id in renamed):
            new = (_everywhere if card.met else _in_private)(new, {card.id: renamed[card.id]})
    return new


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    return {who: (old[who], name) for who, name in new.items() if old.get(who, name) != name}


def _everywhere(campaign: Campaign, renamed: Mapping[str, tuple[str, str]]) -> Campaign:
    return rewritten(campaign, partial(_reworded, renamed))


def _in_private(campaign: Campaign, renamed: Mapping[str, tuple[str, str]]) -> Campaign:
    """Leave alone all that the players see, and what one click would show them, such as a prepared why."""
    reword = partial(_reworded, renamed)

    def in_guide(guide: StoryGuide) -> StoryGuide:
        scenes = tuple(scene.replace(notes=reword(scene.notes)) for scene in guide.scenes)
        return rewritten(guide, reword).replace(scenes=scenes, opposition=guide.opposition)

    for session in campaign.sessions:
        if not mentioned_in(session).isdisjoint(renamed):
            entries = (
                rewritten(e, reword) if isinstance(e, Note) and e.private else e for e in session.entries
            )
            campaign = campaign.with_session(session.replace(entries=tuple(entries)))
    return campaign.replace(
        people=tuple(card.replace(notes=reword(card.notes)) for card in campaign.people),
        ties=tuple(rewritten(tie, reword) if tie.private else tie for tie in campaign.ties),
        guides=tuple(map(in_guide, campaign.guides)),
    )


def _reworded(renamed: Mapping[str, tuple[str, str]], text: str) -> str:
    def follow(found: re.Match[str]) -> str:
        old, new = renamed.get(found["id"], ("", ""))
        used = old and mention(found["id"], old).casefold() == found[0].casefold()
        return mention(found["id"], new) if used else found[0]

    return MENTION.sub(follow, text)
