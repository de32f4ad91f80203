"""Don't Rest Your Head in the window."""
