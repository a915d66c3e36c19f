"""Internal: positions and events as translated sentences."""
