"""One player's own line of questions. It runs beside the facilitator's stage, and never touches it."""

import secrets
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.public import PublicCampaign
from ...campaign.story.writing import with_own_reason
from ...reference.texts import lesson_on
from ...rules import words
from ...rules.model import Refused, require
from ...rules.moves import Decision, Move, Option, Result, chain
from ...table import roll_dice
from ..game import lift_decision, lift_option
from ..pieces import Board, Hand
from ..stage.builder import spec_of
from ..stage.prompt import ButtonSpec
from ..wizard import Wizard
from .games import seat_rules
from .view import DiceAsked, Question, SeatChoice

BACK, FACES, APP_ROLLS, ROLLING = "back", "faces", "app", "rolling"
STALE = "That question has already been answered."
_TOO_LATE = "Too late: play moved on while you were {}. {}"
_NOT_SPENT, _NOT_USED = "What you had begun was not used.", "The dice that you tapped were not used."
_OPTION, _CHOOSING = "option/", "choosing"


class PublicState(NamedTuple):
    """The public campaign, and the views of it that every seat needs."""

    campaign: PublicCampaign
    wizard: Wizard | None
    board: Board | None
    occasion: str
    """Tells each conflict, even one that was abandoned, and each stretch between two from every other."""


class _Step(NamedTuple):
    choice: str
    decision: str
    """The id of the question that the choice led to."""


class _Overtaken(NamedTuple):
    """What a player was doing when play moved on. They are told for as long as `standing` lasts."""

    doing: str
    choice: str
    standing: object


