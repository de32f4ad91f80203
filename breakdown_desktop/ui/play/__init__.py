"""The table as both games have it: sheets, the stage, the tray and the journal."""
