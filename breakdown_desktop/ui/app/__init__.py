"""Start-up and the main window. This is the one place that wires the features together."""
