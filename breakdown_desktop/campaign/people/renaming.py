"""Carries a new name to the mentions that used the old one."""

from collections.abc import Callable, Mapping
from functools import partial

from ...rules.journal import Note
from ...rules.mentions import MENTION, mention, mentioned_in, rewritten
from ..model.campaign import Campaign
from ..model.prep import StoryGuide
from .pro_cards import character_notes, write_character_notes

Renames = Mapping[tuple[str, str], str]
"""Maps an id and an old name to the new name."""


def with_mentions_renamed(old: Campaign, new: Campaign) -> Campaign:
    """Rewrite the mentions of whoever a move renamed. For an unmet card, only private words change."""
    if old.game is not new.game and (renames := character_renames(old, new)):
        new = renamed_everywhere(new, renames)
    if old.people != new.people:
        names = {card.id: card.name for card in old.people}
        for card in new.people:
            if names.get(card.id, card.name) != card.name:
                new = (renamed_everywhere if card.met else _in_private)(
                    new, {(card.id, names[card.id]): card.name}
                )
    return new


def character_renames(old: Campaign, new: Campaign) -> Renames:
    """A short name that the full one still holds is left alone, as when a second Ana joins."""
    full, short = new.names(full=True), new.names()
    renames = {(who, name): full[who] for who, name in old.names(full=True).items() if who in full}
    for who, name in old.names().items():
        if who in full:
            renames[who, name] = name if name in full[who].split() else short[who]
    return {key: name for key, name in renames.items() if key[1] != name}


def renamed_everywhere(campaign: Campaign, renames: Renames) -> Campaign:
    reword, ids = _rewording(renames), {who for who, _ in renames}
    past = (s if mentioned_in(s).isdisjoint(ids) else rewritten(s, reword) for s in campaign.past)
    return rewritten(campaign.model_copy(update={"past": ()}), reword).replace(past=tuple(past))


def _in_private(campaign: Campaign, renames: Renames) -> Campaign:
    """Leave alone all that the players see, and what one click would show them, such as a prepared why."""
    reword, ids = _rewording(renames), {who for who, _ in renames}

    def in_guide(guide: StoryGuide) -> StoryGuide:
        scenes = tuple(scene.replace(notes=reword(scene.notes)) for scene in guide.scenes)
        return rewritten(guide, reword).replace(scenes=scenes)

    for session in campaign.sessions:
        if not mentioned_in(session).isdisjoint(ids):
            entries = (
                rewritten(e, reword) if isinstance(e, Note) and e.private else e for e in session.entries
            )
            campaign = campaign.with_session(session.replace(entries=tuple(entries)))
    for who in campaign.game.ids:
        campaign = write_character_notes(campaign, who, reword(character_notes(campaign, who))).state
    return campaign.replace(
        people=tuple(card.replace(notes=reword(card.notes)) for card in campaign.people),
        ties=tuple(rewritten(tie, reword) if tie.private else tie for tie in campaign.ties),
        guides=tuple(map(in_guide, campaign.guides)),
    )


def _rewording(renames: Renames) -> Callable[[str], str]:
    new = {mention(who, old).casefold(): mention(who, name) for (who, old), name in renames.items()}
    return partial(MENTION.sub, lambda found: new.get(found[0].casefold(), found[0]))
