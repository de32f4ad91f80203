"""The state of a game of Don't Rest Your Head, and what must always be true of it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from pydantic import Field

from ..cast import FormerMember, Member, Terms, seats, with_texts
from ..figures import Figure, FigureName, Figures, Value, number, pools_in
from ..model import Model, Refused, cache_by_identity, check_unique, require
from .characters import (
    CRASH_ABOVE,
    MAX_CHARACTERS,
    NUMBERS,
    POOL_FIELDS,
    POOLS,
    PROFILE_FIELDS,
    RESPONSE_BOXES,
    Character,
)
from .conflict import Conflict, Step

TableOption = Literal["no_double_cost", "hope_comes_later", "no_raise_at_6"]
Edition = Literal["summary", "rulebook"]
EDITIONS: tuple[Edition, ...] = get_args(Edition)
EDITION_DIFFERENCES: tuple[tuple[str, str, str], ...] = (
    (
        "Dominance",
        "The pool with the highest die. Ties favour the player.",
        "Ties go to the next die down, so large pools dominate far more often.",
    ),
    (
        "Despair",
        "The GM gains a coin whenever Pain dominates.",
        "The GM gains no coin when Pain dominates only because Despair was spent.",
    ),
    (
        "Snapping",
        "When the last Response is checked off.",
        "When a Response must be checked off and none is left.",
    ),
    (
        "After a crash",
        "The character wakes ready to play.",
        "The character rolls 1 Discipline and uses no talents until recovered.",
    ),
)
"""Each topic, then what the summary and the rulebook edition do."""
MAX_COINS = 999
Coins = Annotated[int, Field(ge=0, le=MAX_COINS)]
_BOXES: tuple[FigureName, ...] = ("fight", "checked_fight", "checked_flight")
_STATES: tuple[FigureName, ...] = ("asleep", "recovering", "absent")


class OptionWording(NamedTuple):
    label: str
    on: str
    off: str


TABLE_OPTIONS: Mapping[TableOption, OptionWording] = {
    "no_double_cost": OptionWording(
        "No double cost",
        on="Failing cannot add Exhaustion when Exhaustion dominates, or take a Response when Madness does.",
        off="Failing may add Exhaustion or take a Response, whatever dominates.",
    ),
    "hope_comes_later": OptionWording(
        "Hope comes later",
        on="Despair that is spent becomes Hope that can be spent only once that scene ends.",
        off="New Hope may be spent at once.",
    ),
    "no_raise_at_6": OptionWording(
        f"No raise at {CRASH_ABOVE}",
        on=f"At {CRASH_ABOVE} Exhaustion, nobody can raise it before a roll.",
        off="Exhaustion can be raised before any roll.",
    ),
}


class DryhGame(Model):
    terms: ClassVar[Terms] = Terms(
        game="Don’t Rest Your Head",
        character="character",
        characters="characters",
        conflict="conflict",
        scene="scene",
        guide="GM’s notes",
        sheet="character sheet",
        opposition="Nightmares",
        opposition_dice="Pain",
        free_play="Between scenes",
    )

    kind: Literal["dryh"] = "dryh"
    edition: Edition
    options: tuple[TableOption, ...] = Field(default=(), description="The table options that are on.")
    characters: tuple[Character, ...] = ()
    removed: tuple[FormerMember, ...] = ()
    despair: Coins = 0
    hope: Coins = 0
    later_hope: Coins = Field(default=0, description="Hope that a table option holds until the scene ends.")
    conflicts: Annotated[int, Field(ge=0)] = Field(default=0, description="How many have been finished.")
    conflict: Conflict | None = None

    def model_post_init(self, _: object) -> None:
        ids = [character.id for character in self.characters]
        check_unique(ids, "characters with the id")
        # Whoever became a Nightmare in this conflict keeps a seat, in case it is taken back.
        involved = self.involved
        if (
            sum(not character.nightmare or character.id in involved for character in self.characters)
            > MAX_CHARACTERS
        ):
            raise ValueError(f"A game has at most {MAX_CHARACTERS} characters in play.")
        if self.edition == "summary" and any(character.recovering for character in self.characters):
            raise ValueError("Only the rulebook edition has a recovery after waking.")
        if strangers := involved - set(ids):
            raise ValueError(f"The conflict names “{min(strangers)}”, who is not one of the characters.")

    @property
    def ids(self) -> set[str]:
        return {character.id for character in self.characters}

    @property
    def in_play(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if not character.nightmare)

    @property
    def present(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.present)

    @property
    def ready(self) -> tuple[Character, ...]:
        """Return the characters who could take part in a conflict."""
        return tuple(character for character in self.characters if character.ready)

    @property
    def fallen(self) -> tuple[str, ...]:
        """Return the characters who have become Nightmares, and so are opposition now (D14)."""
        return tuple(character.id for character in self.characters if character.nightmare)

    @property
    def involved(self) -> frozenset[str]:
        """Return the characters that the conflict under way refers to."""
        return self.conflict.involved if self.conflict else frozenset()

    @property
    def held_hope(self) -> int:
        """Count the Hope that a table option holds back: what Despair has made in this scene."""
        if "hope_comes_later" not in self.options:
            return 0
        coins = (
            (coin for attempt in self.conflict.attempts for coin in attempt.coins) if self.conflict else ()
        )
        return min(self.hope, self.later_hope + sum(coin.use != "hope" for coin in coins))

    @property
    def spendable_hope(self) -> int:
        return self.hope - self.held_hope

    def may_raise(self, who: str) -> bool:
        """Say whether a character who is choosing dice may raise Exhaustion (D3)."""
        return "no_raise_at_6" not in self.options or self.character(who).exhaustion < CRASH_ABOVE

    def check_uninvolved(self, who: str) -> None:
        require(who not in self.involved, f"{self.name(who)} is in the conflict. Finish or abandon it first.")

    def character(self, who: str) -> Character:
        for character in self.characters:
            if character.id == who:
                return character
        raise Refused("That is not one of this campaign’s characters.")

    def at_table(self, who: str) -> Character:
        character = self.character(who)
        require(
            character.present, f"{self.name(who)} is {'a Nightmare' if character.nightmare else 'absent'}."
        )
        return character

    def awake(self, who: str) -> Character:
        character = self.at_table(who)
        require(not character.asleep, f"{self.name(who)} is asleep until the GM wakes them.")
        return character

    def about_to_snap(self, who: str) -> bool:
        """Say whether checking off one more Response would make a character snap (D11)."""
        return self.character(who).responses_left <= (self.edition == "summary")

    def name(self, who: str) -> str:
        """Return the short name that the table uses for a character."""
        return self.character(who).called(self.in_play)

    def seat(self, who: str) -> str:
        """Return a character's key: a number for each one in play, and nothing for a Nightmare."""
        return seats({character.id: character.colour for character in self.in_play}).get(who, "")

    def conflict_at(self, *steps: Step, otherwise: str = "") -> Conflict:
        """Return the conflict under way. If `steps` are given, refuse unless it is at one of them."""
        if self.conflict is None:
            raise Refused("No conflict is under way.")
        require(not steps or self.conflict.step in steps, otherwise)
        return self.conflict

    def with_character(self, new: Character) -> "DryhGame":
        return self.replace(characters=tuple(new if old.id == new.id else old for old in self.characters))

    def with_profiles_of(self, other: "DryhGame") -> "DryhGame":
        return self.replace(characters=with_texts(self.characters, other.characters, PROFILE_FIELDS))

    def with_conflict(self, **changes: object) -> "DryhGame":
        return self.replace(conflict=self.conflict_at().replace(**changes))

    def with_attempt(self, turn: int | None = None, /, **changes: object) -> "DryhGame":
        """Return a copy with changes to the attempt whose turn it is, or the one that `turn` names."""
        conflict = self.conflict_at()
        attempts, turn = list(conflict.attempts), conflict.turn if turn is None else turn
        attempts[turn] = attempts[turn].replace(**changes)
        return self.with_conflict(attempts=tuple(attempts))

    def with_words(self, tag: str, field: str, text: str) -> "DryhGame":
        """Give the conflict in progress the words that were written on its entry with this tag."""
        conflict = self.conflict_at()
        if field not in ("narration", "loss"):
            return self.with_conflict(**{field: text})
        attempts = tuple(
            attempt.replace(**{field: text}) if tag == conflict.tag(f"result/{turn}") else attempt
            for turn, attempt in enumerate(conflict.attempts)
        )
        return self.with_conflict(attempts=attempts)

    def without_words(self) -> "DryhGame":
        attempts = tuple(attempt.without_words() for attempt in self.conflict_at().attempts)
        return self.with_conflict(stakes="", opposition="", attempts=attempts)

    @cache_by_identity
    def cast(self) -> tuple[Member, ...]:
        return tuple(
            Member(
                id=character.id,
                name=character.name,
                short=self.name(character.id),
                initial=character.initial(self.in_play),
                colour=character.colour,
                in_play=not character.nightmare,
                present=character.present,
                pools=character.pools,
                profile=character.profile,
                status=character.status,
                holding="" if character.nightmare else f"Responses left: {character.responses_in_words}",
                player=character.player,
                chosen_short=character.short_name,
                epilogue=character.epilogue,
            )
            for character in self.characters
        )

    def pool_names(self) -> tuple[str, ...]:
        """Return every kind of dice in the game, with the GM's last."""
        return POOLS

    def pool_name(self, pool_id: str) -> str:
        return pool_id

    @cache_by_identity
    def figures(self) -> Figures:
        found: dict[Figure, Value] = {}
        for character in self.characters:
            found |= {Figure(character.id, "dice", pool): dice for pool, dice in character.pools}
            found |= {Figure(character.id, name): getattr(character, name) for name in _BOXES}
            found |= {Figure(character.id, name): 1 for name in _STATES if getattr(character, name)}
        found |= {Figure("", "option", option): 1 for option in self.options}
        return found | {
            Figure("", "despair"): self.despair,
            Figure("", "hope"): self.hope,
            Figure("", "edition"): self.edition,
        }

    def with_figures(self, figures: Figures) -> "DryhGame":
        """Give the game these figures, as nearly as its bounds allow. Anybody who has none is left out."""
        edition = "summary" if figures.get(Figure("", "edition")) == "summary" else "rulebook"

        def within(most: int, figure: Figure) -> int:
            return max(0, min(most, number(figures.get(figure))))

        def sheet(old: Character) -> Character:
            who = old.id
            fight = within(RESPONSE_BOXES, Figure(who, "fight"))
            new = old.replace(
                **{
                    field: within(NUMBERS[field][1], Figure(who, "dice", of))
                    for of, field in POOL_FIELDS.items()
                },
                **{name: bool(figures.get(Figure(who, name))) for name in _STATES},
                fight=fight,
                checked_fight=within(fight, Figure(who, "checked_fight")),
                checked_flight=within(RESPONSE_BOXES - fight, Figure(who, "checked_flight")),
            )
            return new.replace(recovering=False) if edition == "summary" else new

        hope = within(MAX_COINS, Figure("", "hope"))
        characters = [sheet(old) for old in self.characters if pools_in(figures, old.id)]
        for place, new in reversed(list(enumerate(characters))):
            crowded = sum(not character.nightmare for character in characters) > MAX_CHARACTERS
            if crowded and self.character(new.id).nightmare:
                characters[place] = self.character(new.id)
        return self.replace(
            characters=tuple(characters),
            edition=edition,
            options=tuple(option for option in TABLE_OPTIONS if figures.get(Figure("", "option", option))),
            despair=within(MAX_COINS, Figure("", "despair")),
            hope=hope,
            later_hope=max(0, self.later_hope - max(0, self.hope - hope)),
        )

    def scene_ended(self) -> "DryhGame":
        return self.replace(later_hope=0) if self.later_hope else self

    def opened(self) -> "DryhGame":
        return self.scene_ended()

    def closed(self) -> "DryhGame":
        """The coins and the sheets carry over to the next game session."""
        return self.scene_ended()
