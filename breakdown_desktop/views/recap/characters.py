"""Each character's own story, gathered from what the recaps tell."""

from collections import defaultdict
from typing import NamedTuple

from ...campaign.public import PublicCampaign
from ...rules import words
from ...rules.breakdown.entries import ProJoined, Relieved, Retired, Seized
from ...rules.cast import Member
from ...rules.dryh.entries import Attempted, LostControl
from ...rules.journal import Entry, Scene
from .build import Teller
from .parts import Moment


class Episode(NamedTuple):
    when: str
    """The game session, and the Scene if it has a place."""
    moment: Moment


class CharacterStory(NamedTuple):
    member: Member
    sections: tuple[tuple[str, tuple[Episode, ...]], ...]
    """Each heading that has anything under it."""


def character_stories(public: PublicCampaign) -> list[CharacterStory]:
    found: defaultdict[tuple[str, str], list[Episode]] = defaultdict(list)
    for session in public.sessions:
        teller, where = Teller(public, session), ""
        for entry in session.entries:
            if isinstance(entry, Scene) and entry.occasion:
                continue
            if entry.traits.boundary:
                where = words.one_line(entry.text_of("where")) if entry.in_recap else ""
            elif entry.in_recap and (told := _episode(entry, teller)):
                who, section, moment = told
                when = " · ".join(filter(None, (f"Session {session.number}", words.capitalised(where))))
                found[who, section].append(Episode(when, moment))
    turns = "Snaps and Breaks" if public.game.kind == "breakdown" else "Snaps and crashes"
    headings = {
        "turns": turns,
        "gifts": "Openings given",
        "losses": "What it cost",
        "leaving": "How they left",
    }

    def story(member: Member) -> CharacterStory:
        # Whoever was brought back has not left.
        kept = (section for section in headings if section != "leaving" or not member.in_play)
        return CharacterStory(
            member, tuple((headings[s], tuple(told)) for s in kept if (told := found[member.id, s]))
        )

    return [story(member) for member in public.game.cast()]


def _episode(entry: Entry, teller: Teller) -> tuple[str, str, Moment] | None:
    """Return whose story an entry is part of, the section that it goes in, and its telling."""
    who, name = entry.subject, teller.names.name(entry.subject)
    match entry:
        case ProJoined(gift_to=str(to)):
            reason = next(
                (str(change.after) for change in entry.changes if change.figure == "reason" and change.after),
                "",
            )
            given = f"{name} gave an Opening to {teller.names.name(to)}"
            told = (
                Moment(entry.id, entry.kind, words=reason, lead_in=f"{given}:")
                if reason
                else Moment(entry.id, entry.kind, told=f"{given}.")
            )
            return who, "gifts", told
        case Attempted(loss=loss) if loss.strip():
            return (
                who,
                "losses",
                Moment(entry.id, entry.kind, told=f"{name} lost something: {words.full_stop(loss.strip())}"),
            )
        case Seized():
            who, section = entry.by, "gifts"
        case Relieved(origin=str()):
            section = "gifts"
        case Retired() | LostControl(nightmare=True):
            section = "leaving"
        case _ if entry.traits.turning_point:
            section = "turns"
        case _:
            return None
    moment = teller.moment(entry)
    return (who, section, moment) if moment else None
