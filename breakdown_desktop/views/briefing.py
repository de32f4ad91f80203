"""What the facilitator wants at hand between conflicts: who is in the Scene, and what is prepared."""

from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import StoryGuide
from ..campaign.prep.guide_moves import guide_in_use
from ..rules import words
from ..rules.cast import Member
from ..rules.mentions import mentioned, plain
from .pieces import Token, member_token

_MAX_CHARS = 300
_MAX_LISTED = 12
_REMINDERS = {"breakdown": ("Problem", "Caring"), "dryh": ("Why awake", "Goal")}


class Reminder(NamedTuple):
    token: Token
    status: str
    lines: tuple[tuple[str, str], ...]
    """Each line's label and text."""


class Listed(NamedTuple):
    text: str
    note: str = ""
    who: tuple[Token, ...] = ()
    id: str = ""
    """The prepared Scene that a click frames."""


class BriefingList(NamedTuple):
    caption: str
    items: tuple[Listed, ...]
    total: int
    command: str = ""
    """The command whose key goes beside the caption."""


class Briefing(NamedTuple):
    reminders: tuple[Reminder, ...] = ()
    columns: tuple[BriefingList, ...] = ()
    guide: int = 0
    """The game session whose guide the prepared Scenes are from."""
    mentioned: frozenset[str] = frozenset()
    """The ids of those whom its texts mention."""

    @property
    def in_words(self) -> str:
        reminders = (
            f"{who.token.name}. " + " ".join(f"{label}: {text}" for label, text in who.lines)
            for who in self.reminders
        )
        columns = (
            f"{column.caption}: {'; '.join(item.text for item in column.items)}." for column in self.columns
        )
        return words.sentences(*reminders, *columns)


def briefing(campaign: Campaign) -> Briefing:
    """Remind of those in the Scene, or of everybody outside one. The public view has no guide to show."""
    guide = guide_in_use(campaign) or StoryGuide(session=campaign.session.number)
    present = [member for member in campaign.game.cast() if member.present]
    scene = campaign.session.scene
    cast = [member for member in present if scene and member.id in scene.who] or present
    tokens = {member.id: member_token(member) for member in present}
    scenes = [scene for scene in guide.scenes if not scene.played]
    prepared = (
        Listed(
            _short(campaign, scene.where.strip() or scene.why) or "Untitled",
            who=tuple(tokens[who] for who in scene.who if who in tokens),
            id=scene.id,
        )
        for scene in scenes[:_MAX_LISTED]
    )
    threads = [thread.text for thread in guide.threads if not thread.closed and thread.text.strip()]
    waiting = _waiting(campaign, present)
    columns = (
        BriefingList(f"Prepared {campaign.game.terms.scene}s", tuple(prepared), len(scenes), "prepared"),
        BriefingList(
            "Open threads", tuple(Listed(_short(campaign, t)) for t in threads[:_MAX_LISTED]), len(threads)
        ),
        BriefingList("Waiting longest", waiting, len(waiting)),
    )
    reminders = tuple(_reminder(campaign, member, guide.hook(member.id)) for member in cast)
    texts = (
        *(text for member in cast for _, text in _lines(campaign, member, guide.hook(member.id))),
        *(scene.where.strip() or scene.why for scene in scenes[:_MAX_LISTED]),
        *threads[:_MAX_LISTED],
    )
    named = frozenset(who for text in texts for who in mentioned(text))
    return Briefing(reminders, tuple(column for column in columns if column.items), guide.session, named)


def _lines(campaign: Campaign, member: Member, hook: str) -> tuple[tuple[str, str], ...]:
    profile = dict(member.profile)
    return (*((label, profile[label]) for label in _REMINDERS[campaign.game.kind]), ("Tonight", hook))


def _reminder(campaign: Campaign, member: Member, hook: str) -> Reminder:
    lines = _lines(campaign, member, hook)
    written = tuple((label, _short(campaign, text)) for label, text in lines if text.strip())
    return Reminder(member_token(member), member.status, written)


def _waiting(campaign: Campaign, present: list[Member]) -> tuple[Listed, ...]:
    """List those who are not in the latest Scene, starting with whoever was in one longest ago."""
    word, session = campaign.game.terms.scene, campaign.session
    scenes = [scene for scene in session.scenes if not scene.struck]
    earlier = [scene for last in campaign.past[-1:] for scene in last.scenes] + scenes
    since = {
        member.id: next(
            (ago for ago, scene in enumerate(reversed(earlier)) if member.id in scene.who), len(earlier)
        )
        for member in present
    }
    if not any(scene.who for scene in earlier):
        return ()

    def note(ago: int) -> str:
        return f"{words.count(ago, word)} ago" if ago < len(scenes) else f"no {word} yet tonight"

    waiting = sorted((member for member in present if since[member.id]), key=lambda member: -since[member.id])
    return tuple(Listed(member.short, note(since[member.id]), (member_token(member),)) for member in waiting)


def _short(campaign: Campaign, text: str) -> str:
    return words.shortened(plain(text), _MAX_CHARS)
