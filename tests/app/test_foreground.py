import ctypes
import os
from unittest.mock import Mock

from PySide6.QtCore import Qt

from klondike_qt.app import foreground


def test_on_windows_a_second_start_lets_the_first_come_to_the_front(monkeypatch):
    windows = Mock()
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    foreground.offer("linux")
    assert windows.mock_calls == []
    foreground.offer("win32")
    windows.user32.AllowSetForegroundWindow.assert_called_once_with(-1)


def test_on_wayland_the_second_starts_token_is_in_place_when_the_window_is_activated(monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "second")
    token = foreground.offer("linux")
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "first")
    window, found = Mock(windowState=lambda: Qt.WindowState.WindowMinimized), []
    window.activateWindow = lambda: found.append(os.environ["XDG_ACTIVATION_TOKEN"])
    foreground.take(window, token)
    assert found == ["second"]
    window.setWindowState.assert_called_once_with(Qt.WindowState.WindowNoState)
