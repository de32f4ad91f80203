"""What the screens show of Breakdown."""
