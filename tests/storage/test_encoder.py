import json

import pytest

from breakdown_desktop.campaign.story import writing
from breakdown_desktop.rules.journal import Entry, Note
from breakdown_desktop.rules.model import Model
from breakdown_desktop.storage import encoder
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.encoder import Encoder
from breakdown_desktop.storage.errors import StorageError
from tests.files import write_campaign
from tests.storage.kit import campaign, noted

NOTE = Note(id="2.99")


def test_the_pieces_make_one_evenly_indented_document():
    text = b"".join(Encoder().encode(noted(campaign(), '"entries": []\n'))).decode()
    assert text == json.dumps(json.loads(text), indent=2, ensure_ascii=False) + "\n"


def test_only_journal_entries_leave_out_their_defaults():
    document = json.loads(b"".join(Encoder().encode(noted(campaign()))))
    assert document["session"]["entries"][-1] == {
        "type": "note",
        "id": campaign().session.next_id,
        "text": "A note",
    }
    whole = json.loads(campaign().model_dump_json())
    assert list(document) == list(whole)
    assert (document["game"], document["guides"]) == (whole["game"], whole["guides"])


@pytest.mark.parametrize("in_the_past", [False, True])
def test_only_new_entries_and_an_edited_game_session_are_encoded_again(monkeypatch, in_the_past):
    first = campaign().past[0].scenes[0].id
    later = writing.write(campaign(), first, "why", "Again").state if in_the_past else noted(campaign())
    used, dumped = Encoder(), []
    used.trust(campaign())
    used.warm_up()
    expected = Encoder().encode(later)

    def dump(self, **options):
        dumped.append(self)
        return Model.model_dump_json(self, **options)

    monkeypatch.setattr(Entry, "model_dump_json", dump, raising=False)
    assert used.encode(later) == expected
    assert dumped == list(later.past[0].entries if in_the_past else later.session.entries[-1:])


def test_a_changed_past_is_not_mistaken_for_the_old_one():
    used = Encoder()
    for number in range(20):
        state = campaign().replace(
            past=(campaign().past[0].replace(entries=(Note(id="1.1", text=str(number)),)),)
        )
        assert used.encode(state) == Encoder().encode(state)


def unchecked(model, **changes):
    copy = model.replace()
    vars(copy).update(changes)
    return copy


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: unchecked(state, title=" "),
        lambda state: unchecked(state, past=()),
        lambda state: state.replace(setting=unchecked(state.setting, name="\ud800")),
        lambda state: state.replace(setting=unchecked(state.setting, name=7)),
        lambda state: state.replace(game=state.game.replace(conflicts=10**12)),
        lambda state: state.replace(session=state.session.replace(entries=(unchecked(NOTE, text=7),))),
    ],
)
def test_what_would_not_open_is_never_written(path, spoil):
    with pytest.raises(StorageError, match="Cannot save"):
        write_campaign(path, spoil(campaign()))
    assert read_campaign(path) == campaign()


def test_a_file_over_the_size_limit_is_never_written(path, monkeypatch):
    monkeypatch.setattr(encoder, "MAX_BYTES", path.stat().st_size)
    with pytest.raises(StorageError, match="over the limit"):
        write_campaign(path, noted(campaign()))
    assert read_campaign(path) == campaign()
