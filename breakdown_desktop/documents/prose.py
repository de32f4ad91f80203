"""A campaign as running text, in the words of its own game."""

from collections.abc import Iterable, Iterator

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.cast import Member
from ..rules.game_session import GameSession
from ..rules.journal import Entry, Scene
from ..rules.setting import Opposition
from ..rules.story_guide import Section, StoryGuide
from ..views.journal.summary import in_recap, recap
from ..views.journal.summary import summary as summary_lines
from ..views.journal.wording import Line, scene_heading, wording_of
from .blocks import Block, Heading, ListItem, Paragraph, WritingLines, facts, with_heading


def dateline(campaign: Campaign) -> str:
    """Name the setting and how far the campaign has come, as in "Night Shift · after session 2"."""
    if campaign.playing:
        when = f"during session {campaign.session.number}"
    else:
        when = f"after session {len(campaign.past)}" if campaign.past else "before the first session"
    setting = words.shortened(campaign.setting.name, 60)
    return f"{setting} · {when}" if setting else when.capitalize()


def premise(campaign: Campaign) -> list[Block]:
    """Describe the setting and list the no-go topics."""
    setting = campaign.setting
    details = facts(
        ("Name", setting.name),
        ("About", setting.about),
        ("Pressure", setting.pressure),
        ("Centres on", setting.focus),
        ("Bond", setting.bond),
    )
    topics: list[Block] = [ListItem("", topic) for topic in campaign.no_go]
    return with_heading("Setting", details) + with_heading("No-go topics", topics)


def state_in_words(member: Member) -> str:
    pools = ", ".join(f"{pool} {dice}" for pool, dice in member.pools)
    return " · ".join(filter(None, (member.status, pools, member.holding)))


def opposition(campaign: Campaign, entries: Iterable[Opposition]) -> list[Block]:
    unit = campaign.game.terms.opposition_dice
    return [
        ListItem(
            " · ".join(filter(None, (entry.name, f"{unit}: {entry.dice}" if entry.dice else ""))), entry.notes
        )
        for entry in entries
        if entry.name or entry.dice or entry.notes
    ]


def guide_blocks(campaign: Campaign, guide: StoryGuide) -> list[Block]:
    blocks: list[Block] = []
    for section in guide.sections:
        text = [Paragraph(section.text)] if section.text.strip() else []
        body = [*text, *_section_items(campaign, guide, section)]
        blocks += [Heading(section.title), *(body or [WritingLines(3)])]
    return blocks


def _section_items(campaign: Campaign, guide: StoryGuide, section: Section) -> list[Block]:
    names = campaign.names(full=True)
    match section.kind:
        case "hooks":
            return [ListItem(names.get(hook.who, ""), hook.text) for hook in guide.hooks if hook.text.strip()]
        case "scenes":
            return [
                ListItem(
                    scene.where or campaign.game.terms.scene.capitalize(),
                    scene.why,
                    _notes(("With", _list_names(campaign, scene.who)), ("At stake:", scene.stakes)),
                    scene.played,
                )
                for scene in guide.scenes
            ]
        case "opposition":
            return opposition(campaign, guide.opposition)
        case "threads":
            return [ListItem("", thread.text, done=thread.closed) for thread in guide.threads if thread.text]
    return []


def summary(campaign: Campaign, session: GameSession) -> Paragraph:
    return Paragraph(" ".join(summary_lines(campaign, session)))


def played_on(session: GameSession) -> str:
    """Return the date that the game session opened, in the table's own time zone."""
    return f"{session.opened.day} {session.opened:%B %Y}" if session.opened else ""


def highlights(session: GameSession) -> list[Entry]:
    """Select the entries for a recap: each Scene, what was narrated or noted, and what came of it."""
    recalled = {entry.id for entry in recap(session)}
    kinds = ("scene", "scene_end", "note")
    return [e for e in session.entries if e.id in recalled or (e.kind in kinds and in_recap(e))]


def journal(campaign: Campaign, session: GameSession, full: bool) -> Iterator[Block]:
    """Yield the highlights under the headings of their Scenes or, if `full`, every entry with its dice."""
    wording, entries = wording_of(campaign), session.entries if full else highlights(session)
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, Scene):
            names = _list_names(campaign, entry.who)
            notes = filter(None, (names and f"With {names}", "Private" if entry.private else ""))
            yield Heading(scene_heading(entry, session.scenes.index(entry) + 1), " · ".join(notes))
            if entry.why.strip():
                yield Paragraph(entry.why)
        elif entry.kind != "scene_end":
            start = session.start_of(entry) if entry.kind == "result" and not full else None
            yield _entry(entry, wording.line(entry), start if start and in_recap(start) else None, full)
        elif number < len(entries) and entries[number].kind != "scene":
            yield Heading(wording.line(entry).headline)


def _entry(entry: Entry, line: Line, start: Entry | None, full: bool) -> ListItem:
    notes = _notes(
        ("At stake:", start.text_of("stakes") if start else ""),
        ("Opposition:", start.text_of("opposition") if start else ""),
        ("Dice:", line.dice if full else ""),
    )
    notes += tuple(mark for mark, on in (("Private", entry.private), ("Struck", entry.struck)) if on)
    return ListItem("" if entry.kind == "note" else line.headline, line.body, notes)


def _list_names(campaign: Campaign, ids: Iterable[str]) -> str:
    names = campaign.names()
    return words.listed(names[member_id] for member_id in ids if member_id in names)


def _notes(*pairs: tuple[str, str]) -> tuple[str, ...]:
    return tuple(f"{label} {text}" for label, text in pairs if text.strip())
