"""Cards, ties, mentions, pictures and the map’s positions."""
