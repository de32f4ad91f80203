"""Characters, and the four pools that dice are rolled in (D1, D2)."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from ..cast import COLOURS, BaseCharacter
from ..model import Text

Pool = Literal["Discipline", "Madness", "Exhaustion", "Pain"]
POOLS: tuple[Pool, ...] = get_args(Pool)
"""In the order that breaks a tie for dominance (D8)."""
Response = Literal["fight", "flight"]
RESPONSES: tuple[Response, ...] = get_args(Response)

MAX_CHARACTERS = 8
FULL_DISCIPLINE = 3
RESPONSE_BOXES = 3
USUAL_FIGHT = 2
CRASH_ABOVE = 6
MAX_EXHAUSTION = CRASH_ABOVE + 3
"""One conflict can add three: the raise, a failure and Exhaustion dominating."""
NUMBERS = {
    "discipline": ("Discipline", FULL_DISCIPLINE),
    "permanent_madness": ("Permanent Madness", FULL_DISCIPLINE),
    "exhaustion": ("Exhaustion", MAX_EXHAUSTION),
    "fight": ("Fight Responses", RESPONSE_BOXES),
    "checked_fight": ("Checked Fight", RESPONSE_BOXES),
    "checked_flight": ("Checked Flight", RESPONSE_BOXES),
}
"""Each number on a sheet, with its label and its largest value. Discipline 0 is a Nightmare."""
POOL_FIELDS = {"Discipline": "discipline", "Madness": "permanent_madness", "Exhaustion": "exhaustion"}
"""The field that holds each pool's dice between conflicts."""

PROFILE_FIELDS = {
    "past": "Past",
    "awake": "Why awake",
    "goal": "Goal",
    "exhaustion_talent": "Exhaustion talent",
    "madness_talent": "Madness talent",
    "scars": "Scars",
}

Boxes = Annotated[int, Field(ge=0, le=RESPONSE_BOXES)]


class Character(BaseCharacter):
    # Short enough to leave room for a pool's name in a roller's id.
    id: Annotated[str, Field(min_length=1, max_length=48)]
    past: Text = ""
    awake: Text = Field(default="", description="Their reason for staying awake.")
    goal: Text = ""
    exhaustion_talent: Text = ""
    madness_talent: Text = ""
    scars: Text = ""
    colour: Annotated[int, Field(ge=0, lt=COLOURS)] = 0
    discipline: Annotated[int, Field(ge=0, le=FULL_DISCIPLINE)] = FULL_DISCIPLINE
    exhaustion: Annotated[int, Field(ge=0, le=MAX_EXHAUSTION)] = 0
    permanent_madness: Annotated[int, Field(ge=0, le=FULL_DISCIPLINE)] = 0
    fight: Boxes = Field(
        default=USUAL_FIGHT, description="How many of the three Responses. The rest are Flight."
    )
    checked_fight: Boxes = 0
    checked_flight: Boxes = 0
    asleep: bool = False
    recovering: bool = Field(default=False, description="Woken from a crash, in the rulebook edition.")
    absent: bool = False

    def model_post_init(self, _: object) -> None:
        for response in RESPONSES:
            if self.left(response) < 0:
                raise ValueError(
                    f"{self.name} has {self.boxes(response)} {response.capitalize()}, "
                    f"so {self.checked(response)} cannot be checked off."
                )

    @property
    def flight(self) -> int:
        return RESPONSE_BOXES - self.fight

    def boxes(self, response: Response) -> int:
        return self.fight if response == "fight" else self.flight

    def checked(self, response: Response) -> int:
        return self.checked_fight if response == "fight" else self.checked_flight

    def left(self, response: Response) -> int:
        return self.boxes(response) - self.checked(response)

    @property
    def responses_left(self) -> int:
        return sum(map(self.left, RESPONSES))

    @property
    def nightmare(self) -> bool:
        return self.discipline == 0

    @property
    def present(self) -> bool:
        return not self.absent and not self.nightmare

    @property
    def ready(self) -> bool:
        """Say whether they can take part in a conflict."""
        return self.present and not self.asleep

    @property
    def discipline_dice(self) -> int:
        """Return the Discipline dice to roll: only one, until they recover from a crash (D12)."""
        return min(self.discipline, 1) if self.recovering else self.discipline

    @property
    def status(self) -> str:
        states = (
            ("Nightmare", self.nightmare),
            ("Absent", self.absent),
            ("Asleep", self.asleep),
            ("Recovering", self.recovering),
            ("About to crash", self.exhaustion >= CRASH_ABOVE),
        )
        return next((label for label, holds in states if holds), "")

    @property
    def pools(self) -> tuple[tuple[str, int], ...]:
        """Return the dice that they keep between conflicts. Madness here is the permanent kind."""
        return (
            ("Discipline", self.discipline),
            ("Madness", self.permanent_madness),
            ("Exhaustion", self.exhaustion),
        )

    @property
    def profile(self) -> tuple[tuple[str, str], ...]:
        return tuple((label, getattr(self, field)) for field, label in PROFILE_FIELDS.items())

    @property
    def responses_in_words(self) -> str:
        """Describe the Responses that are not checked off."""
        return ", ".join(
            f"{self.left(response)} {response.capitalize()}" for response in RESPONSES if self.boxes(response)
        )


def label_of(field: str) -> str:
    """Name one of `NUMBERS`, or a coin."""
    return NUMBERS[field][0] if field in NUMBERS else field.capitalize()
