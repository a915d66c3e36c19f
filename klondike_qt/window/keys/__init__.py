"""Internal: from a key press to its command."""
