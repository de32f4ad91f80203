"""Small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import lru_cache

from .mentions import MENTION
from .model import MAX_TEXT

TITLE = re.compile(
    r"(dr|mr|mrs|ms|mx|miss|sir|dame|lord|lady|madame?|prof|professor|doctor|nurse|paramedic|judge|coach"
    r"|det|detective|inspector|constable|officer|agent|sheriff|deputy|marshal|warden|chief|director|chef"
    r"|sgt|sergeant|lt|lieutenant|capt|captain|cpl|corporal|private|major|col|colonel|gen|general"
    r"|cmdr|commander|admiral|ensign|first|second|senior|junior|mayor|senator|governor|president"
    r"|father|mother|brother|sister|rev|reverend|pastor|rabbi|imam|aunt|uncle|the|old|young|big|little)\.?",
    re.I,
)
_DIRECTED = frozenset({"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "RLI", "LRI", "FSI", "PDI"})
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_ISOLATES = re.compile("[\u2066-\u2069]")
_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_RIGHT_TO_LEFT_RUN = re.compile(f"(\u2068[^\u2069]*\u2069)|[{_LETTER}]+(?:[ \u200c\u200d'\"-]+[{_LETTER}]+)*")
_NICKNAME = re.compile(r'["“]([^"“”]*\w[^"“”]*)["”]')
_SHORT_NAME = 24
_STROKED = str.maketrans("łøđħı’", "lodhi'")  # Unicode has no decomposition for these.


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def dice(number: int) -> str:
    return count(number, "die", "dice")


def percent(chance: Fraction) -> str:
    """Format a chance as a percentage, never rounding it to certain or impossible."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole in (0, 100) and chance.denominator != 1:
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def whose(owner: str, own: bool) -> str:
    """Word the owner of a thing, who with `own` is the sentence's subject."""
    return "their own" if own else f"{owner}’s"


def sentences(*parts: str) -> str:
    """Join the parts that are not empty, and cut the text to the size of one field."""
    return " ".join(part for part in parts if part)[:MAX_TEXT]


def one_line(text: str) -> str:
    return " ".join(text.split())


def capitalised(text: str) -> str:
    """Give text a capital first letter. Unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]


def date(day: datetime) -> str:
    return f"{day.day} {day:%B %Y}"


def full_stop(text: str) -> str:
    """End `text` with a full stop, unless it has a mark of its own."""
    last = text.rstrip("\"'”’)»\u2069")[-1:]
    return text if not text or last in ".!?…。！？؟" else f"{text}."


def join_texts(told: str, ours: str) -> str:
    """Follow a person's words with our sentences, so that the two cannot read as one."""
    return sentences(full_stop(told.strip()) if ours else told, ours)


def shortened(text: str, limit: int) -> str:
    """Return one line of about `limit` characters at most. A mention counts as its name, and is never cut."""
    line = one_line(text)
    for found in MENTION.finditer(line):
        if found.start() >= limit - 1:
            break
        limit = max(limit + len(found[0]) - len(found["name"]), found.end() + 1)
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


@lru_cache(maxsize=256)
def short_name(name: str, others: tuple[str, ...], chosen: str = "") -> str:
    """Return the `chosen` name, a nickname in quotes or a first name, unless one of `others` shares it."""
    if chosen.strip() and all(other.strip().casefold() != chosen.strip().casefold() for other in others):
        return shortened(chosen, _SHORT_NAME)
    first = _first_name(name)
    shared = any(_first_name(other).casefold() == first.casefold() for other in others)
    titled = name.split()[1:] == [first] and TITLE.fullmatch(name.split()[0])
    numbered = "".join(name.split()[1:]).isdecimal()
    return shortened(name if shared or titled or numbered else first, _SHORT_NAME)


@lru_cache(maxsize=256)
def initial(name: str, others: tuple[str, ...]) -> str:
    """Return a letter for a token, or two letters if one of `others` starts with the same."""
    letter = _first_name(name)[:1].upper()
    rivals = sorted({name, *(other for other in others if _first_name(other)[:1].upper() == letter)})
    if len(rivals) == 1:
        return letter
    seconds: dict[str, str] = {}
    for rival in rivals:
        own, rest = _letters(rival), [_letters(other) for other in rivals if other != rival]
        distinct = (
            char for place, char in enumerate(own) if all(other[place : place + 1] != char for other in rest)
        )
        seconds[rival] = next(
            char for char in (*distinct, *own[1:], *"123456789") if char not in seconds.values()
        )
    return letter + seconds[name]


def isolated(text: str) -> str:
    """Wrap a user's text so that, if it runs right to left, it cannot reorder the sentence around it."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in _DIRECTED for c in set(text)):
        return text
    # An isolate of the user's own, opened or closed out of turn, would end ours.
    return f"\u2068{_ISOLATES.sub('', text)}\u2069"


def isolated_runs(sentence: str) -> str:
    """Isolate each right-to-left name in one of our sentences, for when it is already in the sentence."""
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: run[0] if run[1] else isolated(run[0]), sentence)


def folded(text: str) -> str:
    """Remove case and accents from text, for matching."""
    return _NOT_ASCII.sub(lambda run: _unaccented(run[0]), text).lower()


@lru_cache(maxsize=4096)
def _unaccented(run: str) -> str:
    letters = unicodedata.normalize("NFKD", run.casefold().translate(_STROKED))
    return "".join(c for c in letters if not unicodedata.combining(c) and unicodedata.category(c) != "Cf")


def _first_name(name: str) -> str:
    if nickname := _NICKNAME.search(name[:200]):
        return nickname[1].strip()
    words = name.split(maxsplit=9) or [""]
    # A name may be all titles, as "The Doctor" is.
    last_resort = words[-1] if TITLE.fullmatch(words[0]) else words[0]
    return next((word for word in words if word[0:1].isalnum() and not TITLE.fullmatch(word)), last_resort)


def _letters(name: str) -> str:
    return "".join(name[name.find(_first_name(name)) :][:_SHORT_NAME].lower().split())


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
