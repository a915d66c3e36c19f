import subprocess
import sys

from tests.desktop import ROOT

# The few parts that are slow to load, and that only a later key or click needs.
LATER = (
    *("klondike_qt.window.dialogs", "klondike_qt.solver.exact", "klondike_qt.solver.hint"),
    *("PySide6.QtMultimedia", "PySide6.QtTextToSpeech", "PySide6.QtNetwork"),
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
    loaded = set(done.stdout.split())
    assert "klondike_qt.board.art.faces" in loaded, done.stderr
    assert loaded & set(LATER) == set()
