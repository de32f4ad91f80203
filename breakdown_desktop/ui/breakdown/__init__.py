"""What the window shows of Breakdown alone."""
