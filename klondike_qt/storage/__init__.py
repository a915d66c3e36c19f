"""Internal: the saved games, records and settings on disk. No Qt."""
