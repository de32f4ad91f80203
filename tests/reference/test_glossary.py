import re

import pytest

from breakdown_desktop.reference.glossary import glossary, terms_in


@pytest.mark.parametrize("kind", ["breakdown", "dryh"])
def test_each_word_is_explained_once_and_in_one_sentence(kind):
    forms = [form.casefold() for term in glossary(kind) for form in term.forms]
    assert len(forms) == len(set(forms)) > 30
    assert all(re.fullmatch(r"[^.]+\.", term.meaning) for term in glossary(kind))


def test_game_words_are_found_in_any_form_but_not_inside_other_words():
    text = "AT STAKE: Mara is On edge, and may Seize Narration. Prose takes a break. 2 hits"
    found = [(text[start:end], term.word) for start, end, term in terms_in("breakdown", text)]
    assert found == [
        ("AT STAKE", "Stakes"),
        ("On edge", "on edge"),
        ("Seize Narration", "Seize Narration"),
        ("hits", "hit"),
    ]
