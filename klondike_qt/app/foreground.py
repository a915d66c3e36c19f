"""Windows and Wayland let a running program come to the front only if a new start allows it."""

import ctypes
import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


def offer(platform: str = sys.platform) -> str:
    """For the new start. Gives the token that the running game needs, if there is one."""
    if platform == "win32":
        vars(ctypes)["windll"].user32.AllowSetForegroundWindow(_ANY_PROCESS)
    return os.environ.get(_TOKEN, "")


def take(window: QWidget, token: str) -> None:
    if token:
        # Qt's Wayland plugin reads it when it activates a window, and then removes it.
        os.environ[_TOKEN] = token
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
