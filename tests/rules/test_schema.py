import json

import pytest
from pydantic_core import ValidationError

from breakdown_desktop.rules.campaign import Campaign
from breakdown_desktop.rules.model import MAX_TEXT, Model
from breakdown_desktop.rules.setting import Opposition, Setting
from breakdown_desktop.rules.story_guide import Hook, Thread
from tests.formats.refresh import frozen
from tests.formats.twins import twin

GONE = object()
ODD_VALUES = (GONE, None, True, -1, 0, 7, 9, 13, 31, 100, 1.5, "", " ", "3", "e\u0301", "x" * 49, "x" * 65)
ODD_VALUES += ("x" * (MAX_TEXT + 1), "2030-01-31T19:30:00", [], [1, "a"], {}, {"unknown": 1})


def places(value, path=()):
    """Every field, in the first item of each list that has it."""
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, step if isinstance(step, str) else "*"), value, step
        if isinstance(inner, dict | list):
            yield from places(inner, (*path, step if isinstance(step, str) else "*"))


def verdict(model, text):
    try:
        return json.loads(model.model_validate_json(text, strict=True).model_dump_json())
    except ValidationError as error:
        return [(fault["loc"], fault["type"]) for fault in error.errors()]


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_every_field_takes_and_refuses_what_a_base_model_would(game):
    document = json.loads(Campaign.model_validate_json(frozen(game).read_bytes()).model_dump_json())
    outcomes = set()
    for path, (parent, step) in {path: where for path, *where in places(document)}.items():
        whole = parent.copy()
        for odd in ODD_VALUES:
            if odd is GONE:
                del parent[step]
            else:
                parent[step] = odd
            text = json.dumps(document)
            parent.clear()
            parent.update(whole) if isinstance(parent, dict) else parent.extend(whole)
            ours, theirs = verdict(Campaign, text), verdict(twin(Campaign), text)
            across_fields = isinstance(ours, list) and {kind for _, kind in ours} == {"value_error"}
            assert ours == theirs or (across_fields and isinstance(theirs, dict)), (path, odd)
            outcomes.add(type(ours))
    assert outcomes == {list, dict}


def test_a_model_is_a_frozen_value():
    one = Setting(name="Ward", opposition=[Opposition(dice=3)])
    assert one.opposition == (Opposition(dice=3),)
    assert {one, one.replace()} == {one}
    assert one.replace(name="Ferry") != one
    assert one.replace(name="Ferry").opposition[0] is one.opposition[0]
    assert Hook(who="a") != Thread(id="a")
    assert repr(Hook(who="a")) == "Hook(who='a', text='')"
    with pytest.raises(AttributeError, match="frozen"):
        one.name = "Ferry"


@pytest.mark.parametrize("changes", [{"dice": 99}, {"dise": 3}])
def test_a_changed_copy_is_validated(changes):
    with pytest.raises(ValidationError):
        Opposition().replace(**changes)


@pytest.mark.parametrize("kind", [float, list[int], int | str])
def test_a_type_that_is_not_known_is_never_let_through(kind):
    odd = type("Odd", (Model,), {"__annotations__": {"field": kind}})
    with pytest.raises(TypeError, match="cannot hold"):
        odd(field=1)
