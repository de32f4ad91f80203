"""The Print page, and exports."""
