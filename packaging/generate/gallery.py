"""Takes the screenshots in docs/images/ from the real window."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.app import open_window
from klondike_qt.app.request import Request
from klondike_qt.model.saver import Saver
from klondike_qt.solver import solve
from klondike_qt.storage.settings import settings_from_json, settings_to_json

IMAGES = Path(__file__).resolve().parents[2] / "docs/images"
WIDE, TALL = (1280, 720), (720, 1000)


class Shot(NamedTuple):
    name: str
    settings: dict[str, Any]
    commands: tuple[str, ...] = ()
    size: tuple[int, int] = WIDE
    share_played: float = 0.55


SHOTS = (
    Shot("game", {}),
    Shot("dark", {"theme": "dark"}, ("hint",)),
    Shot("black-on-white", {"theme": "black_on_white"}, ("hint",)),
    Shot("yellow-on-black", {"theme": "yellow_on_black"}, ("hint",)),
    Shot("traditional", {"face": "traditional", "outlined_red": False}),
    Shot("four-colour", {"four_colour": True, "stock_right": True}, ("pick_up",)),
    Shot("classic-layout", {"face": "traditional"}, size=TALL),
    Shot("zoom", {"zoom": 400, "text_size": 200}),
    Shot("preferences", {"text_size": 150}, ("preferences",)),
    Shot("won", {}, share_played=1),
)


def take(shot: Shot, folder: Path) -> None:
    window = open_window(Saver(folder, folder), Request(turn=3, number=7), "en_GB")
    model = window.model
    window.appearance.enlarge_controls()
    chosen = {"animation": "none", "theme": "classic"} | shot.settings
    model.set_settings(settings_from_json(settings_to_json(model.settings) | chosen))
    window.showNormal()
    window.resize(*shot.size)
    QTest.qWait(200)
    line = solve(model.position).moves
    for move in line[: int(len(line) * shot.share_played) - 1]:
        model.play(move)
    model.clock.reset(372 * shot.share_played)
    model.play(line[model.history.now.moves])
    for command in shot.commands:
        window.run(command)
        while window.adviser.searches.is_busy:
            QApplication.processEvents()
    QTest.qWait(200)
    shown = QApplication.activeModalWidget() or window
    shown.grab().save(str(IMAGES / f"{shot.name}.png"))
    shown.close()
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(sys.argv)
    IMAGES.mkdir(exist_ok=True)
    for each in SHOTS:
        with tempfile.TemporaryDirectory() as scratch:
            take(each, Path(scratch))
