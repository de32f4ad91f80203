"""The no-go list and the pause."""
