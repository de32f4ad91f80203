"""A campaign as running text, in the words of its own game."""

from collections.abc import Iterable, Iterator, Sequence

from ..rules import sessions, words
from ..rules.campaign import Campaign
from ..rules.cast import Member
from ..rules.journal import Entry, GameSession, dice_line, scene_heading
from ..rules.setting import Opposition
from ..rules.story_guide import Section, StoryGuide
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
    names = {member.id: member.name for member in campaign.game.cast()}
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
    return Paragraph(" ".join(sessions.summary(campaign, session)))


def played_on(session: GameSession) -> str:
    """Return the date that the game session opened, in the table's own time zone."""
    return f"{session.opened.day} {session.opened:%B %Y}" if session.opened else ""


def highlights(session: GameSession) -> list[Entry]:
    """Select the entries for a recap: each Scene, what was narrated or noted, and what came of it."""
    in_recap = set(map(id, sessions.recap(session)))
    kinds = ("scene", "scene_end", "narration", "note")
    return [entry for entry in session.entries if id(entry) in in_recap or entry.kind in kinds]


def journal(campaign: Campaign, entries: Sequence[Entry], full: bool) -> Iterator[Block]:
    """Yield the entries under the headings of their Scenes. `full` adds the dice and who narrated."""
    scenes = 0
    for number, entry in enumerate(entries, start=1):
        if entry.kind == "scene":
            scenes += 1
            names = _list_names(campaign, entry.who)
            yield Heading(scene_heading(entry, scenes), names and f"With {names}")
            if entry.detail:
                yield Paragraph(entry.detail)
        elif entry.kind != "scene_end":
            yield _entry(entry, full)
        elif number < len(entries) and entries[number].kind != "scene":
            yield Heading(entry.text)


def _entry(entry: Entry, full: bool) -> ListItem:
    stakes = "" if entry.stakes in entry.text + entry.detail else entry.stakes
    notes = _notes(("At stake:", stakes), ("Dice:", dice_line(entry) if full else ""))
    if entry.private:
        notes += ("Private",)
    if entry.kind == "note":
        return ListItem("", entry.text, notes)
    if entry.kind == "narration" and not full:
        return ListItem("", entry.detail or entry.text, notes)
    return ListItem(entry.text, entry.detail, notes)


def _list_names(campaign: Campaign, ids: Iterable[str]) -> str:
    names = {member.id: member.short for member in campaign.game.cast()}
    return words.listed(names[member_id] for member_id in ids if member_id in names)


def _notes(*pairs: tuple[str, str]) -> tuple[str, ...]:
    return tuple(f"{label} {text}" for label, text in pairs if text.strip())
