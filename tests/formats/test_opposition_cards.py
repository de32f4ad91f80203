from breakdown_desktop.storage.migrations.format2.campaign import upgrade


def test_every_rating_and_note_of_the_setting_and_the_guides_reaches_a_card():
    fog = {"name": "Fog", "dice": 3, "notes": "Cold."}
    later = [
        {"name": "fog", "dice": 5, "notes": "Cold."},
        {"name": "@[Doc](id:h)", "dice": 7, "notes": "Cornered."},
    ]
    new = upgrade(
        {
            "people": [{"id": "h", "name": "Harrow", "dice": 4, "notes": "Lies."}],
            "setting": {"name": "Ward", "opposition": [fog, {"name": "", "notes": "Something"}, {}]},
            "guides": [{"session": 2, "opposition": later}, {"session": 1, "opposition": [fog, fog]}],
        }
    )
    assert [(card["name"], card.get("dice"), card["notes"]) for card in new["people"]] == [
        ("Harrow", 7, "Lies.\n\nCornered.\n\nRated 4 on this card."),
        ("Fog", 5, "Cold.\n\nRated 3 for session 1."),
        ("Unnamed 1", None, "Something"),
    ]
    assert [guide["opposition"] for guide in new["guides"]] == [["opposition-1", "h"], ["opposition-1"]]
    assert new["setting"] == {"name": "Ward"}


def test_notes_too_long_for_one_card_get_a_second():
    listed = [{"name": "Fog", "notes": letter * 100_000} for letter in "ab"]
    cards = upgrade({"setting": {"opposition": listed}})["people"]
    assert [(card["name"], card["notes"]) for card in cards] == [
        ("Fog", "a" * 100_000),
        ("Fog (2)", "b" * 100_000),
    ]
