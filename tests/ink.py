"""Measures the ranks on a picture of the window."""

from PySide6.QtCore import QPoint

from klondike_qt.engine import Pile
from klondike_qt.engine.position import Place

# The least height of a rank's ink in a usual column and in the longest, by screen.
SIZE_TARGETS = {(1920, 1080): (70, 48), (1366, 768): (48, 31)}


def rank_heights(player):
    """The shortest rank on a covered card in columns 1 and 7 of the longest-column case."""
    window = player.window
    image = window.screen().grabWindow(window.winId()).toImage()

    def height(place):
        rect = player.view.rect_of(place).translated(player.view.mapTo(window, QPoint()))
        # Clear of the card's own edge and its rounded corner.
        xs = range(rect.left() + rect.width() // 12, rect.center().x())
        rows = [
            y
            for y in range(rect.top() + 3, rect.bottom())
            if any(image.pixelColor(x, y).green() < 128 for x in xs)
        ]
        return rows[-1] - rows[0] + 1

    return [
        min(height(Place(pile, depth)) for depth in range(1, len(player.position.face_up(pile))))
        for pile in (Pile.COLUMN_1, Pile.COLUMN_7)
    ]
