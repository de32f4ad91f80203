"""The seats at an open campaign."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...campaign.model.campaign import Campaign, in_game
from ...campaign.model.pictures import Picture
from ...campaign.people.linking import known_names, link_names
from ...campaign.people.picture_moves import remove_picture, set_picture
from ...campaign.public import PublicCampaign, public_view
from ...campaign.story import sessions
from ...rules import words
from ...rules.cast import Member
from ...rules.model import Refused, require
from ...rules.moves import Move, bind
from ...table import Table
from ..games import views_for
from ..pieces import Sheet, Token, member_token
from ..players import latest_news, shared_wells
from ..profile_prompts import PROFILE_PROMPTS
from ..scene import in_this_scene, whereabouts
from ..shown import shown_in
from ..stage.state import FromSeat
from ..turn import turn_of
from ..turning_point import moment_being_played, turning_point
from ..wizard import Wizard
from .games import seat_rules
from .seat import STALE, PublicState, Seat
from .seats import check_unchanged, without_mentions
from .story import story_parts
from .view import ProfileField, Question, SeatView, SharedView

_HELD = Question("", "Your answer is in", "It counts as soon as the facilitator has finished writing.")


class _Held(NamedTuple):
    question: str
    move: Move[Campaign]


class TableSeats:
    """Provides `Seats`. `must_wait` says whether a move would take away a field that is being typed in."""

    may_add = False

    def __init__(self, table: Table, must_wait: Callable[[Move[Campaign]], bool]) -> None:
        self._table, self._must_wait = table, must_wait
        self._seats: dict[str, Seat] = {}
        self._held: dict[str, _Held] = {}
        self._seen: Campaign | None = None
        self._showing = ""
        self._story: tuple[int, object] = (0, None)

    @property
    def public(self) -> PublicCampaign:
        return self._now().campaign

    @property
    def story(self) -> int:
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
        raise Refused("Set-up is over. Ask the facilitator to add your character.")

    def view(self, who: str) -> SeatView:
        state, member = self._now(), self._cast[who]
        seat = self._seat(who)
        question = seat.follow(state)
        if question.dice or not seat.doing:
            question = question._replace(cue=self._cues.get(who, ""))
        return SeatView(
            me=member_token(member),
            table=self._shared,
            profile=self._profile(member),
            portrait=portrait.id if (portrait := state.campaign.picture_of(who)) else "",
            question=_HELD if who in self._held else question,
            sheet=self._sheets[who],
        )

    def answer(self, who: str, question: str, choice: str, faces: Sequence[int], remark: str) -> None:
        if who in self._held:
            raise Refused(_HELD.why)
        remark = link_names(without_mentions(remark), known_names(self._table.campaign, met_only=True))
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

    def write(self, who: str, field: str, text: str, was: str) -> None:
        self._now()
        texts = {known.id: known.text for known in self._profile(self._cast[who])}
        if field not in texts:
            raise Refused("A Profile has no such field.")
        check_unchanged(texts[field], was, text)
        edit = bind(seat_rules(self.public).edit_profile, who, **{field: self._linked(who, field, text)})
        self._apply(in_game(edit), who)

    def set_portrait(self, who: str, picture: Picture | None) -> None:
        self._apply(bind(set_picture, who, picture) if picture else bind(remove_picture, who), who)

    def add_topic(self, topic: str) -> None:
        self._apply(bind(sessions.add_no_go, without_mentions(topic)), "")

    def _apply(self, move: Move[Campaign], who: str) -> None:
        # The table's own reason names a file on the laptop.
        require(not self._table.locked, "The campaign is read-only on the laptop.")
        self._table.apply(move, FromSeat(who))

    def _linked(self, who: str, field: str, text: str) -> str:
        """Link the names in a field, and put back the mentions that the player saw as plain words."""
        campaign = self._table.campaign
        if field in ("name", "player"):
            return without_mentions(text)
        stored = {known.id: known.text for known in self._profile(campaign.member(who))}[field]
        return link_names(without_mentions(text), known_names(campaign, met_only=True), stored)

    def _offer(self, who: str, answer: _Held) -> None:
        if self._must_wait(answer.move):
            self._held[who] = answer
        else:
            self._apply(answer.move, who)
            self._seat(who).answered()

    def _seat(self, who: str) -> Seat:
        return self._seats.setdefault(who, Seat(who))

    def _profile(self, member: Member) -> tuple[ProfileField, ...]:
        fields = zip(seat_rules(self.public).profile_fields, member.profile, strict=True)
        written = (
            ProfileField(field, label, text, PROFILE_PROMPTS.get(field, ""))
            for field, (label, text) in fields
        )
        player = ProfileField("player", "Played by", member.player, "Your own name, if you like")
        return (ProfileField("name", "Name", member.name), *written, player)

    def _now(self) -> PublicState:
        """Return the present state, and work out what all the seats share once for each campaign."""
        if self._table.campaign is not self._seen:
            campaign = public_view(self._table.campaign)
            views, scene = views_for(campaign), campaign.session.scene
            wizard, board = views.wizard(campaign), views.board(campaign)
            shown = shown_in(campaign, self._showing)
            self._state = PublicState(campaign, wizard, board)
            self._cast = {member.id: member for member in campaign.in_play()}
            self._sheets = {sheet.id: _own(campaign, sheet) for sheet in views.sheets(campaign)}
            self._cues = _cues(campaign, wizard)
            self._shared = SharedView(
                heading=whereabouts(campaign),
                why=scene.why if scene else "",
                board=board,
                turn=turn_of(campaign, wizard, board) if wizard and board else None,
                latest=() if board else latest_news(campaign)[-1:],
                wells=shared_wells(campaign),
                shown=(shown.title, shown.card, shown.lines) if shown else None,
            )
            if (parts := story_parts(campaign)) != self._story[1]:
                self._story = (self._story[0] + 1, parts)
            self._seen = self._table.campaign
        return self._state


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
