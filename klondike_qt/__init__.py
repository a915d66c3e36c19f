"""Klondike solitaire. Only what `engine` and `solver` export is public; the rest is internal."""

__version__ = "1.2.0"
