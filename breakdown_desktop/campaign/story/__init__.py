"""Game sessions, Scenes and writing."""
