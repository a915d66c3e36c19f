"""Internal: `klondike-qt`. Checks what it can before Qt loads, as Qt aborts without saying why."""

import ctypes
import gc
import importlib.util
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from .arguments import Parser
from .engine import PositionError
from .paths import find_language, languages
from .storage.game import game_from_file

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


def _linux_problem() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    x11 = platform.startswith("xcb") or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    if x11 and not os.environ.get("DISPLAY"):
        return "there is no display. Start the game from a desktop session (X11 or Wayland)."
    pyside = importlib.util.find_spec("PySide6")
    if pyside is None or not pyside.submodule_search_locations:
        return "PySide6 is missing. Install it with: pip install PySide6"
    qt = Path(pyside.submodule_search_locations[0], "Qt")
    try:
        ctypes.CDLL(str(qt / ("plugins/platforms/libqxcb.so" if x11 else "lib/libQt6Gui.so.6")))
    except OSError as error:
        if missing := re.match(r"(lib\S+\.so[.\d]*): cannot open", str(error)):
            return (
                f"the system library {missing[1]} is missing. On Debian or Ubuntu, install it "
                f"with: sudo apt install {debian_package(missing[1])}"
            )
        return f"Qt cannot be loaded: {error}"
    if x11 and not _x_server_answers():
        return f"the display {os.environ['DISPLAY']} does not answer. Start from a desktop session."
    return None


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server without other clients resets when its last one leaves.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _parser() -> Parser:
    parser = Parser(
        prog="klondike-qt",
        description="Klondike solitaire. With no arguments, it resumes the saved game.",
    )
    parser.add_version()
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a position to play")
    parser.add_deal_choice(required=False)
    parser.add_argument("--language", metavar="CODE", help="such as en, de, es, fr or pt_BR")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if list(arguments) == ["--internal-search"]:
        from .solver import worker

        worker.main()
    if list(arguments) == ["--internal-voice"]:
        from .access import speaker

        speaker.main()
    parser = _parser()
    options = parser.parse_args(arguments)
    game = None
    if options.file:
        if options.deal or options.daily:
            parser.error("give a file, --deal or --daily, but only one of them")
        try:
            game = game_from_file(options.file)
        except (OSError, PositionError) as error:
            parser.error(f"{options.file}: {getattr(error, 'strerror', error)}")
        if options.turn not in (None, game.turn):
            parser.error(f"{options.file} is a Turn {game.turn} position, not Turn {options.turn}")
    if options.language and not find_language(options.language):
        parser.error(f"no language {options.language!r}. On offer: {', '.join(languages())}")
    if sys.platform == "linux" and (problem := _linux_problem()):
        print(f"klondike-qt: {problem}", file=sys.stderr)
        return 1

    # Loading makes no garbage, so looking for some only delays the cards. `run` turns it back on.
    gc.disable()
    from .app import run
    from .app.request import Request

    return run(Request(game, options.turn, options.deal, options.daily), options.language)
