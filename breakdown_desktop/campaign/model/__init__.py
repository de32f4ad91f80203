"""What a campaign file holds."""
