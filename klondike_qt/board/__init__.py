"""Internal: the table and cards as they are seen, and the mouse."""
