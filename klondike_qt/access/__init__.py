"""Internal: the game as it is heard: accessible objects, announcements, voice, sounds."""
