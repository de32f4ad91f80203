"""The journal's sentences, worded from its facts whenever they are shown."""
