"""Internal: short puzzles whose goal is to turn up a card."""
