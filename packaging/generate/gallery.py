"""Takes the gallery's screenshots from the real window, into docs/images/ or a given folder."""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.app import open_window
from klondike_qt.app.request import Request
from klondike_qt.engine import parse_move
from klondike_qt.model.saver import Saver
from klondike_qt.solver import solve
from klondike_qt.solver.reviewing.lessons import Lesson
from klondike_qt.storage.records import Records
from klondike_qt.storage.results import GameEnd, Result
from klondike_qt.storage.settings import settings_from_json, settings_to_json
from klondike_qt.storage.setups import Setup
from klondike_qt.window.dialogs.records.tabs import Tabs
from klondike_qt.window.main_window import MainWindow

IMAGES = Path(__file__).resolve().parents[2] / "docs/images"
SIZE = (1280, 720)
SCREEN = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
# As PNG, the felt's grain makes a picture several times as large.
FORMAT, QUALITY = "webp", 85
GETTING_BETTER_PAGE = 2

Step = Callable[[MainWindow], None]


def played(share: float) -> Step:
    """That share of the solver's winning line."""

    def step(window: MainWindow) -> None:
        model = window.model
        line = solve(model.position).moves
        *first, last = line[: int(len(line) * share)]
        for move in first:
            model.play(move)
        model.clock.reset(372 * share)
        model.play(last)

    return step


def run(command: str) -> Step:
    return partial(MainWindow.run, name=command)


def chosen(**values: object) -> Step:
    def step(window: MainWindow) -> None:
        model = window.model
        model.set_settings(settings_from_json(settings_to_json(model.settings) | values))

    return step


def make_a_mistake(window: MainWindow) -> None:
    window.dealer.numbered(108)
    for move in ("t4-t5", "t1-f1", "t6-t1"):
        window.model.play(parse_move(move))


def invent_records(window: MainWindow) -> None:
    """Eighty games of a player who improves."""
    chance, results = Random(1), []
    for game in range(80):
        is_won = chance.random() < 0.1 + game / 160
        result = Result(
            turn=3,
            outcome=GameEnd.WON if is_won else GameEnd.LOST,
            played_on=date(2026, 1, 1) + timedelta(game),
            number=1000 + game,
            lesson=None if is_won or chance.random() < 0.6 else chance.choice(list(Lesson)),
        )
        results.append(result)
    window.model.amend(replace(window.model.saved_games, records=Records(tuple(results))))


def turn_to_getting_better(window: MainWindow) -> None:
    for tabs in window.findChildren(Tabs):
        tabs.choose(GETTING_BETTER_PAGE)


class Shot(NamedTuple):
    name: str
    setup: Setup
    steps: tuple[Step, ...]
    language: str = "en_GB"


MIDGAME = played(0.55)
SHOTS = (
    Shot("classic", Setup.CLASSIC, (played(0.2),)),
    Shot("setups", Setup.LARGE, (chosen(text_size=100), run("look_chooser"))),
    Shot("cards-and-table", Setup.CLASSIC, (run("cards_and_table"),)),
    Shot("won", Setup.CLASSIC, (played(1),)),
    Shot("large", Setup.LARGE, (MIDGAME,)),
    Shot("giant", Setup.GIANT, (MIDGAME,)),
    Shot("dark", Setup.DARK, (played(0.2), run("hint"))),
    Shot("black-on-white", Setup.BLACK_ON_WHITE, (MIDGAME,)),
    Shot("yellow-on-black", Setup.YELLOW_ON_BLACK, (MIDGAME,)),
    Shot("zoom", Setup.LARGE, (MIDGAME, chosen(zoom=300))),
    Shot("review", Setup.CLASSIC, (make_a_mistake, run("review"))),
    Shot("planner", Setup.CLASSIC, (played(0.3), run("planner"))),
    Shot("practice", Setup.CLASSIC, (run("practise_wrong_king"),)),
    Shot("getting-better", Setup.CLASSIC, (invent_records, run("records"), turn_to_getting_better)),
    Shot("switch", Setup.SWITCH, (MIDGAME,)),
    Shot("arabic", Setup.CLASSIC, (make_a_mistake, run("review")), "ar"),
)


def take(shot: Shot, folder: Path, images: Path) -> None:
    request = Request(turn=3, number=7, setup=shot.setup)
    window = open_window(Saver(folder, folder), request, shot.language)
    window.appearance.enlarge_controls()
    window.showNormal()
    window.resize(*SIZE)
    for step in (chosen(animation="none"), *shot.steps):
        step(window)
        QTest.qWait(200)
        while window.adviser.searches.is_busy:
            QTest.qWait(50)
    QTest.qWait(200)
    shown = QApplication.activeModalWidget() or window
    if not shown.grab().save(str(images / f"{shot.name}.{FORMAT}"), quality=QUALITY):
        sys.exit(f"Could not write {shot.name}.{FORMAT}")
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
