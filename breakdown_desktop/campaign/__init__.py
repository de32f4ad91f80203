"""A whole campaign, and the moves on it that both games share: no Qt, files, clock or randomness."""
