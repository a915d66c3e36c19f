"""The second half of a double click does nothing to what the first has brought under it."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from klondike_qt.engine import Pile
from tests.player import LEFT, NO_BUTTON
from tests.positions import case

PAUSES = pytest.mark.parametrize(("pause", "counts"), [(180, False), (1500, True)])


def click(window, on_screen, time):
    for kind, held in (
        (QEvent.Type.MouseButtonPress, LEFT),
        (QEvent.Type.MouseButtonRelease, NO_BUTTON),
    ):
        inside, keys = window.mapFromGlobal(on_screen), Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, inside, on_screen, LEFT, held, keys)
        event.setTimestamp(time)
        QApplication.sendEvent(window.windowHandle(), event)
    QApplication.processEvents()


def middle(widget):
    return QPointF(widget.mapToGlobal(widget.rect().center()))


def choose(player, name, on_screen=None):
    """Clicks a menu's item, which lies at that point if one is given."""
    action = player.window.menus.by_name[name]
    menu = next(each for each in action.associatedObjects() if isinstance(each, QMenu))
    menu.popup(player.window.pos())
    item = menu.actionGeometry(action).center()
    if on_screen:
        menu.move(on_screen.toPoint() - item)
    QApplication.processEvents()
    on_screen = QPointF(menu.mapToGlobal(item))
    click(menu, on_screen, 50_000)
    return on_screen


@PAUSES
def test_a_dialog_that_a_menu_has_opened(play, pause, counts):
    player = play(case("first-moves"))
    point = choose(player, "choose_new")
    dialog = player.dialog
    dialog.move(dialog.pos() + (point - middle(dialog.daily.tiles[0])).toPoint())
    QApplication.processEvents()
    click(dialog, point, 50_000 + pause)
    assert bool(player.model.game.day) == counts


@PAUSES
def test_the_stock_under_a_menu(play, pause, counts):
    player = play(case("first-moves"))
    point = choose(player, "draw", player.view.viewport().mapToGlobal(player.point(Pile.STOCK)))
    assert player.position != case("first-moves")
    before = player.position
    click(player.window, point, 50_000 + pause)
    assert (player.position != before) == counts


@PAUSES
def test_a_button_under_a_list_of_choices(play, pause, counts):
    player = play(case("first-moves"))
    player.keys("Ctrl+,")
    dialog, choice = player.dialog, player.dialog.controls["deals"]
    choice.showPopup()
    popup, point = choice.view().window(), middle(dialog.leave)
    popup.move(popup.pos() + (point - middle(choice.view())).toPoint())
    QApplication.processEvents()
    click(popup, point, 50_000)
    choice.hidePopup()
    click(dialog, point, 50_000 + pause)
    assert (player.dialog is None) == counts
