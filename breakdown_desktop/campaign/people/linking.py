"""Makes mentions of the names in a text, and carries a new name to those that used the old one."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from ...rules import words
from ...rules.journal import Note
from ...rules.mentions import MENTION, mention, mentioned_in, rewritten
from ..model.campaign import Campaign
from ..model.prep import StoryGuide
from .pro_cards import character_notes, write_character_notes

Names = tuple[tuple[str, str], ...]
"""Pairs of an id and a name. A character has a full name and a short one."""
# Thai, Lao, Tibetan, Burmese, Khmer and the scripts of East Asia put no space round a name.
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
# A pattern with that many letters is slow to compile, so `re` is left to do it on first use.
AT = rf"(?<![^\W{_UNSPACED}])(?<![+-])[@＠]"
"""An at sign that can start a mention. After a letter, it is part of an address."""
_CANDIDATE = rf"{MENTION.pattern}|{AT}(?P<typed>[^\s@＠][^\n@＠]{{0,79}})"
_WORD = re.compile(r"[^\s,()\"“”・]+")
Renames = Mapping[tuple[str, str], str]
"""Maps an id and an old name to the new name."""


class _WholeName(str):
    """Counts only in full, so that the opposition "Harrow, cornered" does not take Dr. Harrow's name."""


class Found(NamedTuple):
    """A name in a text, from its at sign to its end."""

    start: int
    end: int
    who: str


def known_names(campaign: Campaign, met_only: bool = False) -> Names:
    """List who can be mentioned. Use `met_only` for a player, or a link would tell them who has a card."""
    cards = (
        (card.id, _WholeName(card.name) if card.kind == "opposition" else card.name)
        for card in campaign.people
        if card.met or not met_only
    )
    characters = (
        (member.id, name) for member in campaign.game.cast() for name in (member.name, member.short)
    )
    return (*cards, *characters)


def link_names(text: str, names: Names, earlier: str = "") -> str:
    """Turn each "@Name" into a mention that keeps the typed words.

    If `text` is an edit of the plain words of `earlier`, the mentions there are put back too.
    """
    for start, end, who in reversed(list(find_names(text, names))):
        text = text[:start] + mention(who, text[start + 1 : end]) + text[end:]
    had = {found["name"]: found[0] for found in MENTION.finditer(earlier) if found["name"]}
    if not had:
        return text

    def put_back(found: re.Match[str]) -> str:
        whole = _is_boundary(text, found.start()) and _is_boundary(text, found.end())
        return had.get(found[0], found[0]) if whole else found[0]

    return re.sub(
        "|".join([MENTION.pattern, *map(re.escape, sorted(had, key=len, reverse=True))]), put_back, text
    )


def find_names(text: str, names: Names) -> Iterator[Found]:
    """Yield the longest known name after each at sign, whatever its case and accents."""
    for candidate in re.finditer(_CANDIDATE, text):
        if candidate["typed"]:
            exact, loose = _index(names)
            start = candidate.start()
            for end in range(candidate.end(), start + 1, -1):
                typed = text[start + 1 : end]
                if _is_boundary(text, end) and (who := exact.get(typed) or loose.get(words.folded(typed))):
                    yield Found(start, end, who)
                    break


def ids_by_name(campaign: Campaign) -> dict[str, str]:
    return {name.casefold(): who for who, name in known_names(campaign)}


class PlainNames:
    """Finds some of `names` where they stand with no at sign. Case counts, so Rose is not a rose."""

    def __init__(self, names: Names, only: Container[str]) -> None:
        loose = _index(names)[1]
        ways = ((way, who) for who, name in names if who in only for way in (name, *_parts(name)))
        self._ids = {way: who for way, who in ways if len(way) > 1 and loose.get(words.folded(way)) == who}
        # "The roof" is "the roof" in a sentence.
        self._ids |= {f"t{way[1:]}": who for way, who in self._ids.items() if way.startswith("The ")}
        others = (name for who, name in names if who not in only and self.may_be_in(name))
        self._longest_first = sorted((*self._ids, *others), key=len, reverse=True)

    def may_be_in(self, text: str) -> bool:
        return any(way in text for way in self._ids)

    def linked(self, text: str) -> str:
        """Make a mention of each. A longer name that is somebody else's stays as it is."""
        if not self.may_be_in(text):
            return text

        def link(found: re.Match[str]) -> str:
            whole = _is_boundary(text, found.start()) and _is_boundary(text, found.end())
            return mention(self._ids[found[0]], found[0]) if whole and found[0] in self._ids else found[0]

        choices = (re.escape(way) for way in self._longest_first if way in text)
        return re.sub("|".join([MENTION.pattern, r"\[\[.*?\]\]", *choices]), link, text)


def _is_boundary(text: str, place: int) -> bool:
    """Say whether a word can start or end at `place`."""
    pair = text[place - 1 : place + 1] if place else ""
    in_word = len(pair) == 2 and all(unicodedata.category(letter)[0] in "LMN" for letter in pair)
    return not in_word or bool(re.search(f"[{_UNSPACED}]", pair))


@lru_cache(maxsize=2)
def _index(names: Names) -> tuple[dict[str, str], dict[str, str]]:
    """Map names to ids, as written and folded. Part of a name counts if it is nobody else's."""
    loose: dict[str, str] = {}
    for who, name in names:
        for part in map(words.folded, _parts(name)):
            loose[part] = who if loose.get(part, who) == who else ""
    loose |= {words.folded(name): who for who, name in names}
    return {name: who for who, name in names}, loose


def _parts(name: str) -> Iterator[str]:
    """Yield "Voss" and "Dr Voss" for "Dr Voss (the poisoner)". "Ward" alone does not mean Ward 6."""
    for word in () if name[-1:].isdigit() or isinstance(name, _WholeName) else _WORD.finditer(name):
        if (
            word[0][0].isalpha()
            and not word[0].islower()
            and not words.TITLE.fullmatch(word[0])
            and word[0] != "A"
        ):
            yield word[0]
            yield name[: word.end()]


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
