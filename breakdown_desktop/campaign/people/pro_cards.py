"""What a character has in common with a card: private notes, and perhaps a past as one."""

from ...rules import words
from ...rules.breakdown import pros
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh import characters
from ...rules.moves import Move, Result
from ..model.campaign import Campaign
from ..model.prep import PreparedScene, StoryGuide


def character_notes(campaign: Campaign, who: str) -> str:
    game = campaign.game
    return (game.pro(who) if isinstance(game, BreakdownGame) else game.character(who)).notes


def write_character_notes(campaign: Campaign, who: str, text: str) -> Result[Campaign]:
    name = f"change to the notes on {campaign.game.name(who)}"
    return Result(_with_text(campaign, who, "notes", text), name, merge=f"notes/{who}", typing=True)


def write_profile(campaign: Campaign, who: str, label: str, text: str) -> Result[Campaign]:
    """Write the field of a Profile that has this label. The journal gets no line for it."""
    fields = pros.PROFILE_FIELDS if isinstance(campaign.game, BreakdownGame) else characters.PROFILE_FIELDS
    field = dict(zip((shown for shown, _ in campaign.member(who).profile), fields, strict=True))[label]
    return Result(_with_text(campaign, who, field, text), f"change to {campaign.game.name(who)}")


def add_characters(campaign: Campaign, add: Move[Campaign]) -> Result[Campaign]:
    """A new character with a card's id takes its place, and so has its mentions, ties and picture."""
    result = add(campaign)
    state = result.state
    for card in (card for card in campaign.people if card.id in state.game.ids):
        texts = (card.line, card.notes, f"Rated {words.dice(card.dice)}." if card.dice else "")
        state = write_character_notes(state, card.id, "\n\n".join(filter(None, texts))).state.replace(
            people=tuple(other for other in state.people if other.id != card.id),
            guides=tuple(_recast(guide, card.id) for guide in state.guides),
        )
    return result._replace(state=state)


def _with_text(campaign: Campaign, who: str, field: str, text: str) -> Campaign:
    game = campaign.game
    if isinstance(game, BreakdownGame):
        return campaign.replace(game=game.with_pro(game.pro(who).replace(**{field: text})))
    return campaign.replace(game=game.with_character(game.character(who).replace(**{field: text})))


def _recast(guide: StoryGuide, who: str) -> StoryGuide:
    def joined(scene: PreparedScene) -> PreparedScene:
        others = tuple(other for other in scene.people if other != who)
        return scene.replace(who=(*scene.who, who), people=others) if who in scene.people else scene

    listed = tuple(other for other in guide.opposition if other != who)
    return guide.replace(scenes=tuple(map(joined, guide.scenes)), opposition=listed)
