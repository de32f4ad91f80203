"""The seats at an open campaign."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Picture
from ...campaign.people.linking import known_names, link_names
from ...campaign.people.people_moves import move_crop, remove_picture, set_picture
from ...campaign.public import PublicCampaign, public_view
from ...campaign.story import joining, sessions
from ...rules import words
from ...rules.cast import COLOURS
from ...rules.model import Refused, require
from ...rules.moves import Move, bind
from ...table import Table, Update, new_id
from ..games import views_for
from ..journal.wording import wording_of
from ..pieces import Board, Sheet, Token, member_token
from ..players import portrait_of, shared_wells, shown_in, turn_of
from ..scene import in_this_scene, moment_being_played, turning_point, whereabouts
from ..stage.state import FromSeat
from ..wizard import Wizard
from . import fields
from .games import seat_rules
from .news import Newsreel
from .seat import STALE, PublicState, Seat
from .story import story_parts
from .view import News, Question, SeatField, SeatView, SharedView

_HELD = Question("", "Your answer is in", "It counts as soon as the facilitator has finished writing.")


class _Held(NamedTuple):
    question: str
    move: Move[Campaign]


class TableSeats:
    """A method that changes anything raises `Refused` if it cannot, with a reason fit to show.

    `must_wait` says whether a move would take away a field that is being typed in.
    """

    def __init__(self, table: Table, must_wait: Callable[[Move[Campaign]], bool]) -> None:
        self._table, self._must_wait = table, must_wait
        self._seats: dict[str, Seat] = {}
        self._held: dict[str, _Held] = {}
        self._seen: Campaign | None = None
        self._showing = ""
        self._story: tuple[int, object] = (0, None)
        self._reels: dict[str, Newsreel] = {}
        self._words: dict[str, tuple[object, tuple[SeatField, ...]]] = {}
        self._occasion = secrets.token_hex(4)
        table.listeners.append(self._note_occasion)

    @property
    def public(self) -> PublicCampaign:
        return self._now().campaign

    @property
    def setting_up(self) -> bool:
        return self._table.campaign.before_play

    @property
    def may_add(self) -> bool:
        return self.setting_up and len(self.characters()) < COLOURS

    @property
    def story(self) -> int:
        """Return a number that changes with the story or the rules, so that a phone asks for them again."""
        self._now()
        return self._story[0]

    @property
    def waiting(self) -> tuple[str, ...]:
        """List the characters whose answers are waiting for the facilitator to finish writing."""
        return tuple(self._held)

    def unfinished(self) -> tuple[dict[str, str], dict[str, str]]:
        """Return what each player is in the middle of, and what each was doing when play overtook them."""
        state = self._now()
        seats = [self._seats[who] for who in self._cast if who in self._seats]
        for seat in seats:
            seat.follow(state)
        return (
            {seat.who: seat.doing for seat in seats if seat.doing},
            {seat.who: seat.overtaken.doing for seat in seats if seat.overtaken},
        )

    def show(self, what: str) -> None:
        self._showing, self._seen = what, None

    def characters(self) -> tuple[Token, ...]:
        self._now()
        return tuple(Token(m.initial, m.colour, m.name, m.id) for m in self._cast.values())

    def add(self, name: str) -> str:
        """Make a character, and return their id."""
        require(self.setting_up, "Set-up is over, so new characters are added on the laptop.")
        self._apply(bind(joining.add_character, who := new_id(), escape_mentions(name)), "")
        return who

    def view(self, who: str) -> SeatView:
        state, member = self._now(), self._cast[who]
        seat = self._seat(who)
        question = seat.follow(state)
        if question.dice or not seat.doing:
            question = question._replace(cue=self._cues.get(who, ""))
        reel = self._reels.setdefault(who, Newsreel(who))
        return SeatView(
            me=member_token(member),
            table=self._shared,
            profile=tuple(own.field for own in fields.profile(state.campaign, who)),
            portrait=portrait_of(state.campaign.picture_of(who)),
            question=_HELD if who in self._held else question,
            sheet=self._sheets[who],
            news=News() if self.setting_up else reel.news(state.campaign, self._names, question),
        )

    def words(self, who: str) -> tuple[SeatField, ...]:
        """List what a player may tell of the story, even once their character has left play."""
        campaign = self.public
        left = None if who in self._cast else campaign.game
        source = (campaign.session, campaign.past[-1:], self._occasion, self._names, left)
        if self._words.get(who, (None,))[0] != source:
            self._words[who] = (source, tuple(own.field for own in fields.story(campaign, who)))
        return self._words[who][1]

    def answer(self, who: str, question: str, choice: str, faces: Sequence[int], remark: str) -> None:
        if who in self._held:
            raise Refused(_HELD.why)
        remark = link_names(escape_mentions(remark), known_names(self._table.campaign, met_only=True))
        if move := self._seat(who).answer(self._now(), question, choice, faces, remark):
            self._offer(who, _Held(question, move))

    def release(self) -> None:
        """Make the moves that were waiting, unless play has overtaken them or they must wait longer."""
        for who, held in list(self._held.items()):
            state = self._now()
            del self._held[who]
            if who not in self._cast:
                continue
            try:
                require(self._seat(who).follow(state).id == held.question, STALE)
                self._offer(who, held)
            except Refused:
                self._seat(who).overtake(state)

    def write(self, who: str, field: str, text: str, was: str) -> str:
        """Change a field that read `was` when the player began to type, and return what it reads now."""
        campaign = self._table.campaign
        if not (shown := self._writable(self.public, who, field)):
            raise Refused("There is no longer a place for that. Your words are still on this phone.")
        require(shown.field.text in (was, text), "This was changed on the laptop meanwhile.")
        if shown.field.options:
            chosen = text.split(" ") if shown.field.parts else [text]
            require(set(chosen) <= set(shown.field.options), "That is not one of the choices.")
        elif field in ("name", "player"):
            text = escape_mentions(text)
        else:
            # The player saw each mention as plain words, so those that they left are put back.
            stored = self._writable(campaign, who, field) or shown
            text = link_names(escape_mentions(text), known_names(campaign, met_only=True), stored.field.text)
        self._apply(shown.move(text), who)
        return (self._writable(self.public, who, field) or shown).field.text

    def set_portrait(self, who: str, picture: Picture | None) -> None:
        self._apply(bind(set_picture, who, picture) if picture else bind(remove_picture, who), who)

    def crop_portrait(self, who: str, crop: int) -> None:
        self._apply(bind(move_crop, who, crop), who)

    def add_topic(self, topic: str) -> None:
        self._apply(bind(sessions.add_no_go, escape_mentions(topic)), "")

    def _apply(self, move: Move[Campaign], who: str) -> None:
        # The table's own reason names a file on the laptop.
        require(not self._table.locked, "The campaign is read-only on the laptop.")
        self._table.apply(move, FromSeat(who))

    def _writable(self, campaign: Campaign, who: str, field: str) -> fields.Writable | None:
        profile = fields.profile(campaign, who) if who in self._cast else ()
        offered = (*profile, *fields.story(campaign, who))
        return next((own for own in offered if own.field.id == field), None)

    def _offer(self, who: str, answer: _Held) -> None:
        if self._must_wait(answer.move):
            self._held[who] = answer
        else:
            self._apply(answer.move, who)
            self._seat(who).answered(self._now())

    def _seat(self, who: str) -> Seat:
        return self._seats.setdefault(who, Seat(who))

    def _note_occasion(self, update: Update) -> None:
        old, new = ((c.playing, c.game.conflicts, c.game.conflict is None) for c in (update.old, update.new))
        if old != new:
            self._occasion, self._seen = secrets.token_hex(4), None

    def _now(self) -> PublicState:
        """Return the present state, and work out what all the seats share once for each campaign."""
        if self._table.campaign is not self._seen:
            campaign = public_view(self._table.campaign)
            views, scene = views_for(campaign), campaign.session.scene
            wizard, board = views.wizard(campaign), views.board(campaign)
            shown = shown_in(campaign, self._showing)
            self._state = PublicState(campaign, wizard, board, self._occasion)
            self._names = wording_of(campaign).names
            self._cast = {member.id: member for member in campaign.in_play()}
            self._sheets = {sheet.id: _own(campaign, sheet) for sheet in views.sheets(campaign)}
            self._cues = _cues(campaign, wizard)
            self._shared = SharedView(
                heading=whereabouts(campaign),
                why=scene.why if scene else "",
                board=board,
                turn=turn_of(campaign, wizard, board) if wizard and board else None,
                stakes=_stakes(campaign, board),
                previously=campaign.past[-1].previously if campaign.past and not campaign.playing else "",
                wells=shared_wells(campaign),
                shown=(shown.title, shown.card, shown.lines) if shown else None,
            )
            if (parts := story_parts(campaign)) != self._story[1]:
                self._story = (self._story[0] + 1, parts)
            self._seen = self._table.campaign
        return self._state


def escape_mentions(text: str) -> str:
    """Break anything that looks like a stored mention, which could name somebody whom nobody has met."""
    return text.replace("](id:", "] (id:")


def _stakes(campaign: PublicCampaign, board: Board | None) -> str:
    """Return the facilitator's Stakes or, until there are some, a player's."""
    if not board:
        return ""
    session = campaign.session
    start = next((entry for entry in reversed(session.entries) if entry.kind == "conflict"), None)
    return board.stakes or (
        session.stakes_of(start) if start and start.said and campaign.under_way(start) else ""
    )


def _cues(campaign: PublicCampaign, wizard: Wizard | None) -> dict[str, str]:
    """Tell everybody who narrates a result, or tell one player how they might play their turning point."""
    played = turning_point(campaign)
    if wizard and (asked := turning_point(campaign, wizard.decision)) and asked != played:
        return {wizard.decision.about: asked.suggestion}
    if played and (moment := moment_being_played(campaign)):
        return {moment.who[0]: played.suggestion}
    results = [entry for entry in in_this_scene(campaign.session) if entry.kind == "result"]
    if wizard or not results:
        return {}
    prompt = words.isolated_runs(views_for(campaign).narration_prompt(campaign, results[-1]))
    return dict.fromkeys(campaign.game.ids, prompt)


def _own(campaign: PublicCampaign, sheet: Sheet) -> Sheet:
    """Name a sheet's tokens for the player who holds them."""
    views, held = views_for(campaign), seat_rules(campaign).holdings(campaign.game, sheet.id)
    tokens = (views.badge(campaign, origin)._replace(name=words.isolated_runs(name)) for origin, name in held)
    # With no Profile, a sheet's footer is a prompt for the facilitator.
    profiled = any(text.strip() for _, text in campaign.member(sheet.id).profile)
    return sheet._replace(tokens=tuple(tokens), details=(sheet.details or sheet.footer) if profiled else "")
