"""What the stage offers outside a conflict: in free play, and between game sessions."""

from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions
from ...rules import words
from ...rules.cast import Member
from ...rules.journal import ConflictResult
from ...rules.moves import CHANGE_KEY, JOIN_KEY, SKIP_KEY, Decision, Move, Option, Result, bind
from ..games import views_for
from ..journal.moments import moments, wordless_count
from ..scene import absentees
from . import builder
from .builder import PromptBuilder
from .prompt import ButtonSpec, Choice, Prompt, RunCommand, TextField


def in_play(build: PromptBuilder) -> Prompt:
    campaign, state, terms = build.campaign, build.state, build.campaign.game.terms
    actions = (
        build.choice(action.id, action.label, action.key, partial(state.start, action), action.effect)
        for action in build.views.ACTIONS
        if action.offered(campaign)
    )
    others = [build.command("scene", f"Frame a {terms.scene}…", "Where, who and why.")]
    if campaign.session.scene:
        others[:0] = (
            build.choice(
                "reframe", "Reword", CHANGE_KEY, partial(RunCommand, "reframe"), "Where, who and why."
            ),
            build.choice(
                "end_scene", f"End the {terms.scene}", SKIP_KEY, partial(state.play, sessions.end_scene)
            ),
        )

    def close() -> None:
        state.play(bind(sessions.close_session, state.table.clock()))

    why, told = _what_happened(build)
    return Prompt(
        "",
        why,
        buttons=tuple(c._replace(spec=c.spec._replace(filled=c.id == "conflict")) for c in actions),
        others=tuple(others),
        corner=(build.command("close_session", f"Close session {campaign.session.number}", action=close),),
        fields=(*told, builder.shared_note(build), builder.someone_new(build), builder.new_scene(build)),
        id="free",
    )


def _what_happened(build: PromptBuilder) -> tuple[str, tuple[TextField, ...]]:
    """Return who is to tell what has just happened, and the field for it."""
    campaign = build.campaign
    if field := builder.turning_point_words(build):
        return "", (field,)
    if (result := _latest_result(campaign)) is None:
        return "", ()
    latest = next(entry for entry in reversed(campaign.session.entries) if entry.traits.news)
    if latest is not result and latest.conflict != result.conflict:
        # The stage shows other news above the field, which a sentence would seem to be about.
        return "", (
            builder.narration(build, result, f"What happened in the last {campaign.game.terms.conflict}"),
        )
    return build.views.narration_prompt(campaign, result), (
        builder.narration(build, result, "What happened"),
    )


def _latest_result(campaign: Campaign) -> ConflictResult | None:
    """Return the result of the conflict that has just ended, until play moves on from it."""
    entries = reversed(campaign.session.entries)
    latest = next((entry for entry in entries if entry.kind in ("result", "scene", "scene_end")), None)
    return latest if isinstance(latest, ConflictResult) and not latest.struck else None


def between_sessions(build: PromptBuilder) -> Prompt:
    campaign, state, terms = build.campaign, build.state, build.campaign.game.terms
    fields = (builder.no_go_topic(build), builder.shared_note(build))
    playing = [member for member in campaign.game.cast() if member.in_play]
    if not playing:
        add = build.choice(
            "create", f"Create the {terms.characters}", "Enter", lambda: RunCommand("add_character")
        )
        why = "You can prepare first."
        return Prompt(f"No {terms.characters} yet.", why, (add, _prepare(build)), fields=fields, id="nobody")
    cards = []
    if time := build.views.between(campaign):
        waiting = f"{words.count(len(time.options), terms.character, terms.characters)} may still change."
        effect = waiting if time.options else "Every change is made."
        cards.append(build.choice("time", "Let time pass", SKIP_KEY, partial(state.ask, time), effect))
    if campaign.past and state.just_closed:
        return _just_closed(build, (*cards, _open(build)))._replace(fields=fields)
    who = build.choice("attendance", "Who is here?", JOIN_KEY, lambda: state.ask(_who_is_here(campaign)))
    return Prompt(
        f"Ready for session {campaign.session.number}?",
        "Read out the no-go topics, and see who is here.",
        (*([_write_up(build)] if campaign.past else []), *cards, _prepare(build), _open(build)),
        buttons=tuple(_attendance(build, member) for member in playing),
        unlisted=(who,),
        fields=fields,
        id="ready",
    )


def _just_closed(build: PromptBuilder, by_key: tuple[Choice, ...]) -> Prompt:
    """Offer the evening's story first. The keys for the next game session work all the same."""

    def go_on() -> None:
        build.state.just_closed = False

    number, write_up = build.campaign.session.number, _write_up(build)
    cards = (
        write_up._replace(spec=write_up.spec._replace(filled=True)),
        build.command(
            "copy_recap", "Copy the recap", "To paste into the group’s chat. It has nothing private."
        ),
        build.choice("go_on", f"On to session {number}", "", go_on, "Get ready for it, now or another day."),
    )
    why = "Write it up while it is fresh, and send the players the recap."
    return Prompt(f"Session {number - 1} is closed.", why, cards, unlisted=by_key, id="closed")


def _write_up(build: PromptBuilder) -> Choice:
    last = build.campaign.past[-1]
    missing = wordless_count(moments(build.campaign, last))
    run = partial(RunCommand, "write_missing" if missing else "write_up")
    return build.command("write_up", "Write up", f"{missing or 'Every moment has its words'}.", run)


def _prepare(build: PromptBuilder) -> Choice:
    campaign = build.campaign
    guide, number = campaign.game.terms.guide, campaign.session.number
    if campaign.guide(number):
        return build.command("prep", "Prepare", f"Go on with the {guide}.")
    return build.command("prep", "Prepare", f"Nothing yet for session {number}.")


def _open(build: PromptBuilder) -> Choice:
    campaign, state = build.campaign, build.state
    return build.choice(
        "open_session",
        f"Open session {campaign.session.number}",
        # Enter, pressed to confirm a close, must not open the next game session.
        "Ctrl+Enter" if state.just_closed else "Enter Ctrl+Enter",
        lambda: state.play(bind(sessions.open_session, state.table.clock())),
        f"{absentees(campaign) or 'Everybody is here'}.",
    )


def _attendance(build: PromptBuilder, member: Member) -> Choice:
    spec = ButtonSpec(
        f"{member.short} ✓" if member.present else f"{member.short}: absent",
        effect="Mark absent." if member.present else "Mark present.",
        token=build.views.badge(build.campaign, member.id),
        warning=not member.present,
    )
    return build.add(Choice(f"attendance/{member.id}", spec), partial(build.state.play, _toggle(member.id)))


def _who_is_here(campaign: Campaign) -> Decision[Campaign]:
    seats = {sheet.id: sheet.seat for sheet in views_for(campaign).sheets(campaign)}
    options = tuple(
        Option(
            member.id,
            member.short,
            "Here. Mark absent." if member.present else "Absent. Mark present.",
            _toggle(member.id),
            key=str(seats[member.id]),
            who=member.id,
            warning=not member.present,
        )
        for member in campaign.game.cast()
        if member.in_play
    )
    return Decision("attendance", "Who is missing, or back?", options=options)


def _toggle(who: str) -> Move[Campaign]:
    """Return the move that a character's sheet offers to mark them absent or present."""

    def toggle(campaign: Campaign) -> Result[Campaign]:
        options = views_for(campaign).sheet_options(campaign, who)
        return next(option.move for option in options if option.id == "absent" and option.move)(campaign)

    return toggle
