import pytest
from pydantic import ValidationError

from breakdown_desktop.rules.model import MAX_TEXT, Model, Name, Refused, refusing


class Item(Model):
    name: Name
    count: int = 0


class Box(Model):
    items: tuple[Item, ...] = ()


def test_equal_values_make_equal_models_however_they_were_given():
    left_out, spelt_out = Box(items=[Item(name="é")]), Box(items=(Item(name="e\u0301", count=0),))
    assert (left_out, hash(left_out)) == (spelt_out, hash(spelt_out))
    assert left_out != Box(items=[Item(name="é", count=1)])


def test_a_model_is_frozen_and_a_copy_shares_what_it_keeps():
    box = Box(items=[Item(name="Key")])
    with pytest.raises(ValidationError, match="frozen"):
        box.items = ()
    assert box.replace().items[0] is box.items[0]


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "blank"), ("x" * (MAX_TEXT + 1), "too long"), ("\ud800", "broken")],
    ids=range(3),
)
def test_a_copy_is_validated(name, reason):
    with pytest.raises(Refused, match=reason), refusing():
        Item(name="Key").replace(name=name)
