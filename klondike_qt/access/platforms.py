"""Where Windows and macOS differ. Read from Qt's and NVDA's source; only Wine has run it."""

from typing import Any

from PySide6.QtCore import QSettings

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000
# The class and the title of each one's own window.
_READERS_WINDOWS = {"NVDA": ("wxWindowClassNR", "NVDA"), "JAWS": ("JFWUI2", None)}


def reads_dialog_labels(platform: str) -> bool:
    """Whether readers say a dialog's own words, so that a copy on its focus would be an echo."""
    return platform != "linux"


def needs_editable_text(platform: str) -> bool:
    """Qt tells Windows of no caret in read-only text, so Narrator could not follow one."""
    return platform == "win32"


def menus_take_keys(platform: str) -> bool:
    """Cocoa makes a real shortcut of the key that a menu item only means to show."""
    return platform == "darwin"


def system_has_reader(platform: str) -> bool:
    """Qt cannot tell: a magnifier or a touch keyboard also makes it active, and for good."""
    if platform == "win32":
        return _windows_flag() or _narrator_runs()
    return platform == "darwin" and _voice_over_runs()


def reader_name(platform: str) -> str:
    """Of the reader that runs, where it can be told."""
    if platform != "win32":
        return "VoiceOver" if platform == "darwin" else ""
    for name, window in _READERS_WINDOWS.items():
        if _windows().user32.FindWindowW(*window):
            return name
    return "Narrator" if _narrator_runs() else ""


def _windows_flag() -> bool:
    """NVDA and JAWS set this."""
    import ctypes

    flag = ctypes.c_int()
    _windows().user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
    return bool(flag.value)


def _narrator_runs() -> bool:
    kernel = _windows().kernel32
    if handle := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(handle)
    return bool(handle)


def _windows() -> Any:
    import ctypes

    return vars(ctypes)["windll"]


def _voice_over_runs() -> bool:
    # Qt spells the domain com.apple.universalaccess the other way round.
    return bool(QSettings("apple.com", "universalaccess").value("voiceOverOnOffKey", False, bool))
