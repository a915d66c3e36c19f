"""Internal: the main window, its commands and keys, and the dialogs."""
