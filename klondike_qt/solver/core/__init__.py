"""Internal: what all searches share. Cards as bits, states, steps, and the stuck check."""
