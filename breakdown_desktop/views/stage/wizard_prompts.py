"""What the stage offers during a conflict: the rules' decision, or the dice pad."""

from collections.abc import Callable, Mapping
from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import Opposition
from ...campaign.prep.guide_moves import likely_stakes
from ...reference.library import Library, suggestions
from ...rules import words
from ...rules.mentions import mentioned, plain
from ...rules.moves import CHANGE_KEY, Move
from ..pieces import Board
from ..wizard import OppositionWanted, Wizard
from . import builder
from .builder import PromptBuilder
from .prompt import CONFLICT_SCOPE, ButtonSpec, Choice, Prompt, TextField

_MAX_PRESETS = 3


def for_wizard(build: PromptBuilder, wizard: Wizard, board: Board) -> Prompt:
    prompt, state = build.decision(wizard.decision), build.state
    prompt = prompt._replace(
        why=words.sentences(prompt.why, wizard.hint),
        offers=(*prompt.offers, *map(build.option, wizard.offers)),
    )
    if state.pad.wanted:
        prompt = _for_dice(build, prompt, board)
    elif wizard.opposition:
        prompt = _for_opposition(build, prompt, wizard.against, wizard.opposition)
    elif wizard.headline:
        accent = (wizard.pool, build.views.mark(build.campaign, wizard.pool)) if wizard.pool else None
        prompt = _announcing(prompt._replace(question=wizard.headline, loud=True, accent=accent))
    elif wizard.decision.topic in ("narrate", "darkness_tone") and (
        relief := builder.turning_point_words(build)
    ):
        prompt = prompt._replace(question=f"{relief.label}?", why="", fields=(relief,))
    if loss := wizard.loss:
        hint = "A belonging, a chance, a trust"
        field = TextField(
            "loss", loss.label, loss.text, f"{CONFLICT_SCOPE}loss/{wizard.decision.about}", hint
        )
        prompt = prompt._replace(fields=(*prompt.fields, build.field(field, loss.write)))
    # Backspace erases dice for as long as there are any.
    keys = "Esc" if state.pad.can_erase else "Esc Backspace"
    corner = (
        build.choice("back", "Back", keys, partial(state.play, wizard.back)),
        build.choice("abandon", "Abandon", "Ctrl+Shift+Backspace", partial(state.play, wizard.abandon)),
    )
    return prompt._replace(corner=corner)


def _players_stakes(campaign: Campaign) -> str:
    conflict = campaign.game.conflict
    parts = campaign.session.of_conflict(conflict.number) if conflict else ()
    said = next((said for entry in parts if entry.kind == "conflict" for said in entry.said), None)
    return f"{campaign.names().get(said.by, 'A player')}: {words.one_line(said.text)}" if said else ""


def with_stakes(build: PromptBuilder, prompt: Prompt, wizard: Wizard) -> Prompt:
    """Add the places that every step of a conflict has. The step's own words come first."""
    label, text, write = wizard.stakes
    hint = _players_stakes(build.campaign) or label
    stakes = build.field(TextField("stakes", "Stakes", text, CONFLICT_SCOPE + "stakes", hint, True), write)
    own = tuple(field for field in prompt.fields if field.id == "words")
    rest = tuple(field for field in prompt.fields if field.id != "words")
    fields = (*own, stakes, builder.shared_note(build), *rest)
    if build.state.table.campaign.conflict_is_private:
        marked = (
            field._replace(private=field.private or field.scope.startswith(CONFLICT_SCOPE))
            for field in fields
        )
        fields = tuple(field for field in marked if not (field.private and build.state.hiding))
    prompt = prompt._replace(fields=fields)
    likely = "" if wizard.stage or text or build.state.hiding else likely_stakes(build.campaign)
    if not likely:
        return prompt
    use = build.choice(
        "likely", "Use these Stakes", "", partial(build.state.write, write(likely)), plain(likely)
    )
    return prompt._replace(likely=use)


def _announcing(prompt: Prompt) -> Prompt:
    """Where a result can only be accepted, say what follows from it above a plain way on."""
    if len(prompt.cards) != 1 or not prompt.cards[0].spec.preselected:
        return prompt
    [only] = prompt.cards
    label = "Continue" if only.id == "option/accept" else only.spec.label
    go_on = only._replace(spec=ButtonSpec(label, "Enter", preselected=True))
    return prompt._replace(
        cards=(), outcome=only.spec, buttons=(go_on, *prompt.buttons, *prompt.offers), offers=()
    )


