"""Whether Qt can open a window here. Asked first, as Qt aborts without saying why."""

import ctypes
import os
import re
import sys
from pathlib import Path

_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libGLX.so.0": "libglx0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def debian_package(library: str) -> str:
    """By Debian's rule: libxcb-cursor.so.0 is in libxcb-cursor0, libX11.so.6 in libx11-6."""
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library) or name + "-" * name[-1:].isdigit() + version


def system_problem() -> str | None:
    """In English, since translating takes Qt."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    x11 = sys.platform == "linux" and (
        platform.startswith("xcb") or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    )
    if x11 and not os.environ.get("DISPLAY"):
        return "there is no display. Start the game from a desktop session (X11 or Wayland)."
    try:
        _load_qt(x11)
    except ModuleNotFoundError as error:
        return f"{error.name} is missing. Install it with: pip install PySide6_Essentials"
    except (ImportError, OSError) as error:
        if missing := re.match(r"(lib\S+\.so[.\d]*): cannot open", str(error)):
            return (
                f"the system library {missing[1]} is missing. On Debian or Ubuntu, install it "
                f"with: sudo apt install {debian_package(missing[1])}"
            )
        return f"Qt cannot be loaded: {error}"
    if x11 and not _x_server_answers():
        return f"the display {os.environ['DISPLAY']} does not answer. Start from a desktop session."
    return None


def _load_qt(x11: bool) -> None:
    from PySide6.QtWidgets import QApplication

    if x11:
        # A wheel has the plugins in PySide6/Qt, and a distribution wherever its Qt is.
        plugins = (Path(folder, "platforms/libqxcb.so") for folder in QApplication.libraryPaths())
        if plugin := next(filter(Path.exists, plugins), None):
            ctypes.CDLL(str(plugin))


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server without other clients resets when its last one leaves.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
