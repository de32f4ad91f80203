"""Help, outlines, settings and opposition, loaded from `resources/`."""
