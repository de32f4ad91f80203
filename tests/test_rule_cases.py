"""Plays every worked case. Set BREAKDOWN_CASES to a folder to play the cases there instead."""

import json
import os
from pathlib import Path

import pytest

from breakdown_desktop.rules.model import Refused
from tests.cases import play_breakdown, play_dryh

FOLDER = Path(os.environ.get("BREAKDOWN_CASES") or Path(__file__).parent / "cases")
GAMES = {"breakdown": play_breakdown.play, "dont-rest-your-head": play_dryh.play}


def cases():
    for game, play in GAMES.items():
        path = FOLDER / f"{game}.json"
        for case in json.loads(path.read_text(encoding="utf-8")) if path.exists() else []:
            yield pytest.param(play, case, id=f"{game}: {case['name']}")


@pytest.mark.parametrize(("play", "case"), list(cases()))
def test_case(play, case):
    expected = case["expect"]
    if "refused" in expected:
        with pytest.raises(Refused, match=r"\w"):
            play(case)
    else:
        outcome = play(case)
        assert {key: outcome[key] for key in expected} == expected
