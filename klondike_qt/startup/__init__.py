"""Internal: what can keep the game from starting, and how the player hears of it."""
