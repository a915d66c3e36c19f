"""Internal: the dialogs. Each is imported when it is first opened."""
