"""A whole campaign: one game's state, its journal and its Story Guides."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from pydantic import Field

from ...rules.breakdown.game import BreakdownGame
from ...rules.cast import Member
from ...rules.dryh.game import DryhGame
from ...rules.journal import Entry, session_of
from ...rules.mentions import (
    mentioned,
    mentioned_in,
    plain,
    resolve_mentions,
    rewritten,
    with_names,
)
from ...rules.model import Id, Model, Name, Refused, Text, cache_by_identity, check_unique, require
from ...rules.moves import Move, Result
from ...rules.names import Names
from .game_session import ENTRY_ID, GameSession
from .people import MapSpot, Person, Picture, Tie
from .prep import Setting, StoryGuide

FORMAT = 3
_GONE = "That entry is no longer in the journal."

Game: TypeAlias = BreakdownGame | DryhGame
G = TypeVar("G", bound=Game)


class Campaign(Model):
    format: Literal[3] = 3
    id: Id
    title: Name
    setting: Setting = Setting()
    no_go: tuple[Text, ...] = ()
    game: Game = Field(discriminator="kind")
    people: tuple[Person, ...] = ()
    """People, places and handouts."""
    removed_people: tuple[Person, ...] = ()
    """Kept so that what refers to them can still name them."""
    ties: tuple[Tie, ...] = ()
    map_spots: tuple[MapSpot, ...] = ()
    guides: tuple[StoryGuide, ...] = ()
    session: GameSession = GameSession(number=1)
    """The game session under way, or else the next one."""
    past: tuple[GameSession, ...] = ()
    """Finished game sessions. Writing in one replaces that one alone."""
    pictures: tuple[Picture, ...] = ()

    def model_post_init(self, _: object) -> None:
        check_unique([guide.session for guide in self.guides], "guides for game session")
        check_unique([person.id for person in (*self.people, *self.removed_people)], "people with the id")
        check_unique([tie.id for tie in self.ties], "ties with the id")
        check_unique([picture.id for picture in self.pictures], "pictures with the id")
        for place, number in enumerate([session.number for session in self.sessions], start=1):
            if number != place:
                raise ValueError(f"Game session {number} stands where game session {place} should.")
        if self.game.conflict and not self.playing:
            raise ValueError("A conflict needs an open game session.")

    @property
    def playing(self) -> bool:
        return self.session.opened is not None

    @property
    def before_play(self) -> bool:
        """Say whether the campaign is still being set up."""
        return not (self.playing or self.past) and all(member.in_play for member in self.game.cast())

    @property
    def in_free_play(self) -> bool:
        return self.playing and not self.game.conflict

    @property
    def conflict_is_private(self) -> bool:
        conflict = self.game.conflict
        return bool(conflict and any(part.private for part in self.session.of_conflict(conflict.number)))

    @property
    def sessions(self) -> tuple[GameSession, ...]:
        return (*self.past, self.session)

    def session_with(self, entry_id: str) -> GameSession:
        require(ENTRY_ID.fullmatch(entry_id) and session_of(entry_id) <= self.session.number, _GONE)
        return self.sessions[session_of(entry_id) - 1]

    def entry(self, entry_id: str) -> Entry:
        for entry in self.session_with(entry_id).entries:
            if entry.id == entry_id:
                return entry
        raise Refused(_GONE)

    def under_way(self, entry: Entry) -> bool:
        """Say whether an entry belongs to the conflict in progress."""
        return self.game.conflict is not None and entry.conflict == self.game.conflict.number

    def with_session(self, new: GameSession) -> "Campaign":
        if new.number == self.session.number:
            return self.replace(session=new)
        return self.replace(past=(*self.past[: new.number - 1], new, *self.past[new.number :]))

    def in_play(self) -> tuple[Member, ...]:
        return tuple(member for member in self.game.cast() if member.in_play)

    def member(self, who: str) -> Member:
        return next(member for member in self.game.cast() if member.id == who)

    def played_before(self, number: int) -> list[GameSession]:
        """List the game sessions that session `number` can draw on, or none if that is over."""
        earlier = self.sessions[: number - 1] if number >= self.session.number else ()
        return [session for session in earlier if session.opened]

    def names(self, full: bool = False) -> dict[str, str]:
        """Map the id of every character, removed ones too, to their short or their full name."""
        return {who: name if full else short for who, name, short in _characters(self.game)}

    def all_names(self) -> dict[str, str]:
        """Map the id of every character, person and place, removed ones too, to what a mention shows."""
        return {person.id: person.name for person in (*self.removed_people, *self.people)} | self.names()

    def entry_names(self) -> Names:
        game = self.game
        pools = tuple((e.id, e.name) for e in game.emotions) if isinstance(game, BreakdownGame) else ()
        people = tuple([(p.id, p.name, p.met) for p in (*self.people, *self.removed_people)])
        return Names(game.terms, tuple(self.names().items()), pools, people)

    def person(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def carers(self) -> dict[str, str]:
        """Map each Pro's id to their Caring. The other game has no Caring."""
        return {pro.id: pro.caring for pro in self.game.pros} if isinstance(self.game, BreakdownGame) else {}

    def live_ties(self) -> tuple[Tie, ...]:
        """Return the ties with neither end removed. A mention in a Pro's Caring counts as one."""
        here = self.present_ids()
        ties = list(self.ties)
        for pro, caring in self.carers().items():
            for who in dict.fromkeys(mentioned(caring)):
                shared = [tie for tie in ties if {tie.source, tie.target} == {pro, who} and not tie.private]
                if not shared and who != pro:
                    ties.append(Tie(id=f"{pro[:31]}/{who[:31]}", source=pro, target=who, caring=True))
                elif shared and not any(tie.caring for tie in shared):
                    ties[ties.index(shared[0])] = shared[0].replace(source=pro, target=who, caring=True)
        return tuple(tie for tie in ties if tie.source in here and tie.target in here)

    def known(self, ids: Iterable[str]) -> tuple[str, ...]:
        """Keep the ids that are or were a character's, once each."""
        names = self.names()
        return tuple(who for who in dict.fromkeys(ids) if who in names)

    def guide(self, session: int) -> StoryGuide | None:
        return next((guide for guide in self.guides if guide.session == session), None)

    def picture_of(self, who: str) -> Picture | None:
        return next((picture for picture in self.pictures if who in picture.of), None)

    def present_ids(self) -> set[str]:
        """Return the ids of the characters and cards that have not been removed."""
        return {person.id for person in self.people} | self.game.ids

    def game_as(self, kind: type[G]) -> G:
        if not isinstance(self.game, kind):
            raise TypeError(f"This is a campaign of {self.game.terms.game}.")
        return self.game


