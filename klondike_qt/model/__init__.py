"""Internal: the game in play, as Qt objects that every view follows by signals."""
