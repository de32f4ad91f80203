"""The journal beside the table."""
