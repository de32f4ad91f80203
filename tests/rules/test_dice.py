from itertools import product

import pytest

from breakdown_desktop.rules.dice import Roll, hits_in
from breakdown_desktop.rules.model import Refused


def accepted(roll, hits, highest):
    try:
        return roll.with_hits(hits, highest).complete
    except Refused:
        return False


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_hits_and_highest_are_accepted_exactly_when_dice_could_show_them(count):
    possible = {(hits_in(faces), max(faces)) for faces in product(range(1, 7), repeat=count)}
    roll = Roll(roller="a", count=count)
    assert {pair for pair in product(range(-1, 7), range(8)) if accepted(roll, *pair)} == possible


@pytest.mark.parametrize(
    ("faces", "reason"), [([7], "cannot show 7"), ([0], "cannot show 0"), ([1, 2, 3], "too many")]
)
def test_impossible_faces_are_explained(faces, reason):
    with pytest.raises(Refused, match=reason):
        Roll(roller="a", count=2).with_faces(faces)


def test_erasing_takes_one_typed_number_but_a_whole_roll_of_the_apps():
    roll = Roll(roller="a", count=2)
    assert roll.with_faces([1, 2]).without_last_entry().faces == (1,)
    assert roll.with_hits(1, 5).without_last_entry() == roll.with_hits(1)
    assert (
        roll.with_hits(1).without_last_entry() == roll == roll.with_faces([1, 2], "app").without_last_entry()
    )
