"""The Print menu and its dialog."""
