"""Holds controls that belong together. Windows and macOS would skip a plain frame's name."""

from PySide6.QtWidgets import QWidget


class Grouping(QWidget):
    """Has the role of that name."""
