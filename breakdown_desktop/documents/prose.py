"""A campaign as running text, in the words of its own game."""

from collections.abc import Iterable, Iterator, Sequence

from ..rules import sessions, words
from ..rules.campaign import Campaign
from ..rules.cast import Member
from ..rules.journal import Entry, GameSession, dice_line, scene_heading
from ..rules.setting import Opposition
from ..rules.story_guide import Section, StoryGuide
from .blocks import Block, Heading, Item, Paragraph, Space, facts, headed


def premise(campaign: Campaign) -> list[Block]:
    """The setting and the no-go topics."""
    setting = campaign.setting
    told = facts(
        ("Name", setting.name),
        ("About", setting.about),
        ("Pressure", setting.pressure),
        ("Centres on", setting.focus),
        ("Bond", setting.bond),
    )
    return headed("Setting", told) + headed("No-go topics", [Item("", topic) for topic in campaign.no_go])


def pools_in_words(member: Member) -> str:
    return ", ".join(f"{pool} {dice}" for pool, dice in member.pools)


def state_in_words(member: Member) -> str:
    return " · ".join(filter(None, (member.status, pools_in_words(member), member.holding)))


def opposition(campaign: Campaign, forces: Iterable[Opposition]) -> list[Block]:
    unit = campaign.game.terms.opposition_dice
    return [
        Item(
            " · ".join(filter(None, (force.name, f"{unit}: {force.dice}" if force.dice else ""))), force.notes
        )
        for force in forces
        if force.name or force.dice or force.notes
    ]


def guide(campaign: Campaign, written: StoryGuide) -> list[Block]:
    blocks: list[Block] = []
    for section in written.sections:
        body = [Paragraph(section.text)] if section.text.strip() else []
        blocks += [Heading(section.title), *([*body, *_listed(campaign, written, section)] or [Space(3)])]
    return blocks


def _listed(campaign: Campaign, written: StoryGuide, section: Section) -> list[Block]:
    names = {member.id: member.name for member in campaign.game.cast()}
    match section.kind:
        case "hooks":
            return [Item(names.get(hook.who, ""), hook.text) for hook in written.hooks if hook.text.strip()]
        case "scenes":
            return [
                Item(
                    scene.where or campaign.game.terms.scene.capitalize(),
                    scene.why,
                    _notes(("With", _company(_shorts(campaign), scene.who)), ("At stake:", scene.stakes)),
                    scene.played,
                )
                for scene in written.scenes
            ]
        case "opposition":
            return opposition(campaign, written.opposition)
        case "threads":
            return [Item("", thread.text, done=thread.closed) for thread in written.threads if thread.text]
    return []


def summary(campaign: Campaign, session: GameSession) -> Paragraph:
    return Paragraph(" ".join(sessions.summary(campaign, session)))


def played_on(session: GameSession) -> str:
    """The day as the table's own clock showed it."""
    return f"{session.opened.day} {session.opened:%B %Y}" if session.opened else ""


def highlights(session: GameSession) -> list[Entry]:
    """What a recap tells: each Scene, what was narrated or noted in it, and what came of it."""
    recalled = set(map(id, sessions.recap(session)))
    told = ("scene", "scene_end", "narration", "note")
    return [entry for entry in session.entries if id(entry) in recalled or entry.kind in told]


def journal(campaign: Campaign, entries: Sequence[Entry], full: bool) -> Iterator[Block]:
    """Entries under the heading of their Scene. In `full`, with every die and who narrated."""
    shorts = _shorts(campaign)
    scenes = 0
    for place, entry in enumerate(entries, start=1):
        if entry.kind == "scene":
            scenes += 1
            company = _company(shorts, entry.who)
            yield Heading(scene_heading(entry, scenes), company and f"With {company}")
            if entry.detail:
                yield Paragraph(entry.detail)
        elif entry.kind != "scene_end":
            yield _entry(entry, full)
        elif place < len(entries) and entries[place].kind != "scene":
            yield Heading(entry.text)


def _entry(entry: Entry, full: bool) -> Item:
    stakes = "" if entry.stakes in entry.text + entry.detail else entry.stakes
    notes = _notes(("At stake:", stakes), ("Dice:", dice_line(entry) if full else ""))
    if entry.private:
        notes += ("Private",)
    if entry.kind == "note":
        return Item("", entry.text, notes)
    if entry.kind == "narration" and not full:
        return Item("", entry.detail or entry.text, notes)
    return Item(entry.text, entry.detail, notes)


def _shorts(campaign: Campaign) -> dict[str, str]:
    return {member.id: member.short for member in campaign.game.cast()}


def _company(shorts: dict[str, str], who: Iterable[str]) -> str:
    return words.listed(shorts[one] for one in who if one in shorts)


def _notes(*pairs: tuple[str, str]) -> tuple[str, ...]:
    return tuple(f"{label} {text}" for label, text in pairs if text.strip())
