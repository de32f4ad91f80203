"""A campaign as running text, in the words of its own game."""

from collections.abc import Iterable, Iterator, Mapping

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..campaign.model.people import Person
from ..campaign.model.prep import PreparedScene, Section, StoryGuide
from ..campaign.people.pro_cards import character_notes
from ..reference.texts import answers
from ..rules import words
from ..rules.cast import Member
from ..rules.journal import Entry, Scene, TakenBack
from ..rules.moves import FACILITATOR
from ..views.games import views_for
from ..views.journal.rows import summary as summary_lines
from ..views.journal.wording import EntryText, wording_of
from ..views.map.graph import MapLink
from ..views.map.plan import link_in_words
from .blocks import Block, Heading, ListItem, Markdown, Paragraph, WritingLines, facts, with_heading


def dateline(campaign: Campaign, session: int = 0) -> str:
    """Name the setting, and a `session` or else how far play has come: "Night Shift · after session 2"."""
    if session:
        when = f"session {session}"
    elif campaign.playing:
        when = f"during session {campaign.session.number}"
    else:
        when = f"after session {len(campaign.past)}" if campaign.past else "before the first session"
    setting = words.shortened(campaign.setting.name, 60)
    return f"{setting} · {when}" if setting else when.capitalize()


def premise(campaign: Campaign) -> list[Block]:
    """Describe the setting and list the no-go topics."""
    setting = campaign.setting
    details = facts(("Name", setting.name), ("About", setting.about), *answers(campaign.game.kind, setting))
    topics: list[Block] = [ListItem("", topic) for topic in campaign.no_go]
    return with_heading("Setting", details) + with_heading("No-go topics", topics)


def state_in_words(member: Member) -> str:
    pools = ", ".join(f"{words.isolated(pool)} {dice}" for pool, dice in member.pools)
    return " · ".join(filter(None, (member.status, pools, member.holding)))


def character(member: Member) -> list[Block]:
    return [
        Heading(member.name, state_in_words(member)),
        *facts(*member.profile, ("Epilogue", member.epilogue)),
    ]


def card(campaign: Campaign, person: Person) -> list[Block]:
    """Give a card's line, and then what only the facilitator knows."""
    private = facts(
        ("Known to the players", "" if person.met else "Not yet"),
        (campaign.game.terms.opposition_dice, str(person.dice or "")),
    )
    return [Paragraph(person.line), *with_heading("Private", [*private, *_markdown(person.notes)])]


def ties(campaign: Campaign, links: Iterable[MapLink], names: Mapping[str, str]) -> list[Block]:
    names = {FACILITATOR: views_for(campaign).badge(campaign, FACILITATOR).name, **names}
    worth_telling = (link for link in links if link.start != link.end or link.text.strip())
    return with_heading("Ties", [ListItem("", link_in_words(link, names)) for link in worth_telling])


def secrets(campaign: Campaign, card: Person, dice: int | None) -> ListItem:
    """Give all that is needed to play somebody."""
    rating = f" · {campaign.game.terms.opposition_dice}: {dice}" if dice else ""
    return ListItem(card.name + rating, notes=_notes(("Public:", card.line)), under=_markdown(card.notes))


def private_notes(campaign: Campaign, who: str) -> list[Block]:
    notes = _markdown(character_notes(campaign, who))
    return [ListItem("Private notes", under=notes)] if notes else []


def guide_blocks(
    campaign: Campaign, guide: StoryGuide, casts: Mapping[str, Iterable[str]] | None = None
) -> list[Block]:
    """`casts` gives the cards to set out under each Scene. Without it, a Scene only names its people."""
    blocks: list[Block] = []
    for section in guide.sections:
        body = [*_markdown(section.text), *_section_items(campaign, guide, section, casts)]
        blocks += [Heading(section.title), *(body or [WritingLines(3)])]
    return blocks


def _section_items(
    campaign: Campaign, guide: StoryGuide, section: Section, casts: Mapping[str, Iterable[str]] | None
) -> list[Block]:
    names = campaign.names(full=True)
    match section.kind:
        case "hooks":
            hooks = (hook for hook in guide.hooks if hook.text.strip())
            return [ListItem(names.get(hook.who, "Somebody"), under=_markdown(hook.text)) for hook in hooks]
        case "scenes":
            return [_scene(campaign, scene, casts[scene.id] if casts else ()) for scene in guide.scenes]
        case "opposition":
            return [
                secrets(campaign, c, c.dice) for c in filter(None, map(campaign.person, guide.opposition))
            ]
        case "threads":
            return [ListItem("", thread.text, done=thread.closed) for thread in guide.threads if thread.text]
    return []


def _scene(campaign: Campaign, scene: PreparedScene, cast: Iterable[str]) -> ListItem:
    cards = list(filter(None, map(campaign.person, cast)))
    rated = ((campaign.person(rating.who), rating.dice) for rating in scene.ratings if not cards)
    notes = _notes(
        ("With", _list_names(campaign, (*scene.who, *scene.people))),
        ("At stake:", scene.stakes),
        (f"{campaign.game.terms.opposition_dice} here:", ", ".join(f"{c.name} {n}" for c, n in rated if c)),
    )
    notes += ("Private:",) if scene.notes.strip() else ()
    under: tuple[Markdown | ListItem, ...] = _markdown(scene.notes)
    under += tuple(secrets(campaign, card, scene.dice_of(card)) for card in cards)
    return ListItem(
        scene.where or campaign.game.terms.scene.capitalize(), scene.why, notes, scene.played, under
    )


def _markdown(text: str) -> tuple[Markdown, ...]:
    return (Markdown(text),) if text.strip() else ()


def summary(campaign: Campaign, session: GameSession) -> Paragraph:
    return Paragraph(" ".join(summary_lines(campaign, session)))


def journal(campaign: Campaign, session: GameSession, players: bool) -> Iterator[Block]:
    """Yield every entry with its dice, under the headings of their Scenes."""
    wording, entries = wording_of(campaign), session.entries
    yield from facts(("Previously", session.previously))
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, Scene):
            names = _list_names(campaign, (*entry.who, *entry.people))
            notes = filter(None, (names and f"With {names}", "Private" if entry.private else ""))
            heading = entry.heading(wording.names, session.scenes.index(entry) + 1)
            yield Heading(heading, " · ".join(notes))
            if entry.why.strip():
                yield Paragraph(entry.why)
        elif (entry.kind == "withheld" and (entry.struck or not entry.dice_changes)) or (
            players and isinstance(entry, TakenBack)
        ):
            continue
        elif entry.kind != "scene_end":
            yield _entry(entry, wording.line(entry))
        elif number < len(entries) and entries[number].kind != "scene":
            yield Heading(wording.line(entry).headline)


def _entry(entry: Entry, line: EntryText) -> ListItem:
    notes = _notes(("Dice:", line.dice))
    notes += tuple(mark for mark, on in (("Private", entry.private), ("Struck", entry.struck)) if on)
    return ListItem("" if entry.kind == "note" else line.headline, line.body, notes)


def _list_names(campaign: Campaign, ids: Iterable[str]) -> str:
    names = campaign.all_names()
    return words.listed(names[member_id] for member_id in ids if member_id in names)


def _notes(*pairs: tuple[str, str]) -> tuple[str, ...]:
    return tuple(f"{label} {text}" for label, text in pairs if text.strip())
