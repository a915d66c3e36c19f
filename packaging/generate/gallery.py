"""Takes the gallery's screenshots from the real window, into docs/images/ or a given folder."""

import json
import sys
import tempfile
from contextlib import chdir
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
SCREEN = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}


class Shot(NamedTuple):
    name: str
    settings: dict[str, Any]
    commands: tuple[str, ...] = ()
    size: tuple[int, int] = WIDE
    share_played: float = 0.55


TRADITIONAL = {"face": "traditional", "outlined_red": False}
CLASSIC = TRADITIONAL | {"layout": "classic", "show_column_numbers": False}
SHOTS = (
    Shot("game", {}),
    Shot("giant", {"face": "giant"}),
    Shot("dark", {"theme": "dark"}, ("hint",)),
    Shot("black-on-white", {"theme": "black_on_white"}),
    Shot("yellow-on-black", {"theme": "yellow_on_black", "face": "giant"}),
    Shot("traditional", CLASSIC | {"table": "green", "card_back": "red"}, ("draw",), WIDE, 0.2),
    Shot("wood", TRADITIONAL | {"table": "wood", "card_back": "green", "show_toolbar": False}),
    Shot("chooser", {}, ("look_chooser",)),
    Shot(
        "own-colours",
        {
            "table_colour": "#0a1f5c",
            "card_colour": "#fff4d6",
            "red_colour": "#e00000",
            "text_size": 150,
        },
        ("own_colours",),
    ),
    Shot("four-colour", {"four_colour": True, "stock_right": True}, ("pick_up",)),
    Shot("classic-layout", TRADITIONAL | {"table": "blue", "card_back": "purple"}, size=TALL),
    Shot("zoom", {"zoom": 400, "text_size": 200}),
    Shot("preferences", {"text_size": 150}, ("preferences",)),
    Shot("won", {}, share_played=1),
)


def take(shot: Shot, folder: Path, images: Path) -> None:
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
    shown.grab().save(str(images / f"{shot.name}.png"))
    shown.close()
    window.close()


def main(images: Path) -> None:
    images.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        # Dialogs fit themselves to the screen. Qt splits the option at colons, so no full path.
        Path("screen.json").write_text(json.dumps({"screens": [SCREEN]}))
        _application = QApplication(["gallery", "-platform", "offscreen:configfile=screen.json"])
        for shot in SHOTS:
            take(shot, Path(scratch, shot.name), images)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else IMAGES)
