"""The state of a game of Breakdown, and what must always be true of it."""

from collections import Counter
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from .. import words
from ..cast import FormerMember, Member, Terms, free_colour, seats, with_texts
from ..figures import Figure, FigureName, Figures, Value, number, pools_in
from ..model import Id, Model, Name, Refused, cache_by_identity, check_unique, require
from ..moves import FACILITATOR_KEY
from .conflict import Conflict, Step
from .house import DARKNESS_TONE, MAX_POOL, HouseRules
from .pros import DARKNESS, MAX_PROS, PROFILE_FIELDS, TOKENS_EACH, Opening, Pool, Pro


class Interlude(Model):
    """The time between two game sessions (B26)."""

    allowance: Annotated[int, Field(ge=1, le=99)] = Field(default=1, description="Changes for each Pro.")
    changed: tuple[Id, ...] = Field(default=(), description="A Pro's id for each change made.")


class Emotion(Model):
    """The journal refers to an Emotion by an id that never changes: at first, its name."""

    id: Name
    name: Name
    dropped: bool = False


class BreakdownGame(Model):
    terms: ClassVar[Terms] = Terms(
        game="Breakdown",
        character="Pro",
        characters="Pros",
        conflict="Conflict",
        scene="Scene",
        guide="Story Guide",
        sheet="Game Sheet",
        opposition="Opposition",
        opposition_dice="Darkness dice",
        free_play="Free Narration",
    )

    fallen: ClassVar[tuple[str, ...]] = ()
    """No Pro ever turns into opposition."""

    kind: Literal["breakdown"] = "breakdown"
    house: HouseRules = HouseRules()
    emotions: tuple[Emotion, ...] = Field(
        default=(), description="Every Emotion that there has been, once the house rules have changed them."
    )
    pros: tuple[Pro, ...] = ()
    removed: tuple[FormerMember, ...] = ()
    openings: tuple[Opening, ...] = ()
    conflicts: Annotated[int, Field(ge=0)] = Field(default=0, description="How many have been finished.")
    conflict: Conflict | None = None
    interlude: Interlude | None = None

    def model_post_init(self, _: object) -> None:
        check_unique((pro.id for pro in self.pros), "Pros with the id")
        if len(self.in_play) > MAX_PROS:
            raise ValueError(f"A game has at most {MAX_PROS} Pros in play.")
        for pro in self.pros:
            if {pool.emotion for pool in pro.pools} != set(self.house.emotions):
                raise ValueError(f"{pro.name} needs one Pool each for {words.listed(self.house.emotions)}.")
        check_unique((emotion.id for emotion in self.emotions), "Emotions with the id")
        check_unique(map(self.pool_id, self.house.emotions), "Emotions with the id")
        self._check_tokens()
        if self.conflict:
            self._check_conflict(self.conflict)

    def _check_tokens(self) -> None:
        in_play = {pro.id for pro in self.in_play}
        for token in self.openings:
            if token.origin not in in_play:
                raise ValueError(f"An Opening token comes from “{token.origin}”, who is not a Pro in play.")
            if token.holder not in in_play and token.holder != DARKNESS:
                raise ValueError(f"An Opening token is held by “{token.holder}”, who is not in play.")
        brought = Counter(token.origin for token in self.openings)
        for pro in self.in_play:
            if brought[pro.id] != TOKENS_EACH:
                raise ValueError(f"{pro.name} brings {TOKENS_EACH} Opening tokens, not {brought[pro.id]}.")

    def _check_conflict(self, conflict: Conflict) -> None:
        parties = {pro.id for pro in self.in_play} | {DARKNESS}
        tokens = {item.origin for item in conflict.seizes} | {r.origin for r in conflict.reliefs if r.origin}
        if strangers := ((conflict.involved | tokens) - parties) | ({DARKNESS} & set(conflict.pros)):
            raise ValueError(f"The Conflict names “{min(strangers)}”, who is not a Pro in play.")
        check_unique(conflict.pros, "Approaches for")
        used = {a.emotion for a in conflict.approaches} | {r.emotion for r in conflict.reliefs}
        used |= {self.pool_name(change.of) for change in conflict.changes if change.of} | {
            conflict.tone or ""
        } - {"", DARKNESS_TONE}
        if unknown := used - set(self.house.emotions):
            raise ValueError(f"The Conflict uses “{min(unknown)}”, which is not one of the Emotions.")
        sides = {conflict.side(pro) for pro in conflict.pros}
        if DARKNESS in sides or not {made.pro for made in conflict.adjustments} <= set(conflict.pros):
            raise ValueError("The Conflict has a Helper for Darkness, or an adjustment for a bystander.")
        if conflict.reached("roll") and (len(conflict.competing) < 2 or not sides <= set(conflict.competing)):
            raise ValueError("The Conflict has reached the roll without two Competing parties.")
        seizers = {seize.by for seize in conflict.seizes if conflict.reached("roll")}
        parties = {*conflict.competing, *seizers}
        if conflict.winner not in (None, *parties) or not seizers <= {*conflict.pros, *conflict.competing}:
            raise ValueError("The Conflict was won or Seized by somebody who could not.")
        if conflict.reached("adjust") and not (conflict.winner and conflict.tone):
            raise ValueError("The Conflict has reached its adjustments without a winner and a Tone.")

    @property
    def ids(self) -> set[str]:
        return {pro.id for pro in self.pros}

    @property
    def in_play(self) -> tuple[Pro, ...]:
        return tuple([pro for pro in self.pros if pro.standing != "retired"])

    @property
    def present(self) -> tuple[Pro, ...]:
        return tuple(pro for pro in self.pros if pro.present)

    def pro(self, pro_id: str) -> Pro:
        for pro in self.pros:
            if pro.id == pro_id:
                return pro
        raise Refused("That is not one of this campaign’s Pros.")

    def at_table(self, pro_id: str) -> Pro:
        pro = self.pro(pro_id)
        if not pro.present:
            raise Refused(f"{self.name(pro_id)} is {'Retired' if pro.retired else 'absent'}.")
        return pro

    def name(self, party: str) -> str:
        """Return the short name that the table uses for a Pro, or "Darkness"."""
        return "Darkness" if party == DARKNESS else self.pro(party).called(self.in_play)

    def initial(self, pro_id: str) -> str:
        return self.pro(pro_id).initial(self.in_play)

    def seat(self, party: str) -> str:
        """Return a party's key: a number for each Pro in play, and 9 for Darkness."""
        return FACILITATOR_KEY if party == DARKNESS else self._seats()[party]

    def emotion_key(self, emotion: str) -> str:
        """Return an Emotion's key, which is the same for every Pro. Darkness's Tone has 9."""
        return FACILITATOR_KEY if emotion == DARKNESS_TONE else str(self.house.emotions.index(emotion) + 1)

    def pool_id(self, name: str) -> str:
        return next((known.id for known in self.emotions if known.name == name and not known.dropped), name)

    def pool_name(self, pool_id: str) -> str:
        return next((known.name for known in self.emotions if known.id == pool_id), pool_id)

    def pools_by_key(self, pro_id: str) -> tuple[Pool, ...]:
        return tuple(map(self.pro(pro_id).pool, self.house.emotions))

    def held(self, holder: str) -> tuple[str, ...]:
        """Return the origins of the tokens that a party holds."""
        return tuple(token.origin for token in self.openings if token.holder == holder)

    def token(self, origin: str, holder: str) -> Opening:
        """Return the token that `holder` would give. Of two from one origin, one with a reason goes first."""
        held = [token for token in self.openings if (token.origin, token.holder) == (origin, holder)]
        if not held:
            raise Refused(f"{self.name(holder)} holds no Opening from {self.name(origin)}.")
        return max(held, key=lambda token: bool(token.reason))

    def held_in_words(self, holder: str) -> str:
        origins = Counter(self.held(holder))
        parts = [
            ("one " if n == 1 else "two ")
            + ("of their own" if origin == holder else f"from {words.isolated(self.name(origin))}")
            for origin, n in origins.items()
        ]
        return ", ".join(parts) or "none"

    def conflict_at(self, *steps: Step, otherwise: str = "") -> Conflict:
        """Return the Conflict under way. If `steps` are given, refuse unless it is at one of them."""
        if self.conflict is None:
            raise Refused("No Conflict is under way.")
        require(not steps or self.conflict.step in steps, otherwise)
        return self.conflict

    def with_pro(self, new: Pro) -> "BreakdownGame":
        return self.replace(pros=tuple(new if pro.id == new.id else pro for pro in self.pros))

    def with_profiles_of(self, other: "BreakdownGame") -> "BreakdownGame":
        return self.replace(pros=with_texts(self.pros, other.pros, PROFILE_FIELDS))

    def with_conflict(self, **changes: object) -> "BreakdownGame":
        return self.replace(conflict=self.conflict_at().replace(**changes))

    def with_words(self, tag: str, field: str, text: str) -> "BreakdownGame":
        """Give the Conflict in progress the words that were written on its entry with this tag."""
        return self.with_conflict(**{field: text})

    def without_words(self) -> "BreakdownGame":
        checks = tuple(check.replace(scene="") for check in self.conflict_at().checks)
        return self.with_conflict(stakes="", opposition="", narration="", scene="", checks=checks)

    def token_number(self, place: int) -> str:
        """Say which of its origin's tokens the one at `place` among the Openings is: "1" or "2"."""
        origin = self.openings[place].origin
        return str(sum(token.origin == origin for token in self.openings[: place + 1]))

    def with_token_moved(self, origin: str, holder: str, to: str) -> "BreakdownGame":
        tokens = list(self.openings)
        tokens[tokens.index(self.token(origin, holder))] = Opening(origin=origin, holder=to)
        return self.replace(openings=tuple(tokens))

    @cache_by_identity
    def cast(self) -> tuple[Member, ...]:
        return tuple(
            Member(
                id=pro.id,
                name=pro.name,
                short=self.name(pro.id),
                initial=self.initial(pro.id),
                colour=pro.colour,
                in_play=not pro.retired,
                present=pro.present,
                pools=tuple((pool.emotion, pool.dice) for pool in pro.pools),
                profile=pro.profile,
                status=pro.status,
                holding="" if pro.retired else f"Openings: {self.held_in_words(pro.id)}",
                player=pro.player,
                chosen_short=pro.short_name,
                epilogue=pro.epilogue,
            )
            for pro in self.pros
        )

    def pool_names(self) -> tuple[str, ...]:
        """Return every kind of dice in the game, with the facilitator's last."""
        return (*self.house.emotions, DARKNESS_TONE)

    @cache_by_identity
    def figures(self) -> Figures:
        found: dict[Figure, Value] = {}
        for pro in self.pros:
            for place, pool in enumerate(pro.pools, start=1):
                of = self.pool_id(pool.emotion)
                found[Figure(pro.id, "dice", of)] = pool.dice
                found[Figure(pro.id, "maximum", of)] = pool.maximum
                found[Figure(pro.id, "place", of)] = place
            if pro.broken:
                found[Figure(pro.id, "broken")] = 1
            if pro.standing != "present":
                found[Figure(pro.id, pro.standing)] = 1
        for place, token in enumerate(self.openings):
            found[Figure(token.origin, "holder", self.token_number(place))] = token.holder
            if token.reason:
                found[Figure(token.origin, "reason", self.token_number(place))] = token.reason
        return found

    def with_figures(self, figures: Figures) -> "BreakdownGame":
        """Give the game these figures, as nearly as its bounds allow. A Pro who has none is left out."""
        pros = [self._pro_with(pro, figures) for pro in self.pros if pools_in(figures, pro.id)]
        seated = [pro for pro in pros if not (pro.retired or self.pro(pro.id).retired)]
        for place, pro in enumerate(pros):
            if self.pro(pro.id).retired and not pro.retired:
                named = any(other.name.casefold() == pro.name.casefold() for other in seated)
                if named or len(seated) == MAX_PROS:
                    pros[place] = pro.replace(standing="retired", broken=False)
                else:
                    pros[place] = pro.replace(colour=free_colour((p.colour for p in seated), pro.colour))
                    seated.append(pro)
        holders = {DARKNESS, *(pro.id for pro in seated)}

        def token(origin: str, of: str) -> Opening:
            holder, reason = (figures.get(Figure(origin, name, of)) for name in ("holder", "reason"))
            if holder not in holders:
                return Opening(origin=origin, holder=origin)
            return Opening(origin=origin, holder=str(holder), reason=str(reason or ""))

        tokens = (token(pro.id, str(n + 1)) for pro in pros if not pro.retired for n in range(TOKENS_EACH))
        return self.replace(pros=tuple(pros), openings=tuple(tokens))

    def _pro_with(self, pro: Pro, figures: Figures) -> Pro:
        def figure(name: FigureName, pool: Pool, now: int) -> int:
            return number(figures.get(Figure(pro.id, name, self.pool_id(pool.emotion)), now))

        pools = []
        for role, pool in zip(pro.pools, sorted(pro.pools, key=lambda p: figure("place", p, 2)), strict=True):
            maximum = max(1, min(MAX_POOL, figure("maximum", pool, pool.maximum)))
            dice = max(0, min(maximum, figure("dice", pool, pool.dice)))
            pools.append(pool.replace(role=role.role, dice=dice, maximum=maximum))
        standing = next((s for s in ("retired", "absent") if figures.get(Figure(pro.id, s))), "present")
        broken = standing != "retired" and bool(figures.get(Figure(pro.id, "broken")))
        return pro.replace(pools=tuple(pools), standing=standing, broken=broken)

    def scene_ended(self) -> "BreakdownGame":
        return self

    def opened(self) -> "BreakdownGame":
        return self.replace(interlude=None)

    def closed(self) -> "BreakdownGame":
        return self.replace(interlude=Interlude())

    @cache_by_identity
    def _seats(self) -> dict[str, str]:
        return seats({pro.id: pro.colour for pro in self.in_play})
