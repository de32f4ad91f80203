"""The window. Widgets send moves and draw state; they know no rule."""