@cache_by_identity
def _characters(game: Game) -> list[tuple[str, str, str]]:
    # Each move makes a new game, and `cast` works out far more than names.
    present = game.pros if isinstance(game, BreakdownGame) else game.characters
    former = [(member.id, member.name, member.short) for member in game.removed]
    return former + [(member.id, member.name, game.name(member.id)) for member in present]


def in_game(move: Move[G]) -> Move[Campaign]:
    """Turn a move of one game into a move of the campaign."""

    def lifted(campaign: Campaign) -> Result[Campaign]:
        result = move(campaign.game)  # type: ignore[arg-type]  # A window only sends its own game's moves.
        require(campaign.playing or not result.state.conflict, "Open the game session first.")
        # That is the only check on the game, and `replace` would go through every game session again.
        state = campaign.model_copy(update={"game": result.state})
        return result._replace(state=state)  # type: ignore[arg-type, return-value]

    return lifted


def plain_view(campaign: Campaign, names: Mapping[str, str] | None = None) -> Campaign:
    """Return the campaign with each mention's words in its place, or else its name from `names`.

    It is only for showing. Never make a move from it.
    """
    # A Caring counts as a tie only while it holds a mention, so the ties are worked out first.
    tied = campaign.model_copy(update={"ties": campaign.live_ties()})
    if names:
        return rewritten(tied, partial(with_names, names=names))
    sessions = {"session": resolve_mentions(tied.session), "past": tuple(map(resolve_mentions, tied.past))}
    rest = {field: rewritten(value, plain) for field, value in tied if field not in sessions}
    return tied.model_copy(update=sessions | rest)


def plain_game(campaign: Campaign) -> Campaign:
    """Do what `plain_view` does to the game's state alone, which is quick enough for every move."""
    if not mentioned_in(campaign.game):
        return campaign
    return campaign.model_copy(update={"game": resolve_mentions(campaign.game)})
