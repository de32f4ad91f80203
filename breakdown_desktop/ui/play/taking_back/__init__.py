"""The window in which an old conflict is taken back, or entered again."""