def _for_opposition(build: PromptBuilder, prompt: Prompt, name: str, wanted: OppositionWanted) -> Prompt:
    campaign, state = build.campaign, build.state
    known = () if state.hiding else suggestions(campaign, Library(state.preferences, campaign.game.kind))

    def find(text: str) -> Opposition:
        same = (one for one in known if words.folded(plain(one.name)) == words.folded(plain(text)))
        return next(same, Opposition(name=text))

    def give(text: str) -> Move[Campaign]:
        return wanted.give(find(text).name, find(text).dice)

    def preset(place: int, one: Opposition) -> Choice:
        label = plain(one.name) + (f" · {one.dice}" if one.dice else "")
        spec = ButtonSpec(label, effect="Tell the players that this is the opposition.", private=True)
        return build.add(Choice(f"against/{place}", spec), partial(state.play, give(one.name)))

    scene = campaign.session.scene
    here = {*scene.people} if scene else set()
    likeliest = [one for one in known if one.dice or here.intersection(mentioned(one.name))]
    count = max(_MAX_PRESETS, len(here))
    about, chances = wanted.chances()
    rated = f"You rated {plain(name)} {find(name).dice}." if name and find(name).dice else ""
    field = TextField("opposition", "Against", name, CONFLICT_SCOPE + "opposition", "Who or what?", True)
    return prompt._replace(
        why=prompt.why if state.digits is not None else words.sentences(about, rated, prompt.why),
        numerals=tuple(_with_chance(numeral, chances) for numeral in prompt.numerals),
        fields=(build.field(field, give),),
        presets=() if name else tuple(preset(*pair) for pair in enumerate(likeliest[:count])),
    )


def _with_chance(numeral: Choice, chances: Mapping[int, str]) -> Choice:
    chance = chances.get(int(numeral.spec.label), "") if numeral.spec.label.isdigit() else ""
    return numeral._replace(spec=numeral.spec._replace(effect=chance))


def _for_dice(build: PromptBuilder, prompt: Prompt, board: Board) -> Prompt:
    pad, roll = build.state.pad, build.state.pad.roll
    hand = next(
        (hand for hand in board.hands if roll and hand.roll and hand.roll.roller == roll.roller), None
    )

    def way(choice_id: str, label: str, key: str, action: Callable[[], Move[Campaign] | None]) -> Choice:
        return build.choice(choice_id, label, key, partial(build.state.use_pad, action))

    def mode(choice_id: str, label: str, key: str, by_hits: bool) -> Choice:
        choice = way(choice_id, label, key, partial(pad.switch, by_hits))
        return choice._replace(spec=choice.spec._replace(checked=pad.by_hits == by_hits))

    erase = (way("erase", "Erase", "Backspace", pad.erase),) if pad.can_erase else ()
    if hand is None:
        why = "To change a die, click it or press Left. Up and Down choose a whole roll."
        return prompt._replace(why=why, buttons=(*erase, *prompt.buttons))
    question, why, numbers = pad.prompt(hand.called or hand.name)
    numerals = tuple(
        build.add(
            Choice(f"number/{number}", ButtonSpec(str(number))),
            partial(build.state.use_pad, partial(pad.number, number)),
        )
        for number in numbers
    )
    rest = way("rest", "App rolls", "Ctrl+A", pad.app_rolls_rest)
    rest = rest._replace(spec=rest.spec._replace(shows_chord=True))
    one = way("app", "App rolls only this", "Ctrl+Shift+A", pad.app_rolls)
    several = sum(not other.complete for other in pad.rolls) > 1
    modes = (mode("faces", "Every face", CHANGE_KEY, False), mode("hits", "Hits and highest", "=", True))
    return prompt._replace(
        question=question,
        why=why,
        cards=(),
        numerals=numerals,
        buttons=(rest, *[one] * several, *erase),
        others=() if pad.wanted and pad.wanted.faces_only else modes,
        offers=(*prompt.offers, *prompt.buttons),
        unlisted=(one,),
    )
