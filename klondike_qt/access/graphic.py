"""A picture with a name. Windows and macOS would skip a plain widget's."""

from PySide6.QtWidgets import QWidget


class Graphic(QWidget):
    """Has the role of that name."""
