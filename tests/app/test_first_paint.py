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
