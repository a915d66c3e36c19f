"""Large words and their buttons, in the message bar or beside the board, and never on it."""
