"""PyInstaller's description of the bundle, for all three systems. build.py runs it."""

import sys
from pathlib import Path

import PySide6
import shiboken6
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

from klondike_qt import __version__
from klondike_qt.paths import RESOURCES, languages

HERE = Path(SPECPATH)  # noqa: F821
LINUX = sys.platform == "linux"
ICON = None if LINUX else str(RESOURCES / "icons/klondike-qt-512.png")

# FFmpeg's plugin is not among them: QSoundEffect plays WAV files without it.
PLUGINS = {"qoffscreen", "qsvg", "qsvgicon"} | {
    "linux": {
        *("qxcb", "qwayland", "xdg-shell", "adwaita", "bradient"),
        *("qgtk3", "qxdgdesktopportal"),
        *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
        "qtexttospeech_speechd",
    },
    "win32": {
        *("qwindows", "qmodernwindowsstyle", "windowsmediaplugin"),
        *("qtexttospeech_sapi", "qtexttospeech_winrt"),
    },
    "darwin": {"qcocoa", "qmacstyle", "darwinmediaplugin", "qtexttospeech_speechdarwin"},
}[sys.platform]
QT_MODULES = {
    *("QtCore", "QtGui", "QtWidgets", "QtNetwork", "QtDBus", "QtMultimedia", "QtTextToSpeech")
}
# Each would bring in a library that the game has no use for.
UNUSED = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid"),
    *("readline", "curses", "sqlite3", "tkinter", "xml", "pyexpat", "pydoc", "unittest"),
    *("setuptools", "PIL", "colorama"),
    # PySide's support code mentions many of these.
    *(f"PySide6.{name}" for name in PySide6.__all__ if name not in QT_MODULES),
]


def plugin_name(path: str) -> str:
    return Path(path).stem.removeprefix("lib")


def is_wanted(path: str) -> bool:
    """Of Qt's translations, those of the game's languages; and not Windows' software OpenGL."""
    file = Path(path)
    if file.suffix == ".qm" and file.parts[0] == "PySide6":
        return file.stem.removeprefix("qtbase_") in languages()
    return file.name != "opengl32sw.dll"


# Choosing plugins before the analysis keeps out their libraries too, such as QML and FFmpeg.
every_plugin = qt.collect_plugins
qt.collect_plugins = lambda kind: [p for p in every_plugin(kind) if plugin_name(p[0]) in PLUGINS]
qt.collect_qtnetwork_files = list  # OpenSSL

# Where this folder exists, PySide imports its support code, which the bundle holds compiled.
support = Path(shiboken6.__file__).with_name("files.dir")
support_modules = [
    ".".join(file.relative_to(support).with_suffix("").parts).removesuffix(".__init__")
    for file in support.glob("shibokensupport/**/*.py")
]
marker = Path(workpath, "README.txt")  # noqa: F821
marker.write_text("This folder tells PySide that its support code is compiled already.\n")

analysis = Analysis(
    [str(HERE / "frozen_main.py")],
    pathex=[str(support)],
    hiddenimports=collect_submodules("klondike_qt", on_error="raise") + support_modules,
    datas=collect_data_files("klondike_qt", subdir="data", excludes=["**/*.ts"])
    + [(str(marker), "shiboken6/files.dir")],
    excludes=UNUSED,
)
if missing := PLUGINS - {plugin_name(entry[0]) for entry in analysis.binaries}:
    raise SystemExit(f"Qt plugins not found: {', '.join(sorted(missing))}")
if LINUX:
    # The system's own copies match its drivers and fonts, and get its security updates.
    analysis.exclude_system_libraries()

modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)
    for name, console in (("klondike-qt", False), ("klondike-cli", True))
]
if sys.platform == "win32":
    from PIL import Image

    # For the installer.
    Image.open(ICON).save(Path(workpath).parent / "game.ico")  # noqa: F821
contents = [entry for entry in analysis.binaries + analysis.datas if is_wanted(entry[0])]
notices = Path(workpath).parent / "licenses"  # noqa: F821
contents += [(f"licenses/{file.name}", str(file), "DATA") for file in notices.iterdir()]
folder = COLLECT(*programs, contents, name="klondike-qt", strip=LINUX)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name="Klondike Qt.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="invalid.klondike-qt",
        info_plist={
            # Left to PyInstaller, these two would follow the console program.
            "CFBundleExecutable": "klondike-qt",
            "LSBackgroundOnly": False,
            "CFBundleLocalizations": [code.replace("_", "-") for code in languages()],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
