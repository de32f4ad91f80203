"""Who is in the game: adding, editing and removing characters, and the edition and table options."""

from collections.abc import Collection

from ..cast import NAME_FIELDS, FormerMember, check_name_is_free, free_colour
from ..journal import Attendance, Removed, profile_changes
from ..model import require
from ..moves import Result, bind
from .characters import MAX_CHARACTERS, PROFILE_FIELDS, RESPONSE_BOXES, USUAL_FIGHT, Character
from .declaring import fit_to_sheets
from .entries import CharacterJoined, EditionChanged, OptionChanged
from .game import TABLE_OPTIONS, DryhGame, Edition, TableOption


def add_character(
    game: DryhGame, /, who: str, name: str, fight: int = USUAL_FIGHT, **profile: str
) -> Result[DryhGame]:
    """Add a character (D1). `profile` takes the keys of `PROFILE_FIELDS`."""
    _check_name(game, who, name)
    require(len(game.in_play) < MAX_CHARACTERS, f"A game has at most {MAX_CHARACTERS} characters in play.")
    require(0 <= fight <= RESPONSE_BOXES, f"Of {RESPONSE_BOXES} Responses, {fight} cannot be Fight.")
    _check_fields(*profile)
    colour = free_colour(character.colour for character in game.in_play)
    new = Character(id=who, name=name.strip(), fight=fight, colour=colour).replace(**profile)
    state = game.replace(characters=(*game.characters, new))
    entry = CharacterJoined(who=(who,), fight=fight)
    return Result(state, f"adding {state.name(who)}", (entry,))


def edit_profile(game: DryhGame, /, who: str, **text: str) -> Result[DryhGame]:
    """Change any of `NAME_FIELDS` and `PROFILE_FIELDS`. Typing in one field is undone as one step."""
    _check_fields(*text)
    if "name" in text and text["name"] != game.character(who).name:
        _check_name(game, who, text["name"])
    state = game.with_character(game.character(who).replace(**text))
    entries = profile_changes(who, game.character(who).profile, state.character(who).profile)
    return Result(
        state, f"change to {game.name(who)}", entries, merge=f"edit/{who}/{'/'.join(text)}", typing=True
    )


def set_absent(game: DryhGame, who: str, absent: bool) -> Result[DryhGame]:
    character, name = game.character(who), game.name(who)
    if character.absent == absent:
        return Result(game, "")
    entry = Attendance(who=(who,), absent=absent)
    state = fit_to_sheets(game.with_character(character.replace(absent=absent)))
    return Result(state, f"marking {name} {'absent' if absent else 'present'}", (entry,))


def remove_character(game: DryhGame, who: str) -> Result[DryhGame]:
    game.check_uninvolved(who)
    gone = game.character(who)
    former = FormerMember(id=who, name=gone.name, short=game.name(who), colour=gone.colour)
    state = game.replace(
        characters=tuple(character for character in game.characters if character.id != who),
        removed=(*game.removed, former),
    )
    return Result(state, f"removing {former.short}", (Removed(who=(who,)),))


def set_edition(game: DryhGame, edition: Edition) -> Result[DryhGame]:
    if edition == game.edition:
        return Result(game, "")
    require(not game.conflict, "Finish or abandon the conflict before changing the edition.")
    # Only the rulebook edition has a recovery, so any change of edition ends those under way.
    recovered = tuple(character.id for character in game.characters if character.recovering)
    state = game.replace(
        edition=edition,
        characters=tuple(character.replace(recovering=False) for character in game.characters),
    )
    entry = EditionChanged(edition=edition, who=recovered)
    return Result(state, "change of edition", (entry,))


def set_options(game: DryhGame, chosen: Collection[TableOption]) -> Result[DryhGame]:
    """Turn these table options on, and the rest off."""
    options = tuple(option for option in TABLE_OPTIONS if option in chosen)
    entries = tuple(
        OptionChanged(option=option, on=option in options)
        for option in TABLE_OPTIONS
        if (option in options) != (option in game.options)
    )
    if not entries:
        return Result(game, "")
    require(not game.conflict, "Finish or abandon the conflict before changing the table options.")
    return Result(game.replace(options=options), "change of table options", entries)


def set_rules(game: DryhGame, edition: Edition, options: Collection[TableOption]) -> Result[DryhGame]:
    """Set the edition and the table options as one step."""
    result = set_edition(game, edition).then(bind(set_options, options))
    return result._replace(name=result.name or set_options(game, options).name)


def _check_name(game: DryhGame, who: str, name: str) -> None:
    require(name.strip(), "A character needs a name.")
    check_name_is_free(
        name, (character.name for character in game.in_play if character.id != who), "characters"
    )


def _check_fields(*fields: str) -> None:
    for field in fields:
        require(field in (*NAME_FIELDS, *PROFILE_FIELDS), f"A character sheet has no field named “{field}”.")
