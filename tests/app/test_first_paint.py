import subprocess
import sys

from tests.desktop import ROOT

# Parts of the names of modules that only a later key or click needs.
LATER = (
    *(
        "dialogs",
        "model.review",
        "window.review",
        "guard",
        "scan",
        "switches",
        "covers.",
        "clipboard",
        "note_panel",
    ),
    *("position_file", "other_formats", "tally", "trends", "options", "wins", "sharing"),
    *("solver.exact", "solver.hint", "solver.reviewing", "solver.requests", "mixing", "spotlight"),
    "arguments",
    *("QtMultimedia", "QtTextToSpeech", "QtNetwork"),
)
START = """
import sys, pathlib
from PySide6.QtWidgets import QApplication
import klondike_qt.launch
from klondike_qt.app import Request, Saver, open_window
application, folder = QApplication([]), pathlib.Path(sys.argv[1])
window = open_window(Saver(folder, folder), Request(), "en")
window.view.fit(first=True)
print(*sys.modules)
"""


def test_the_cards_wait_for_nothing_that_they_do_not_need(qapp, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", START, tmp_path], cwd=ROOT, capture_output=True, text=True
    )
    loaded = [name for name in done.stdout.split() if name.startswith(("klondike_qt", "PySide6"))]
    assert "klondike_qt.board.art.faces" in loaded, done.stderr
    assert [name for name in loaded if any(part in name for part in LATER)] == []


QUICK_IMPORT = """
import sys
from klondike_qt.startup.pyside import quick_import
with quick_import():
    from PySide6.QtCore import QPoint
print("logging" in sys.modules, __import__.__name__)
try:
    QPoint("x", "y")
except (TypeError, ValueError) as error:
    print(error)
"""


def test_pysides_own_tools_stay_unloaded_and_its_errors_still_work(qapp):
    done = subprocess.run(
        [sys.executable, "-c", QUICK_IMPORT], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.startswith("False __import__"), done.stderr
    assert "Supported signatures" in done.stdout