class Seat:
    def __init__(self, who: str) -> None:
        self.who = who
        self.question = Question("")
        self.overtaken: _Overtaken | None = None
        self._path: list[_Step] = []
        """The options taken on the way to a move. They are followed afresh after every change."""
        self._asked: object = None
        self._options: dict[str, Option[Campaign]] = {}
        self._hands: list[Hand] = []
        self._tapped = ""
        """The key of the dice for which the phone holds faces that it has yet to send."""
        self._state: PublicState | None = None
        self._answers: tuple[str, ...] = ()
        self._overruled = ""
        self._must_answer = False

    @property
    def doing(self) -> str:
        """Say what the player is in the middle of, such as "Seizing", or return ""."""
        if self.question.dice and self.question.dice.key == self._tapped:
            return ROLLING
        if not (self._path and self._state):
            return ""
        phrases = seat_rules(self._state.campaign).doing
        return phrases.get(self._path[0].choice.split("/")[1], _CHOOSING)

    def follow(self, state: PublicState) -> Question:
        """Return the question that this state puts to the seat."""
        if state is not self._state:
            self._ask(state)
        return self.question

    def answer(
        self, state: PublicState, asked: str, choice: str, faces: Sequence[int], remark: str
    ) -> Move[Campaign] | None:
        """Return the move that an answer makes, or None if it only leads to another question."""
        question = self.follow(state)
        require(asked == question.id, "That came too late." if question.too_late else STALE)
        if question.dice and choice == ROLLING:
            self._tapped = question.dice.key if faces else ""
            return None
        self.overtaken, self._overruled = None, ""
        if question.dice and choice in (FACES, APP_ROLLS):
            return self._roll(state, faces if choice == FACES else None)
        if choice == BACK and self._path:
            self._path.pop()
        elif (option := self._options.get(choice)) is None or not (option.move or option.then):
            raise Refused("That is not one of your choices now.")
        elif option.move:
            return with_own_reason(option.move, self.who, remark if question.remark else "")
        elif option.then:
            self._path.append(_Step(choice, option.then().id))
        self._ask(state)
        return None

    def answered(self, state: PublicState) -> None:
        """Start afresh, so that the same answer cannot be given twice."""
        self._path, self._asked, self._state, self._tapped = [], None, None, ""
        self._ask(state)

    def overtake(self, state: PublicState) -> None:
        """Tell the player that an answer which had to wait can no longer count."""
        self.overtaken = self.overtaken or _Overtaken("answering", "", (state.occasion, False))
        self._ask(state)

    def _ask(self, state: PublicState) -> None:
        campaign, rules = state.campaign, seat_rules(state.campaign)
        own = rules.question(campaign.game, self.who)
        decision = lift_decision(own) if own else None
        actions = tuple(map(lift_option, rules.actions(campaign.game, self.who, campaign.playing)))
        # The same choices mean something else in another conflict, or outside one.
        same = self._state is not None and self._state.occasion == state.occasion
        told = self.overtaken, self._overruled
        self._note_answers(state, same)
        self._must_answer = bool(own and own.whose == self.who and any(option.move for option in own.options))
        followed = self._followed(decision, actions) if same else None
        offered = set(_by_id(decision, actions))
        if followed:
            decision, actions = followed, ()
        elif self._path:
            first, last = self._path[0].choice, self._path[-1].decision
            if not (same and decision and decision.id == last):
                self.overtaken = _Overtaken(self.doing, first, (state.occasion, first in offered))
            self._path = []
        self._hands = [] if followed else self._unrolled(state)
        self._options = _by_id(decision, actions)
        question = self._for_dice(state) if self._hands else self._for_decision(campaign, decision)
        if question.dice:
            offered.add(question.dice.key)
        if self.doing == ROLLING and self._tapped not in offered:
            self.overtaken = _Overtaken(ROLLING, self._tapped, (state.occasion, False))
        if (late := self.overtaken) and late.standing != (state.occasion, late.choice in offered):
            self.overtaken = None
        asked = (state.occasion, decision and decision.id, question.text, question.dice, *self._path)
        if asked == self._asked:
            question = question._replace(
                id=self.question.id, cards=_in_place(self.question.cards, question.cards)
            )
        else:
            question = question._replace(id=secrets.token_hex(8))
            if question.text:
                # A new question ends what was said before it, but not what comes with it.
                self.overtaken = None if self.overtaken is told[0] else self.overtaken
                self._overruled = "" if self._overruled == told[1] else self._overruled
        doing = self.overtaken.doing if self.overtaken else ""
        too_late = doing and _TOO_LATE.format(doing, _NOT_USED if doing == ROLLING else _NOT_SPENT)
        self.question = question._replace(
            actions=_choices(campaign, actions), too_late=too_late, overruled=self._overruled
        )
        self._asked, self._state = asked, state

    def _note_answers(self, state: PublicState, same: bool) -> None:
        """Notice what the laptop has done to this player's answers."""
        game = state.campaign.game
        before, self._answers = self._answers, tuple(seat_rules(state.campaign).answers(game, self.who))
        if self._state is None:
            return
        earlier = self._state.campaign.game
        if not same:
            self._overruled = ""
            if earlier.conflict and before and game.conflicts <= earlier.conflicts:
                self._overruled = f"That {game.terms.conflict} was abandoned on the laptop."
            elif earlier.conflict and self._must_answer:
                self._overruled = "The laptop gave your last answer for you."
        elif given := [answer for answer in self._answers if answer not in before]:
            self._overruled = f"The laptop answered for you: {words.listed(given)}."
        elif undone := [answer for answer in before if answer not in self._answers]:
            self._overruled = f"Your answer was taken back: {words.listed(undone)}."

    def _followed(
        self, decision: Decision[Campaign] | None, actions: Sequence[Option[Campaign]]
    ) -> Decision[Campaign] | None:
        """Return the question at the end of the path, if there is a path and play has left it open."""
        found = None
        for step in self._path:
            option = (_by_id(found, ()) if found else _by_id(decision, actions)).get(step.choice)
            if option is None or option.then is None or (found := option.then()).id != step.decision:
                return None
        return found

    def _unrolled(self, state: PublicState) -> list[Hand]:
        """List this seat's dice that nobody has begun to enter."""
        hands = state.board.hands if state.board and state.wizard and state.wizard.dice else ()
        return [h for h in hands if h.whose == self.who and h.roll and h.roll.count and not h.roll.begun]

    def _for_decision(self, campaign: Campaign, decision: Decision[Campaign] | None) -> Question:
        if decision is None:
            return Question("")
        choices = _choices(campaign, decision.options)
        numbers = all(option.number is not None for option in decision.options)
        back = (SeatChoice(BACK, ButtonSpec("Back")),) if self._path else ()
        return Question(
            "",
            words.isolated_runs(decision.question),
            words.isolated_runs(decision.why),
            cards=(
                *(() if numbers else choices),
                *_choices(campaign, (*decision.extras, *decision.barred)),
                *back,
            ),
            numerals=choices if numbers else (),
            remark=decision.remark,
            help=lesson_on(campaign.game, decision.topic),
        )

    def _for_dice(self, state: PublicState) -> Question:
        hand, *later = self._hands
        assert hand.roll
        count = hand.roll.count
        dice = DiceAsked(f"{state.occasion}/{hand.pool}/{count}", count, hand.mark)
        why = words.sentences(
            f"Tap what {'it shows' if count == 1 else 'they show'}.",
            f"Then {words.listed(other.pool for other in later)}." if later else "",
        )
        return Question(
            "",
            f"Roll {words.dice(count)} for {hand.pool}",
            why,
            dice=dice,
            help=lesson_on(state.campaign.game, "roll"),
        )

    def _roll(self, state: PublicState, faces: Sequence[int] | None) -> Move[Campaign]:
        """Enter the faces of the first pool that is wanted or, with no faces, let the app roll them all."""
        assert state.wizard and state.wizard.dice
        rolls = [hand.roll for hand in self._hands if hand.roll]
        if faces is None:
            given = [roll.with_faces(roll_dice(roll.count), "app") for roll in rolls]
        else:
            require(len(faces) == rolls[0].count, f"This roll has {words.dice(rolls[0].count)}.")
            given = [rolls[0].with_faces(faces)]
        move = reduce(chain, (state.wizard.dice.give(roll.replace(seat=self.who)) for roll in given))

        def own_step(campaign: Campaign) -> Result[Campaign]:
            return move(campaign)._replace(merge="")

        return own_step


def _in_place(shown: Sequence[SeatChoice], now: Sequence[SeatChoice]) -> tuple[SeatChoice, ...]:
    """Keep an open question's answers where they are. One that goes is closed, and a new one comes last."""
    cards = {card.id: card._replace(closed=True) for card in shown} | {card.id: card for card in now}
    return tuple(cards.values())


def _by_id(
    decision: Decision[Campaign] | None, actions: Sequence[Option[Campaign]]
) -> dict[str, Option[Campaign]]:
    options = (*decision.options, *decision.extras, *actions) if decision else actions
    return {_choice_id(option): option for option in options}


def _choices(campaign: Campaign, options: Sequence[Option[Campaign]]) -> tuple[SeatChoice, ...]:
    return tuple(
        SeatChoice(_choice_id(option), spec_of(campaign, option), closed=not (option.move or option.then))
        for option in options
    )


def _choice_id(option: Option[Campaign]) -> str:
    return _OPTION + option.id
