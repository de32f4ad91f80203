from PySide6.QtWidgets import QFileDialog

from tests.maps import crowd


def test_the_menu_exports_each_vault_to_a_new_folder(app, folder, monkeypatch):
    app.open(crowd(2, 4))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, __, suggestion: (suggestion, ""))
    app.menu("Print", "Export everything as an Obsidian vault")
    app.menu("Print", "Export the players’ view as an Obsidian vault")
    assert app.toast.startswith("Exported to Night Shift vault for players.")
    people = [
        sorted(note.stem for note in vault.glob("People/*")) for vault in sorted(folder.glob("* vault*"))
    ]
    assert people == [["Abel Renner", "Bea", "Dr. Harrow", "Emeka"], ["Abel Renner", "Bea", "Emeka"]]
