"""How much of a blurred 1366×768 screen a hint and a refusal change."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from klondike_qt.board.art import THEMES
from klondike_qt.engine import Move, Pile, deal, legal_moves
from klondike_qt.engine.position import COLUMNS
from klondike_qt.storage.looks import Arrangement, Face, ThemeName
from tests.benchmarks.measuring import in_a_window
from tests.ink import blurred

TARGETS = {"hint": 0.04, "refusal": 0.02}
LEAST_CHANGE = 0.15 * 255
# Deal, layout and face.
TABLES = (
    (101, Arrangement.WIDE, Face.LARGE),
    (102, Arrangement.WIDE, Face.GIANT),
    (103, Arrangement.WIDE, Face.TRADITIONAL),
    (104, Arrangement.CLASSIC, Face.LARGE),
    (105, Arrangement.CLASSIC, Face.TRADITIONAL),
)


def blurred_screen(player):
    player.settle()
    QTest.qWait(100)
    return b"".join(blurred(QGuiApplication.primaryScreen().grabWindow(0).toImage()))


def changed_share(before, after):
    pairs = zip(before, after, strict=True)
    return sum(abs(one - other) >= LEAST_CHANGE for one, other in pairs) / len(before)


def refuse_a_drag(player):
    legal = legal_moves(player.position)
    source = Pile.COLUMN_4
    target = next(each for each in COLUMNS if each != source and Move(source, each) not in legal)
    player.drag(player.point(source), player.point(target))


def shares(open_game):
    found = {theme: {what: [] for what in TARGETS} for theme in THEMES}
    for number, layout, face in TABLES:
        player = open_game(deal(number, 3), layout=layout, face=face)
        for theme in THEMES:
            player.model.set_settings(replace(player.model.settings, theme=ThemeName(theme)))
            player.keys("Esc", "Esc")
            plain = blurred_screen(player)
            refuse_a_drag(player)
            found[theme]["refusal"].append(changed_share(plain, blurred_screen(player)))
            player.ask("H")
            found[theme]["hint"].append(changed_share(plain, blurred_screen(player)))
        player.leave()
    return found


def measure():
    return [
        (
            f"Blurred screen changed by a {what}, {theme.replace('_', ' ')}, least of five tables",
            f"{min(found[what]):.1%}",
            f"at least {target:.0%}",
            min(found[what]) >= target,
        )
        for theme, found in in_a_window(shares, "1366x768").items()
        for what, target in TARGETS.items()
    ]
