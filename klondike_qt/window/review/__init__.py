"""Internal: what a review shows round the board."""
