"""The games themselves: no Qt, files, clock or randomness."""
